// Makes a star from gl_VertexID, as a small square at the far plane. The first is the sun.
#include "cameras.glsl"
#include "corners.glsl"
#include "galaxy.glsl"

noperspective out vec2 vCorner;
flat out vec4 vColor;

const vec3 WARM_STAR = vec3(1.0, 0.82, 0.66);
const vec3 COLD_STAR = vec3(0.7, 0.83, 1.0);
const vec3 SUN_LIGHT = vec3(60.0, 50.0, 38.0);
const float SUN_RADIANS = 0.03;

vec3 starDirection(int star) {
	float y = hash(ivec3(star, 1, 0)) * 2.0 - 1.0;
	float angle = hash(ivec3(star, 2, 0)) * TAU;
	vec3 anywhere = vec3(cos(angle), 0.0, sin(angle)) * sqrt(1.0 - y * y) + vec3(0.0, y, 0.0);
	// Every second one crowds towards the galaxy.
	return normalize(anywhere - GALACTIC_POLE * (dot(anywhere, GALACTIC_POLE) * 0.86 * float(star & 1)));
}

void main() {
	int star = gl_VertexID >> 2;
	vCorner = vec2(cornerOfQuad(gl_VertexID)) * 2.0 - 1.0;
	vec3 direction = starDirection(star);
	// Most stars are faint, and a very few are bright.
	float chance = hash(ivec3(star, 3, 0));
	float brightness = 0.035 + 0.25 * pow(chance, 7.0) + 2.2 * pow(chance, 110.0);
	float size = max(uPixelAngle * 1.35, 0.0011) * (1.0 + 0.42 * brightness);
	vec3 light = mix(WARM_STAR, COLD_STAR, fract(chance * 7919.0)) * brightness;
	if (star == 0) {
		direction = uSunDirection;
		size = SUN_RADIANS;
		light = SUN_LIGHT;
	}
	vColor = vec4(toTarget(light), 0.0);

	// A star that is not ahead goes outside the picture.
	vec2 screen = vec2(2.0);
	float ahead = dot(direction, uForward);
	if (ahead > 0.1) {
		vec2 sideways = vec2(dot(direction, normalize(uRight)), dot(direction, normalize(uUp)));
		screen = (sideways / max(ahead, 0.01) + vCorner * size) / vec2(length(uRight), length(uUp));
	}
	gl_Position = vec4(screen + 2.0 * uJitter, 1.0, 1.0);
}
