// Makes a draw.Shard from gl_VertexID: the three faces of a box that the eye can see,
// or one square in a FAST program. A TRAILS program makes its streak.
#include "corners.glsl"
#include "flashes.glsl"
#include "tone.glsl"

uniform samplerBuffer uShards;
// uWorldEye is the eye's place in the world, not wrapped.
uniform vec3 uWorldEye;

#ifdef TRAILS
noperspective out vec4 vColor;
#else
flat out vec4 vColor;
#endif

// Shard is a draw.Shard, with its centre measured from the eye.
struct Shard {
	vec3 centre;
	float size;
	vec3 trail;
	float streak;
	vec3 color;
	float heat;
	float turn, random, stretch, sunlit;
};

Shard fetchShard(int index) {
	vec4 place = texelFetch(uShards, 4 * index);
	vec4 trail = texelFetch(uShards, 4 * index + 1);
	vec4 color = texelFetch(uShards, 4 * index + 2);
	vec4 more = texelFetch(uShards, 4 * index + 3);
	return Shard(place.xyz - uWorldEye, place.w, trail.xyz, trail.w, color.rgb, color.a, more.x, more.y, more.z, more.w);
}

vec3 rotated(vec3 v, vec3 axis, float angle) {
	return v * cos(angle) + cross(axis, v) * sin(angle) + axis * (dot(axis, v) * (1.0 - cos(angle)));
}

// cornerOffset returns the way from a shard's centre to one of its corners, and gives the normal there.
vec3 cornerOffset(Shard shard, vec2 corner, vec3 axis, vec3 view, float size, out vec3 normal) {
#ifdef FAST
	normal = normalize(rotated(axis.zxy, axis, shard.turn) - view * 1.1);
	vec3 inSquare = normalize(uRight) * corner.x + normalize(uUp) * (0.8 * corner.y);
	return rotated(inSquare, view, shard.turn) * (0.58 * size);
#else
	int face = (gl_VertexID >> 2) % 3;
	vec3 faceAxis = vec3(equal(ivec3(face), ivec3(0, 1, 2)));
	normal = rotated(faceAxis, axis, shard.turn);
	// Of two opposite faces, it takes the one that is turned to the eye.
	float side = -1.0;
	if (dot(normal, view) < 0.0) {
		side = 1.0;
	}
	normal *= side;
	vec3 proportions = 0.36 + 0.3 * fract(shard.random * vec3(59.0, 313.0, 769.0));
	vec3 inBox = (faceAxis * side + faceAxis.zxy * corner.x + faceAxis.yzx * corner.y) * proportions;
	return rotated(inBox, axis, shard.turn) * size;
#endif
}

void main() {
	const float MOST_PIXELS = 50.0;
#if defined(FAST) || defined(TRAILS)
	Shard shard = fetchShard(gl_VertexID >> 2);
#else
	Shard shard = fetchShard(gl_VertexID / 12);
#endif
	vec2 corner = vec2(cornerOfQuad(gl_VertexID)) * 2.0 - 1.0;
	vec3 view = normalize(shard.centre);
	float pixel = length(shard.centre) * uPixelAngle;
	// What is less than a pixel is drawn as one, and dimmer. What would fill the picture shrinks.
	float size = min(max(shard.size, pixel), MOST_PIXELS * pixel);
	float cover = min(shard.size / size, 1.0);
	vec3 glow = incandescence(shard.heat);
	vec3 along = normalize(shard.trail + 1e-6);

#ifdef TRAILS
	float halfWidth = max(0.22 * size * (1.0 - corner.y), 0.45 * pixel);
	vec3 position = shard.centre + shard.trail * max(corner.y, 0.0) + normalize(cross(view, along)) * (corner.x * halfWidth);
	vec3 light = (min(glow, 2.5) * 0.3 + shard.color * uSunLight * (0.16 * shard.sunlit)) * (shard.streak * cover);
	vColor = vec4(toTarget(light) * max(-corner.y, 0.0), 0.0);
#else
	vec3 axis = normalize(fract(shard.random * vec3(37.0, 211.0, 1013.0)) - 0.499);
	vec3 normal;
	vec3 offset = cornerOffset(shard, corner, axis, view, size, normal);
	// It is longer along its trail and thinner across it, so that it keeps its volume.
	float longer = 1.0 + shard.stretch;
	float thinner = inversesqrt(longer);
	vec3 position = shard.centre + offset * thinner + along * (dot(offset, along) * (longer - thinner));

	glow *= 0.62 + 0.38 * dot(normal, axis);
	vec3 flashes = flashLight(shard.centre, normal, glow);
	vec3 sun = uSunLight * (shard.sunlit * saturate(dot(normal, uLightDirection)));
	vec3 light = shard.color * (sun + uLightAbove * 1.5 + flashes) + glow;
	vColor = vec4(toTarget(light * cover), 1.0);
#endif
	gl_Position = uViewProjection * vec4(position, 1.0);
}
