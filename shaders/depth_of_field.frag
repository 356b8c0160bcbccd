// Blurs the scene as a lens would: a pixel gathers light from every point whose circle reaches it.
// It reads what blur_circles.frag wrote, and receives vUV from screen.vert.
#include "lens.glsl"

uniform sampler2D uSource;

in vec2 vUV;
out vec4 oColor;

void main() {
	const int TAPS = 96;
	const float GOLDEN_ANGLE = 2.3999632;
	float widest = widestBlur();
	vec4 centre = texelFetch(uSource, ivec2(gl_FragCoord.xy), 0);
	float ownRadius = abs(centre.a) * widest;
	float firstAngle = frameDither(gl_FragCoord.xy) * TAU * uTemporal;

	// The taps lie on a spiral that is densest in the middle. Each counts for the area that it stands for.
	vec3 mean = centre.rgb;
	float area = 1.0;
	for (int i = 0; i < TAPS; i++) {
		float radius = widest * (float(i) + 1.0) / float(TAPS);
		float tapArea = TAU * radius * widest / float(TAPS);
		float spacing = sqrt(tapArea);
		float angle = firstAngle + float(i) * GOLDEN_ANGLE;
		vec2 place = vUV + vec2(cos(angle), sin(angle)) * radius / uScenePixels;
		vec4 tap = textureLod(uSource, place, max(log2(spacing) - 1.0, 0.0));
		float tapRadius = abs(tap.a) * widest;
		// What lies behind this pixel cannot spread over it, unless this one is blurred too.
		if (tap.a > centre.a) {
			tapRadius = min(tapRadius, ownRadius * 1.5);
		}
		// A tap that does not reach counts as more of the same, so that the edge of a near blur is see-through.
		float reaches = saturate((tapRadius - max(radius, 0.75)) / max(0.5 * spacing, 1.0) + 0.5) * saturate(tapRadius - 0.5);
		area += tapArea;
		mean = mix(mean, tap.rgb, reaches * tapArea / area);
	}
	oColor = vec4(mean, 1.0);
}
