// Takes the hidden sky from each pixel's light, and adds what bounces on to it. The result is blended over the scene.
// It receives vUV from screen.vert.
#include "occlusion.glsl"
#include "air.glsl"

uniform sampler2D uOcclusionMap;
uniform sampler2D uOcclusionDepth;

in vec2 vUV;
layout(location = 0) out vec4 oColor;

uniform float uContactShade = 1.5; // @slider 0 3 0.05 How dark it is where things touch.
uniform float uNearBounce = 1.0; // @slider 0 3 0.05 How much light things bounce on to their neighbours.

// occlusionAt blends the four nearest pixels of the half-size buffer, as far as each shows the same thing as this one.
vec4 occlusionAt(vec3 position, vec3 normal, float pixelMetres) {
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	ivec2 last = textureSize(uOcclusionDepth, 0) - 1;
	vec2 between = vec2(pixel & 1) * 0.48 + 0.02;
	vec4 sum = vec4(0.0);
	// Where none of them does, this leaves the pixel as it is.
	float total = 1e-4;
	for (int i = 0; i < 4; i++) {
		ivec2 corner = ivec2(i & 1, i >> 1);
		ivec2 there = min(pixel / 2 + corner, last);
		vec3 neighbour = positionOf(placeOfHalfPixel(there), texelFetch(uOcclusionDepth, there, 0).r);
		vec2 nearness = mix(1.0 - between, between, vec2(corner));
		float weight = nearness.x * nearness.y * planeLikeness(neighbour - position, normal, pixelMetres);
		sum += texelFetch(uOcclusionMap, there, 0) * weight;
		total += weight;
	}
	return sum / total;
}

void main() {
	float metres = depthAt(vUV);
	if (isSkyDepth(metres) || isHandDepth(metres)) {
		discard;
	}
	SurfaceData surface = surfaceAt(vUV);
	vec3 position = positionOf(vUV, metres);
	vec4 occlusion = occlusionAt(position, surface.normal, pixelMetresAt(metres));
	const float DARKEST = 0.85;
	float shade = min(occlusion.a * uContactShade, DARKEST) * uContactOcclusion;
	// The picture has the haze in it, which no neighbour sends.
	vec4 air = haze(position);
	vec3 bounced = max(occlusion.rgb - air.rgb * occlusion.a, 0.0) * (uNearBounce * uBounce);
	oColor = vec4(surface.albedo * bounced, shade * surface.ambientShare);
}
