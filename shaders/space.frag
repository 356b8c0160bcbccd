// Fills what nothing else has covered. vColor is the ray, unless a FAST program has coloured that already.
#include "galaxy.glsl"

noperspective in vec3 vColor;

out vec4 oColor;

void main() {
#ifdef FAST
	oColor = vec4(vColor, 1.0);
#else
	oColor = vec4(deepSpace(normalize(vColor)), 1.0);
#endif
}
