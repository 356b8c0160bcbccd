// The colour of the sky, and the haze that takes it on.
#include "frame.glsl"

// clearSky returns the sky in a direction, without sun, stars or clouds.
vec3 clearSky(vec3 direction) {
	float low = 1.0 - max(direction.y, 0.0);
	float low2 = low * low;
	float band = low2 * low2;
	vec3 color = mix(uZenithColor, uHorizonColor, band * (0.45 + 0.55 * band));
	float toward = 0.5 + 0.5 * dot(direction, uSunDirection);
	float wide = toward * toward * toward;
	float near = wide * wide * wide * wide;
	near *= near;
	return color + uGlowColor * (wide * band * (0.25 + 0.5 * band) + near * (0.12 + 0.5 * band) + near * near * near * near * 0.3);
}

// haze returns the light that the air adds in front of a point, and in a the share of the point that it lets through.
vec4 haze(vec3 position) {
#ifdef EVEN
	return vec4(0.0, 0.0, 0.0, 1.0);
#endif
	float range = max(length(position), 1e-3);
	vec3 direction = position / range;
	// The mean of an exponential along the ray, from its values at the ends and the middle.
	float eye = exp(-max(uEye.y, 0.0) * uFogThinning);
	float end = exp(-max(uEye.y + position.y, 0.0) * uFogThinning);
	float thickness = (eye + 4.0 * sqrt(eye * end) + end) / 6.0;
	float through = exp(-uFogDensity * range * thickness);
	if (uFogEdge > 0.0) {
		through *= 1.0 - smoothstep(0.72, 1.0, range / uFogEdge);
	}
	// Thin haze is the blue of the upper sky; thick haze is the sky behind it.
	vec3 sky = mix(clearSky(direction), mix(uZenithColor, uHorizonColor, 0.3), through * 0.75);
	return vec4(mix(sky, uFogColor, uFogOwnColor) * (1.0 - through), through);
}

vec3 hazed(vec3 color, vec3 position) {
	vec4 air = haze(position);
	return color * air.a + air.rgb;
}
