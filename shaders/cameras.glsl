// Between places on the screen and positions, with this frame's camera and the last one's.
#include "view_block.glsl"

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
