// Makes a draw.Shard from gl_VertexID: the three faces of a box that the eye can see,
// or one square in a FAST program. A TRAILS program makes its streak.
#include "flashes.glsl"
#include "tone.glsl"

uniform samplerBuffer uShards; // four texels each
uniform vec3 uWorldEye;        // the eye's place in the world

#ifdef TRAILS
noperspective out vec4 vColor;
#else
flat out vec4 vColor;
#endif

vec3 turned(vec3 v, vec3 axis, float angle) {
	return v * cos(angle) + cross(axis, v) * sin(angle) + axis * (dot(axis, v) * (1.0 - cos(angle)));
}

void main() {
#if defined(FAST) || defined(TRAILS)
	int shard = gl_VertexID >> 2;
#else
	int shard = gl_VertexID / 12;
#endif
	vec4 place = texelFetch(uShards, 4 * shard), trail = texelFetch(uShards, 4 * shard + 1);
	vec4 color = texelFetch(uShards, 4 * shard + 2), more = texelFetch(uShards, 4 * shard + 3);
	int index = (gl_VertexID & 3) ^ ((gl_VertexID >> 1) & 1);
	vec2 corner = vec2(index & 1, index >> 1) * 2.0 - 1.0;
	vec3 centre = place.xyz - uWorldEye, view = normalize(centre);
	float pixel = length(centre) * uPixelAngle;
	// What is less than a pixel is drawn as one, and dimmer. What would fill the picture shrinks.
	float size = min(max(place.w, pixel), 50.0 * pixel), cover = min(place.w / size, 1.0);
	vec3 glow = incandescence(color.a), along = normalize(trail.xyz + 1e-6);

#ifdef TRAILS
	vec3 position = centre + trail.xyz * max(corner.y, 0.0) + normalize(cross(view, along)) * (corner.x * max(0.22 * size * (1.0 - corner.y), 0.45 * pixel));
	vec3 light = (min(glow, 2.5) * 0.3 + color.rgb * uSunLight * (0.16 * more.w)) * (trail.w * cover);
	vColor = vec4(toTarget(light) * max(-corner.y, 0.0), 0.0);
#else
	vec3 axis = normalize(fract(more.y * vec3(37.0, 211.0, 1013.0)) - 0.499);
#ifdef FAST
	vec3 normal = normalize(turned(axis.zxy, axis, more.x) - view * 1.1);
	vec3 offset = turned(normalize(uRight) * corner.x + normalize(uUp) * (0.8 * corner.y), view, more.x) * (0.58 * size);
#else
	int face = (gl_VertexID >> 2) % 3;
	vec3 a = vec3(equal(ivec3(face), ivec3(0, 1, 2)));
	vec3 normal = turned(a, axis, more.x);
	float side = dot(normal, view) < 0.0 ? 1.0 : -1.0;
	vec3 proportions = 0.36 + 0.3 * fract(more.y * vec3(59.0, 313.0, 769.0));
	vec3 offset = turned((a * side + a.zxy * corner.x + a.yzx * corner.y) * proportions, axis, more.x) * size;
	normal *= side;
#endif
	float stretch = 1.0 + more.z;
	vec3 position = centre + offset * inversesqrt(stretch) + along * (dot(offset, along) * (stretch - inversesqrt(stretch)));
	glow *= 0.62 + 0.38 * dot(normal, axis);
	vec3 flashes = flashLight(centre, normal, glow);
	vec3 light = color.rgb * (uSunLight * (more.w * saturate(dot(normal, uLightDirection))) + uLightAbove * 1.5 + flashes) + glow;
	vColor = vec4(toTarget(light * cover), 1.0);
#endif
	gl_Position = uViewProjection * vec4(position, 1.0);
}
