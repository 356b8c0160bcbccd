// Wraps a planet in a sphere of quads, just outside its clouds.
#include "corners.glsl"
#include "cover.glsl"

// vPlace is in the grid, in radii from the planet's centre.
centroid out vec3 vPlace;

// render/globe_covers.go draws this many quads along each edge of a cube.
const int SHELL_QUADS = 20;

void main() {
	vec3 up = offEvenCube(pointOfCube(gl_VertexID >> 2, SHELL_QUADS, vec2(cornerOfQuad(gl_VertexID).yx)));
	vPlace = up * (1.003 + CLOUD_TOP);
	gl_Position = uViewProjection * (uModel * vec4(uGlobe.xyz + vPlace * uGlobe.w, 1.0));
}
