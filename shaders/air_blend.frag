// Enlarges the marched air, to be blended over the opaque scene. It receives vUV from screen.vert.
#include "marched_air.glsl"
#include "scene.glsl"

in vec2 vUV;
out vec4 oColor;

void main() {
	oColor = marchedAir(gl_FragCoord.xy, depthAt(vUV));
}
