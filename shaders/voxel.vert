// Expands a quad's corner from gl_VertexID alone. In a FAST program it also lights it.
#include "quad.glsl"
#include "looks.glsl"
#include "materials.glsl"
#include "lighting.glsl"
#include "water.glsl"
#include "tone.glsl"
#include "cameras.glsl"
#ifdef WEATHER
#include "fallen.glsl"
#include "veil.glsl"
#endif
#ifdef FLATTENED
#include "flatten.glsl"
#endif

// These are the eye's block, modulo 2^32, and its place in that block.
uniform ivec3 uEyeBlock;
uniform vec3 uEyeFraction;
// If MOVED, these go from the grid to the eye's space, in this frame and the last.
uniform mat4 uModel;
uniform mat4 uLastModel;
// This is the light of lamps and of the sky that reaches the whole grid.
uniform vec4 uGridLight;
// If FLATTENED, this is the height of the floor from the eye.
uniform float uFloor;

#ifdef TEXTURED
out vec2 vUV;
flat out float vLayer;
#endif
#if defined(FAST)
// vBase is the display colour where the texel is black, and the opacity. vScale is what a white texel adds.
FACE out vec4 vBase;
#ifdef TEXTURED
out vec3 vScale;
#endif
#ifdef LAMP
out vec3 vPosition;
flat out vec3 vNormal;
// vColor includes the occlusion of each corner. If it were flat, the two triangles of a quad would differ.
out vec3 vColor;
#endif
#if defined(WEATHER) && defined(TEXTURED) && !defined(SHAPES)
// vPlace is just behind the face. vFallen is how wet and snowy open ground is, and 1 for a face that is turned up.
out vec3 vPlace;
flat out vec3 vFallen;
// These are the display colours of snow or foam, and of what a puddle mirrors.
out vec3 vWhite;
#ifndef TRANSLUCENT
out vec3 vMirrored;
#endif
#endif
#elif !defined(BLANK)
out vec3 vPosition;
// vVoxel is a place in the chunk, just behind the face.
centroid out vec3 vVoxel;
centroid out vec4 vLight;
centroid out float vOpenness;
flat out vec3 vNormal;
flat out vec3 vColor;
// vLook is the surface, the glow, the variety, and the width of a voxel.
flat out vec4 vLook;
flat out int vMaterial;
flat out float vRoughness;
// vSlopeColor is the face's colour as part of a far slope.
flat out vec3 vSlopeColor;
#ifdef TRANSLUCENT
// vIsContained is 1 for a side of water that glass holds in.
flat out float vIsContained;
#endif
#ifdef TEXTURED
// These are the ways in which the texture runs right and down.
flat out vec3 vAcross;
flat out vec3 vDown;
#endif
#if defined(MOVED) || defined(CUTOUT)
// vShift is where the point was in the last frame less where it is now, each from its own eye.
out vec3 vShift;
#endif
#endif
#if defined(BLANK) && defined(CUTOUT) && !defined(SHAPES)
#include "dapples.glsl"

// vHasGaps is 1 for leaves as the sun sees them.
flat out float vHasGaps;
#endif
#ifdef INSPECT
// vEdges is the voxels to each edge of the quad, and vLuck is a random number for it.
out vec4 vEdges;
flat out float vLuck;
#endif

uniform float uOcclusion = 0.21; // @slider 0 0.33 0.01 The light that each block around a corner takes from it.

// Water lies this many metres below its voxels, sides and all, so that a fall meets its pool.
const float WATER_DROP = 0.12;
// A quad grows by this many pixels each way, to close T-junctions.
const float OVERLAP = 0.012;
const float LEAF_SWAY_METRES = 0.03;
// These are the periods of gusts, and of swaying east and south.
const vec3 SWAY_SECONDS = vec3(7.0, 2.3, 3.1);

// VoxelVertex is a corner of a quad, once its block's shape has placed it.
struct VoxelVertex {
	// This is measured from the quad's first voxel.
	vec3 offset;
	vec3 normal;
	// This is measured in blocks.
	vec2 uv;
	float swayMetres;
	float occlusion;
};

vec2 uvOnFace(Corner corner, vec3 offset) {
	return vec2(dot(corner.voxel + offset, corner.u), -dot(corner.voxel + offset, corner.v));
}

VoxelVertex cubeVertex(Corner corner, vec4 look) {
	VoxelVertex vertex;
	vec2 along = corner.along * corner.size;
	vertex.offset = corner.u * along.x + corner.v * along.y + max(corner.normal, 0.0);
	vertex.normal = corner.normal;
	vertex.uv = uvOnFace(corner, vertex.offset);
	vertex.occlusion = corner.occlusion;
	vertex.swayMetres = 0.0;
	if (look.x == FOLIAGE && corner.level == 0) {
		vertex.swayMetres = LEAF_SWAY_METRES;
	}
	return vertex;
}

// ripple returns how far a slow wave has moved a strand aside, some way up one of its blocks.
vec2 ripple(ivec3 block, float risen) {
	const int WAVE_BLOCKS = 8;
	const float METRES = 0.2;
	float chance = hash(block * ivec3(1, 0, 1));
	float alongWave = (float(block.y & (WAVE_BLOCKS - 1)) + risen) / float(WAVE_BLOCKS);
	return sin((alongWave - cycle(SWAY_SECONDS.x) + chance * vec2(1.0, 7.0)) * TAU) * METRES;
}

// shapePlant turns a face into one of two crossed sprites, or in a FAST program into one that faces the eye.
void shapePlant(inout VoxelVertex vertex, Corner corner, vec3 chunkOrigin, bool isStrand) {
	const float WIDTH = 0.72;
	const float SCATTER = 0.36;
	float chance = hash(corner.chunk + ivec3(corner.voxel));
	// Plants shrink into the ground with distance, rather than pop.
	float range = length(chunkOrigin + corner.voxel - uEyeFraction);
	float grown = saturate((uPlantDistance - range) / (0.25 * uPlantDistance));
	float across = (corner.along.x - 0.5) * WIDTH * step(0.01, grown);
	vertex.offset = vec3(0.5 + across, corner.along.y * grown, 0.5 + across * (corner.normal.x - corner.normal.z));
#ifndef MOVED
#ifdef FAST
	vertex.offset.xz = 0.5 + normalize(uRight.xz) * (across * 1.25);
#endif
	if (isStrand) {
		vertex.offset.xz += ripple(corner.chunk + ivec3(corner.voxel), corner.along.y);
	} else {
		vertex.offset.xz += (fract(vec2(chance * 13.0, chance * 173.0)) - 0.5) * SCATTER;
	}
#endif
	// Each block of the texture is a sprite. Keeping just inside it stops its neighbours from showing.
	vec2 sprite = floor(fract(vec2(chance * 7.0, chance * 61.0)) * TILE_BLOCKS);
	vertex.uv = sprite + vec2(0.01, 0.99) + corner.along * vec2(0.98, -0.98);
	vertex.normal = vec3(0.0, 1.0, 0.0);
	vertex.swayMetres *= corner.along.y * 3.0;
	vertex.occlusion = isStrand ? 0.5 : (1.0 - corner.along.y) * 1.2;
}

// shapeBox shrinks a face to the box of a slab, a post or the like.
void shapeBox(inout VoxelVertex vertex, Corner corner) {
	vertex.offset = mix(SHAPE_LOW[corner.shape], SHAPE_HIGH[corner.shape], vertex.offset);
	vertex.uv = uvOnFace(corner, vertex.offset);
	vertex.offset += corner.shift;
	if (corner.shape == PAD) {
		vertex.offset.y -= WATER_DROP;
	}
	vertex.swayMetres = 0.0;
}

// sway returns the way in which the air moves a leaf, given the phases of SWAY_SECONDS and how far it has blown.
// That is up to a length of about 1 in still air. The pattern goes along with the wind, so a stronger one shakes things faster.
vec3 sway(vec3 position, vec3 phases, vec2 blown, vec2 wind) {
	const float LEAN_PER_SPEED = 0.26, PATTERN_SHARE = 0.25;
	vec2 map = (position.xz + uEye.xz - blown * PATTERN_SHARE) * (TAU / 32.0);
	float gust = 0.6 + 0.4 * sin(map.x + map.y + phases.x * TAU);
	float east = sin(map.x * 5.0 + map.y * 2.0 + phases.y * TAU);
	float south = sin(map.y * 4.0 - map.x * 3.0 + phases.z * TAU);
	vec2 moved = vec2(east, south) + wind * (LEAN_PER_SPEED * (1.0 + 0.35 * (east + south)));
	return vec3(moved.x, 0.0, moved.y) * gust;
}

// overlapShift returns how far a corner moves outwards to close T-junctions.
vec3 overlapShift(Corner corner, vec3 normal, vec3 view, float range) {
	vec3 outwards = corner.u * (corner.along.x * 2.0 - 1.0) + corner.v * (corner.along.y * 2.0 - 1.0);
#ifdef MOVED
	outwards = normalize(mat3(uModel) * outwards);
#endif
	return outwards * (pixelMetresAt(range) * OVERLAP / max(abs(dot(view, normal)), 0.15));
}

// waterDrop returns how far water at some height lies below its voxels. At level 1 a lake may have been rounded up by a metre, and has
// no skirt to close the gap above the nearer water. Lowered by as much, it is never above that, and any gap faces away from the eye.
float waterDrop(int level, float height) {
	if (level == 1 && height > 1.0) {
		return WATER_DROP + 1.0;
	}
	return level < 2 ? WATER_DROP : 0.0;
}

// clearOfEye moves the height of water that is level with the eye. The near plane would cut its surface open, and show a dry bed.
float clearOfEye(float height) {
	const float MOST_METRES = 0.12;
	float clearance = min(1.05 * uNear * length(uForward + uUp), MOST_METRES);
	if (uOrthographic > 0.0 || abs(height) >= clearance) {
		return height;
	}
	return uUnderwater > 0.0 ? clearance : -clearance;
}

// faceColor returns the mean colour of a face, given the row of the looks for its side.
vec3 faceColor(Corner corner, vec4 side) {
#ifndef TEXTURED
	// From afar a slope of grass is green, whatever lies under each blade.
	vec4 top = lookRow(corner.material, LOOK_TOP);
	if (top.a != side.a) {
		return mix(side.rgb, top.rgb, 0.7 * (1.0 - abs(corner.normal.y)));
	}
#endif
	return side.rgb;
}

// slopeColor returns the colour of a face from afar. A block with a cover of its own, such as grass, shows only that.
vec3 slopeColor(Corner corner, vec4 side) {
	vec4 top = lookRow(corner.material, LOOK_TOP);
	bool hasCover = top.a != lookRow(corner.material, LOOK_BOTTOM).a;
	return hasCover ? top.rgb : side.rgb;
}

// isFalling reports whether a face of water is the bare side of a fall.
bool isFalling(Corner corner) { return corner.normal.y == 0.0 && corner.shape != CONTAINED; }

// lightingNormal returns the normal by which a face is lit.
vec3 lightingNormal(Corner corner, vec4 look, vec3 normal) {
#ifndef SHADED
	// The rim of a distant sea stands a little above nearer water, and must look like its top.
	if (corner.level > 0 && look.x == WATER && !isFalling(corner)) {
		normal = vec3(0.0, 1.0, 0.0);
	}
#endif
#if defined(FAST) && !defined(SHADED)
	// Far off, steps stand for a slope. Leaning them back keeps it from shimmering. slopes.glsl does this for each pixel.
	if (corner.level > 0 && normal.y == 0.0) {
		normal = normalize(normal + vec3(0.0, 0.5, 0.0));
	}
#endif
	return normal;
}

#ifdef FAST

// quickWater adds the sky's reflection to the light that leaves water, and returns its opacity.
float quickWater(inout vec3 lit, vec3 falling, vec3 view, vec3 normal, float range, float sky, bool falls) {
	float mirror = fresnel(view, normal) * (1.0 - uUnderwater);
	lit = mix(lit, mirrored(view, normal) * sky, mirror * 0.8);
	// Distant water is opaque, which hides where its bed changes level.
	float opacity = 0.72 + 0.28 * max(mirror, smoothstep(16.0, 56.0, range));
	if (falls || normal.y == 0.0) {
		// A fall is white with air.
		lit = falls ? mix(lit, falling + uLightAbove * (0.4 * sky), 0.6) : lit * 1.7 + falling * 0.04;
		opacity = falls ? max(opacity, 0.88) : opacity;
		// From within, the fog has already tinted what lies beyond a side.
		if (uUnderwater > 0.0) {
			opacity = 0.1;
		}
	}
	return opacity;
}

#ifdef WEATHER
// hazeAndVeil adds to the haze what more there is in the air at a point than at the eye. The haze has the eye's share already.
vec4 hazeAndVeil(vec3 position, float range, Air air, float sky) {
	// A front is taken to begin at most this many metres before the point.
	const float DEEPEST_METRES = 900.0;
	float density = air.falling * air.falling * RAIN_PER_METRE + air.sand * SAND_PER_METRE;
	float fog = air.fog * air.fog * FOG_PER_METRE * saturate((uFogTop - position.y) / (4.0 * FOG_THINNING) + 0.5);
	float cover = 1.0 - exp(-max(density + fog - uMurk, 0.0) * min(range * 0.4, DEEPEST_METRES) * sky);
	vec3 light = mix(deckLight(air.cloud), (uOvercastColor * 0.7 + uSunLight * 0.3) * SAND_COLOR, saturate(air.sand * 8.0));
	vec4 clear = haze(position);
	// Land that the haze has faded must match the sky behind it, which sky.vert leaves pale at the horizon.
	float faded = (1.0 - clear.a) * (1.0 - saturate(0.3 + position.y / range * 9.0));
	light = mix(light, clear.rgb / max(1.0 - clear.a, 1e-3), faded);
	return vec4(mix(clear.rgb, light, cover), clear.a * (1.0 - cover));
}

// groundFallen returns how wet and snowy a face would be in the open.
vec2 groundFallen(vec3 position, vec4 look) {
#ifdef TRANSLUCENT
	return vec2(0.0);
#endif
	return look.x == WATER || look.y > 0.0 ? vec2(0.0) : fallenAt(position);
}
#endif

// lightVertex works out all of the quick pipeline's light, and writes it to the outputs.
void lightVertex(Corner corner, vec3 position, vec3 normal, vec3 view, float range, vec4 look, vec4 side, Exposure exposure) {
	bool falls = isFalling(corner);
	vec3 color = faceColor(corner, side);
	float wrap = look.x == FOLIAGE ? 0.35 : 0.0;
	color *= wander(position, look.z);
	float sunlit = skySun(exposure.sky);
#ifdef WEATHER
	Air weather = airOver(position.xz);
	sunlit *= sunUnder(weather) / uSunShare;
	vec2 fallen = groundFallen(position, look);
#ifndef TEXTURED
	vec2 lying = fallen * (openByLight(exposure.sky) * step(-0.5, position.y + uEye.y));
	float sides = look.x == FOLIAGE ? 0.15 : 0.55;
	color = mix(color * (1.0 - 0.33 * lying.x), SNOW_COLOR, lying.y * (normal.y > 0.9 ? 1.0 : sides));
#endif
#endif
	vec3 falling = lightOn(position, normal, exposure, sunlit, wrap);
#ifndef EVEN
	if (look.x == METAL) {
		falling = metallic(falling, view, normal, skySun(exposure.sky), exposure.sky * exposure.openness);
	}
#endif
	float glow = look.y;
	vec3 lit = color * (falling * reflectance(glow) + glow * 0.7);
	float opacity = 1.0;
#if defined(TRANSLUCENT) || !defined(SHADED) && !defined(EVEN)
	if (look.x == WATER) {
		opacity = quickWater(lit, falling, view, normal, range, exposure.sky, falls);
	}
#endif
#ifdef WEATHER
	vec4 air = hazeAndVeil(position, range, weather, exposure.sky);
#else
	vec4 air = haze(position);
#endif
	vec3 shown = toDisplay(lit * air.a + air.rgb);
#ifdef TEXTURED
	// Texels are scaled by how they differ from their mean. An opacity of 0 tells voxel.frag to take the texel's.
	vec3 meanTexel = max(encodeSRGB(side.rgb), 0.02);
#ifdef TRANSLUCENT
	// Only the green of water's texture is used. It has so little red that under a grey sky its ripples would turn pink.
	meanTexel = look.x == WATER ? meanTexel.ggg : meanTexel;
#endif
	vBase = vec4(shown * (1.0 - air.a), look.x == WATER ? opacity : 0.0);
	vScale = shown * air.a / meanTexel;
#ifdef TRANSLUCENT
	if (look.x == WATER && falls && uUnderwater == 0.0) {
		// Water's own faint texture, made this much stronger, gives the streaks.
		const vec3 STREAKS = vec3(3.4, 2.4, 1.7);
		vBase = vec4(shown * (1.0 - air.a * STREAKS), 1.0);
		vScale = shown * air.a * STREAKS / meanTexel;
	}
#endif
#if defined(WEATHER) && defined(SHAPES)
	// Such a face lies within one column, and is small enough to be all of one kind.
	vec3 middle = vec3(corner.chunk - uEyeBlock) + corner.voxel - uEyeFraction + vec3(0.5, 0.9, 0.5);
	vec2 lying = fallen * openToSky(middle, vec3(0.0, 1.0, 0.0), exposure.sky);
	float snow = lying.y * (look.x == FOLIAGE ? 0.4 : step(0.5, normal.y));
	vBase.rgb = mix(vBase.rgb, toDisplay(SNOW_COLOR * falling * air.a + air.rgb), snow);
	vScale *= (1.0 - snow) * (1.0 - 0.1 * lying.x);
#elif defined(WEATHER)
	vPlace = position - vec3(normal.x, 0.0, normal.z) * 0.02;
	vFallen = vec3(fallen, step(0.5, normal.y));
	vWhite = toDisplay(SNOW_COLOR * falling * air.a + air.rgb);
#ifdef TRANSLUCENT
	// Neither glass nor a pool in a cave has a current.
	vFallen.z *= float(look.x == WATER && exposure.sky > 0.15);
#else
	vMirrored = look.x == MATTE ? toDisplay(mirrored(view, normal) * (0.16 + fresnel(view, normal)) * air.a + air.rgb) * 0.8 : vec3(0.0);
#endif
#endif
#else
	vBase = vec4(shown, opacity);
#endif
#ifdef LAMP
	vPosition = position;
	vNormal = normal;
	vColor = sqrt(color * uExposure * exposure.openness);
#ifdef TEXTURED
	vColor /= meanTexel;
#endif
#endif
}

#endif

void main() {
	Corner corner = fetchCorner(gl_VertexID);
	vec4 look = lookRow(corner.material, LOOK_SURFACE);
	vec4 side = lookRow(corner.material, LOOK_FLANK - int(corner.normal.y));
	float voxelWidth = float(1 << corner.level);
	vec3 chunkOrigin = vec3(corner.chunk - uEyeBlock);

	VoxelVertex vertex = cubeVertex(corner, look);
#ifdef SHAPES
	if (corner.shape == CROSS) {
		shapePlant(vertex, corner, chunkOrigin, look.x == STRAND);
	} else {
		shapeBox(vertex, corner);
	}
#endif
	look.x = look.x == STRAND ? FOLIAGE : look.x;
	vec3 inChunk = corner.voxel + vertex.offset;
	vec3 position = chunkOrigin + inChunk * voxelWidth - uEyeFraction;
	vec3 normal = vertex.normal;
#ifdef MOVED
	vec3 shift = ((uLastModel - uModel) * vec4(position, 1.0)).xyz;
	position = (uModel * vec4(position, 1.0)).xyz;
	normal = normalize(mat3(uModel) * normal);
#else
	position.y -= look.x == WATER ? waterDrop(corner.level, position.y + uEye.y) : 0.0;
#ifndef FAST
	if (look.x == WATER) {
		position.y = clearOfEye(position.y);
	}
#endif
#ifdef CUTOUT
#ifdef SHAPES
	// No wind reaches a plant indoors or under water, and a gale bends one little further than a strong breeze.
	vec2 wind = uWind * (saturate(corner.light.a * 5.0 - 4.0) / (1.0 + 0.04 * length(uWind)));
#else
	// Leaves that bent further would open cracks between their quads.
	vec2 wind = uWind * 0.4;
#endif
	vec3 swayed = sway(position, vec3(cycle(SWAY_SECONDS.x), cycle(SWAY_SECONDS.y), cycle(SWAY_SECONDS.z)), uBlown, wind);
#if !defined(FAST) && !defined(BLANK)
	vec3 lastPhases = vec3(lastCycle(SWAY_SECONDS.x), lastCycle(SWAY_SECONDS.y), lastCycle(SWAY_SECONDS.z));
	vec3 lastSwayed = sway(position, lastPhases, uBlown - uWind * uFrameSeconds, wind);
	vec3 shift = uEyeShift + (lastSwayed - swayed) * vertex.swayMetres;
#endif
	position += swayed * vertex.swayMetres;
#endif
#endif
	float range = max(length(position), 1e-3);
	vec3 view = uOrthographic > 0.0 ? uForward : position / range;
#if !defined(TRANSLUCENT) && !defined(SHAPES)
	position += overlapShift(corner, normal, view, range);
#endif
	gl_Position = uViewProjection * vec4(position, 1.0);
#ifdef FLATTENED
	flatten(position, normal, uFloor);
#endif

#ifdef INSPECT
	vEdges = vec4(corner.along, 1.0 - corner.along) * corner.size.xyxy;
	vLuck = hash(corner.chunk + ivec3(corner.voxel));
#endif
#ifdef TEXTURED
	vUV = vertex.uv / TILE_BLOCKS;
	if (look.x == MOLTEN) {
		vUV += vec2(cycle(64.0), cycle(-46.0));
	}
#if defined(FAST) && defined(TRANSLUCENT)
	if (look.x == WATER && isFalling(corner)) {
		vUV.y = vUV.y * 0.25 - cycle(2.5);
	}
#endif
	vLayer = side.a;
#endif
#if defined(BLANK) && defined(CUTOUT) && !defined(SHAPES)
	vHasGaps = float(look.x == FOLIAGE && isSunsView());
#endif
#ifndef BLANK
	normal = lightingNormal(corner, look, normal);
	Exposure exposure;
	exposure.lamps = max(corner.light.rgb, uGridLight.rgb);
	exposure.sky = corner.light.a * uGridLight.a;
	exposure.openness = 1.0 - uOcclusion * vertex.occlusion;
#ifdef FAST
	lightVertex(corner, position, normal, view, range, look, side, exposure);
#else
	vPosition = position;
	vVoxel = inChunk - corner.normal * 0.25;
	vLight = vec4(exposure.lamps, exposure.sky);
	vOpenness = exposure.openness;
	vNormal = normal;
	vColor = faceColor(corner, side);
	vLook = vec4(look.xyz, voxelWidth);
	vMaterial = corner.material;
	vRoughness = look.w;
	vSlopeColor = slopeColor(corner, side);
#ifdef TRANSLUCENT
	vIsContained = float(corner.shape == CONTAINED);
#endif
#ifdef TEXTURED
	vAcross = corner.u;
	vDown = -corner.v;
#ifdef MOVED
	vAcross = normalize(mat3(uModel) * vAcross);
	vDown = normalize(mat3(uModel) * vDown);
#endif
#endif
#if defined(MOVED) || defined(CUTOUT)
	vShift = shift;
#endif
#endif
#endif
}
