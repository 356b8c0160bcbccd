// The grid of quads that the sky is drawn on.

const ivec2 GRID = ivec2(16, 24); // render/sky.go draws this many quads

// gridCorner returns where a vertex lies in the picture, from -1 to 1.
vec2 gridCorner(int vertex) {
	int quad = vertex >> 2;
	int corner = (vertex & 3) ^ ((vertex >> 1) & 1);
	return vec2(ivec2(quad % GRID.x + (corner & 1), quad / GRID.x + (corner >> 1))) / vec2(GRID) * 2.0 - 1.0;
}
