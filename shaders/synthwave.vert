// Lays out the synthwave backdrop, and mixes its colours. They are blended as
// the display shows them, so a FAST program has nothing left to convert.
#include "cameras.glsl"
#include "grid.glsl"
#include "tone.glsl"

// The horizon lies between two rows of the grid, where render/sky.go changes variant.
const float HORIZON = -1.0 / 6.0;

// vAt is measured from the middle of the horizon, in half heights of the picture.
noperspective out vec2 vAt;
// These colour the background, the sun or the lines on the floor, the hills, and their rims.
noperspective out vec3 vBehind;
noperspective out vec3 vBright;
flat out vec3 vDark;
flat out vec3 vRim;
// vScale is the size of a pixel, and how far the floor has slid.
flat out vec2 vScale;

vec3 shown(vec3 light) {
#ifdef FAST
	return toDisplay(light);
#else
	return encodeSRGB(light);
#endif
}

void main() {
	vec2 screen = gridCorner(gl_VertexID);
	gl_Position = vec4(screen + 2.0 * uJitter, 1.0, 1.0);
	float aspect = length(uRight) / length(uUp);
	float zoom = 1.0 / min(1.0, aspect * 1.3);
	vAt = vec2(screen.x * aspect, screen.y - HORIZON) * zoom;
	vScale = vec2(uPixelAngle / length(uUp) * zoom, cycle(0.5));

	float haze = exp(-abs(vAt.y) * 5.5) * (0.3 + 0.7 * exp(-0.7 * vAt.x * vAt.x));
#ifdef GROUND
	vBehind = shown(uHorizonColor * 0.7 + uCloudShade * haze * 0.22);
	vBright = shown(uGlowColor);
#else
	vBehind = shown(mix(uHorizonColor, uZenithColor, saturate(0.45 + screen.y * 0.55)) + uCloudShade * haze * 0.4);
	vBright = shown(mix(uCloudShade, uCloudLight, saturate(vAt.y * 2.1 - 0.1)));
#endif
	vDark = shown(uHorizonColor * 0.55);
	vRim = shown(uGlowColor * 0.8);
}
