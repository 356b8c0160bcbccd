// Places one vertex of one instance of a model.
#include "frame.glsl"

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aColor;
layout(location = 3) in mat4 aModel;   // to the eye's space
layout(location = 7) in vec4 aTint;    // and in a, the glow
layout(location = 8) in vec4 aExposed; // lamps, and sky

out vec3 vPosition;
out vec3 vNormal;
out vec4 vColor; // and in a, the glow
flat out vec4 vExposed;

void main() {
	mat3 m = mat3(aModel);
	vPosition = (aModel * vec4(aPosition, 1.0)).xyz;
	// Dividing by the squares of the scales keeps normals upright on a squashed model.
	vNormal = m * (aNormal / vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2])));
	vColor = vec4(aColor.rgb * aTint.rgb, aTint.a);
	vExposed = aExposed;
	gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
