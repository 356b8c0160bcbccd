// Finds what share of the air in front of the eye is in shadow, and eases towards that. Its target is one pixel.
// Dust that shows beams in a wood would only veil open country, so air_march.frag thins it where there is little shade.
#include "scene.glsl"
#include "shadow.glsl"

uniform sampler2D uLastShade;

in vec2 vUV;
out vec4 oColor;

float shadeInView() {
	// The picture is cut into this many parts a side, and each has one point, no further off than some metres.
	const int PARTS = 10;
	const float FURTHEST = 24.0;
	vec2 sum = vec2(0.0);
	for (int i = 0; i < PARTS * PARTS; i++) {
		vec2 uv = (vec2(i % PARTS, i / PARTS) + 0.5) / float(PARTS);
		float metres = min(depthAt(uv), FURTHEST);
		vec3 position = rayThrough(uv) * (metres * fract(0.5 + float(i) * GOLDEN_RATIO));
		sum += vec2(1.0 - sunThroughShadows(position, 0.0, 1.0), 1.0) * metres;
	}
	return sum.x / max(sum.y, 1e-6);
}

void main() {
	const float EASING_SECONDS = 1.2;
	float shade = shadeInView();
	if (uCut == 0.0 && uStill == 0.0) {
		shade = mix(shade, texelFetch(uLastShade, ivec2(0), 0).r, exp(-uWatchedSeconds / EASING_SECONDS));
	}
	oColor = vec4(shade);
}
