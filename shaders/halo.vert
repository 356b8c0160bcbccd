// Lays a ring round a globe's outline, for its atmosphere. There is none over ground that has gone.
#include "field.glsl"

noperspective out float vHeight; // from 0 at the ground to 1 at the top of the air
noperspective out vec3 vLight;

const int SEGMENTS = 160;  // render/globes.go draws this many quads
const float DEPTH = 0.085; // of the air, as a share of the radius

void main() {
	int corner = (gl_VertexID & 3) ^ ((gl_VertexID >> 1) & 1);
	float angle = float((gl_VertexID >> 2) + (corner & 1)) * (TAU / float(SEGMENTS));
	vec3 centre = (uModel * vec4(uGlobe.xyz, 1.0)).xyz;
	float radius = uGlobe.w * length(uModel[0].xyz);
	vec3 away = normalize(centre), across = normalize(cross(away, uUp));
	float near = min(radius / length(centre), 0.95);
	vec3 outwards = across * cos(angle) + cross(across, away) * sin(angle);
	vec3 up = outwards * sqrt(1.0 - near * near) - away * near;

	vHeight = corner < 2 ? -0.45 : 1.0;
	vec3 position = centre + up * (radius * (1.0 + vHeight * DEPTH));
	vec3 below = normalize(up * mat3(uModel)) * uGlobe.w;
	float ground = fieldAt(uGlobe.xyz + below * 0.9).r * (0.5 + 0.5 * saturate(2.0 * fieldAt(uGlobe.xyz + below * 0.96).r));
	vLight = airGlow(dot(up, uLightDirection), normalize(position)) * ground;
	gl_Position = uViewProjection * vec4(position, 1.0);
}
