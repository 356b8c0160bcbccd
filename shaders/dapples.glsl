// The holes in a texture of leaves are finer than any penumbra, and would blur to an even shade.
// So the sun also sees wider gaps, which throw pools of light on the ground.
#include "materials.glsl"

// isSunsView reports whether a program is drawing the shadow map, whose depth runs the way that the light goes.
bool isSunsView() {
	mat4 rows = transpose(uViewProjection);
	return rows[3].xyz == vec3(0.0) && dot(normalize(rows[2].xyz), uLightDirection) < -0.9999;
}

// isInLeafGap reports whether a place in a texture of leaves lies in its block's gap.
bool isInLeafGap(vec2 uv) {
	// A radius runs between these, in blocks.
	const float LEAST = 0.0, MOST = 0.48;
	vec2 blocks = uv * TILE_BLOCKS;
	float chance = hash(ivec3(floor(blocks), 0.0));
	float radius = mix(LEAST, MOST, chance);
	vec2 middle = 0.5 + (fract(chance * vec2(37.0, 211.0)) - 0.5) * (1.0 - 2.0 * radius);
	return distance(fract(blocks), middle) < radius;
}
