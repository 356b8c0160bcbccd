// Draws the sky where nothing else was drawn: gradient, stars, sun, moon and clouds.
#include "clouds.glsl"

in vec3 vRay;
#ifdef FAST
in vec3 vSky;
flat in vec3 vCloudLight;
flat in vec3 vCloudShade;
#endif

out vec4 oColor;

const float SUN_SIZE = 0.034; // half its edge, in radians
const float MOON_SIZE = 0.03;
const vec3 POLE = vec3(0.0, 0.5, -0.8660254); // the sky turns about this

// heavens returns a direction in the frame that turns with the sun, which lies along +z.
vec3 heavens(vec3 direction) {
	vec3 east = normalize(cross(POLE, uSun + 1e-6));
	return vec3(dot(direction, east), dot(direction, cross(uSun, east)), dot(direction, uSun));
}

// tile returns how much of a pixel is inside a square, with rounded corners, of the given half edge.
float tile(vec2 at, float size) {
	return saturate((size * 0.3 - length(max(abs(at) - size * 0.7, 0.0))) / uPixelAngle + 0.5);
}

vec3 stars(vec3 direction) {
	const float CELLS = 90.0;
	ivec3 cell = ivec3(floor(direction * CELLS));
	float chance = hash(cell);
	vec3 star = normalize(vec3(cell) + 0.3 + 0.4 * fract(chance * vec3(113.0, 571.0, 1931.0)));
	float size = max(uPixelAngle * 0.9, 0.0009);
	float spot = saturate(1.5 - length(direction - star) / size);
	// They crowd along one great circle, which also glows.
	float band = exp(-14.0 * pow(abs(dot(direction, vec3(0.55, 0.75, 0.37))), 2.0));
	float bright = pow(saturate(1.0 - chance / (0.05 + 0.13 * band)), 4.0);
	float twinkle = 0.8 + 0.2 * sin((cycle(1.7) + chance * 977.0) * TAU);
	vec3 color = mix(vec3(1.0, 0.8, 0.62), vec3(0.65, 0.8, 1.0), fract(chance * 7919.0)) * (spot * bright * twinkle);
#ifndef FAST
	float dust = textureLod(uBillows, direction * 0.9, 0.0).r * textureLod(uBillows, direction * 2.7, 0.0).r;
	color = color * 0.7 + vec3(0.55, 0.5, 0.9) * (band * band * dust * 0.045);
#endif
	return color;
}

vec4 moon(vec3 direction) {
	float face = tile(direction.xy, MOON_SIZE) * step(direction.z, 0.0);
	ivec2 texel = ivec2(floor(direction.xy / MOON_SIZE * 5.0));
	float seas = 1.0 - 0.3 * step(0.6, hash(ivec3(texel >> 1, 7))) - 0.14 * hash(ivec3(texel, 3));
	float halo = pow(saturate(-direction.z), 260.0) * 0.07;
	return vec4(vec3(0.86, 0.92, 1.0) * (face * seas + halo), face);
}

void main() {
	vec3 ray = normalize(vRay);
	vec3 direction = heavens(ray);
	float clear = 1.0 - uFogOwnColor;
	float risen = saturate(ray.y * 40.0) * dot(uSun, uSun);
	vec3 bodies = vec3(0.0);
#ifdef NIGHT
	vec4 face = moon(direction);
	bodies = (stars(direction) * (1.0 - face.a) * saturate(ray.y * 5.0) + face.rgb) * uStars;
#endif
	float sun = tile(direction.xy, SUN_SIZE) * step(0.0, direction.z);

#ifdef FAST
	vec3 color = vSky + (bodies + sun * vec3(1.0, 0.85, 0.55)) * (risen * clear);
	float range = (cloudBase() + 200.0) / max(ray.y, 0.01);
	float amount = cloudAmount(textureLod(uNoise, cloudMap(ray.xz * range), 0.0));
	float cover = saturate(amount * 16.0) * saturate(1.2 - range / (0.7 * CLOUD_REACH)) * clear;
	color = mix(color, mix(vCloudLight, vCloudShade, saturate(amount * 4.0)), cover);
#else
	vec3 warm = mix(vec3(1.0, 0.36, 0.08), vec3(1.0, 0.9, 0.7), saturate(uSun.y * 3.0));
	vec3 color = clearSky(ray) + (bodies + warm * (sun * 22.0 + pow(saturate(direction.z), 380.0) * 0.8)) * risen;
	if (uCloudCover > 0.0) {
		vec4 clouds = uCloudSteps > 0.0 ? deepClouds(ray, dither(gl_FragCoord.xy)) : flatClouds(ray);
		color = color * (1.0 - clouds.a) + clouds.rgb;
	}
	color = mix(uFogColor, color, clear);
#endif
	oColor = vec4(color, 1.0);
}
