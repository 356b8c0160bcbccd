// Moves the stops that the eye adds towards those that the metered scene asks for. Its target is one pixel.
#include "view_block.glsl"

uniform sampler2D uSource;
uniform sampler2D uLastAdapted;

in vec2 vUV;
out vec4 oColor;

// meteredStops returns how much brighter than neutral the scene is. Each tap is the mean of four parts of the meter.
float meteredStops() {
	const int TAPS = 8;
	vec2 sum = vec2(0.0);
	for (int i = 0; i < TAPS * TAPS; i++) {
		sum += textureLod(uSource, (vec2(i % TAPS, i / TAPS) + 0.5) / float(TAPS), 0.0).xy;
	}
	return sum.x / sum.y;
}

void main() {
	// The eye makes up for only this share of a change, so that a dark place still looks darker than a bright one.
	const float COMPENSATION = 0.5;
	// These are the time constants that fit into the eye's time, going into the dark and into the light.
	const float INTO_DARK = 2.5, INTO_LIGHT = 6.0;
	float wanted = clamp(-COMPENSATION * meteredStops(), uLeastStops, uMostStops);
	float last = texelFetch(uLastAdapted, ivec2(0), 0).r;
	// A NaN from a pack's shader would otherwise stay for ever.
	if (uCut > 0.0 || uStill > 0.0 || isnan(last)) {
		oColor = vec4(wanted);
		return;
	}
	float rate = wanted > last ? INTO_DARK : INTO_LIGHT;
	oColor = vec4(mix(wanted, last, exp(-rate * uWatchedSeconds / uAdaptingSeconds)));
}
