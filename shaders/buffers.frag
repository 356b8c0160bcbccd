// The debug views that show a whole buffer: overdraw, depth and bloom. It receives vUV from screen.vert.
#include "picture.glsl"
#include "views.glsl"

uniform sampler2D uBlurred;
// The pixels that pass the stencil were drawn this many times.
uniform int uOverdraw;

// depthColor runs from white at the eye to dark blue at the far plane, with a stripe for each tenth further.
vec3 depthColor() {
	const vec3 NEAR_COLOR = vec3(1.0, 0.97, 0.85);
	const vec3 MIDDLE_COLOR = vec3(0.9, 0.42, 0.3);
	const vec3 FAR_COLOR = vec3(0.1, 0.1, 0.36);
	const vec3 SKY_COLOR = vec3(0.03, 0.04, 0.08);
	float metres = metresAt(vUV);
	float share;
	float stripe;
	if (uOrthographic > 0.0) {
		share = saturate((metres - uNear) / (uFar - uNear));
		stripe = fract(share * 100.0);
	} else {
		float near = max(uNear, 1.0);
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

void main() {
	vec3 color = vec3(0.0);
	if (uDebugView == OVERDRAW) {
		if (uOverdraw != 0) {
			color = swatch(uOverdraw - 1);
		}
	} else if (uDebugView == DEPTH) {
		color = depthColor();
	} else if (uBloom > 0.0) {
		color = toDisplay(texture(uBlurred, vUV).rgb);
	}
	oColor = vec4(color, 1.0);
}
