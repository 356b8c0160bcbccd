// Turns one corner of a particle to face the eye.
#include "air.glsl"
#include "tone.glsl"

layout(location = 0) in vec4 aPlace; // position, and radius
layout(location = 1) in vec4 aColor;
layout(location = 2) in vec2 aStyle; // softness, and 1 if it covers what is behind

out vec2 vCorner;
flat out vec4 vColor; // premultiplied
flat out float vSoft;

void main() {
	vCorner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
	vec4 air = haze(aPlace.xyz);
	vColor = vec4(toTarget(aColor.rgb * air.a + air.rgb * aStyle.y), aStyle.y) * aColor.a;
	vSoft = aStyle.x;
	vec3 position = aPlace.xyz + (normalize(uRight) * vCorner.x + normalize(uUp) * vCorner.y) * aPlace.w;
	gl_Position = uViewProjection * vec4(position, 1.0);
}
