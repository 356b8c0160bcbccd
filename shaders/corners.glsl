// The corners of quads that are made from gl_VertexID alone.

// cornerOfQuad returns 0 or 1 along each side, for the vertices of a quad in the order in which they go round it.
ivec2 cornerOfQuad(int vertex) {
	int corner = (vertex & 3) ^ ((vertex >> 1) & 1);
	return ivec2(corner & 1, corner >> 1);
}

// cornerOfStrip returns -1 or 1 along each side, for the four vertices of a triangle strip.
vec2 cornerOfStrip(int vertex) {
	return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}
