// Unpacks the quads that world/mesh makes. Its quad.go gives the layout.

uniform usamplerBuffer uPlainQuads;  // two words a quad
uniform usamplerBuffer uShadedQuads; // the same memory, four words a quad
uniform isamplerBuffer uPages;       // for each page: its chunk's first block, its level, and where its high bytes lie

const int PAGE_SHIFT = 5; // a page is 32 shaded quads, or 64 plain ones

// world.Shape
const int CUBE = 0, CROSS = 1, PAD = 4, POST = 5, TILTED = 10, SCONCE = 11;
const vec3 SHAPE_LOW[10] = vec3[10](
	vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0, 0.5, 0.0), vec3(0.0), vec3(0.4375, 0.0, 0.4375),
	vec3(0.875, 0.0, 0.0), vec3(0.0), vec3(0.0, 0.0, 0.875), vec3(0.0));
const vec3 SHAPE_HIGH[10] = vec3[10](
	vec3(1.0), vec3(1.0), vec3(1.0, 0.5, 1.0), vec3(1.0), vec3(1.0, 0.02, 1.0), vec3(0.5625, 0.6875, 0.5625),
	vec3(1.0), vec3(0.125, 1.0, 1.0), vec3(1.0), vec3(1.0, 1.0, 0.125));

const float SCONCE_HEIGHT = 0.25;
const float TILT_STEP = 0.25; // metres that a corner of a liquid sinks for each step of its tilt
const float TILT_RIM = 0.12;  // and its sides a little more, as the top of any liquid does

// Corner is one vertex of a quad.
struct Corner {
	ivec3 chunk;  // its chunk's first block, modulo 2^32
	int level;
	vec3 voxel;   // the quad's first voxel, in its chunk
	vec2 size;    // in voxels
	vec2 along;   // which corner this is: 0 or 1 along u and v
	vec3 u, v, normal;
	int shape, material;
	vec3 shift;   // of its shape within its voxel
	vec4 light;   // red, green, blue and sky, 0 to 1
	float occlusion; // 0 to 3
};

uint cornerBits(uvec4 words, uint corner) {
	uint low = ((corner < 2u ? words.z : words.w) >> (16u * (corner & 1u))) & 0xffffu;
	return low | ((words.y >> (8u + 6u * corner)) & 63u) << 16u;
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

Corner fetchCorner(int vertex) {
	int quad = vertex >> 2;
#ifdef SHADED
	uvec4 words = texelFetch(uShadedQuads, quad);
	ivec4 page = texelFetch(uPages, quad >> PAGE_SHIFT);
#else
	uvec4 words = texelFetch(uPlainQuads, quad);
	ivec4 page = texelFetch(uPages, quad >> (PAGE_SHIFT + 1));
#endif
	Corner c;
	c.chunk = page.xyz;
	c.level = page.w & 255;
	c.shape = int(words.x >> 28u);
	c.shift = vec3(0.0);
#ifdef SHAPES
	if (c.shape >= SCONCE) { // a post, moved to a wall
		int wall = c.shape - SCONCE;
		c.shift[wall & 2] = SHAPE_LOW[POST].x * float(1 - 2 * (wall & 1));
		c.shift.y = SCONCE_HEIGHT;
		c.shape = POST;
	}
#endif
#ifdef SHADED
	c.material = int(words.y & 255u) | highByte(quad, page.w >> 8) << 8;
#else
	c.material = int(words.y & 65535u);
#endif
	c.size = vec2(uvec2(words.x >> 15u, words.x >> 20u) & 31u) + 1.0;

	uint face = (words.x >> 25u) & 7u;
	vec3 axis = vec3(equal(uvec3(face >> 1u), uvec3(0u, 1u, 2u)));
	vec3 place = vec3(uvec3(words.x, words.x >> 5u, words.x >> 10u) & 31u);
	c.u = vec3(1.0 - axis.x, 0.0, axis.x);
	c.v = vec3(0.0, 1.0 - axis.y, axis.y);
	c.normal = (face & 1u) == 0u ? axis : -axis;
	c.voxel = c.u * place.x + c.v * place.y + axis * place.z;

	// Vertices go round the quad, and the index buffer cuts it from the first to the third.
	uint turn = uint(vertex);
#ifdef SHADED
	// Cut between the two corners that are most alike, so that a dark corner stays a corner.
	ivec4 dark = ivec4((uvec4(words.y) >> uvec4(12u, 18u, 24u, 30u)) & 3u);
	turn += abs(dark.x - dark.w) > abs(dark.y - dark.z) ? 1u : 0u;
#endif
	bool mirror = face == 0u || face == 2u || face == 5u;
	turn = (mirror ? 0u - turn : turn) & 3u;
	uint corner = turn ^ (turn >> 1u);
	c.along = vec2(uvec2(corner & 1u, corner >> 1u));
#ifdef TRANSLUCENT
	if (c.shape == TILTED) { // it is one voxel, and holds the tilt of its four upper corners in place of a size
		uvec3 at = uvec3(c.u * c.along.x + c.v * c.along.y + max(c.normal, 0.0));
		uint tilts = (words.x >> 15u) & 255u;
		float rim = tilts != 0u && c.normal.y == 0.0 ? TILT_RIM : 0.0;
		c.voxel.y -= float(at.y) * (float((tilts >> (2u * at.x + 4u * at.z)) & 3u) * TILT_STEP + rim);
		c.size = vec2(1.0);
	}
#endif

#ifdef SHADED
	uint bits = cornerBits(words, corner);
	c.light = vec4((uvec4(bits) >> uvec4(0u, 5u, 10u, 15u)) & 31u) / 30.0;
	c.occlusion = float(bits >> 20u);
#else
	c.light = vec4(0.0, 0.0, 0.0, 1.0);
	c.occlusion = 0.0;
#endif
	return c;
}
