// How much a surface mirrors, and what it shows where no ray finds anything. Voxels are drawn with that,
// and reflection_blend.frag takes it out again where a ray did, so both get it from here.
#include "materials.glsl"
#include "night_sky.glsl"
#include "reflection.glsl"
#include "water.glsl"

// A surface that is rougher than this mirrors nothing.
const float ROUGHEST_MIRROR = 0.45;

bool isMirror(SurfaceData surface) { return surface.kind != NOTHING && surface.roughness < ROUGHEST_MIRROR; }

// mirrorShare returns the share of each colour that a surface reflects towards the eye.
vec3 mirrorShare(SurfaceData surface, vec3 view) {
	if (surface.kind == METAL) {
		return surface.albedo * METAL_MIRROR;
	}
	// Water and ice mirror more than real ones, because their own colours are brighter too.
	float grazing = 1.0 - saturate(dot(-view, surface.normal));
	if (surface.kind == WATER) {
		return vec3(0.03 + 0.92 * grazing * grazing * grazing * grazing);
	}
	float polish = 1.0 - smoothstep(0.1, ROUGHEST_MIRROR, surface.roughness);
	return vec3((0.1 + 0.8 * grazing * grazing * grazing) * polish);
}

vec3 mirrorRay(SurfaceData surface, vec3 view) {
	vec3 ray = reflect(view, surface.normal);
	if (surface.kind == WATER && surface.normal.y > 0.7) {
		// A ray that a wave sends downwards would glance off the next wave.
		ray = normalize(vec3(ray.x, max(abs(ray.y), 0.002), ray.z));
	}
	return ray;
}

// openSky returns the sky in a direction, with its clouds, moon and stars. The sun is left to sunGlint, which knows of shadows.
vec3 openSky(vec3 ray) {
	vec3 sky = clearSky(ray);
	if (uSkyKind != OPEN_AIR_SKY || ray.y <= 0.0) {
		return sky;
	}
	// Low clouds are finer than the waves that mirror them, and would flicker.
	vec4 clouds = flatClouds(ray) * (0.85 * smoothstep(0.0, 0.3, ray.y));
	return (sky + nightSkyAlong(ray)) * (1.0 - clouds.a) + clouds.rgb;
}

// skyShown returns how much of the sky a surface can mirror, which is none in a cave.
float skyShown(SurfaceData surface) { return smoothstep(0.35, 0.95, surface.skyLight); }

// surroundings guesses what a ray from a surface meets.
vec3 surroundings(SurfaceData surface, vec3 ray) {
	if (surface.kind == METAL) {
		return metalSurroundings(ray) * surface.skyLight;
	}
	vec3 ground = 0.3 * (uLightBelow + uLightAbove);
	return mix(ground, openSky(ray), smoothstep(-0.15, 0.0, ray.y)) * skyShown(surface);
}

// flameBoost makes up for flames and lava being drawn far dimmer than they are, which would leave them faint in water.
float flameBoost(vec3 light) {
	const float MOST = 4.0;
	float brightestUnlit = 1.5 * luminance(uSunLight + uLightAbove) + 0.25;
	return mix(1.0, MOST, smoothstep(1.0, 2.5, max(light.r, max(light.g, light.b)) / brightestUnlit));
}

// traceMirror returns the light that a ray finds in a picture of the opaque scene, multiplied by its trust, and in a that trust.
vec4 traceMirror(sampler2D picture, SurfaceData surface, vec3 position, vec3 ray, vec2 pixel) {
	// The sky is held to this, or the sun would show both here and as a glint.
	const float BRIGHTEST_SKY = 1.6;
	Hit hit = traceRay(position, ray, uReflectionSteps, pixel);
	vec3 light = texelFetch(picture, ivec2(hit.place * uScenePixels), 0).rgb;
	if (isSkyDepth(hit.metres)) {
		// Only the open air's sky lies in a direction. The others are backdrops.
		hit.trust *= uSkyKind == OPEN_AIR_SKY && uUnderwater == 0.0 ? skyShown(surface) : 0.0;
		light *= min(BRIGHTEST_SKY / max(luminance(light), 1e-4), 1.0);
	} else if (surface.kind == WATER) {
		light *= flameBoost(light);
	}
	return vec4(light, 1.0) * hit.trust;
}

// sunGlint returns the sun or the moon as a polished surface reflects it, by the GGX distribution.
vec3 sunGlint(vec3 view, vec3 normal, float roughness) {
	const float BRIGHTEST = 14.0;
	vec3 between = uLightDirection - view;
	vec3 halfway = between / max(length(between), 1e-4);
	float aligned = saturate(dot(normal, halfway));
	float spread = roughness / (aligned * aligned * (roughness * roughness - 1.0) + 1.0);
	float glint = spread * spread * fresnel(view, halfway) / (4.0 * max(dot(-view, normal), 0.15));
	return uSunLight * (BRIGHTEST * glint / (BRIGHTEST + glint) * saturate(dot(normal, uLightDirection) * 12.0));
}

// blendTowards returns what to blend over a pixel to turn it from one colour to another. Up to the given share of what is
// there stays, which keeps multisampled edges and whatever has been drawn since. Nothing is subtracted, so no sample turns negative.
vec4 blendTowards(vec3 from, vec3 to, float mostKept) {
	to = max(to, 0.0);
	vec3 ratios = (to + 1e-6) / (max(from, 0.0) + 1e-6);
	float kept = min(min(ratios.r, ratios.g), min(ratios.b, mostKept));
	return vec4(max(to - from * kept, 0.0), 1.0 - kept);
}
