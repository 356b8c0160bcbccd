// Covers the picture with a grid at the far plane. A FAST program colours its vertices.
#include "clouds.glsl"
#include "tone.glsl"

const ivec2 GRID = ivec2(16, 24); // render/sky.go draws this many quads

out vec3 vRay;
#ifdef FAST
out vec3 vSky;
flat out vec3 vCloudLight;
flat out vec3 vCloudShade;
#endif

void main() {
	int quad = gl_VertexID >> 2;
	int corner = (gl_VertexID & 3) ^ ((gl_VertexID >> 1) & 1);
	ivec2 at = ivec2(quad % GRID.x + (corner & 1), quad / GRID.x + (corner >> 1));
	vec2 screen = vec2(at) / vec2(GRID) * 2.0 - 1.0;
	vRay = uForward + uRight * screen.x + uUp * screen.y;
	gl_Position = vec4(screen, 1.0, 1.0);
#ifdef FAST
	vSky = toDisplay(mix(clearSky(normalize(vRay)), uFogColor, uFogOwnColor));
	vCloudLight = toDisplay(uCloudLight);
	vCloudShade = toDisplay(mix(uCloudShade, uCloudLight, 0.3));
#endif
}
