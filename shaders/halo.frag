// Thins the air with height.
#include "tone.glsl"

noperspective in float vHeight;
noperspective in vec3 vLight;

out vec4 oColor;

void main() {
	float thickness = exp(-6.0 * max(vHeight, 0.0)) * saturate(1.0 - vHeight) * smoothstep(-0.45, -0.15, vHeight);
	oColor = vec4(toTarget(vLight * (0.85 * thickness)), 0.0);
}
