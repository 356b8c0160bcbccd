// The mist, the dust and the tone's limits, from draw.Fog and draw.Tone. render/uniforms_air.go fills this block in the same order.
#include "effects.glsl"

// - uValleyMist is the light lost in a metre at sea level, which thins by 1/e in uValleyMistHeight.
// - uGroundMist is the same near the eye, at uGroundLevel metres above it. Both are 0 while mist is off.
// - uMistDrift is the metres to add to a place to find its mist.
// - uDust is the share of the sun that a metre scatters near the eye. It is 0 while shafts are off.
// - uShelter is 0 under the open sky, and 1 where none of its light comes to the eye.
// - The eye adds no stops to a scene of uNeutralLight, and always from uLeastStops to uMostStops.
// - uWatchedSeconds is the time since the last frame, which passes during a pause too.
layout(std140) uniform Weather {
	float uValleyMist;   float uValleyMistHeight; float uGroundMist; float uGroundLevel;
	vec2 uMistDrift;                              float uDust;       float uShelter;
	float uNeutralLight; float uMostStops;        float uLeastStops; float uAdaptingSeconds;
	float uContrast;     float uWatchedSeconds;
};
