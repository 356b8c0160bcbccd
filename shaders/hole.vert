// Turns a square to the eye, a little in front of a black hole.
#include "hole.glsl"

out vec3 vRay;

void main() {
	vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
	vec3 away = normalize(uHole.xyz), across = normalize(cross(away, uUp));
	float nearer = max(1.0 - DISC_OUTER * uHole.w / length(uHole.xyz), 0.3);
	vRay = (uHole.xyz + (across * corner.x + cross(across, away) * corner.y) * (LENS_REACH * uHole.w)) * nearer;
	gl_Position = uViewProjection * vec4(vRay, 1.0);
}
