// Has opaque mirrors show what reflection_trace.frag found, in place of the guess that they were drawn with.
// It receives vUV from screen.vert.
#include "marched_air.glsl"
#include "mirror.glsl"

uniform sampler2D uSource;
uniform sampler2D uReflections;

in vec2 vUV;
out vec4 oColor;

// gatherReflections averages the rays near this pixel that left the same face. The rougher that is, the wider they lie.
vec4 gatherReflections(SurfaceData surface) {
	// This is how far apart the rays of the roughest mirror lie, as a share of the picture's height.
	const float WIDEST_SPACING = 0.006;
	bool isWater = surface.kind == WATER;
	int across = isWater ? 2 : 3;
	float spacing = isWater ? 1.0 : max(WIDEST_SPACING * uScenePixels.y * surface.roughness / ROUGHEST_MIRROR, 0.7);
	vec2 middle = floor(gl_FragCoord.xy) * 0.5;
	vec2 lastTexel = vec2(textureSize(uReflections, 0) - 1);
	vec4 sum = vec4(0.0);
	float total = 1e-4;
	for (int i = 0; i < across * across; i++) {
		vec2 offset = vec2(i % across, i / across) - 0.5 * float(across - 1);
		vec2 texel = clamp(floor(middle + offset * spacing + 0.5), vec2(0.0), lastTexel);
		vec4 found = texelFetch(uReflections, ivec2(texel), 0);
		vec2 nearness = max(1.0 - abs(texel - middle) / (0.5 * float(across) * spacing), 0.0);
		float weight = nearness.x * nearness.y * step(0.0, found.a);
		if (!isWater) {
			weight *= smoothstep(0.7, 0.9, dot(surface.normal, normalAt(placeOfHalfPixel(ivec2(texel)))));
		}
		sum += found * weight;
		total += weight;
	}
	return sum / total;
}

void main() {
	SurfaceData surface = surfaceAt(vUV);
	if (!isMirror(surface)) {
		discard;
	}
	vec4 found = gatherReflections(surface);
	if (found.a <= 0.0) {
		discard;
	}
	vec3 position = positionAt(vUV);
	vec3 view = viewTo(position);
	vec3 guess = surroundings(surface, mirrorRay(surface, view));
	float throughAir = haze(position).a * (1.0 - textureLod(uAirLight, vUV, 0.0).a);
	vec3 change = (found.rgb - guess * found.a) * mirrorShare(surface, view) * throughAir;
	vec3 light = texelFetch(uSource, ivec2(gl_FragCoord.xy), 0).rgb;
	// Shade in corners has dimmed the guess as well, so taking all of it out could leave black.
	oColor = blendTowards(light, max(light + change, light * 0.12), 1.0);
}
