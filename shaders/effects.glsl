// The settings that turn effects on. A switch is 0 or 1, and all are 0 in the quick pipeline and in debug views.
#include "cameras.glsl"

layout(std140) uniform Effects {
	float uTemporal;         float uReflectionSteps; float uRefraction;   float uCaustics;
	float uShaftSteps;       float uMist;            float uCloudShadows; float uSoftShadows;
	float uContactOcclusion; float uBounce;          float uRelief;       float uAdaptation;
};

// Steps of this much round a circle lie evenly, however many are taken.
const float GOLDEN_RATIO = 0.618034;

// frameDither is dither that changes from frame to frame where temporal anti-aliasing will average it away.
float frameDither(vec2 pixel) {
	const int PERIOD = 64;
	return fract(dither(pixel) + uTemporal * GOLDEN_RATIO * float(uFrameNumber % PERIOD));
}
