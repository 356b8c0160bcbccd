// Colours a grid at the far plane: a gradient down the picture, with a glow behind its middle.
#include "grid.glsl"
#include "tone.glsl"

noperspective out vec3 vColor;

void main() {
	vec2 screen = gridCorner(gl_VertexID);
	gl_Position = vec4(screen, 1.0, 1.0);
	vec3 gradient = decodeSRGB(mix(encodeSRGB(uHorizonColor), encodeSRGB(uZenithColor), screen.y * 0.5 + 0.5));
	vColor = toTarget(gradient + uGlowColor * exp(-2.5 * dot(screen, screen)));
}
