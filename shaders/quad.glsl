// Unpacks the quads that world/mesh makes. Its quad.go gives the layout.

// These two are the same memory, as two words a quad and as four.
uniform usamplerBuffer uPlainQuads;
uniform usamplerBuffer uShadedQuads;
// For each page, this has its chunk's first block, its level, and where its high bytes lie.
uniform isamplerBuffer uPages;

// A page is 32 shaded quads, or 64 plain ones.
const int PAGE_SHIFT = 5;

// These are the values of world.Shape, and the corners of each shape's box within its voxel.
const int CUBE = 0, CROSS = 1, PAD = 4, POST = 5, TILTED = 10, SCONCE = 11, CONTAINED = 15;
const vec3 SHAPE_LOW[10] = vec3[10](
	vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0, 0.5, 0.0), vec3(0.0), vec3(0.4375, 0.0, 0.4375),
	vec3(0.875, 0.0, 0.0), vec3(0.0), vec3(0.0, 0.0, 0.875), vec3(0.0));
const vec3 SHAPE_HIGH[10] = vec3[10](
	vec3(1.0), vec3(1.0), vec3(1.0, 0.5, 1.0), vec3(1.0), vec3(1.0, 0.02, 1.0), vec3(0.5625, 0.6875, 0.5625),
	vec3(1.0), vec3(0.125, 1.0, 1.0), vec3(1.0), vec3(1.0, 1.0, 0.125));

const float SCONCE_HEIGHT = 0.25;
// A corner of a liquid sinks this many metres for each step of its tilt.
const float TILT_STEP = 0.25;

// Corner is one vertex of a quad.
struct Corner {
	// This is its chunk's first block, modulo 2^32.
	ivec3 chunk;
	int level;
	// These are the quad's first voxel in its chunk, and its size in voxels.
	vec3 voxel;
	vec2 size;
	// This says which corner it is: 0 or 1 along u and v.
	vec2 along;
	vec3 u, v, normal;
	int shape, material;
	// This moves its shape within its voxel.
	vec3 shift;
	// Red, green, blue and sky light run from 0 to 1, and occlusion from 0 to 3.
	vec4 light;
	float occlusion;
};

// cornerBits returns the light and the occlusion of one corner of a shaded quad.
uint cornerBits(uvec4 words, uint corner) {
	uint pair = corner < 2u ? words.z : words.w;
	uint low = (pair >> (16u * (corner & 1u))) & 0xffffu;
	uint high = (words.y >> (8u + 6u * corner)) & 63u;
	return low | high << 16u;
}

// highByte returns the part of its material that a shaded quad has no room for. Those of
// a page lie in the two texels from first on, or are all 0 if first is.
int highByte(int quad, int first) {
	if (first == 0) {
		return 0;
	}
	uvec4 sixteen = texelFetch(uShadedQuads, first + ((quad >> 4) & 1));
	return int((sixteen[(quad >> 2) & 3] >> uint(8 * (quad & 3))) & 255u);
}

// unpackShape turns a sconce into a post that has been moved to a wall.
void unpackShape(inout Corner corner, uvec4 words) {
	corner.shape = int(words.x >> 28u);
	corner.shift = vec3(0.0);
#ifdef SHAPES
	if (corner.shape >= SCONCE) {
		int wall = corner.shape - SCONCE;
		corner.shift[wall & 2] = SHAPE_LOW[POST].x * float(1 - 2 * (wall & 1));
		corner.shift.y = SCONCE_HEIGHT;
		corner.shape = POST;
	}
#endif
}

void unpackPlace(inout Corner corner, uvec4 words, uint face) {
	vec3 axis = vec3(equal(uvec3(face >> 1u), uvec3(0u, 1u, 2u)));
	vec3 place = vec3(uvec3(words.x, words.x >> 5u, words.x >> 10u) & 31u);
	corner.u = vec3(1.0 - axis.x, 0.0, axis.x);
	corner.v = vec3(0.0, 1.0 - axis.y, axis.y);
	corner.normal = (face & 1u) == 0u ? axis : -axis;
	corner.voxel = corner.u * place.x + corner.v * place.y + axis * place.z;
	corner.size = vec2(uvec2(words.x >> 15u, words.x >> 20u) & 31u) + 1.0;
}

// cornerIndex returns which corner of its quad a vertex is: bit 0 is along u, and bit 1 along v.
// Vertices go round the quad, and the index buffer cuts it from the first to the third.
uint cornerIndex(int vertex, uvec4 words, uint face) {
	uint turn = uint(vertex);
#ifdef SHADED
	// The cut joins the two corners that are most alike, so that a dark corner stays a corner.
	ivec4 dark = ivec4((uvec4(words.y) >> uvec4(12u, 18u, 24u, 30u)) & 3u);
	if (abs(dark.x - dark.w) > abs(dark.y - dark.z)) {
		turn += 1u;
	}
#endif
	// On these faces u and v are mirrored, so the vertices go round the other way.
	if (face == 0u || face == 2u || face == 5u) {
		turn = 0u - turn;
	}
	turn &= 3u;
	return turn ^ (turn >> 1u);
}

// tiltLiquid sinks the upper corners of a sloping liquid. It is one voxel, and holds their tilts in place of a size.
void tiltLiquid(inout Corner corner, uvec4 words) {
	uvec3 inVoxel = uvec3(corner.u * corner.along.x + corner.v * corner.along.y + max(corner.normal, 0.0));
	uint tilts = (words.x >> 15u) & 255u;
	uint tilt = (tilts >> (2u * inVoxel.x + 4u * inVoxel.z)) & 3u;
	corner.voxel.y -= float(inVoxel.y) * float(tilt) * TILT_STEP;
	corner.size = vec2(1.0);
}

Corner fetchCorner(int vertex) {
	int quad = vertex >> 2;
	Corner corner;
#ifdef SHADED
	uvec4 words = texelFetch(uShadedQuads, quad);
	ivec4 page = texelFetch(uPages, quad >> PAGE_SHIFT);
	corner.material = int(words.y & 255u) | highByte(quad, page.w >> 8) << 8;
#else
	uvec4 words = texelFetch(uPlainQuads, quad);
	ivec4 page = texelFetch(uPages, quad >> (PAGE_SHIFT + 1));
	corner.material = int(words.y & 65535u);
#endif
	corner.chunk = page.xyz;
	corner.level = page.w & 255;
	uint face = (words.x >> 25u) & 7u;
	unpackShape(corner, words);
	unpackPlace(corner, words, face);
	uint index = cornerIndex(vertex, words, face);
	corner.along = vec2(uvec2(index & 1u, index >> 1u));
#ifdef TRANSLUCENT
	if (corner.shape == TILTED) {
		tiltLiquid(corner, words);
	}
#endif

#ifdef SHADED
	const float BRIGHTEST = 30.0;
	uint bits = cornerBits(words, index);
	corner.light = vec4((uvec4(bits) >> uvec4(0u, 5u, 10u, 15u)) & 31u) / BRIGHTEST;
	corner.occlusion = float(bits >> 20u);
#else
	corner.light = vec4(0.0, 0.0, 0.0, 1.0);
	corner.occlusion = 0.0;
#endif
	return corner;
}
