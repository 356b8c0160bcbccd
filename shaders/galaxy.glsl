// The sky of deep space, without its stars.
#include "tone.glsl"

uniform sampler3D uBillows;

const vec3 GALACTIC_POLE = vec3(0.4767, 0.858, 0.1907);

vec3 deepSpace(vec3 direction) {
	float broad = textureLod(uBillows, direction * 0.37, 0.0).r;
#ifdef FAST
	float dust = 0.5;
#else
	float dust = 0.55 * textureLod(uBillows, direction * 1.1 + broad * 0.3, 0.0).r + 0.3 * textureLod(uBillows, direction.zxy * 2.9, 0.0).r +
		0.15 * textureLod(uBillows, direction.yzx * 7.3, 0.0).r;
#endif
	float off = dot(direction, GALACTIC_POLE) + (broad - 0.5) * 0.16;
	float band = exp(-26.0 * off * off), lane = exp(-500.0 * off * off);
	vec3 galaxy = mix(uHorizonColor, uGlowColor, band * broad) * (band * dust * dust * 4.0) * saturate(1.0 - lane * (2.3 - 3.2 * dust));
	float near = saturate(dot(direction, uSunDirection));
	return uZenithColor + galaxy * min(uStars * 2.0, 1.0) + vec3(1.0, 0.8, 0.6) * (0.012 * pow(near, 14.0) + 0.1 * pow(near, 160.0));
}
