// The debug views that show a whole buffer: overdraw, depth, bloom, and any buffer by name. It receives vUV from screen.vert.
#include "picture.glsl"
#include "surface_format.glsl"
#include "views.glsl"

uniform sampler2D uBlurred;
// The pixels that pass the stencil were drawn this many times.
uniform int uOverdraw;

// A buffer that is shown by name is one of these two.
uniform sampler2D uShown;
uniform sampler2DArrayShadow uShownShadows;
// This is its mapping, the one channel to show counting from 1, and a factor on its numbers.
uniform vec3 uShownAs;
// These are the values of render.Mapping.
const int AS_COLOR = 0, AS_LIGHT = 1, AS_NUMBER = 2, AS_DEPTH = 3, AS_METRES = 4, AS_NORMALS = 5, AS_MOTION = 6, AS_SHADOWS = 7;

// depthColor runs from white at the eye to dark blue at the far plane, with a stripe for each tenth further.
vec3 depthColor(float metres) {
	const vec3 NEAR_COLOR = vec3(1.0, 0.97, 0.85);
	const vec3 MIDDLE_COLOR = vec3(0.9, 0.42, 0.3);
	const vec3 FAR_COLOR = vec3(0.1, 0.1, 0.36);
	const vec3 SKY_COLOR = vec3(0.03, 0.04, 0.08);
	float share;
	float stripe;
	if (uOrthographic > 0.0) {
		share = saturate((metres - uNear) / (uFar - uNear));
		stripe = fract(share * 100.0);
	} else {
		float near = max(uNear, 1.0);
		metres = max(metres, 1e-3);
		share = saturate(log(metres / near) / log(uFar / near));
		stripe = fract(log(metres) / log(1.1));
	}
	if (share > 0.999) {
		return SKY_COLOR;
	}
	vec3 color = mix(NEAR_COLOR, MIDDLE_COLOR, saturate(share * 2.0));
	color = mix(color, FAR_COLOR, saturate(share * 2.0 - 1.0));
	return color * (1.0 - 0.22 * stripe);
}

// numberColor is grey from 0 to 1, and red from 0 to -1.
vec3 numberColor(float number) { return number < 0.0 ? vec3(-number, 0.0, 0.0) : vec3(number); }

// motionColor has a hue for the direction, and is at full brightness for a fiftieth of the picture in one frame.
vec3 motionColor(vec2 motion) {
	const float FULL_SHARE = 0.02;
	float share = length(motion);
	if (share < 1e-6) {
		return vec3(0.0);
	}
	vec3 hue = 0.5 + 0.5 * cos(atan(motion.y, motion.x) - TAU * vec3(0.0, 1.0, 2.0) / 3.0);
	return hue * sqrt(saturate(share / FULL_SHARE));
}

// shadowDepth shows the cascades in reading order. A shadow map only compares, so its depth is found by halving.
float shadowDepth() {
	const int BITS = 12;
	vec2 quarter = floor(vUV * 2.0);
	vec3 place = vec3(vUV * 2.0 - quarter, quarter.x + 2.0 * (1.0 - quarter.y));
	float depth = 0.0;
	for (int bit = 1; bit <= BITS; bit++) {
		float further = exp2(-float(bit));
		depth += further * step(0.5, texture(uShownShadows, vec4(place, depth + further)));
	}
	return depth;
}

vec3 bufferColor() {
	const vec3 NOT_FINITE = vec3(1.0, 0.0, 1.0);
	int mapping = int(uShownAs.x);
	int channel = int(uShownAs.y);
	if (mapping == AS_SHADOWS) {
		float depth = shadowDepth();
		return vec3((1.0 - depth) * uShownAs.z * (1.0 - 0.25 * fract(depth * 64.0)));
	}
	vec4 texel = texelFetch(uShown, ivec2(vUV * vec2(textureSize(uShown, 0))), 0);
	if (any(isnan(texel)) || any(isinf(texel))) {
		return NOT_FINITE;
	}
	vec4 scaled = texel * uShownAs.z;
	if (channel > 0 || mapping == AS_NUMBER) {
		return numberColor(scaled[max(channel - 1, 0)]);
	}
	switch (mapping) {
	case AS_LIGHT:
		return toDisplay(max(scaled.rgb, 0.0));
	case AS_DEPTH:
		return depthColor(metresAlong(texel.r));
	case AS_METRES:
		return depthColor(texel.r);
	case AS_NORMALS:
		return texel == vec4(0.0) ? vec3(0.0) : unfoldNormal(texel.xy) * 0.5 + 0.5;
	case AS_MOTION:
		return motionColor(scaled.xy);
	}
	return abs(scaled.rgb);
}

void main() {
	vec3 color = vec3(0.0);
	if (uDebugView == OVERDRAW) {
		if (uOverdraw != 0) {
			color = swatch(uOverdraw - 1);
		}
	} else if (uDebugView == DEPTH) {
		color = depthColor(metresAt(vUV));
	} else if (uDebugView != BLOOM) {
		color = bufferColor();
	} else if (uBloom > 0.0) {
		color = toDisplay(texture(uBlurred, vUV).rgb);
	}
	oColor = vec4(color, 1.0);
}
