// The light on a surface, shared by voxels and models.
#include "frame.glsl"
#include "style.glsl"

// Exposure is the light that reaches a point through the world, each part from 0 to 1.
struct Exposure {
	vec3 lamps;
	float sky;
	// This is 1 less the ambient occlusion.
	float openness;
};

// This is added to white for each whole level by which a flame's blue falls short of its red.
const vec3 FLAME_WARMTH = vec3(0.62, 0.12, -0.42);

// lampLight turns levels of lamp light into linear light, which rises much faster than they do.
vec3 lampLight(vec3 level) {
	vec3 squared = level * level;
	vec3 light = squared * (0.7 + 1.7 * squared);
	// All three levels fall together, so on that curve firelight would turn ever redder as it spread. The eye is used to
	// flames, and sees them as nearly white. Theirs are the levels that step down a little from red to green to blue.
	vec2 steps = level.rg - level.gb;
	float isFlame = saturate(2.0 - 9.5 * max(abs(steps.x - 0.1), abs(steps.y - 0.1)));
	// A flame keeps its brightness, and is warmest close by.
	vec3 warmth = (steps.x + steps.y) * (1.0 + squared.r * squared.r) * FLAME_WARMTH;
	return mix(light, luminance(light) * (1.0 + warmth), isFlame);
}

// These are the lights that are carried about away from the eye. Each place ends with its range in metres.
layout(std140) uniform Lanterns {
	vec4 uLanternPlaces[4];
	vec4 uLanternColors[4];
	int uLanternCount;
};

// lanternLight returns what they add at a point. They cast no shadows, so a face that is
// turned away gets none, and a lantern in a cave does not light the ground above it.
vec3 lanternLight(vec3 position, vec3 normal) {
	vec3 light = vec3(0.0);
	for (int i = 0; i < uLanternCount; i++) {
		vec3 toLantern = uLanternPlaces[i].xyz - position;
		float range = max(length(toLantern), 1e-3);
		float left = saturate(1.0 - range / uLanternPlaces[i].w);
		float facing = saturate(dot(normal, toLantern) / range);
		light += uLanternColors[i].rgb * (left * left * (0.45 * saturate(12.0 * facing) + 0.55 * facing));
	}
	return light;
}

// heldLight returns what the lamp at the eye and the lanterns add at a point.
vec3 heldLight(vec3 position, vec3 normal) {
	float range = max(length(position), 1e-3);
	float left = saturate(1.0 - range / max(uLampRange, 1e-3));
	float facing = saturate(dot(normal, -position) / range);
	vec3 light = uLampLight * (left * left * (0.45 + 0.55 * facing));
	// A software driver pays at each pixel even for a loop of no turns.
#if defined(LANTERNS) || !defined(LAMP)
	light += lanternLight(position, normal);
#endif
	return light;
}

// skyLight returns what the open sky sheds on a face.
vec3 skyLight(vec3 normal) { return mix(uLightBelow, uLightAbove, 0.5 + 0.5 * normal.y); }

// sideShade has faces across X and Z differ a little, so that a corner shows in any light.
float sideShade(vec3 normal) { return 1.0 - 0.14 * abs(normal.x); }

// lampsOn returns the light of the blocks that glow. They count for less under the open sky, and least by day.
vec3 lampsOn(Exposure exposure) {
	float daylight = saturate(uLightAbove.g * 3.0);
	return lampLight(exposure.lamps) * (1.0 - exposure.sky * (0.45 + 0.4 * daylight));
}

// localLight returns the light of lamps, and the gloom of a cave. That is clearest near the eye, which gives it depth.
vec3 localLight(vec3 position, vec3 normal, Exposure exposure) {
	float gloom = (1.0 - 0.7 * exposure.sky) * (0.2 + 0.8 / (1.0 + dot(position, position) / 500.0));
	return (lampsOn(exposure) + uCaveLight * gloom) * (0.78 + 0.22 * normal.y);
}

// lightOn returns all the light on a vertex but the held lamp's. Sunlit is the
// share of the sun that nothing shadows; wrap lets it round and through thin things.
vec3 lightOn(vec3 position, vec3 normal, Exposure exposure, float sunlit, float wrap) {
	float facing = dot(normal, uLightDirection);
	float direct = mix(max(facing, 0.0), 0.42 + 0.45 * abs(facing), wrap);
	vec3 sky = skyLight(normal) * (exposure.sky * exposure.sky);
	vec3 sun = uSunLight * (direct * sunlit * (0.55 + 0.45 * exposure.openness));
	vec3 ambient = (sky + localLight(position, normal, exposure)) * (sideShade(normal) * exposure.openness);
	return styleLight(sun + ambient);
}

// skySun guesses how much sun reaches a point from its sky light alone.
float skySun(float sky) { return smoothstep(0.68, 1.0, sky); }

// litModel returns the light that leaves a model's vertex. Color holds its glow in a, and exposed its lamps and sky.
vec3 litModel(vec4 color, vec3 position, vec3 normal, vec4 exposed, float sunlit) {
	Exposure exposure = Exposure(exposed.rgb, exposed.a, 1.0);
	vec3 light = lightOn(position, normal, exposure, sunlit, 0.0) + heldLight(position, normal);
	float glow = color.a;
	return color.rgb * (light * saturate(1.0 - glow) + glow);
}
