// The grid of quads that the sky is drawn on.
#include "corners.glsl"

// render/sky.go draws this many columns and rows.
const ivec2 GRID = ivec2(16, 24);

// gridCorner returns where a vertex lies in the picture, from -1 to 1.
vec2 gridCorner(int vertex) {
	int quad = vertex >> 2;
	ivec2 cell = ivec2(quad % GRID.x, quad / GRID.x);
	return vec2(cell + cornerOfQuad(vertex)) / vec2(GRID) * 2.0 - 1.0;
}
