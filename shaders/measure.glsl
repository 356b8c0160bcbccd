// Works out a pixel's depth in metres and its motion, from the depth buffer and the shifts that surface.glsl wrote.
#include "cameras.glsl"
#include "depth.glsl"

uniform sampler2D uShifts;

in vec2 vUV;
layout(location = 0) out vec4 oDepth;
// This is the way to the pixel's place in the last frame, how much further off it was in metres, and its unsteadiness.
layout(location = 1) out vec4 oMotion;

// A motion of this many pictures is off the screen from anywhere.
const float OFF_SCREEN = 2.0;
// The greatest number that a half float holds is a little more than this.
const float MOST_METRES = 60000.0;

// motionTo returns the motion to a point of the last frame, or with a w of 0, to a direction.
vec2 motionTo(vec4 last) {
	vec4 clip = uLastToClip * last;
	if (clip.w <= 0.0) {
		return vec2(OFF_SCREEN);
	}
	vec2 lastPlace = clip.xy / clip.w * 0.5 + 0.5;
	return clamp(lastPlace - (vUV - uJitter), -OFF_SCREEN, OFF_SCREEN);
}

vec4 skyMotion() {
	if (uSkyKind == SYNTHWAVE_SKY) {
		return vec4(0.0, 0.0, 0.0, 1.0);
	}
	bool turnsWithCamera = uSkyKind == OPEN_AIR_SKY || uSkyKind == SPACE_SKY;
	if (!turnsWithCamera || uOrthographic > 0.0) {
		return vec4(0.0);
	}
	return vec4(motionTo(vec4(rayThrough(vUV), 0.0)), 0.0, 0.0);
}

void measure() {
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	float depth = texelFetch(uSceneDepth, pixel, 0).r;
	if (depth >= 1.0) {
		oDepth = vec4(uFar);
		oMotion = skyMotion();
		return;
	}
	float metres = metresAlong(depth);
	vec4 shift = texelFetch(uShifts, pixel, 0);
	vec3 last = positionOf(vUV, metres) + (shift.w > 0.0 ? shift.xyz : uEyeShift);
	float further = clamp(dot(last, uLastForward) - metres, -MOST_METRES, MOST_METRES);
	oDepth = vec4(metres);
	oMotion = vec4(motionTo(vec4(last, 1.0)), further, max(shift.w - 1.0, 0.0));
}
