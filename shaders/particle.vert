// Turns one corner of a particle to face the eye. Each instance is a strip of four vertices.
#include "air.glsl"
#include "corners.glsl"
#include "tone.glsl"

// main names the parts of these.
layout(location = 0) in vec4 aPlace;
layout(location = 1) in vec4 aColor;
layout(location = 2) in vec4 aStyle;
layout(location = 3) in vec4 aMore;

out vec2 vCorner;
// vColor is premultiplied, and vStyle is the softness and the random number.
flat out vec4 vColor;
flat out vec2 vStyle;

void main() {
	vec3 centre = aPlace.xyz;
	float radius = aPlace.w;
	float softness = aStyle.x;
	// This is 1 if it hides what lies behind it, and 0 if it only brightens that.
	float cover = aStyle.y;
	float turn = aStyle.z;
	float metresForward = aStyle.w;
	vec3 tail = aMore.xyz;
	float random = aMore.w;

	vCorner = cornerOfStrip(gl_VertexID);
	vec4 air = haze(centre);
	vColor = vec4(toTarget(aColor.rgb * air.a + air.rgb * cover), cover) * aColor.a;
	vStyle = vec2(softness, random);

	vec2 turned = vCorner * cos(turn) + vec2(-vCorner.y, vCorner.x) * sin(turn);
	vec3 position = centre + (normalize(uRight) * turned.x + normalize(uUp) * turned.y) * radius;
	if (tail != vec3(0.0)) {
		vec3 sideways = normalize(cross(centre, tail) + 1e-9);
		position = centre + tail * max(vCorner.y, 0.0) + sideways * (vCorner.x * radius);
	}
	float drawnIn = max(1.0 - metresForward / length(centre), 0.2);
	gl_Position = uViewProjection * vec4(position * drawnIn, 1.0);
}
