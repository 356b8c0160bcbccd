// Lays a see-through model over what is behind it. sheer.vert says what it receives.
#include "tone.glsl"

noperspective in vec4 vColor;

out vec4 oColor;

void main() {
#ifdef FAST
	oColor = vColor;
#else
	// The opacity was chosen for blending display colours, and this pipeline blends light.
	const float GAMMA = 2.2;
	float opacity = 1.0 - pow(saturate(1.0 - vColor.a), GAMMA);
	oColor = vec4(decodeSRGB(max(vColor.rgb, 0.0)), opacity);
#endif
}
