// Turns a square to the eye, a little in front of a black hole. It is a strip of four vertices with no attributes.
#include "corners.glsl"
#include "hole.glsl"

out vec3 vRay;

void main() {
	vec2 corner = cornerOfStrip(gl_VertexID);
	vec3 away = normalize(uHole.xyz);
	vec3 across = normalize(cross(away, uUp));
	vec3 offset = (across * corner.x + cross(across, away) * corner.y) * (LENS_REACH * uHole.w);
	// The square is drawn in as far as the near edge of the disc, which then hides what lies within it.
	float drawnIn = max(1.0 - DISC_OUTER * uHole.w / length(uHole.xyz), 0.3);
	vRay = (uHole.xyz + offset) * drawnIn;
	gl_Position = uViewProjection * vec4(vRay, 1.0);
}
