// The waves on water, and the light that they focus on its bed.
#include "effects.glsl"
#include "near_map.glsl"

// This tiles: the slope of ripples in r and g, the light that waves focus in b, and the ripples' height in a.
uniform sampler2D uWaves;

uniform float uWaveHeight = 1.0; // @slider 0 4 0.1 How steep the waves on water are.

const float WAVE_TEXELS = 256.0;

// Layers of waves are turned by these, so that their tiles never line up. Whole numbers keep them seamless where the world wraps.
const mat2 TURN_A = mat2(3.0, 1.0, -1.0, 3.0);
const mat2 TURN_B = mat2(2.0, -3.0, 3.0, 2.0);
const mat2 TURN_C = mat2(4.0, 3.0, -3.0, 4.0);

// footprint returns about how many metres of a surface one pixel covers.
float footprint(vec3 position, vec3 view, vec3 normal) {
	float across = pixelMetresAt(length(position));
	// A pixel is long and thin on a surface that is seen edge on. This lies between its width and its length.
	return across * pow(max(abs(dot(view, normal)), 1e-3), -0.7);
}

// waveTexel reads one layer of waves, averaged over some metres. Span must divide WORLD_WRAP.
vec4 waveTexel(vec2 map, mat2 turn, float span, vec2 drift, float blurMetres) {
	float texels = blurMetres * length(turn[0]) * WAVE_TEXELS / span;
	return textureLod(uWaves, turn * map / span + drift, log2(max(texels, 1.0)));
}

vec2 waveSlope(vec2 map, mat2 turn, float span, vec2 drift, float blurMetres) {
	return (waveTexel(map, turn, span, drift, blurMetres).rg * 2.0 - 1.0) * turn / length(turn[0]);
}

// Waves is the surface of water within one pixel.
struct Waves {
	vec3 normal;
	// This has the finest ripples exaggerated. They break up glints, but would blur what is mirrored.
	vec3 glinting;
	// This is the slope of the ripples that are too small to see, which spread the sun's glint.
	float roughness;
};

vec3 normalOfSlope(vec2 slope) { return normalize(vec3(-slope.x * uWaveHeight, 1.0, -slope.y * uWaveHeight)); }

// smallWaves returns the slopes of the finest waves and of ripples, which a current carries along.
vec4 smallWaves(vec2 map, float blur) {
	vec2 fine = waveSlope(map, TURN_B, 16.0, vec2(cycle(17.0), cycle(93.0)), blur);
	return vec4(fine * 0.04, waveSlope(map, TURN_A, 32.0, vec2(-cycle(37.0), cycle(205.0)), blur) * 0.045);
}

// wavesAt returns the waves on level water, given its velocity along x and z and its turbulence.
Waves wavesAt(vec3 position, vec3 view, vec3 current) {
	float blur = footprint(position, view, vec3(0.0, 1.0, 0.0));
	vec2 map = position.xz + uEye.xz;
	// The wind ruffles some patches and leaves others calm, which also hides where the tiles repeat.
	float gust = textureLod(uNoise, TURN_A * map / 2048.0 + vec2(cycle(512.0), 0.0), log2(max(blur * 0.4, 1.0))).r;
	float wind = mix(0.55, 1.5, smoothstep(0.35, 0.7, gust));
	wind *= 1.0 + 0.1 * max(length(uWind) - 4.0, 0.0);
	float stirred = wind + min(1.2 * length(current.xy), 2.0) + 2.5 * current.z;
	Carried carried = carriedBy(current.xy);
	vec4 small = smallWaves(map - carried.first, blur);
	if (current.xy != vec2(0.0)) {
		small = mix(small, smallWaves(map - carried.second, blur), carried.secondShare);
	}

	vec2 fine = small.xy * stirred;
	vec2 ripples = small.zw * stirred;
	vec2 slope = fine + ripples;
	slope += waveSlope(map, TURN_C, 256.0, vec2(cycle(73.0), 0.0), blur) * 0.045;
	slope += waveSlope(map, TURN_B, 1024.0, vec2(cycle(256.0), 0.0), blur) * 0.014;
	float unseen = smoothstep(-0.1, 0.9, sqrt(blur)) * wind;
	// Of ripples that are too small to see, the sides that face the eye show the most.
	slope += view.xz * (0.007 * unseen * wind);
	vec2 steep = slope + 5.0 * fine + 3.0 * ripples;
	return Waves(normalOfSlope(slope), normalOfSlope(steep), 0.012 + 0.085 * unseen * uWaveHeight);
}

// focusedLight returns the sunlight that waves focus on a point, around 1, given the metres of water above it.
float focusedLight(vec3 position, float depth, float blurMetres) {
	// This is what a full texel stands for. render/internal/pattern has it too.
	const float PEAK = 6.0;
	// The pattern lies where the light came in. Refraction leaves that steep, however low the sun is.
	vec2 map = position.xz + uEye.xz + uLightDirection.xz * (0.9 * depth);
	vec2 wobble = waveSlope(map, TURN_C, 256.0, vec2(cycle(37.0), cycle(93.0)), 0.4) * 0.5;
	float first = waveTexel(map + wobble, TURN_A, 32.0, vec2(cycle(47.0), cycle(114.0)), blurMetres).b;
	float second = waveTexel(map - wobble, TURN_B, 32.0, vec2(-cycle(39.0), cycle(146.0)), blurMetres).b;
	return PEAK * mix(0.5 * (first + second), PEAK * first * second, 0.3);
}

// causticsAt returns what waves make of the sun on a bed, around 1. The light needs some depth to gather, and then blurs again.
float causticsAt(vec3 position, float depth, float blurMetres) {
	const float FADING_METRES = 14.0;
	if (uCaustics == 0.0 || depth <= 0.0) {
		return 1.0;
	}
	float strength = smoothstep(0.0, 0.8, depth) * exp(-depth / FADING_METRES);
	return mix(1.0, focusedLight(position, depth, blurMetres * 0.7 + 0.004 * depth), strength);
}

// waveLight returns the sun's pattern at a point in the water that the eye is in, around 1. Each unit of blur halves its detail.
float waveLight(vec3 position, float blur) {
	const float FINEST_METRES = 0.04;
	return focusedLight(position, uWaterAbove - position.y, FINEST_METRES * exp2(blur));
}
