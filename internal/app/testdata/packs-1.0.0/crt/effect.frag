// CRT: the picture on an arcade cabinet's tube. One file is a whole pack.
//
// picture.glsl gives vUV, pictureAt and oColor. A comment that starts with
// @slider, @color or @toggle puts a uniform in the workbench.
#include "picture.glsl"

uniform float uCurve = 0.06; // @slider 0 0.3 0.01 How far the glass bulges.
uniform int uLines = 240; // @slider 60 540 10 Scan lines from top to bottom.
uniform float uGaps = 0.55; // @slider 0 1 0.05 How dark it is between the lines.
uniform float uFringe = 0.35; // @slider 0 2 0.05 How far the red and blue beams miss, in lines.
uniform vec3 uPhosphor = vec3(1.0, 0.98, 0.94); // @color
uniform bool uGrille = true; // @toggle Stripes of red, green and blue.

void main() {
	// To bend a picture, bend the place that each pixel reads from.
	vec2 centred = vUV * 2.0 - 1.0;
	centred *= 1.0 + uCurve * centred.yx * centred.yx;
	vec2 uv = centred * 0.5 + 0.5;

	// A line needs three pixels, or it makes false patterns with them.
	vec2 pixels = picturePixels();
	float lines = min(float(uLines), pixels.y / 3.0);
	vec2 miss = vec2(uFringe * pixels.y / (lines * pixels.x), 0.0);
	vec3 color = vec3(pictureAt(uv + miss).r, pictureAt(uv).g, pictureAt(uv - miss).b);

	// Dimming is truest in linear light, and the square is a quick stand-in for that.
	vec3 light = color * color * uPhosphor;
	// A bright beam is wider, and fills more of the gap.
	float gap = 0.5 + 0.5 * cos(uv.y * lines * TAU);
	light *= (1.0 - uGaps * gap * (1.0 - 0.5 * luminance(light))) * (1.0 + 0.6 * uGaps);
	if (uGrille) {
		light *= 0.86 + 0.42 * vec3(equal(ivec3(int(gl_FragCoord.x) % 3), ivec3(0, 1, 2)));
	}

	// The tube dims towards its rim, and ends in round corners.
	const float CORNER = 0.08;
	float outside = length(max(abs(centred) - (1.0 - CORNER), 0.0)) - CORNER;
	light *= (1.0 - 0.22 * dot(centred, centred)) * (1.0 - smoothstep(-0.012, 0.0, outside));
	oColor = vec4(sqrt(max(light, 0.0)), 1.0);
}
