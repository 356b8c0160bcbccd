// What the debug views share. They write display colours.
#include "frame.glsl"

// These are the values of render.View.
const int WIREFRAME = 1, NORMALS = 2, OCCLUSION = 3, LIGHT = 4, LEVELS = 5, CASCADES = 6, OVERDRAW = 7, DEPTH = 8, BLOOM = 9;

uniform int uDebugView;

// swatch returns the colour of a level, a cascade or a count. render.Swatches has them too.
vec3 swatch(int n) {
	const int COLORS[8] = int[8](0x3d6fe0, 0x2fb8c9, 0x4cc35a, 0xe3d23c, 0xf08f2e, 0xe0443c, 0xd655d0, 0xf5f0ff);
	return vec3((ivec3(COLORS[n & 7]) >> ivec3(16, 8, 0)) & 255) / 255.0;
}
