// The surface of water, seen from above and below.
#include "clouds.glsl"

// This is the share of each colour that a metre of water absorbs.
const vec3 WATER_ABSORPTION = vec3(0.34, 0.095, 0.065);

vec2 waveSlope(vec2 map, float metres, vec2 drift) {
	return texture(uNoise, map / metres + drift).ba * 2.0 - 1.0;
}

// waveNormal returns the normal of open water. Mipmaps calm it with distance.
vec3 waveNormal(vec3 position) {
	vec2 map = position.xz + uEye.xz;
	vec2 ripples = waveSlope(map, 16.0, vec2(cycle(34.0), cycle(57.0))) * 0.11;
	vec2 waves = waveSlope(map.yx, 64.0, -vec2(cycle(93.0), cycle(128.0))).yx * 0.13;
	vec2 swell = waveSlope(map, 512.0, vec2(cycle(512.0), 0.0)) * 0.05;
	vec2 slope = ripples + waves + swell;
	return normalize(vec3(-slope.x, 1.0, -slope.y));
}

// fresnel returns the share of the light that a surface reflects.
float fresnel(vec3 view, vec3 normal) {
	float grazing = 1.0 - saturate(dot(-view, normal));
	float squared = grazing * grazing;
	return 0.025 + 0.8 * squared * squared * grazing;
}

// mirrored returns the sky as a surface reflects it, with the sun's glint scaled by sunlit.
vec3 mirrored(vec3 view, vec3 normal, float sunlit) {
	vec3 ray = reflect(view, normal);
	ray.y = abs(ray.y) + 0.03;
	ray = normalize(ray);
	vec3 sky = clearSky(ray);
#ifndef FAST
	vec4 clouds = flatClouds(ray) * 0.6;
	float toward = saturate(dot(ray, uLightDirection));
	float glint = pow(toward, 900.0) * 26.0 + pow(toward, 70.0) * 0.9;
	sky = sky * (1.0 - clouds.a) + clouds.rgb + uSunLight * (sunlit * glint);
#endif
	return sky;
}

// metallic returns the light on a metal, given what would fall on a matt face. Its colour tints all of it.
vec3 metallic(vec3 light, vec3 view, vec3 normal, float sunlit, float sky) {
	vec3 ray = reflect(view, normal);
	float toward = saturate(dot(ray, uLightDirection));
	vec3 around = mix(uLightBelow * 0.5, uLightAbove * 1.7, smoothstep(-0.35, 0.45, ray.y));
	float glint = pow(toward, 5.0) * 0.7 + pow(toward, 60.0) * 2.5;
	return light * 0.4 + around * (0.75 * sky) + uSunLight * (sunlit * glint);
}

// caustics returns the net of light that waves cast on the bottom, around 1.
float caustics(vec3 position) {
	vec2 map = position.xz + uEye.xz;
	float first = textureLod(uNoise, map / 32.0 + cycle(64.0), 0.0).g;
	float second = textureLod(uNoise, map.yx / 32.0 - cycle(85.0), 0.0).g;
	return 0.65 + 1.5 * pow(saturate(1.0 - abs(first - second) * 4.0), 5.0);
}
