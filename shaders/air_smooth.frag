// Averages the marched air over nine pixels, among which the dither takes evenly spread offsets. It stops at edges.
#include "marched_air.glsl"

uniform sampler2D uSource;

in vec2 vUV;
out vec4 oColor;

void main() {
	ivec2 own = ivec2(gl_FragCoord.xy);
	ivec2 last = textureSize(uSource, 0) - 1;
	float metres = texelFetch(uAirDepth, own, 0).r;
	vec4 sum = vec4(0.0);
	float total = 0.0;
	for (int i = 0; i < 9; i++) {
		ivec2 texel = clamp(own + ivec2(i % 3, i / 3) - 1, ivec2(0), last);
		float weight = depthLikeness(texelFetch(uAirDepth, texel, 0).r, metres);
		sum += texelFetch(uSource, texel, 0) * weight;
		total += weight;
	}
	oColor = sum / total;
}
