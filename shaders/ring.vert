// Makes the quads of a ring from gl_VertexID. The first stands in front of the planet, for the ring's shadow on it.
#include "corners.glsl"
#include "ring.glsl"

out vec3 vPosition;
flat out int vIsShadow;

vec3 shadowCorner(vec2 corner) {
	const float REACH_RADII = 1.2;
	float range = length(uRing.xyz);
	float reach = REACH_RADII * uRing.w;
	vec3 away = uRing.xyz / range;
	vec3 across = normalize(cross(away, uUp));
	float nearSide = max(range - reach, 3.0 * uNear);
	float halfWidth = nearSide * reach * inversesqrt(max(range * range - reach * reach, 0.1 * reach * reach));
	return away * nearSide + (across * corner.x + cross(across, away) * corner.y) * halfWidth;
}

void main() {
	ivec2 corner = cornerOfQuad(gl_VertexID);
	int quad = gl_VertexID >> 2;
	vIsShadow = int(quad == 0);
	if (quad == 0) {
#ifdef FAST
		// The quick pipeline goes without the shadow, so its quad has no area.
		vPosition = uRing.xyz;
#else
		vPosition = shadowCorner(vec2(corner) * 2.0 - 1.0);
#endif
	} else {
		float angle = float((quad + corner.x) % RING_SEGMENTS) * (TAU / float(RING_SEGMENTS));
		// The outer corners stand back, so that the straight edge between them clears the circle.
		float radius = mix(uRingSpan.z, uRingSpan.w * 1.002, float(corner.y));
		vPosition = uRing.xyz + ringBasis() * vec3(cos(angle), 0.0, sin(angle)) * radius;
	}
	gl_Position = uViewProjection * vec4(vPosition, 1.0);
}
