// Makes splashes, raindrops, snowflakes and grains of sand from gl_VertexID alone. Each repeats in a box that the eye is in the middle
// of, so they stay put as it moves. There are boxes of several sizes, which puts most of them near.
#include "corners.glsl"
#include "lighting.glsl"
#include "precipitation.glsl"
#include "tone.glsl"

out vec3 vPosition;
// vCorner runs from -1 to 1 each way.
out vec2 vCorner;
// vColor is premultiplied.
flat out vec4 vColor;
flat out int vShape;
// vTraits is a splash's age from 0 to 1, and a random number.
flat out vec2 vTraits;

// render/weather.go has this too, and draws the kinds in this order.
const int QUADS_PER_KIND = 16384;
const int SPLASH = 0, RAIN = 1, SNOW = 2;

#ifdef FAST
// The quick pipeline draws fewer of them, and so makes them bolder and keeps them nearer.
const float BOLDNESS = 1.4;
const int BOX_SIZES = 2;
#else
const float BOLDNESS = 1.0;
const int BOX_SIZES = 3;
#endif

// Speck is one thing that is drawn. Its quad reaches from its middle by half of its tail, and by its radius.
struct Speck {
	vec3 middle, tail;
	float radius, opacity;
	vec3 light;
	int shape;
	float age;
};

vec3 randomsOf(int quad, int salt) {
	return vec3(hash(ivec3(quad, salt, 1)), hash(ivec3(quad, salt, 2)), hash(ivec3(quad, salt, 3)));
}

// inBox returns where a thing is that has blown along with a share of the wind and fallen at some speed.
// The box and the share are such that nothing jumps where uBlown wraps.
vec3 inBox(vec3 start, float box, float windShare, float fallSpeed) {
	vec3 moved = (vec3(uBlown.x, 0.0, uBlown.y) * windShare - uEye) / box;
	return (fract(start + fract(moved) - vec3(0.0, cycle(box / fallSpeed), 0.0)) - 0.5) * box;
}

// presence fades a thing out before the side of its box, and before it reaches the eye.
float presence(vec3 position, float box) {
	float range = length(position);
	return (1.0 - smoothstep(0.36, 0.5, range / box)) * smoothstep(0.6, 1.8, range);
}

// lightOnSpeck has water and ice scatter the sun onwards, so that they shine against it.
vec3 lightOnSpeck(vec3 position) {
	vec3 view = normalize(position + 1e-6);
	float onwards = saturate(0.5 + 0.5 * dot(view, uLightDirection));
	return uLightAbove + uSunLight * (0.2 + 0.9 * pow(onwards, 8.0)) + heldLight(position, -view) * 0.6;
}

Speck raindrop(vec3 start, vec3 luck, int size) {
	const float WIND_SHARE = 0.5, SHUTTER_SECONDS = 0.042;
	float box = 16.0 * exp2(float(size));
	float speed = 10.0 + 4.0 * luck.x;
	vec3 middle = inBox(start, box, WIND_SHARE, speed);
	vec3 velocity = vec3(uWind.x * WIND_SHARE, -speed, uWind.y * WIND_SHARE);
	// A far streak stands for several drops.
	float bulk = 1.0 + 0.9 * float(size);
	float opacity = (0.12 + 0.06 * float(size) + 0.24 * luck.y * luck.y) * BOLDNESS * presence(middle, box);
	vec3 tail = velocity * (SHUTTER_SECONDS * (0.7 + 0.6 * luck.z) * sqrt(bulk));
	return Speck(middle, tail, 0.0045 * bulk, opacity, lightOnSpeck(middle) * 1.55, STREAK_SHAPE, 0.0);
}

Speck snowflake(vec3 start, vec3 luck, int size) {
	const float SHUTTER_SECONDS = 0.002;
	float box = 16.0 * exp2(float(size));
	float windShare = 0.375 + 0.125 * floor(luck.z * 3.0);
	vec3 middle = inBox(start, box, windShare, 0.9 + 0.8 * luck.x);
	vec2 turns = (vec2(cycle(2.5 + 3.0 * luck.y), cycle(3.0 + 3.0 * luck.z)) + start.zx * 9.0) * TAU;
	middle += vec3(sin(turns.x), 0.3 * cos(turns.x), sin(turns.y)) * 0.22;
	vec3 tail = vec3(uWind.x, -2.0, uWind.y) * SHUTTER_SECONDS;
	float radius = (0.009 + 0.011 * luck.y * luck.y) * (1.0 + 0.9 * float(size));
	return Speck(middle, tail, radius, 0.9 * presence(middle, box), lightOnSpeck(middle) * 1.6, FLAKE_SHAPE, 0.0);
}

Speck sandGrain(vec3 start, vec3 luck, int size) {
	const vec3 COLOR = vec3(0.85, 0.52, 0.24);
	const float SHUTTER_SECONDS = 0.022;
	float box = 8.0 * exp2(float(size));
	float windShare = 0.75 + 0.125 * floor(luck.z * 5.0);
	vec3 middle = inBox(start, box, windShare, 0.3 + luck.x);
	float turn = (cycle(0.9 + luck.y) + start.x * 9.0) * TAU;
	middle.y += 0.2 * sin(turn);
	vec3 tail = vec3(uWind.x * windShare, cos(turn), uWind.y * windShare) * SHUTTER_SECONDS;
	vec3 light = lightOnSpeck(middle) * COLOR * (0.45 + 1.3 * luck.y);
	return Speck(middle, tail, 0.003 * (1.0 + float(size)), 0.4 * presence(middle, box), light, STREAK_SHAPE, 0.0);
}

// splash lands somewhere new each time that it has run its course.
Speck splash(int quad, vec3 luck, int size) {
	const float SECONDS = 0.32;
	float box = size == 0 ? 16.0 : 32.0;
	float turns = uTime / SECONDS + luck.x;
	vec3 middle = inBox(randomsOf(quad, 2 + int(turns)), box, 0.0, 1.0);
	Roof roof = roofOver(middle);
	middle.y = luck.y < LEAVES_CATCH ? roof.canopy : roof.top;
	float age = fract(turns);
	float opacity = roof.isKnown ? 0.42 * presence(middle, box * 1.2) * (1.0 - age * age) : 0.0;
	Speck speck = Speck(middle, vec3(0.0), 0.055 + 0.05 * luck.z, opacity, lightOnSpeck(middle) * 1.15, CROWN_SHAPE, age);
	if (roof.isWater && middle.y == roof.top) {
		const float WATER_DROP = 0.11;
		speck.middle.y -= WATER_DROP;
#ifdef FAST
		// The full pipeline has rings in the water's own surface.
		speck.shape = RING_SHAPE;
		speck.radius *= 2.8;
#endif
	}
	return speck;
}

// cornerOf also thins a speck by as much as it had to be widened to fill a pixel, or as the lens spreads it.
vec3 cornerOf(inout Speck speck, vec2 corner) {
	if (speck.shape == RING_SHAPE) {
		return speck.middle + vec3(corner.x, 0.0, corner.y) * speck.radius;
	}
	vec3 view = normalize(speck.middle + 1e-6);
	if (speck.shape == CROWN_SHAPE) {
		vec3 up = normalize(vec3(0.0, 1.0, 0.0) + normalize(uUp));
		return speck.middle + (normalize(uRight) * corner.x + up * (corner.y + 1.0) * 0.7) * speck.radius;
	}
	float pixel = pixelMetresAt(length(speck.middle)) * uScenePixels.y / uResolvedPixels.y;
	float radius = speck.radius * BOLDNESS;
	float drawn = max(radius, 0.9 * pixel) + 0.012 * uAperture;
	speck.opacity *= radius / drawn;
	vec3 along = speck.tail - view * dot(speck.tail, view) + normalize(uUp) * 1e-5;
	vec3 sideways = normalize(cross(view, along));
	return speck.middle + (speck.tail * 0.5 + normalize(along) * drawn) * corner.y + sideways * (drawn * corner.x);
}

void main() {
	int quad = gl_VertexID >> 2;
	int kind = quad / QUADS_PER_KIND;
	int size = quad % BOX_SIZES;
	vec3 start = randomsOf(quad, 0);
	vec3 luck = randomsOf(quad, 1);
	Speck speck;
	if (kind == SPLASH) {
		speck = splash(quad, luck, size);
	} else if (kind == RAIN) {
		speck = raindrop(start, luck, size);
	} else if (kind == SNOW) {
		speck = snowflake(start, luck, size);
	} else {
		speck = sandGrain(start, luck, size);
	}
	// Under leaves there is less light for it to catch.
	speck.light *= speck.middle.y < roofOver(speck.middle).canopy ? 0.55 : 1.0;
	vCorner = vec2(cornerOfQuad(gl_VertexID)) * 2.0 - 1.0;
	vPosition = cornerOf(speck, vCorner);
	vColor = vec4(toTarget(speck.light), 1.0) * speck.opacity;
	vShape = speck.shape;
	vTraits = vec2(speck.age, fract(luck.x * 61.0));
	gl_Position = speck.opacity > 0.004 ? uViewProjection * vec4(vPosition, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
}
