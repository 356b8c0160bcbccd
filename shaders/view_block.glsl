// What programs know of the frame besides frame.glsl. render/uniforms.go fills this block in the same order.
//
// Add to it, rather than making another block or renaming this one. The tests run Zink on Mesa 22's lavapipe, which can
// crash if a shader branches on its third block. Mesa orders blocks by their names' hashes, and this one and Frame come first.
#include "frame.glsl"

layout(std140) uniform View {
	// These are this frame's camera and the last one's.
	// - uToClip goes from the eye's space to clip space, without jitter. uLastToClip did so from the last frame's eye.
	// - uEyeShift is how far the eye has moved, so a point that stood still was at its position plus this.
	// - uFrameSeconds is the scene's time since the last frame, which is 0 while it is paused.
	// - uJitter is how far the scene is shifted in this frame, as a share of its width and height.
	// - uCut is 1 if this frame does not follow on from the last. The last camera is then the same as this one.
	// - uStill is 1 while one moment is drawn again and again for a picture.
	// - uFrameNumber counts from 0, and starts again whenever the last frames of buffers are cleared.
	// - uAperture is photo mode's blur. The focus is at uFocusMetres, or if that is 0, on what lies at uFocusPlace.
	mat4 uToClip;
	mat4 uLastToClip;
	vec3 uEyeShift;       float uLastTime;
	vec3 uLastForward;    float uFrameSeconds;
	vec2 uJitter;         vec2 uScenePixels;
	vec2 uResolvedPixels; float uCut;           float uStill;
	int uFrameNumber;     int uSkyKind;
	vec2 uFocusPlace;     float uFocusMetres;   float uAperture;

	// These are the settings that turn effects on. A switch is 0 or 1, and all are 0 in the quick pipeline and in debug views.
	float uTemporal;         float uReflectionSteps; float uRefraction;   float uCaustics;
	float uShaftSteps;       float uMist;            float uCloudShadows; float uSoftShadows;
	float uContactOcclusion; float uBounce;          float uRelief;       float uAdaptation;

	// These are the mist, the dust and the tone's limits, from draw.Fog and draw.Tone.
	// - uValleyMist is the light lost in a metre at uValleyLevel, which thins by 1/e in uValleyMistHeight.
	// - uGroundMist is the same near the eye, at uGroundLevel metres above it. Both are 0 while mist is off.
	// - uMistDrift is the metres to add to a place to find its mist.
	// - uDust is the share of the sun that a metre scatters near the eye. It is 0 while shafts are off.
	// - uShelter is 0 under the open sky, and 1 where none of its light comes to the eye.
	// - The eye adds no stops to a scene of uNeutralLight, and always from uLeastStops to uMostStops.
	// - uWatchedSeconds is the time since the last frame, which passes during a pause too.
	float uValleyMist;   float uValleyMistHeight; float uGroundMist; float uGroundLevel;
	vec2 uMistDrift;                              float uDust;       float uShelter;
	float uNeutralLight; float uMostStops;        float uLeastStops; float uAdaptingSeconds;
	float uContrast;     float uWatchedSeconds;

	// These are what the light needs to know of the land and its water.
	// - uGroundColor is the mean colour of the ground near the eye, or black if no light bounces from it.
	// - uOcclusionMetres is how far things reach to shade one another.
	// - uSlopeVoxels is the distance, in widths of a voxel, from which steps are lit as the slope that they make. 0 means never.
	// - uWaterAbove is the metres of water over the eye. It is 0 in air, and in a liquid that is not clear.
	vec3 uGroundColor;  float uOcclusionMetres;
	float uSlopeVoxels; float uWaterAbove;

	// These are draw.Weather.
	// - uAirHere and uGroundHere are the two layers of uWeatherMap over the eye, which lies at uWeatherMapPlace in it.
	// - The next two rows are the weather at the eye, each from 0 to 1.
	// - uWind is in metres a second along x and z, and uBlown is the metres that it has carried the air, wrapped as uEye is.
	// - uSunShare is how much of the sun the weather at the eye has left in uSunLight.
	// - uLightning is how brightly the clouds are lit round uLightningPlace.
	// - uOvercastColor is the light of the thinnest deck of cloud. uCloudBase and uValleyLevel are heights in the world.
	// - uMurk is the light that a metre of the weather takes at the eye, and uFogTop is the height of fog above the eye.
	vec4 uAirHere;
	vec4 uGroundHere;
	float uRain;           float uSnow;            float uSand;        float uOvercast;
	float uWetness;        float uSnowCover;       float uRainbow;     float uAurora;
	vec2 uWind;            vec2 uBlown;
	vec2 uWeatherMapPlace; float uWeatherMapShare; float uSunShare;
	vec3 uLightningPlace;  float uLightning;
	vec3 uOvercastColor;   float uCloudBase;
	float uHasWeather;     float uHasRoofs;        float uHasCurrents; float uMurk;
	float uFogTop;         float uValleyLevel;
};
