// The foam of rivers, rapids and falls, in the full pipeline.
#include "materials.glsl"
#include "near_map.glsl"
#include "waves.glsl"

const vec3 FOAM_COLOR = vec3(0.84, 0.9, 0.93);

// frothAt returns a pattern from about 0 to 1, made of the same texels as the blocks.
float frothAt(vec2 map, float blurMetres) {
	vec2 texel = floor(map * BLOCK_TEXELS);
	vec4 lace = waveTexel(texel / BLOCK_TEXELS, TURN_A, 16.0, vec2(0.0), blurMetres);
	float bubbles = (hash(ivec3(texel, 0) & 4095) - 0.5) * crispnessAt(blurMetres);
	return 0.78 * lace.a + 0.6 * min(lace.b, 0.5) + 0.13 * bubbles;
}

// riverFoam returns how much of level water is white. A smooth river carries flecks, which show its pace, and rapids are covered.
float riverFoam(vec3 position, vec3 current, float blurMetres) {
	vec2 map = position.xz + uEye.xz;
	Carried carried = carriedBy(current.xy);
	float first = frothAt(map - carried.first, blurMetres) - 0.5;
	float second = frothAt(map - carried.second + vec2(5.0, 3.0), blurMetres) - 0.5;
	// The mean of two patterns is fainter than either, which would pulse.
	vec2 shares = normalize(vec2(1.0 - carried.secondShare, carried.secondShare));
	float froth = 0.5 + first * shares.x + second * shares.y;
	float moving = smoothstep(0.05, 0.5, length(current.xy) + current.z);
	float least = mix(0.74, 0.33, current.z);
	float softness = 0.06 + min(blurMetres, 0.3);
	return moving * mix(0.4, 0.95, current.z) * smoothstep(least - softness, least + softness, froth);
}

// fallFoam returns how white the bare side of water is. Sheets of streaks fall at their own speeds, and the broadest shows from afar.
float fallFoam(vec3 position, float blurMetres) {
	vec3 place = position + uEye;
	float column = floor((place.x + place.z) * BLOCK_TEXELS + 0.01);
	vec2 map = vec2(column / BLOCK_TEXELS, place.y);
	float level = log2(max(blurMetres * WAVE_TEXELS / 8.0, 1e-3));
	float streaks = textureLod(uWaves, map / vec2(8.0, 48.0) + vec2(0.0, cycle(6.0)), level).r;
	streaks += textureLod(uWaves, map / vec2(64.0, 384.0) + vec2(0.0, cycle(30.0)), level - 3.0).r;
	streaks += textureLod(uWaves, map / vec2(4.0, 14.0) + vec2(0.0, cycle(2.6)), level + 1.0).g;
	// Close up, each column of texels is a thread of water with a pace of its own.
	const float THREAD_METRES = 0.75, THREADS_IN_A_CYCLE = 64.0;
	float luck = hash(ivec3(column, 0, 1));
	float along = mod(place.y / THREAD_METRES + (cycle(5.0 + 4.0 * luck) + luck) * THREADS_IN_A_CYCLE, THREADS_IN_A_CYCLE);
	streaks += 0.3 * (hash(ivec3(column, along, 2)) - 0.5) * crispnessAt(blurMetres);
	// Streaks that are too fine to see leave it white.
	float least = mix(0.12, 0.6, smoothstep(0.2, 2.0, blurMetres));
	return mix(least, 0.98, smoothstep(1.15, 1.78, streaks));
}
