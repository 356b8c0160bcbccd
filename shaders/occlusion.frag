// Finds how much of the sky the things near each pixel hide from it, and the light that they send it instead.
// It cuts the view into slices through the pixel, and walks each way along a slice to find the horizon.
#include "occlusion.glsl"

uniform sampler2D uSource;

// This is the bounced light, and the share of the sky that is hidden.
layout(location = 0) out vec4 oOcclusion;
layout(location = 1) out vec4 oDepth;

const int SLICES = 2, STEPS = 4;
const float QUARTER_TURN = TAU / 4.0;
// The reach is kept between this many pixels and this share of the picture's height.
const float LEAST_REACH_PIXELS = 3.0, MOST_REACH_SHARE = 0.16;
// A horizon counts from this many radians above the surface, so that a flat face does not shade itself.
const float HORIZON_BIAS = 0.1;
// Brighter light than this is a flame or a glint, which would bounce as flickering specks.
const float BRIGHTEST_BOUNCE = 1.5;

// Centre is the pixel that is being shaded.
struct Centre {
	vec2 uv;
	vec3 position, toEye;
	float reachMetres, reachPixels;
};

// skyUpTo integrates the light of an even sky over a slice, from the way to the eye up to an angle.
// Tilt is the normal's angle in the slice, measured in the same direction.
float skyUpTo(float angle, float tilt) {
	return 0.25 * (cos(tilt) - cos(2.0 * angle - tilt) + 2.0 * angle * sin(tilt));
}

// walk goes one way along a slice. It returns the bounced light and the hidden sky, and adds the whole sky on that side to sky.
vec4 walk(Centre centre, vec2 direction, float tilt, float offset, inout float sky) {
	float lowest = clamp(tilt + QUARTER_TURN - HORIZON_BIAS, 0.0, 2.0 * QUARTER_TURN);
	float lowestCosine = cos(lowest);
	float horizonCosine = lowestCosine;
	vec2 horizonPlace = centre.uv;
	for (int i = 0; i < STEPS; i++) {
		// The steps crowd near the pixel, where things touch it.
		float along = (float(i) + offset) / float(STEPS);
		vec2 uv = centre.uv + round(direction * (1.5 + along * along * centre.reachPixels)) / uScenePixels;
		float metres = depthAt(uv);
		vec3 toSample = positionOf(uv, metres) - centre.position;
		float range = max(length(toSample), 1e-5);
		// A thing counts for less with distance, so that one in the foreground leaves no halo.
		float nearness = saturate(2.0 - 2.0 * range / centre.reachMetres);
		float cosine = mix(lowestCosine, dot(toSample, centre.toEye) / range, nearness);
		if (cosine > horizonCosine && isOnScreen(uv) && !isHandDepth(metres)) {
			horizonCosine = cosine;
			horizonPlace = uv;
		}
	}
	float whole = skyUpTo(lowest, tilt);
	sky += whole;
	float hidden = max(whole - skyUpTo(acos(clamp(horizonCosine, -1.0, 1.0)), tilt), 0.0);
	if (uBounce == 0.0) {
		return vec4(0.0, 0.0, 0.0, hidden);
	}
	vec3 light = textureLod(uSource, horizonPlace, 0.0).rgb;
	light *= min(BRIGHTEST_BOUNCE / max(luminance(light), 1e-4), 1.0);
	return vec4(light, 1.0) * hidden;
}

// faceNormal returns the normal of what is really drawn, from the neighbours that are nearest in depth. That in
// the surfaces has relief in it, and a plant's points upwards.
vec3 faceNormal(Centre centre) {
	vec3 sides[2];
	for (int axis = 0; axis < 2; axis++) {
		vec2 aside = vec2(1 - axis, axis) / uScenePixels;
		vec3 ahead = positionOf(centre.uv + aside, depthAt(centre.uv + aside)) - centre.position;
		vec3 behind = centre.position - positionOf(centre.uv - aside, depthAt(centre.uv - aside));
		bool isAheadNearer = abs(dot(ahead, uForward)) < abs(dot(behind, uForward));
		bool takesAhead = !isOnScreen(centre.uv - aside) || isAheadNearer && isOnScreen(centre.uv + aside);
		sides[axis] = normalize(takesAhead ? ahead : behind);
	}
	return normalize(cross(sides[0], sides[1]) + centre.toEye * 1e-4);
}

void main() {
	Centre centre;
	centre.uv = placeOfHalfPixel(ivec2(gl_FragCoord.xy));
	float metres = depthAt(centre.uv);
	oDepth = vec4(metres);
	oOcclusion = vec4(0.0);
	float pixelMetres = pixelMetresAt(metres);
	centre.reachPixels = min(uOcclusionMetres / pixelMetres, MOST_REACH_SHARE * uScenePixels.y);
	// Far steps are lit as a slope, and occlusion would draw them again.
	float strength = smoothstep(LEAST_REACH_PIXELS, 2.0 * LEAST_REACH_PIXELS, centre.reachPixels);
	if (uSlopeVoxels > 0.0) {
		strength *= 1.0 - smoothstep(0.3, 0.7, metres / uSlopeVoxels);
	}
	if (isSkyDepth(metres) || isHandDepth(metres) || strength == 0.0) {
		return;
	}
	centre.reachMetres = centre.reachPixels * pixelMetres;
	centre.position = positionOf(centre.uv, metres);
	centre.toEye = -viewTo(centre.position);
	vec3 normal = faceNormal(centre);

	// Each square of four pixels by four tries sixteen turns and offsets, which the blur then averages.
	ivec2 inSquare = ivec2(gl_FragCoord.xy) & 3;
	float drift = frameDither(vec2(0.0));
	float turn = fract(float(((inSquare.x + inSquare.y) & 3) * 4 + inSquare.x) / 16.0 + drift);
	float offset = fract(float((inSquare.y - inSquare.x) & 3) / 4.0 + 0.125 + drift * 3.0);

	vec4 found = vec4(0.0);
	float sky = 1e-4;
	for (int slice = 0; slice < SLICES; slice++) {
		float angle = (float(slice) + turn) * (0.5 * TAU / float(SLICES));
		vec2 direction = vec2(cos(angle), sin(angle));
		vec3 sideways = normalize(uRight) * direction.x + normalize(uUp) * direction.y;
		sideways = normalize(sideways - centre.toEye * dot(sideways, centre.toEye));
		vec2 normalInSlice = vec2(max(dot(normal, centre.toEye), 1e-3), dot(normal, sideways));
		float tilt = atan(normalInSlice.y, normalInSlice.x);
		float sliceSky = 0.0;
		vec4 sliceFound = walk(centre, direction, tilt, offset, sliceSky);
		sliceFound += walk(centre, -direction, -tilt, offset, sliceSky);
		found += sliceFound * length(normalInSlice);
		sky += sliceSky * length(normalInSlice);
	}
	oOcclusion = found * (strength / sky);
}
