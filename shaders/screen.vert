// Covers the picture with one triangle, made from gl_VertexID. vUV runs from 0 at the bottom left to 1.
out vec2 vUV;

void main() {
	vUV = vec2((gl_VertexID & 1) * 2, gl_VertexID & 2);
	gl_Position = vec4(vUV * 2.0 - 1.0, 0.0, 1.0);
}
