// The light on debris. Its kinds are those of draw.ShardKind.
#include "flashes.glsl"

const int ROCK = 0;
const int ICE = 1;
const int DROPLET = 2;

// diffuseShardLight returns what a matt face of a shard gives off, with its glow.
vec3 diffuseShardLight(vec3 position, vec3 normal, vec3 color, vec3 glow, float sunlit) {
	vec3 flashes = flashLight(position, normal, glow);
	vec3 sun = uSunLight * (sunlit * saturate(dot(normal, uLightDirection)));
	return color * (sun + uLightAbove * 1.5 + flashes) + glow;
}
