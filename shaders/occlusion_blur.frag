// Averages the occlusion over four pixels by four, leaving out those that show something else.
#include "occlusion.glsl"

uniform sampler2D uOcclusionMap;
uniform sampler2D uOcclusionDepth;

layout(location = 0) out vec4 oOcclusion;

void main() {
	ivec2 here = ivec2(gl_FragCoord.xy);
	vec2 uv = placeOfHalfPixel(here);
	float metres = texelFetch(uOcclusionDepth, here, 0).r;
	oOcclusion = vec4(0.0);
	if (isSkyDepth(metres)) {
		return;
	}
	vec3 position = positionOf(uv, metres);
	vec3 normal = normalAt(uv);
	// The furthest neighbours are this many pixels of the scene away.
	const float SPREAD_PIXELS = 2.0;
	float pixelMetres = pixelMetresAt(metres) * SPREAD_PIXELS;
	ivec2 last = textureSize(uOcclusionDepth, 0) - 1;
	float total = 0.0;
	for (int i = 0; i < 16; i++) {
		ivec2 there = clamp(here + ivec2(i & 3, i >> 2) - 1, ivec2(0), last);
		vec3 neighbour = positionOf(placeOfHalfPixel(there), texelFetch(uOcclusionDepth, there, 0).r);
		float weight = planeLikeness(neighbour - position, normal, pixelMetres);
		oOcclusion += texelFetch(uOcclusionMap, there, 0) * weight;
		total += weight;
	}
	oOcclusion /= total;
}
