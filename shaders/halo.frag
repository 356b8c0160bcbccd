// Receives the light of a globe's air and a height in it, and thins the air with that height.
#include "tone.glsl"

noperspective in float vHeight;
noperspective in vec3 vLight;

out vec4 oColor;

void main() {
	float density = exp(-6.0 * max(vHeight, 0.0));
	float outerFade = saturate(1.0 - vHeight);
	float innerFade = smoothstep(-0.45, -0.15, vHeight);
	float thickness = density * outerFade * innerFade;
	oColor = vec4(toTarget(vLight * (0.85 * thickness)), 0.0);
}
