// The debug views that show a whole buffer: overdraw, depth and bloom.
#include "picture.glsl"
#include "views.glsl"

uniform sampler2D uBlurred;
uniform int uOverdraw; // how often the pixels that pass the stencil were drawn

// depth runs from white at the eye to dark blue at the far plane, with a stripe for each tenth further.
vec3 depth() {
	float metres = metresAt(vUV), near = max(uNear, 1.0);
	float share = saturate(uOrthographic > 0.0 ? (metres - uNear) / (uFar - uNear) : log(metres / near) / log(uFar / near));
	float stripe = fract(uOrthographic > 0.0 ? share * 100.0 : log(metres) / log(1.1));
	vec3 color = mix(mix(vec3(1.0, 0.97, 0.85), vec3(0.9, 0.42, 0.3), saturate(share * 2.0)), vec3(0.1, 0.1, 0.36), saturate(share * 2.0 - 1.0));
	return share > 0.999 ? vec3(0.03, 0.04, 0.08) : color * (1.0 - 0.22 * stripe);
}

void main() {
	if (uDebugView == OVERDRAW) {
		oColor = vec4(uOverdraw == 0 ? vec3(0.0) : swatch(uOverdraw - 1), 1.0);
	} else if (uDebugView == DEPTH) {
		oColor = vec4(depth(), 1.0);
	} else {
		oColor = vec4(uBloom > 0.0 ? toDisplay(texture(uBlurred, vUV).rgb) : vec3(0.0), 1.0);
	}
}
