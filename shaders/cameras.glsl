// This frame's camera and the last one's. render/uniforms_history.go fills this block in the same order.
#include "frame.glsl"

// - uToClip goes from the eye's space to clip space, without jitter. uLastToClip did so from the last frame's eye.
// - uEyeShift is how far the eye has moved, so a point that stood still was at its position plus this.
// - uFrameSeconds is the scene's time since the last frame, which is 0 while it is paused.
// - uJitter is how far the scene is shifted in this frame, as a share of its width and height.
// - uCut is 1 if this frame does not follow on from the last. The last camera is then the same as this one.
// - uStill is 1 while one moment is drawn again and again for a picture.
// - uFrameNumber counts from 0, and starts again whenever the last frames of buffers are cleared.
// - uAperture is photo mode's blur. The focus is at uFocusMetres, or if that is 0, on what lies at uFocusPlace.
// - uWaterAbove is the metres of water over the eye. It is 0 in air, and in a liquid that is not clear.
layout(std140) uniform Cameras {
	mat4 uToClip;
	mat4 uLastToClip;
	vec3 uEyeShift;       float uLastTime;
	vec3 uLastForward;    float uFrameSeconds;
	vec2 uJitter;         vec2 uScenePixels;
	vec2 uResolvedPixels; float uCut;           float uStill;
	int uFrameNumber;     int uSkyKind;
	vec2 uFocusPlace;     float uFocusMetres;   float uAperture;
	float uWaterAbove;
};

// These are the values of draw.SkyKind.
const int OPEN_AIR_SKY = 0, GRADIENT_SKY = 1, SYNTHWAVE_SKY = 2, NO_SKY = 3, SPACE_SKY = 4;

// lastCycle returns what cycle did in the last frame.
float lastCycle(float seconds) {
	return fract(uLastTime * (round(TIME_WRAP / seconds) / TIME_WRAP));
}

// rayThrough returns the way from the eye through a place in the scene's buffers, one metre along the view.
vec3 rayThrough(vec2 uv) {
	vec2 screen = (uv - uJitter) * 2.0 - 1.0;
	return uForward + uRight * screen.x + uUp * screen.y;
}

// positionOf returns the point that lies some metres along the view at a place in the scene's buffers.
vec3 positionOf(vec2 uv, float metres) {
	if (uOrthographic > 0.0) {
		vec2 aside = (uv - uJitter - 0.5) * uScenePixels * uPixelAngle;
		return uForward * metres + normalize(uRight) * aside.x + normalize(uUp) * aside.y;
	}
	return rayThrough(uv) * metres;
}

// placeOf returns where a point that is ahead of the eye lies in the scene's buffers.
vec2 placeOf(vec3 position) {
	vec4 clip = uToClip * vec4(position, 1.0);
	return clip.xy / clip.w * 0.5 + 0.5 + uJitter;
}

// lastPlaceOf returns where a point that stands still lay in the last frame's anti-aliased picture.
vec2 lastPlaceOf(vec3 position) {
	vec4 clip = uLastToClip * vec4(position + uEyeShift, 1.0);
	return clip.xy / clip.w * 0.5 + 0.5;
}

// viewTo returns the direction in which the eye sees a point.
vec3 viewTo(vec3 position) { return uOrthographic > 0.0 ? uForward : normalize(position); }

// pixelMetresAt returns the width of a pixel of the scene at some distance.
float pixelMetresAt(float metres) { return uPixelAngle * (uOrthographic > 0.0 ? 1.0 : metres); }

bool isOnScreen(vec2 uv) { return all(lessThanEqual(abs(uv - 0.5), vec2(0.5))); }
