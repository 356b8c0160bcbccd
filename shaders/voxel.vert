// Expands a quad's corner from gl_VertexID alone. In a FAST program it also lights it.
#include "quad.glsl"
#include "looks.glsl"
#include "materials.glsl"
#include "lighting.glsl"
#include "water.glsl"
#include "tone.glsl"
#ifdef FLATTENED
#include "flatten.glsl"
#endif

uniform ivec3 uEyeBlock;   // the eye's block, modulo 2^32
uniform vec3 uEyeFraction; // the eye's place in that block
uniform mat4 uModel;       // if MOVED, from the grid to the eye's space
uniform vec4 uGridLight;   // the light that reaches the whole grid: lamps, and sky
uniform float uFloor;      // if FLATTENED, from the eye

#ifdef TEXTURED
out vec2 vUV;
flat out float vLayer;
#endif
#if defined(FAST)
FACE out vec4 vBase; // the display colour where the texel is black, and the opacity
#ifdef TEXTURED
out vec3 vScale; // what a white texel adds to it
#endif
#ifdef LAMP
out vec3 vPosition;
flat out vec3 vNormal;
flat out vec3 vColor;
#endif
#elif !defined(BLANK)
out vec3 vPosition;
centroid out vec3 vVoxel; // in the chunk, just behind the face
centroid out vec4 vLight;
centroid out float vOpenness;
flat out vec3 vNormal;
flat out vec3 vColor;
flat out vec4 vLook; // surface, glow, variety, and the width of a voxel
#endif
#ifdef INSPECT
out vec4 vEdges; // voxels to each edge of the quad
flat out float vLuck;
#endif

uniform float uOcclusion = 0.21; // @slider 0 0.33 0.01 The light that each block around a corner takes from it.

const float WATER_DROP = 0.12;  // metres that water lies below its voxels, sides and all, so that a fall meets its pool
const float OVERLAP = 0.012;    // pixels that a quad grows each way, to close T-junctions

// sway returns how far the wind moves a leaf.
vec3 sway(vec3 position) {
	vec2 map = (position.xz + uEye.xz) * (TAU / 32.0);
	float gust = 0.6 + 0.4 * sin(map.x + map.y + cycle(7.0) * TAU);
	return vec3(sin(map.x * 5.0 + map.y * 2.0 + cycle(2.3) * TAU), 0.0, sin(map.y * 4.0 - map.x * 3.0 + cycle(3.1) * TAU)) * gust;
}

void main() {
	Corner c = fetchCorner(gl_VertexID);
	vec4 look = lookRow(c.material, LOOK_SURFACE);
	vec4 side = lookRow(c.material, LOOK_FLANK - int(c.normal.y));
	float width = float(1 << c.level);
	vec3 origin = vec3(c.chunk - uEyeBlock);

	vec3 within = c.u * (c.along.x * c.size.x) + c.v * (c.along.y * c.size.y) + max(c.normal, 0.0);
	vec3 normal = c.normal;
	vec2 uv = vec2(dot(c.voxel + within, c.u), -dot(c.voxel + within, c.v));
	float swaying = look.x == FOLIAGE && c.level == 0 ? 0.03 : 0.0;
#ifdef SHAPES
	float chance = hash(c.chunk + ivec3(c.voxel));
	vec2 sprite = floor(fract(vec2(chance * 7.0, chance * 61.0)) * TILE_BLOCKS);
	if (c.shape == CROSS) {
		// Plants shrink into the ground with distance, rather than pop.
		float range = length(origin + c.voxel - uEyeFraction);
		float grown = saturate((uPlantDistance - range) / (0.25 * uPlantDistance));
		float across = (c.along.x - 0.5) * 0.72 * step(0.01, grown);
		within = vec3(0.5 + across, c.along.y * grown, 0.5 + across * (c.normal.x - c.normal.z));
#ifndef MOVED
#ifdef FAST
		within.xz = 0.5 + normalize(uRight.xz) * (across * 1.25);
#endif
		within.xz += (fract(vec2(chance * 13.0, chance * 173.0)) - 0.5) * 0.36;
#endif
		uv = sprite + vec2(0.01, 0.99) + c.along * vec2(0.98, -0.98);
		normal = vec3(0.0, 1.0, 0.0);
		swaying *= c.along.y * 3.0;
		c.occlusion = (1.0 - c.along.y) * 1.2;
	} else {
		within = mix(SHAPE_LOW[c.shape], SHAPE_HIGH[c.shape], within);
		uv = vec2(dot(c.voxel + within, c.u), -dot(c.voxel + within, c.v));
		within += c.shift;
		within.y -= c.shape == PAD ? WATER_DROP : 0.0;
		swaying = 0.0;
	}
#endif
	vec3 voxel = c.voxel + within;
	vec3 position = origin + voxel * width - uEyeFraction;
#ifdef MOVED
	position = (uModel * vec4(position, 1.0)).xyz;
	normal = normalize(mat3(uModel) * normal);
#else
	position.y -= look.x == WATER && c.level < 2 ? WATER_DROP : 0.0;
#ifdef CUTOUT
	position += sway(position) * swaying;
#endif
#endif
	float range = max(length(position), 1e-3);
	vec3 view = uOrthographic > 0.0 ? uForward : position / range;
#if !defined(TRANSLUCENT) && !defined(SHAPES)
	vec3 outwards = c.u * (c.along.x * 2.0 - 1.0) + c.v * (c.along.y * 2.0 - 1.0);
#ifdef MOVED
	outwards = normalize(mat3(uModel) * outwards);
#endif
	float pixel = uPixelAngle * (uOrthographic > 0.0 ? 1.0 : range);
	position += outwards * (pixel * OVERLAP / max(abs(dot(view, normal)), 0.15));
#endif
	gl_Position = uViewProjection * vec4(position, 1.0);
#ifdef FLATTENED
	flatten(position, normal, uFloor);
#endif

#ifdef INSPECT
	vEdges = vec4(c.along, 1.0 - c.along) * c.size.xyxy;
	vLuck = hash(c.chunk + ivec3(c.voxel));
#endif
#ifdef TEXTURED
	vUV = uv / TILE_BLOCKS + (look.x == MOLTEN ? vec2(cycle(64.0), cycle(-46.0)) : vec2(0.0));
	vLayer = side.a;
#endif
#ifndef BLANK
	vec3 color = side.rgb;
#ifndef TEXTURED
	// From afar a slope of grass is green, whatever lies under each blade.
	vec4 top = lookRow(c.material, LOOK_TOP);
	color = top.a != side.a ? mix(color, top.rgb, 0.7 * (1.0 - abs(c.normal.y))) : color;
#endif
#ifndef SHADED
	// The rim of a distant sea stands a little above nearer water, and must look like its top.
	normal = look.x == WATER && c.level > 0 ? vec3(0.0, 1.0, 0.0) : normal;
	// Far off, steps stand for a slope. Leaning them back keeps it from shimmering.
	normal = c.level > 0 && normal.y == 0.0 ? normalize(normal + vec3(0.0, 0.5, 0.0)) : normal;
#endif
	vec4 light = vec4(max(c.light.rgb, uGridLight.rgb), c.light.a * uGridLight.a);
	float openness = 1.0 - uOcclusion * c.occlusion;
#ifdef FAST
	float wrap = look.x == FOLIAGE ? 0.35 : 0.0;
	color *= wander(position, look.z);
	vec3 falling = lightOn(position, normal, Exposure(light.rgb, light.a, openness), skySun(light.a), wrap);
#ifndef EVEN
	falling = look.x == METAL ? metallic(falling, view, normal, skySun(light.a), light.a * openness) : falling;
#endif
	vec3 lit = color * (falling * reflectance(look.y) + look.y * 0.7);
	float opacity = 1.0;
#if defined(TRANSLUCENT) || !defined(SHADED) && !defined(EVEN)
	if (look.x == WATER) {
		float mirror = fresnel(view, normal) * (1.0 - uUnderwater);
		lit = mix(lit, mirrored(view, normal, 0.0) * light.a, mirror * 0.8);
		opacity = 0.72 + 0.28 * max(mirror, smoothstep(16.0, 56.0, range)); // which hides where the bed changes level
		lit = normal.y == 0.0 ? lit * 1.7 + falling * 0.04 : lit; // a fall is pale with air
		opacity = normal.y == 0.0 && uUnderwater > 0.0 ? 0.1 : opacity; // from within, the fog has already tinted what lies beyond a side
	}
#endif
	vec4 air = haze(position);
	vec3 shown = toDisplay(lit * air.a + air.rgb);
#ifdef TEXTURED
	vBase = vec4(shown * (1.0 - air.a), look.x == WATER ? opacity : 0.0);
	vScale = shown * air.a / max(encodeSRGB(side.rgb), 0.02);
#else
	vBase = vec4(shown, opacity);
#endif
#ifdef LAMP
	vPosition = position;
	vNormal = normal;
	vColor = sqrt(color * uExposure * openness);
#ifdef TEXTURED
	vColor /= max(encodeSRGB(side.rgb), 0.02);
#endif
#endif
#else
	vPosition = position;
	vVoxel = voxel - c.normal * 0.25;
	vLight = light;
	vOpenness = openness;
	vNormal = normal;
	vColor = color;
	vLook = vec4(look.xyz, width);
#endif
#endif
}
