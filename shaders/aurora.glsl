// The aurora: a few curtains that wind across the northern sky. Each has a sharp hem, and rays that fade upwards from it.
#include "view_block.glsl"

// auroraCurtain returns the light of one that lies some way north. Lengths are in heights of its hem.
vec3 auroraCurtain(vec3 direction, float north, float seed) {
	const vec3 HEM = vec3(0.35, 1.0, 0.55), BODY = vec3(0.03, 0.85, 0.3), CROWN = vec3(0.5, 0.1, 0.62);
	float level = length(direction.xz) + 1e-5;
	vec2 bearing = direction.xz / level;
	// The curtain is an arc about the pole, so it meets the horizon in the east and the west.
	float range = north / max(0.35 - 0.65 * bearing.y, 0.05);
	vec2 map = bearing * 0.13 + seed;
	float folds = textureLod(uNoise, map * 0.6 + vec2(cycle(512.0), 0.0), 0.0).r;
	range *= 0.2 + 1.6 * folds + 0.13 * sin(bearing.x * 9.0 + folds * 14.0 + cycle(23.0) * TAU);
	float height = range * direction.y / level - 1.0;

	// Rays lean together, towards the top of the sky.
	float coarse = textureLod(uNoise, map * 2.0 + vec2(0.0, cycle(128.0)), 0.0).g;
	float fine = textureLod(uNoise, map * 9.0 + folds * 0.5 - vec2(cycle(64.0), 0.0), 0.0).g;
	float patches = smoothstep(0.3, 0.62, textureLod(uNoise, map + vec2(0.37, -cycle(256.0)), 0.0).r);
	float reach = 0.2 + 0.55 * coarse * fine + 0.15 * coarse;
	float above = max(height, 0.0);
	float hem = smoothstep(-0.07, 0.04, height);
	vec3 light = mix(HEM, BODY, saturate(above * 6.0)) * exp(-above / reach) * (0.35 + 1.3 * fine * coarse);
	light += CROWN * (0.3 * (0.4 + fine) * smoothstep(0.1, 0.9, above) * exp(-above / (2.2 * reach)));
	return (light * hem + BODY * (0.06 * exp(-3.0 * abs(height)))) * (0.12 + patches);
}

vec3 aurora(vec3 direction) {
#ifdef FAST
	// These are added to display colours.
	vec3 light = auroraCurtain(direction, 2.6, 0.13) * 0.62;
#else
	vec3 light = auroraCurtain(direction, 1.5, 0.71) * 0.7 + auroraCurtain(direction, 2.6, 0.13) + auroraCurtain(direction, 5.0, 0.42) * 0.7;
	light *= 0.3;
#endif
	return light * (uAurora * smoothstep(0.0, 0.12, direction.y) * (1.0 - smoothstep(0.85, 1.0, direction.y)));
}
