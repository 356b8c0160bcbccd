// Places one vertex of one instance of a model. In a FAST program it also lights it.
#include "lighting.glsl"
#include "air.glsl"
#include "tone.glsl"
#ifdef FLATTENED
#include "flatten.glsl"
#endif

layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec3 aNormal;
layout(location = 2) in vec4 aColor;
layout(location = 3) in mat4 aModel;   // to the eye's space
layout(location = 7) in vec4 aTint;    // and in a, the glow
layout(location = 8) in vec4 aLight;   // lamps, and sky
layout(location = 9) in float aFloor;  // from the eye

#if defined(FAST)
FACE out vec3 vShown; // the display colour
#elif !defined(BLANK)
out vec3 vPosition;
out vec3 vNormal;
centroid out vec4 vColor; // and in a, the glow; it must not run on past the edge of a tiny triangle
flat out vec4 vExposed;
#endif

void main() {
	mat3 m = mat3(aModel);
	vec3 position = (aModel * vec4(aPosition, 1.0)).xyz;
	// Dividing by the squares of the scales keeps normals upright on a squashed model.
	vec3 normal = normalize(m * (aNormal / vec3(dot(m[0], m[0]), dot(m[1], m[1]), dot(m[2], m[2]))));
	vec4 color = vec4(aColor.rgb * aTint.rgb, aTint.a);
	gl_Position = uViewProjection * vec4(position, 1.0);
#if defined(FLATTENED)
	flatten(position, normal, aFloor);
#elif defined(FAST)
	vec4 air = haze(position);
	vShown = toDisplay(litModel(color, position, normal, aLight, skySun(aLight.a)) * air.a + air.rgb);
#elif !defined(BLANK)
	vPosition = position;
	vNormal = normal;
	vColor = color;
	vExposed = aLight;
#endif
}
