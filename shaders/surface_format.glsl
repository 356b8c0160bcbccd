// How the buffers named surfaces, albedo and shifts hold what a pixel shows. surface.glsl writes them and scene.glsl reads them.

// SurfaceData is all that is known of what a pixel shows, apart from its light, depth and motion.
struct SurfaceData {
	// The normal is in the world's directions, and has any relief or waves in it.
	vec3 normal;
	// This is the surface's own colour.
	vec3 albedo;
	// This is the number of a voxel's material, and 0 for a model.
	int material;
	// This is one of the constants in materials.glsl, or NOTHING for the sky.
	float kind;
	// These three run from 0 to 1. The last is the share of the pixel's light that contact occlusion may take:
	// what came from all around, and has not been shaded by the corners of a quad.
	float roughness, skyLight, ambientShare;
};

const float NOTHING = -1.0;

// Each channel of the surfaces holds a whole number up to this.
const float SURFACE_LEVELS = 65535.0;
// Roughness and sky light each have this many steps. With the kind, they fill one channel.
const float SURFACE_STEPS = 63.0;

// foldNormal maps a direction on to a square from 0 to 1, by way of an octahedron whose lower half is folded out.
vec2 foldNormal(vec3 normal) {
	vec3 onOctahedron = normal / (abs(normal.x) + abs(normal.y) + abs(normal.z));
	vec2 square = onOctahedron.xz;
	if (onOctahedron.y < 0.0) {
		square = (1.0 - abs(square.yx)) * (step(0.0, square) * 2.0 - 1.0);
	}
	return square * 0.5 + 0.5;
}

vec3 unfoldNormal(vec2 folded) {
	vec2 square = folded * 2.0 - 1.0;
	vec3 normal = vec3(square.x, 1.0 - abs(square.x) - abs(square.y), square.y);
	normal.xz -= (step(0.0, square) * 2.0 - 1.0) * max(-normal.y, 0.0);
	return normalize(normal);
}

vec4 packSurface(SurfaceData surface) {
	ivec2 steps = ivec2(round(clamp(vec2(surface.roughness, surface.skyLight), 0.0, 1.0) * SURFACE_STEPS));
	int traits = int(surface.kind - NOTHING) << 12 | steps.x << 6 | steps.y;
	return vec4(foldNormal(surface.normal), vec2(surface.material, traits) / SURFACE_LEVELS);
}

// The square root spends the albedo's eight bits where the eye tells colours apart.
vec4 packAlbedo(SurfaceData surface) { return vec4(sqrt(max(surface.albedo, 0.0)), surface.ambientShare); }

SurfaceData unpackSurface(vec4 folded, vec4 albedo) {
	ivec2 numbers = ivec2(round(folded.zw * SURFACE_LEVELS));
	SurfaceData surface;
	surface.normal = unfoldNormal(folded.xy);
	surface.albedo = albedo.rgb * albedo.rgb;
	surface.material = numbers.x;
	surface.kind = float(numbers.y >> 12) + NOTHING;
	surface.roughness = float(numbers.y >> 6 & 63) / SURFACE_STEPS;
	surface.skyLight = float(numbers.y & 63) / SURFACE_STEPS;
	surface.ambientShare = albedo.a;
	return surface;
}
