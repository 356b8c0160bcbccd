// The looks of a grid's materials: draw.Materials.
#include "frame.glsl"

// These are the values of draw.Surface.
const float MATTE = 0.0, FOLIAGE = 1.0, WATER = 2.0, GLOSSY = 3.0, MOLTEN = 4.0, MAPPED = 5.0, METAL = 6.0;
// voxel.vert passes this one on as FOLIAGE.
const float STRAND = 7.0;

// A texture covers this many blocks, and has this many texels, each way.
const float TILE_BLOCKS = 4.0;
const float TILE_TEXELS = 64.0;
const float BLOCK_TEXELS = TILE_TEXELS / TILE_BLOCKS;

// crispnessAt returns how far a pattern of single texels may show where a pixel covers some metres. Beyond that it would shimmer.
float crispnessAt(float blurMetres) { return 1.0 - smoothstep(0.04, 0.16, blurMetres); }

// These are the first 256 materials of the table in looks.glsl, laid out in the same way.
layout(std140) uniform Materials { vec4 uLooks[1024]; };

uniform sampler2DArray uTextures;

// reflectance dims the light that falls on a glowing block, or its own would wash it out.
float reflectance(float glow) { return 1.0 - 0.75 * saturate(glow * 2.0); }

// wander returns a tint that drifts over the land, so that no two fields are one colour.
vec3 wander(vec3 position, float variety) {
#ifdef EVEN
	return vec3(1.0);
#endif
	vec2 map = position.xz + uEye.xz + (position.y + mod(uEye.y, WORLD_WRAP)) * vec2(0.5, 0.25);
	float broad = textureLod(uNoise, map / 2048.0, 0.0).r - 0.5;
#ifdef FAST
	float fine = 0.0;
#else
	float fine = textureLod(uNoise, map / 128.0, 0.0).r - 0.5;
#endif
	return 1.0 + variety * (broad * vec3(1.25, 0.4, -0.1) + fine * vec3(0.75, 0.5, 0.3));
}
