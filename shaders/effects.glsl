// Noise for effects that take few samples.
#include "cameras.glsl"

// Steps of this much round a circle lie evenly, however many are taken.
const float GOLDEN_RATIO = 0.618034;

// frameDither is dither that changes from frame to frame where temporal anti-aliasing will average it away.
float frameDither(vec2 pixel) {
	const int PERIOD = 64;
	return fract(dither(pixel) + uTemporal * GOLDEN_RATIO * float(uFrameNumber % PERIOD));
}
