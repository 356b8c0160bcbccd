// The colour of the sky, and the haze that takes it on.
#include "effects.glsl"

// clearSky returns the sky in a direction, without sun, stars or clouds.
vec3 clearSky(vec3 direction) {
	float low = 1.0 - max(direction.y, 0.0);
	float lowSquared = low * low;
	float horizon = lowSquared * lowSquared;
	vec3 gradient = mix(uZenithColor, uHorizonColor, horizon * (0.45 + 0.55 * horizon));

	// The glow is three lobes round the sun, each a higher power of the one before.
	float towardsSun = 0.5 + 0.5 * dot(direction, uSunDirection);
	float wide = towardsSun * towardsSun * towardsSun;
	float narrow = wide * wide * wide * wide;
	narrow *= narrow;
	float core = narrow * narrow * narrow * narrow;
	float glow = wide * horizon * (0.25 + 0.5 * horizon) + narrow * (0.12 + 0.5 * horizon) + core * 0.3;
#ifndef FAST
	// The air that reddens a low sun takes the blue from the sky round it too, which would otherwise turn lilac.
	gradient *= exp(-1.5 * glow * max(uGlowColor.r - uGlowColor, 0.0) * vec3(0.0, 0.25, 1.0));
#endif
	return gradient + uGlowColor * glow;
}

// haze returns the light that the air adds in front of a point, and in a the share of the point that it lets through.
vec4 haze(vec3 position) {
#ifdef EVEN
	return vec4(0.0, 0.0, 0.0, 1.0);
#endif
	// Things start to fade out at this share of uFogEdge.
	const float FADE_FROM = 0.72;
	float range = max(length(position), 1e-3);
	vec3 direction = position / range;
	// Simpson's rule gives the mean density along the ray, from its values at the ends and the middle.
	float atEye = exp(-max(uEye.y, 0.0) * uFogThinning);
	float atEnd = exp(-max(uEye.y + position.y, 0.0) * uFogThinning);
	float meanDensity = (atEye + 4.0 * sqrt(atEye * atEnd) + atEnd) / 6.0;
	float hazyMetres = range;
#ifndef FAST
	// Open air counts as no deeper than this, so that the furthest ranges still stand out from the sky.
	const float DEEPEST = 64000.0;
	hazyMetres /= 1.0 + range / DEEPEST;
#endif
	float through = exp(-uFogDensity * hazyMetres * meanDensity);
	if (uFogEdge > 0.0) {
		through *= 1.0 - smoothstep(FADE_FROM, 1.0, range / uFogEdge);
	}
	// Thin haze is the blue of the upper sky; thick haze is the sky behind it.
	vec3 upperSky = mix(uZenithColor, uHorizonColor, 0.3);
	vec3 sky = mix(clearSky(direction), upperSky, through * 0.75);
#ifndef FAST
	// The sky does not light the air in a cave, where an eye that has adapted would see even a little of it.
	sky *= 1.0 - smoothstep(0.0, 0.7, uShelter) * (1.0 - smoothstep(60.0, 400.0, range));
#endif
	return vec4(mix(sky, uFogColor, uFogOwnColor) * (1.0 - through), through);
}

// hazed returns the light from a point as it reaches the eye.
vec3 hazed(vec3 color, vec3 position) {
	vec4 air = haze(position);
	return color * air.a + air.rgb;
}
