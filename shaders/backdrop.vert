// Colours a grid at the far plane: a gradient down the picture, with a glow behind its middle.
#include "grid.glsl"
#include "tone.glsl"

noperspective out vec3 vColor;

void main() {
	vec2 screen = gridCorner(gl_VertexID);
	gl_Position = vec4(screen, 1.0, 1.0);
	// A gradient looks even when it is mixed as the display shows it.
	vec3 gradient = decodeSRGB(mix(encodeSRGB(uHorizonColor), encodeSRGB(uZenithColor), screen.y * 0.5 + 0.5));
	vec3 glow = uGlowColor * exp(-2.5 * dot(screen, screen));
	vColor = toTarget(gradient + glow);
}
