// Places one vertex of a see-through model, which gives light and takes none.
#include "tone.glsl"

layout(location = 0) in vec3 aPosition;
// aColor is the light that it adds, and how much it hides of what lies behind.
layout(location = 2) in vec4 aColor;
layout(location = 3) in mat4 aModel;
// aTint has the instance's opacity in a.
layout(location = 7) in vec4 aTint;

// The light in vColor is as the display shows it, so that a glow falls off alike in both pipelines.
noperspective out vec4 vColor;

void main() {
	vec3 light = aColor.rgb * aTint.rgb;
#ifdef FAST
	vColor = vec4(toDisplay(light), aColor.a) * aTint.a;
#else
	vColor = vec4(encodeSRGB(light), aColor.a) * aTint.a;
#endif
	gl_Position = uViewProjection * (aModel * vec4(aPosition, 1.0));
}
