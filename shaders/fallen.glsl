// What rain and snow leave on the faces of blocks.
#include "materials.glsl"
#include "near_map.glsl"
#include "weather.glsl"

const vec3 SNOW_COLOR = vec3(0.84, 0.88, 0.94);

// Fallen is what lies on a point. Each part runs from 0 to 1.
struct Fallen {
	float wet, puddle, snow;
	// This is a little under 1, and shades the snow.
	float grain;
};

// openByLight guesses from the sky's light whether a face is in the open, for land beyond the map of roofs.
float openByLight(float sky) { return smoothstep(0.94, 0.99, sky); }

// openToSky returns how much of the rain and of the snow reach a point of a face. Leaves drip, and keep most snow off.
vec2 openToSky(vec3 position, vec3 normal, float sky) {
	// Water and swaying leaves lie a little below the top of their blocks.
	const float SLACK_METRES = 0.2;
	Roof roof = roofOver(position + normal * 0.3);
	float known = roof.isKnown ? 1.0 - smoothstep(0.8 * ROOF_REACH, ROOF_REACH, length(position)) : 0.0;
	float slack = normal.y > 0.5 ? SLACK_METRES : 0.0;
	vec2 reaching = vec2(1.0, position.y + SLACK_METRES < roof.canopy ? 0.3 + 0.45 * smoothstep(0.6, 1.0, sky) : 1.0);
	reaching *= step(roof.top, position.y + slack);
	return mix(vec2(openByLight(sky)), reaching, known) * step(-0.5, normal.y);
}

// snowOnSide returns whether snow hangs over the edge of a column at a point on its side, given its depth and a random number.
float snowOnSide(vec3 position, vec3 normal, float depth, float luck) {
	Roof behind = roofOver(position - normal * 0.3);
	float below = position.y > behind.top ? behind.canopy - position.y : behind.top - position.y;
	return behind.isKnown ? float(abs(below) < floor(depth * (4.5 + 3.0 * luck)) / BLOCK_TEXELS) : 0.2 * depth;
}

// fallenOn returns what lies on a point of a face, given how wet and snowy open ground is there. Its
// edges follow the texels, until a pixel covers so many metres that they would shimmer.
Fallen fallenOn(vec3 position, vec3 normal, float sky, vec2 fallen, float blurMetres) {
	vec2 amounts = fallen * openToSky(position, normal, sky);
	vec2 texel = floor((position.xz - normal.xz * 0.02 + uEye.xz) * BLOCK_TEXELS);
	float luck = mix(0.5, hash(ivec3(texel, 5)), crispnessAt(blurMetres));
	if (normal.y < 0.5) {
		return Fallen(amounts.x, 0.0, snowOnSide(position, normal, amounts.y, luck), 0.95 + 0.05 * luck);
	}
	vec4 noise = textureLod(uNoise, (texel + 0.5) / (BLOCK_TEXELS * 64.0), max(log2(blurMetres * 4.0), 0.0));
	float lowness = noise.r * 0.7 + noise.g * 0.3;
	float edge = 0.012 + 0.25 * blurMetres;
	// Puddles come once the ground is soaked.
	float puddle = smoothstep(-edge, edge, lowness + 0.02 * luck - mix(0.95, 0.575, smoothstep(0.3, 1.0, amounts.x)));
	float bare = mix(0.95, 0.05, amounts.y) - lowness - 0.22 * (luck - 0.5);
	float snow = (1.0 - smoothstep(-edge, edge, bare)) * smoothstep(0.0, 0.1, amounts.y);
	snow = mix(snow, amounts.y, smoothstep(0.3, 1.5, blurMetres));
	// The slope of the noise stands for drifts.
	return Fallen(amounts.x, puddle * smoothstep(0.3, 0.4, amounts.x), snow, 0.89 + 0.04 * luck + 0.14 * noise.b);
}

// rainRings returns the slope of the rings that raindrops make on water. Each cell of three grids has one drop at a time.
vec2 rainRings(vec3 position, float blurMetres) {
	const float CELL_METRES = 0.5, SECONDS = 0.8;
	float clearness = 1.0 - smoothstep(0.015, 0.09, blurMetres);
	vec2 slope = vec2(0.0);
	for (int grid = 0; grid < 3 && uRain * clearness > 0.0; grid++) {
		vec2 map = (position.xz + uEye.xz) / CELL_METRES + float(grid) * vec2(0.37, 0.61);
		ivec2 cell = ivec2(floor(map));
		float turns = uTime / SECONDS + hash(ivec3(cell, grid));
		float luck = hash(ivec3(cell, 3 + grid + 3 * int(turns)));
		float age = fract(turns);
		vec2 outwards = fract(map) - 0.35 - 0.3 * fract(luck * vec2(37.0, 211.0));
		float range = max(length(outwards), 1e-3);
		float past = (range - 0.33 * age) * 13.0;
		slope += outwards / range * (sin(past * 3.4) * exp(-past * past) * (1.0 - age) * step(luck, uRain));
	}
	return slope * (0.55 * clearness);
}
