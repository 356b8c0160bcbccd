// The sky of deep space, without its stars.
#include "tone.glsl"

uniform sampler3D uBillows;

const vec3 GALACTIC_POLE = vec3(0.4767, 0.858, 0.1907);

// galacticDust is three octaves of noise, which the broad noise warps.
float galacticDust(vec3 direction, float broad) {
#ifdef FAST
	return 0.5;
#else
	float coarse = textureLod(uBillows, direction * 1.1 + broad * 0.3, 0.0).r;
	float middling = textureLod(uBillows, direction.zxy * 2.9, 0.0).r;
	float fine = textureLod(uBillows, direction.yzx * 7.3, 0.0).r;
	return 0.55 * coarse + 0.3 * middling + 0.15 * fine;
#endif
}

// deepSpace returns the light from a direction: the band of a galaxy with a dark lane along it, and the sun's glare.
vec3 deepSpace(vec3 direction) {
	const vec3 GLARE_COLOR = vec3(1.0, 0.8, 0.6);
	float broad = textureLod(uBillows, direction * 0.37, 0.0).r;
	float dust = galacticDust(direction, broad);
	float latitude = dot(direction, GALACTIC_POLE) + (broad - 0.5) * 0.16;
	float band = exp(-26.0 * latitude * latitude);
	float lane = exp(-500.0 * latitude * latitude);
	float pastLane = saturate(1.0 - lane * (2.3 - 3.2 * dust));
	vec3 galaxy = mix(uHorizonColor, uGlowColor, band * broad) * (band * dust * dust * 4.0) * pastLane;

	float towardsSun = saturate(dot(direction, uSunDirection));
	float glare = 0.012 * pow(towardsSun, 14.0) + 0.1 * pow(towardsSun, 160.0);
	return uZenithColor + galaxy * min(uStars * 2.0, 1.0) + GLARE_COLOR * glare;
}
