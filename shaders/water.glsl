// What both pipelines know of water and metal.
#include "clouds.glsl"
#include "waves.glsl"

// This is the share of each colour that a metre of water absorbs.
const vec3 WATER_ABSORPTION = vec3(0.34, 0.095, 0.065);

// This is the share of its surroundings that a metal mirrors.
const float METAL_MIRROR = 0.75;

// fresnel returns the share of the light that a surface reflects.
float fresnel(vec3 view, vec3 normal) {
	float grazing = 1.0 - saturate(dot(-view, normal));
	float squared = grazing * grazing;
	return 0.025 + 0.8 * squared * squared * grazing;
}

// mirrored returns the sky as water reflects it in the quick pipeline.
vec3 mirrored(vec3 view, vec3 normal) {
	vec3 ray = reflect(view, normal);
	ray.y = abs(ray.y) + 0.03;
	return clearSky(normalize(ray));
}

// metalSurroundings returns a bright sky over a dark ground, which is what makes a flat face read as metal.
vec3 metalSurroundings(vec3 ray) { return mix(uLightBelow * 0.5, uLightAbove * 1.7, smoothstep(-0.35, 0.45, ray.y)); }

// metallic returns the light on a metal, given what would fall on a matt face. Its colour tints all of it.
vec3 metallic(vec3 light, vec3 view, vec3 normal, float sunlit, float sky) {
	vec3 ray = reflect(view, normal);
	float toward = saturate(dot(ray, uLightDirection));
	float glint = pow(toward, 5.0) * 0.7 + pow(toward, 60.0) * 2.5;
	return light * 0.4 + metalSurroundings(ray) * (METAL_MIRROR * sky) + uSunLight * (sunlit * glint);
}

// caustics returns what waves make of the sun on a point, around 1, for an eye that is under water.
float caustics(vec3 position) {
	float blur = footprint(position, normalize(position), vec3(0.0, 1.0, 0.0));
	return causticsAt(position, uWaterAbove > 0.0 ? uWaterAbove - position.y : 0.0, blur);
}
