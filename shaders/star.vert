// Makes a star from gl_VertexID, as a small square at the far plane. The first is the sun.
#include "galaxy.glsl"

noperspective out vec2 vCorner;
flat out vec4 vColor;

void main() {
	int star = gl_VertexID >> 2, corner = (gl_VertexID & 3) ^ ((gl_VertexID >> 1) & 1);
	vCorner = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
	float y = hash(ivec3(star, 1, 0)) * 2.0 - 1.0, angle = hash(ivec3(star, 2, 0)) * TAU, chance = hash(ivec3(star, 3, 0));
	vec3 direction = vec3(cos(angle), 0.0, sin(angle)) * sqrt(1.0 - y * y) + vec3(0.0, y, 0.0);
	// Every second one crowds towards the galaxy.
	direction = normalize(direction - GALACTIC_POLE * (dot(direction, GALACTIC_POLE) * 0.86 * float(star & 1)));
	float bright = 0.035 + 0.25 * pow(chance, 7.0) + 2.2 * pow(chance, 110.0);
	float size = max(uPixelAngle * 1.35, 0.0011) * (1.0 + 0.42 * bright);
	vec3 light = mix(vec3(1.0, 0.82, 0.66), vec3(0.7, 0.83, 1.0), fract(chance * 7919.0)) * bright;
	if (star == 0) {
		direction = uSunDirection;
		size = 0.03;
		light = vec3(60.0, 50.0, 38.0);
	}
	vColor = vec4(toTarget(light), 0.0);
	float ahead = dot(direction, uForward);
	vec2 at = vec2(dot(direction, normalize(uRight)), dot(direction, normalize(uUp))) / max(ahead, 0.01) + vCorner * size;
	gl_Position = vec4(ahead > 0.1 ? at / vec2(length(uRight), length(uUp)) : vec2(2.0), 1.0, 1.0);
}
