// Temporal anti-aliasing. The scene is shifted by a different part of a pixel in each frame, and this blends it with
// what the frames before showed at the same surface. If the scene is smaller than the picture, that also upscales it.
// It receives vUV from screen.vert. The alpha that it writes is how many frames' worth of samples a pixel holds.
#include "scene.glsl"

uniform sampler2D uSource;

uniform float uTemporalFrames = 12.0; // @slider 1 32 1 How many frames a steady pixel is averaged over.

in vec2 vUV;
out vec4 oColor;

// The greatest number that a half float holds is a little more than this.
const float BRIGHTEST = 60000.0;

// Colours are blended with their highlights compressed, or one glint would outweigh a dozen frames.
vec3 compress(vec3 light) {
	light = clamp(light * uExposure, 0.0, BRIGHTEST);
	return light / (1.0 + max(light.r, max(light.g, light.b)));
}

vec3 expand(vec3 color) {
	return min(color / (max(1.0 - max(color.r, max(color.g, color.b)), 1e-4) * uExposure), BRIGHTEST);
}

// The range of some colours makes a tighter box in brightness, orange and green than in red, green and blue.
vec3 toYCoCg(vec3 c) { return vec3(dot(c, vec3(0.25, 0.5, 0.25)), 0.5 * (c.r - c.b), dot(c, vec3(-0.25, 0.5, -0.25))); }

vec3 fromYCoCg(vec3 c) { return vec3(c.x + c.y - c.z, c.x + c.z, c.x - c.y - c.z); }

// Neighbourhood is what the nine samples round a pixel of the picture show.
struct Neighbourhood {
	// This is their mean, weighted by nearness to the pixel, and the sum of those weights.
	vec3 sharp;
	float weight;
	// This is the same through a wider filter, for a pixel that has no history.
	vec3 soft;
	vec3 mean, deviation;
	// The sample that is nearest to the eye gives the motion, so that an edge moves with the thing in front.
	ivec2 nearest;
	float nearestMetres;
};

Neighbourhood gather() {
	// A sample's weight is a bell curve of its distance. These are its steepness for pixels of the picture, and of the scene.
	const float SHARP_FALLOFF = 3.4;
	const float SOFT_FALLOFF = 2.3;
	vec2 place = (vUV + uJitter) * uScenePixels;
	float upscaling = uResolvedPixels.y / uScenePixels.y;
	Neighbourhood around = Neighbourhood(vec3(0.0), 0.0, vec3(0.0), vec3(0.0), vec3(0.0), ivec2(0), 3e38);
	float softWeight = 0.0;
	vec3 squares = vec3(0.0);
	for (int i = 0; i < 9; i++) {
		ivec2 unclamped = ivec2(floor(place)) + ivec2(i % 3, i / 3) - 1;
		ivec2 texel = clamp(unclamped, ivec2(0), ivec2(uScenePixels) - 1);
		vec3 color = toYCoCg(compress(texelFetch(uSource, texel, 0).rgb));
		vec2 offset = vec2(unclamped) + 0.5 - place;
		float sharpShare = exp(-SHARP_FALLOFF * upscaling * upscaling * dot(offset, offset));
		float softShare = exp(-SOFT_FALLOFF * dot(offset, offset));
		around.sharp += color * sharpShare;
		around.weight += sharpShare;
		around.soft += color * softShare;
		softWeight += softShare;
		around.mean += color / 9.0;
		squares += color * color / 9.0;
		float metres = texelFetch(uLinearDepth, texel, 0).r;
		if (metres < around.nearestMetres) {
			around.nearestMetres = metres;
			around.nearest = texel;
		}
	}
	around.sharp /= max(around.weight, 1e-20);
	around.soft /= softWeight;
	around.deviation = sqrt(max(squares - around.mean * around.mean, 0.0));
	return around;
}

// historyAt reads the last frame through a Catmull-Rom filter, in five taps. A linear one would blur all that moves.
vec4 historyAt(vec2 uv) {
	vec2 place = uv * uResolvedPixels;
	vec2 first = floor(place - 0.5) + 0.5;
	vec2 t = place - first;
	vec2 before = t * (-0.5 + t * (1.0 - 0.5 * t));
	vec2 second = t * (0.5 + t * (2.0 - 1.5 * t));
	vec2 after = t * t * (-0.5 + 0.5 * t);
	vec2 between = 1.0 - before - after;
	vec2 low = (first - 1.0) / uResolvedPixels;
	vec2 middle = (first + second / between) / uResolvedPixels;
	vec2 high = (first + 2.0) / uResolvedPixels;

	vec4 centre = textureLod(uLastLight, middle, 0.0);
	vec4 sum = vec4(compress(centre.rgb), 1.0) * (between.x * between.y);
	sum += vec4(compress(textureLod(uLastLight, vec2(low.x, middle.y), 0.0).rgb), 1.0) * (before.x * between.y);
	sum += vec4(compress(textureLod(uLastLight, vec2(high.x, middle.y), 0.0).rgb), 1.0) * (after.x * between.y);
	sum += vec4(compress(textureLod(uLastLight, vec2(middle.x, low.y), 0.0).rgb), 1.0) * (between.x * before.y);
	sum += vec4(compress(textureLod(uLastLight, vec2(middle.x, high.y), 0.0).rgb), 1.0) * (between.x * after.y);
	return vec4(toYCoCg(sum.rgb / sum.a), centre.a);
}

// uncovered returns how surely a surface was hidden in the last frame, from 0 to 1: something nearer lay at its last place,
// and that moved in another way. Depth alone would not do, because the jitter makes thin things come and go.
float uncovered(vec2 lastPlace, vec4 motion, float metres) {
	vec4 lastDepths = textureGather(uLastDepth, lastPlace);
	vec4 across = textureGather(uLastMotion, lastPlace, 0) - motion.x;
	vec4 up = textureGather(uLastMotion, lastPlace, 1) - motion.y;
	vec4 pixelsApart = abs(across) * uScenePixels.x + abs(up) * uScenePixels.y;
	float expected = metres + motion.z;
	float tolerance = uOrthographic > 0.0 ? 4.0 * uPixelAngle : 0.03 * expected;
	vec4 hiding = step(lastDepths, vec4(expected - tolerance)) * smoothstep(0.3, 1.2, pixelsApart);
	return max(max(hiding.x, hiding.y), max(hiding.z, hiding.w));
}

// clipToBox moves a colour towards the middle of a box until it lies inside.
vec3 clipToBox(vec3 color, vec3 middle, vec3 halfSize) {
	vec3 beyond = abs(color - middle) / (halfSize + 1e-4);
	return middle + (color - middle) / max(max(beyond.x, beyond.y), max(beyond.z, 1.0));
}

// trustedHistory returns what the last frames showed of a pixel's surface, and in a how much that still counts.
vec4 trustedHistory(Neighbourhood around, vec4 motion) {
	// History may lie this many standard deviations from the samples round it. The less moves, the more it is trusted.
	const float TIGHT = 1.0;
	const float LOOSE = 2.2;
	// Each move blurs history a little, so what moves quickly keeps only this many frames.
	const float MOVING_FRAMES = 6.0;
	const float UNSTEADY_FRAMES = 1.0;
	vec2 lastPlace = vUV + motion.xy;
	if (uCut > 0.0 || !isOnScreen(lastPlace)) {
		return vec4(0.0);
	}
	vec4 history = historyAt(lastPlace);
	if (uStill > 0.0) {
		return history;
	}
	float speed = length(motion.xy * uResolvedPixels);
	float deviations = mix(LOOSE, TIGHT, max(smoothstep(0.5, 6.0, speed), motion.w));
	float mostFrames = mix(uTemporalFrames, min(MOVING_FRAMES, uTemporalFrames), smoothstep(0.2, 4.0, speed));
	mostFrames = mix(mostFrames, UNSTEADY_FRAMES, motion.w);
	history.rgb = clipToBox(history.rgb, around.mean, around.deviation * deviations);
	history.a = min(history.a, mostFrames) * (1.0 - uncovered(lastPlace, motion, around.nearestMetres));
	return history;
}

void main() {
	// The wide filter counts for this much at most, and only while a pixel has little history.
	const float SOFT_WEIGHT = 0.5;
	Neighbourhood around = gather();
	vec4 history = trustedHistory(around, texelFetch(uMotion, around.nearest, 0));
	float softWeight = SOFT_WEIGHT * saturate(1.0 - history.a - around.weight);
	float weight = history.a + around.weight + softWeight;
	vec3 color = (history.rgb * history.a + around.sharp * around.weight + around.soft * softWeight) / weight;
	oColor = vec4(expand(max(fromYCoCg(color), 0.0)), weight);
	// GLSL does not promise that clamp gets rid of a NaN, and one that was kept would spread over the picture.
	if (any(isnan(oColor))) {
		oColor = vec4(0.0);
	}
}
