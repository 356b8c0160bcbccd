// A striped sun between hills or, in a GROUND program, a floor of lines that slides towards the eye.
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

vec3 ground() {
	float near = max(-vAt.y, 1e-3);
	float depth = 1.0 / near;
	// How far the nearest line of each set is, on the screen.
	float across = zigzag(vAt.x * depth * 1.5) * near / 1.5 * inversesqrt(1.0 + vAt.x * vAt.x * depth * depth);
	float along = zigzag(depth * 1.3 + vScale.y) * near * near / 1.3;
	float gap = min(across, along);
	float line = saturate((near * 0.004 - gap) / vScale.x + 0.8) + 0.25 * saturate(1.0 - gap * depth * 25.0);
	return mix(vBehind, vBright, min(line, 1.0) * saturate(near * 5.0 - 0.15));
}

vec3 sky() {
	float sharpness = 1.0 / vScale.x;
	float stripes = (zigzag(vAt.y * 13.0 + vScale.y) - 0.27 + vAt.y * 0.8) / 13.0;
	vec3 color = mix(vBehind, vBright, saturate(min(SUN_RADIUS - length(vAt - SUN), stripes) * sharpness + 0.5));
	float x = vAt.x;
	float ridge = (0.03 + zigzag(x * 1.15 + 0.2) * 0.36 + zigzag(x * 3.7) * 0.11) * saturate(abs(x) * 1.3 - 0.3) - vAt.y;
	return mix(color, mix(vDark, vRim, 0.7 * saturate(1.3 - ridge * sharpness * 0.4) + 0.2 * saturate(1.0 - ridge * 14.0)), saturate(ridge * sharpness + 0.5));
}

void main() {
#ifdef GROUND
	vec3 color = ground();
#elif defined(ALOFT)
	vec3 color = vBehind;
#else
	vec3 color = sky();
#endif
#ifndef FAST
	color = decodeSRGB(color);
#endif
	oColor = vec4(color, 1.0);
}
