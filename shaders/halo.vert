// Lays a ring of quads round a globe's outline, for its atmosphere. There is none over ground that has gone.
#include "corners.glsl"
#include "field.glsl"

// vHeight runs from 0 at the ground to 1 at the top of the air.
noperspective out float vHeight;
noperspective out vec3 vLight;

// render/voxel_draw.go draws this many quads.
const int SEGMENTS = 160;
// The air is this deep, as a share of the radius.
const float DEPTH = 0.085;
// The ring starts at this height, so that it overlaps the ground.
const float INNER_HEIGHT = -0.45;

// groundBelow returns how much of the planet is left under a direction of the eye's space.
float groundBelow(vec3 up) {
	vec3 toSurface = normalize(up * mat3(uModel)) * uGlobe.w;
	float deep = fieldAt(uGlobe.xyz + toSurface * 0.84).r;
	float shallow = fieldAt(uGlobe.xyz + toSurface * 0.9).r;
	return deep * (0.5 + 0.5 * saturate(2.0 * shallow));
}

void main() {
	ivec2 corner = cornerOfQuad(gl_VertexID);
	float angle = float((gl_VertexID >> 2) + corner.x) * (TAU / float(SEGMENTS));
	vec3 centre = (uModel * vec4(uGlobe.xyz, 1.0)).xyz;
	float radius = uGlobe.w * length(uModel[0].xyz);
	vec3 away = normalize(centre);
	vec3 across = normalize(cross(away, uUp));
	vec3 outwards = across * cos(angle) + cross(across, away) * sin(angle);
	// The outline of a near sphere lies closer to the eye than its centre does.
	float lean = min(radius / length(centre), 0.95);
	vec3 up = outwards * sqrt(1.0 - lean * lean) - away * lean;

	vHeight = 1.0;
	if (corner.y == 0) {
		vHeight = INNER_HEIGHT;
	}
	vec3 position = centre + up * (radius * (1.0 + vHeight * DEPTH));
	vLight = airGlow(dot(up, uLightDirection), normalize(position)) * groundBelow(up);
	gl_Position = uViewProjection * vec4(position, 1.0);
}
