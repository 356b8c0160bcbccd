// The stars and the moon, which turn with the sun. Directions in "the heavens" are in the frame that turns with them.
#include "clouds.glsl"

// These are half the edge of each, in radians.
const float SUN_SIZE = 0.034;
const float MOON_SIZE = 0.03;
// The stars crowd along the great circle that has this pole.
const vec3 GALAXY_POLE = vec3(0.55, 0.75, 0.37);

// heavens returns a direction in the frame that turns with the sun, which lies along +z.
vec3 heavens(vec3 direction) {
	// The sky turns about this axis.
	const vec3 POLE = vec3(0.0, 0.5, -0.8660254);
	vec3 east = normalize(cross(POLE, uSunDirection + 1e-6));
	return vec3(dot(direction, east), dot(direction, cross(uSunDirection, east)), dot(direction, uSunDirection));
}

// roundedSquare returns how much of a pixel is inside a square, with rounded corners, of the given half edge.
float roundedSquare(vec2 at, float size) {
	float inside = size * 0.3 - length(max(abs(at) - size * 0.7, 0.0));
	return saturate(inside / uPixelAngle + 0.5);
}

// starField cuts space into cells, some number to a unit, and puts a star in a share of them. Sizes are in radians.
vec3 starField(vec3 direction, float cells, float share, float leastSize) {
	const vec3 WARM = vec3(1.0, 0.8, 0.62);
	const vec3 COLD = vec3(0.65, 0.8, 1.0);
	ivec3 cell = ivec3(floor(direction * cells));
	float chance = hash(cell);
	vec3 star = normalize(vec3(cell) + 0.3 + 0.4 * fract(chance * vec3(113.0, 571.0, 1931.0)));
	float size = max(uPixelAngle * 0.9, leastSize);
	float spot = saturate(1.5 - length(direction - star) / size);
	float bright = pow(saturate(1.0 - chance / share), 4.0);
	float twinkle = 0.8 + 0.2 * sin((cycle(1.7) + chance * 977.0) * TAU);
	return mix(WARM, COLD, fract(chance * 7919.0)) * (spot * bright * twinkle);
}

// galaxy returns the glow of the band of stars: a warm bulge, blue arms, and lanes of dust along its middle.
vec3 galaxy(vec3 direction, float band) {
	const vec3 ARMS = vec3(0.3, 0.42, 1.0);
	const vec3 BULGE = vec3(1.0, 0.62, 0.8);
	const vec3 CENTRE = vec3(0.62, -0.08, -0.78);
	float large = textureLod(uBillows, direction * 0.8, 0.0).r;
	float small = textureLod(uBillows, direction * 2.3 + large * 0.15, 0.0).r;
	float fine = textureLod(uBillows, direction * 6.1 + small * 0.2, 0.0).r;
	float fromMiddle = dot(direction, GALAXY_POLE) + (large - 0.5) * 0.16;
	float lane = exp(-260.0 * fromMiddle * fromMiddle) * (1.0 - smoothstep(0.35, 0.75, small * 0.7 + fine * 0.3));
	float bulge = smoothstep(0.3, 1.0, dot(direction, CENTRE));
	float glow = band * band * band * (0.25 + large * small * 2.0) * (0.7 + 0.6 * fine) * (1.0 - 0.85 * lane);
	return mix(ARMS, BULGE, bulge * band * 0.8) * (glow * (0.022 + 0.026 * bulge));
}

vec3 stars(vec3 direction) {
	float band = exp(-14.0 * pow(abs(dot(direction, GALAXY_POLE)), 2.0));
	vec3 usual = starField(direction, 90.0, 0.05 + 0.13 * band, 0.0009);
#ifdef FAST
	return usual;
#else
	// A star that is drawn larger than it is, to fill a pixel, is fainter for it.
	float fineness = min(0.0016 / uPixelAngle, 1.0);
	vec3 faint = starField(direction, 170.0, 0.1 + 0.6 * band * band, 0.0005) * 0.12;
	vec3 brightest = starField(direction, 28.0, 0.05, 0.0013) * 2.5;
	return (usual * 0.55 + faint + brightest) * fineness + galaxy(direction, band);
#endif
}

// moon returns its light, and how much it hides.
vec4 moon(vec3 direction) {
	float face = roundedSquare(direction.xy, MOON_SIZE) * step(direction.z, -0.001);
	ivec2 texel = ivec2(floor(direction.xy / MOON_SIZE * 5.0));
	float seas = 1.0 - 0.3 * step(0.6, hash(ivec3(texel >> 1, 7))) - 0.14 * hash(ivec3(texel, 3));
	float halo = pow(saturate(-direction.z), 260.0) * 0.07;
	vec3 light = vec3(0.86, 0.92, 1.0) * (face * seas + halo);
#ifndef FAST
	// The seas are darker, so that they still show to an eye that is used to the night.
	light *= mix(1.0, seas * seas, face);
	light += vec3(0.25, 0.45, 1.0) * (pow(saturate(-direction.z), 24.0) * 0.025);
#endif
	return vec4(light, face);
}

// starsAndMoon returns their light along a direction of the heavens, whose height in the world is given.
vec3 starsAndMoon(vec3 direction, float height) {
	vec4 face = moon(direction) * dot(uSunDirection, uSunDirection);
	vec3 starlight = stars(direction) * (1.0 - face.a) * saturate(height * 5.0);
	float aboveHorizon = saturate(height * 40.0);
	return (starlight + face.rgb) * (uStars * aboveHorizon);
}

// nightSkyAlong is starsAndMoon for a direction in the world. With no sun, the stars stand still and there is no moon.
vec3 nightSkyAlong(vec3 ray) {
	if (uStars == 0.0) {
		return vec3(0.0);
	}
	return starsAndMoon(uSunDirection == vec3(0.0) ? ray : heavens(ray), ray.y);
}
