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
// The rest are the instance's: its matrix to the eye's space, its tint and glow, the light
// of lamps and of the sky on it, and the height of its floor from the eye.
layout(location = 3) in mat4 aModel;
layout(location = 7) in vec4 aTint;
layout(location = 8) in vec4 aLight;
layout(location = 9) in float aFloor;
#if !defined(FAST) && !defined(BLANK)
// This is what aModel was in the last frame.
layout(location = 10) in mat4 aLastModel;
#endif

#if defined(FAST)
// vShown is the display colour.
FACE out vec3 vShown;
#elif !defined(BLANK)
out vec3 vPosition;
out vec3 vNormal;
// vColor has the glow in a. It must not run on past the edge of a tiny triangle.
centroid out vec4 vColor;
flat out vec4 vExposed;
// vShift is where the point was in the last frame less where it is now, each from its own eye.
out vec3 vShift;
#endif

void main() {
	mat3 axes = mat3(aModel);
	vec3 position = (aModel * vec4(aPosition, 1.0)).xyz;
	// Dividing by the squares of the scales keeps normals upright on a squashed model.
	vec3 squaredScales = vec3(dot(axes[0], axes[0]), dot(axes[1], axes[1]), dot(axes[2], axes[2]));
	vec3 normal = normalize(axes * (aNormal / squaredScales));
	vec4 color = vec4(aColor.rgb * aTint.rgb, aTint.a);
	gl_Position = uViewProjection * vec4(position, 1.0);
#if defined(FLATTENED)
	flatten(position, normal, aFloor);
#elif defined(FAST)
	vec4 air = haze(position);
	vec3 lit = litModel(color, position, normal, aLight, skySun(aLight.a));
	vShown = toDisplay(lit * air.a + air.rgb);
#elif !defined(BLANK)
	vPosition = position;
	vNormal = normal;
	vColor = color;
	vExposed = aLight;
	vShift = ((aLastModel - aModel) * vec4(aPosition, 1.0)).xyz;
#endif
}
