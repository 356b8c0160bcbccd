// Draws the sky where nothing else was drawn: gradient, stars, sun, moon and clouds. sky.vert says what it receives.
#include "clouds.glsl"
#include "effects.glsl"

noperspective in vec3 vRay;
noperspective in vec3 vHeavens;
#ifdef FAST
noperspective in vec3 vSky;
noperspective in vec3 vCloud;
flat in vec3 vCloudLight;
flat in vec3 vCloudShade;
#endif

out vec4 oColor;

// These are half the edge of each, in radians.
const float SUN_SIZE = 0.034;
const float MOON_SIZE = 0.03;

// roundedSquare returns how much of a pixel is inside a square, with rounded corners, of the given half edge.
float roundedSquare(vec2 at, float size) {
	float inside = size * 0.3 - length(max(abs(at) - size * 0.7, 0.0));
	return saturate(inside / uPixelAngle + 0.5);
}

vec3 stars(vec3 direction) {
	// Space is cut into cells, this many to a unit, and each may hold one star.
	const float CELLS = 90.0;
	const vec3 WARM = vec3(1.0, 0.8, 0.62);
	const vec3 COLD = vec3(0.65, 0.8, 1.0);
	const vec3 BAND_POLE = vec3(0.55, 0.75, 0.37);
	ivec3 cell = ivec3(floor(direction * CELLS));
	float chance = hash(cell);
	vec3 star = normalize(vec3(cell) + 0.3 + 0.4 * fract(chance * vec3(113.0, 571.0, 1931.0)));
	float size = max(uPixelAngle * 0.9, 0.0009);
	float spot = saturate(1.5 - length(direction - star) / size);
	// They crowd along one great circle, which also glows.
	float band = exp(-14.0 * pow(abs(dot(direction, BAND_POLE)), 2.0));
	float bright = pow(saturate(1.0 - chance / (0.05 + 0.13 * band)), 4.0);
	float twinkle = 0.8 + 0.2 * sin((cycle(1.7) + chance * 977.0) * TAU);
	vec3 color = mix(WARM, COLD, fract(chance * 7919.0)) * (spot * bright * twinkle);
#ifndef FAST
	float dust = textureLod(uBillows, direction * 0.9, 0.0).r * textureLod(uBillows, direction * 2.7, 0.0).r;
	color = color * 0.7 + vec3(0.55, 0.5, 0.9) * (band * band * dust * 0.045);
#endif
	return color;
}

// moon returns its light, and how much it hides.
vec4 moon(vec3 direction) {
	float face = roundedSquare(direction.xy, MOON_SIZE) * step(direction.z, -0.001);
	ivec2 texel = ivec2(floor(direction.xy / MOON_SIZE * 5.0));
	float seas = 1.0 - 0.3 * step(0.6, hash(ivec3(texel >> 1, 7))) - 0.14 * hash(ivec3(texel, 3));
	float halo = pow(saturate(-direction.z), 260.0) * 0.07;
	return vec4(vec3(0.86, 0.92, 1.0) * (face * seas + halo), face);
}

// nightSky returns the stars and the moon.
vec3 nightSky(float height) {
#ifdef NIGHT
	// With no sun, the stars stand still and there is no moon.
	vec3 direction = uSunDirection == vec3(0.0) ? normalize(vRay) : normalize(vHeavens);
	vec4 face = moon(direction) * dot(uSunDirection, uSunDirection);
	vec3 starlight = stars(direction) * (1.0 - face.a) * saturate(height * 5.0);
	float aboveHorizon = saturate(height * 40.0);
	return (starlight + face.rgb) * (uStars * aboveHorizon);
#else
	return vec3(0.0);
#endif
}

#ifdef FAST

// The clouds are one texel of noise to a square, which takes a single fetch.
void main() {
	const int NOISE_TEXELS = 256;
	const vec3 SUN_COLOR = vec3(1.0, 0.85, 0.55);
	float height = vCloud.z * float(NOISE_TEXELS);
	bool isOnSun = max(abs(vHeavens.x), abs(vHeavens.y)) < SUN_SIZE * vHeavens.z && height > 0.0;
	vec3 sun = isOnSun ? SUN_COLOR : vec3(0.0);
	vec3 color = vSky + (nightSky(height) + sun) * (1.0 - uFogOwnColor);

	float amount = cloudAmount(texelFetch(uNoise, ivec2(vCloud.xy / vCloud.z) & (NOISE_TEXELS - 1), 0));
	float cover = 0.0;
	if (amount > 0.0) {
		cover = saturate(0.55 + amount * 12.0) * saturate(height * 7.0 - 0.45);
	}
	vec3 cloud = mix(vCloudLight, vCloudShade, saturate(amount * 4.0));
	oColor = vec4(mix(color, cloud, cover), 1.0);
}

#else

void main() {
	vec3 ray = normalize(vRay);
	vec3 direction = vHeavens / length(vRay);
	const vec3 LOW_SUN = vec3(1.0, 0.36, 0.08);
	const vec3 HIGH_SUN = vec3(1.0, 0.9, 0.7);
	vec3 sunColor = mix(LOW_SUN, HIGH_SUN, saturate(uSunDirection.y * 3.0));
	float face = roundedSquare(direction.xy, SUN_SIZE) * step(0.001, direction.z) * 22.0;
	float halo = pow(saturate(direction.z), 380.0) * 0.8;
	float aboveHorizon = saturate(ray.y * 40.0);
	vec3 color = clearSky(ray) + nightSky(ray.y) + sunColor * ((face + halo) * aboveHorizon);
	if (uCloudCover > 0.0) {
		vec4 clouds = uCloudSteps > 0.0 ? deepClouds(ray, frameDither(gl_FragCoord.xy)) : flatClouds(ray);
		color = color * (1.0 - clouds.a) + clouds.rgb;
	}
	oColor = vec4(mix(color, uFogColor, uFogOwnColor), 1.0);
}

#endif
