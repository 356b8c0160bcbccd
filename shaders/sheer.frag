// Lays a see-through model over what is behind it.
#include "tone.glsl"

noperspective in vec4 vColor;

out vec4 oColor;

void main() {
#ifdef FAST
	oColor = vColor;
#else
	oColor = vec4(decodeSRGB(max(vColor.rgb, 0.0)), 1.0 - pow(saturate(1.0 - vColor.a), 2.2));
#endif
}
