// Turns one corner of a particle to face the eye.
#include "air.glsl"
#include "tone.glsl"

layout(location = 0) in vec4 aPlace; // position, and radius
layout(location = 1) in vec4 aColor;
layout(location = 2) in vec4 aStyle; // softness, 1 if it covers what is behind, its turn, and how far it is drawn towards the eye
layout(location = 3) in vec4 aMore;  // a streak's other end from this one, and its luck

out vec2 vCorner;
flat out vec4 vColor; // premultiplied
flat out vec2 vStyle; // softness, and luck

void main() {
	vCorner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
	vec4 air = haze(aPlace.xyz);
	vColor = vec4(toTarget(aColor.rgb * air.a + air.rgb * aStyle.y), aStyle.y) * aColor.a;
	vStyle = vec2(aStyle.x, aMore.w);
	vec2 turned = vCorner * cos(aStyle.z) + vec2(-vCorner.y, vCorner.x) * sin(aStyle.z);
	vec3 position = aPlace.xyz + (normalize(uRight) * turned.x + normalize(uUp) * turned.y) * aPlace.w;
	if (aMore.xyz != vec3(0.0)) {
		position = aPlace.xyz + aMore.xyz * max(vCorner.y, 0.0) + normalize(cross(aPlace.xyz, aMore.xyz) + 1e-9) * (vCorner.x * aPlace.w);
	}
	gl_Position = uViewProjection * vec4(position * max(1.0 - aStyle.w / length(aPlace.xyz), 0.2), 1.0);
}
