// Covers the picture with a grid at the far plane, coloured as deep space: a galaxy's band, and the sun's glare.
#include "grid.glsl"
#include "galaxy.glsl"

noperspective out vec3 vColor;

void main() {
	vec2 screen = gridCorner(gl_VertexID);
	gl_Position = vec4(screen, 1.0, 1.0);
	vColor = uForward + uRight * screen.x + uUp * screen.y;
#ifdef FAST
	vColor = toDisplay(deepSpace(normalize(vColor)));
#endif
}
