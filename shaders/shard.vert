// Makes a draw.Shard from gl_VertexID: one quad that faces the eye, in which shard.frag finds its shape.
// In a FAST program the quad itself is crooked instead. A TRAILS program makes its streak.
#include "corners.glsl"
#include "shard_light.glsl"
#include "tone.glsl"

uniform samplerBuffer uShards;
// uWorldEye is the eye's place in the world, not wrapped.
uniform vec3 uWorldEye;

#ifdef TRAILS
noperspective out vec4 vColor;
#else
flat out vec4 vColor;
#endif

#if !defined(FAST) && !defined(TRAILS)
// vInQuad is in the shard's own space, where it fits a sphere of radius 1. vToShard turns directions into that space.
noperspective out vec3 vInQuad;
flat out mat3 vToShard;
// These are its centre and the width of a pixel in its space, its colour and heat, and its kind, random number and sunlight.
flat out vec4 vPlace;
flat out vec4 vMatter;
flat out vec3 vTraits;
#endif

// Shard is a draw.Shard, with its centre measured from the eye.
struct Shard {
	vec3 centre;
	float size;
	vec3 trail;
	float streak;
	vec3 color;
	float heat;
	float turn, kind, random, stretch, sunlit;
};

Shard fetchShard(int index) {
	vec4 place = texelFetch(uShards, 4 * index);
	vec4 trail = texelFetch(uShards, 4 * index + 1);
	vec4 color = texelFetch(uShards, 4 * index + 2);
	vec4 more = texelFetch(uShards, 4 * index + 3);
	vec3 centre = place.xyz - uWorldEye;
	return Shard(centre, place.w, trail.xyz, trail.w, color.rgb, color.a, more.x, floor(more.y), fract(more.y), more.z, more.w);
}

vec3 rotated(vec3 v, vec3 axis, float angle) {
	return v * cos(angle) + cross(axis, v) * sin(angle) + axis * (dot(axis, v) * (1.0 - cos(angle)));
}

// cornerOffset returns the way from a shard's centre to one of its corners.
vec3 cornerOffset(Shard shard, vec2 corner, vec3 axis, vec3 view, float size, float pixel) {
#ifdef FAST
	float crooked = 0.38 + 0.42 * fract(shard.random * (313.0 + 59.0 * corner.x + 127.0 * corner.y));
	vec3 inSquare = normalize(uRight) * corner.x + normalize(uUp) * (0.8 * corner.y);
	return rotated(inSquare, view, shard.turn) * (crooked * size);
#elif defined(TRAILS)
	return vec3(0.0);
#else
	// A speck has no shape to show, and fills a smaller quad.
	const float SPECK_PIXELS = 2.2;
	vec3 across = normalize(cross(view, uUp));
	vec3 inSquare = across * corner.x + cross(across, view) * corner.y;
	float radius = 0.85 * size;
	vec3 x = rotated(vec3(1, 0, 0), axis, shard.turn);
	vec3 y = rotated(vec3(0, 1, 0), axis, shard.turn);
	vToShard = mat3(x, y, cross(x, y));
	vInQuad = vToShard * inSquare;
	vPlace = vec4(shard.centre, pixel / radius);
	vMatter = vec4(shard.color, shard.heat);
	vTraits = vec3(shard.kind, shard.random, shard.sunlit);
	if (size < SPECK_PIXELS * pixel) {
		vPlace.w = 0.0;
		radius = 0.55 * size;
	}
	return inSquare * radius;
#endif
}

void main() {
	const float MOST_PIXELS = 70.0;
	Shard shard = fetchShard(gl_VertexID >> 2);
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
	vec3 offset = cornerOffset(shard, corner, axis, view, size, pixel);
	// It is longer along its trail and thinner across it, so that it keeps its volume.
	float longer = 1.0 + shard.stretch;
	float thinner = inversesqrt(longer);
	vec3 position = shard.centre + offset * thinner + along * (dot(offset, along) * (longer - thinner));

	vec3 normal = normalize(rotated(axis.zxy, axis, shard.turn) - view * 1.1);
	vec3 light = diffuseShardLight(shard.centre, normal, shard.color, glow * (0.62 + 0.38 * dot(normal, axis)), shard.sunlit);
	vColor = vec4(toTarget(light * cover), 1.0);
#endif
	gl_Position = uViewProjection * vec4(position, 1.0);
}
