// A striped sun between hills or, in a GROUND program, a floor of lines that slides towards the eye.
// synthwave.vert says what it receives.
#include "tone.glsl"

noperspective in vec2 vAt;
noperspective in vec3 vBehind;
noperspective in vec3 vBright;
flat in vec3 vDark;
flat in vec3 vRim;
flat in vec2 vScale;

out vec4 oColor;

const vec2 SUN = vec2(0.0, 0.1);
const float SUN_RADIUS = 0.42;

// zigzag is 0 at every whole number and a half between them.
float zigzag(float v) { return abs(fract(v + 0.5) - 0.5); }

vec3 ground(float pixel, float slide) {
	// The floor has this many lines to a unit, across it and along it.
	const float COLUMNS = 1.5;
	const float ROWS = 1.3;
	float near = max(-vAt.y, 1e-3);
	float depth = 1.0 / near;
	// These are the distances on the screen to the nearest line of each set.
	float toColumn = zigzag(vAt.x * depth * COLUMNS) * near / COLUMNS * inversesqrt(1.0 + vAt.x * vAt.x * depth * depth);
	float toRow = zigzag(depth * ROWS + slide) * near * near / ROWS;
	float gap = min(toColumn, toRow);
	float line = saturate((near * 0.004 - gap) / pixel + 0.8);
	float glow = 0.25 * saturate(1.0 - gap * depth * 25.0);
	float clearOfHorizon = saturate(near * 5.0 - 0.15);
	return mix(vBehind, vBright, min(line + glow, 1.0) * clearOfHorizon);
}

vec3 sky(float pixel, float slide) {
	const float STRIPES = 13.0;
	float sharpness = 1.0 / pixel;
	float insideStripe = (zigzag(vAt.y * STRIPES + slide) - 0.27 + vAt.y * 0.8) / STRIPES;
	float insideSun = min(SUN_RADIUS - length(vAt - SUN), insideStripe);
	vec3 color = mix(vBehind, vBright, saturate(insideSun * sharpness + 0.5));

	float peaks = 0.03 + zigzag(vAt.x * 1.15 + 0.2) * 0.36 + zigzag(vAt.x * 3.7) * 0.11;
	float clearOfSun = saturate(abs(vAt.x) * 1.3 - 0.3);
	float belowRidge = peaks * clearOfSun - vAt.y;
	float rim = 0.7 * saturate(1.3 - belowRidge * sharpness * 0.4) + 0.2 * saturate(1.0 - belowRidge * 14.0);
	return mix(color, mix(vDark, vRim, rim), saturate(belowRidge * sharpness + 0.5));
}

void main() {
#ifdef GROUND
	vec3 color = ground(vScale.x, vScale.y);
#elif defined(ALOFT)
	vec3 color = vBehind;
#else
	vec3 color = sky(vScale.x, vScale.y);
#endif
#ifndef FAST
	color = decodeSRGB(color);
#endif
	oColor = vec4(color, 1.0);
}
