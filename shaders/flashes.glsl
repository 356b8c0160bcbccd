// The passing lights of a frame, and the colour of hot things. render/uniforms.go fills the block.
#include "frame.glsl"

// A flash that has a radius is a ring.
struct Flash {
	vec3 position;
	float reach;
	vec3 color;
	float radius;
};

layout(std140) uniform Flashes {
	Flash uFlashes[6];
	int uFlashCount;
};

// flashLight returns the light that the flashes cast on a face, and adds to glow what their rings raise from it.
vec3 flashLight(vec3 position, vec3 normal, inout vec3 glow) {
	vec3 light = vec3(0.0);
	for (int i = 0; i < uFlashCount; i++) {
		vec3 toFlash = uFlashes[i].position - position;
		float range = max(length(toFlash), 1e-3);
		float reaches = (range - uFlashes[i].radius) / uFlashes[i].reach;
		if (uFlashes[i].radius > 0.0) {
			// A ring has a sharp front and a long wake.
			float band = saturate(1.0 - max(reaches * 3.0, -reaches * 0.45));
			glow += uFlashes[i].color * (band * band * band);
		} else {
			float facing = saturate(0.35 + 0.65 * dot(normal, toFlash) / range);
			light += uFlashes[i].color * (facing / (1.0 + reaches * reaches * reaches));
		}
	}
	return light;
}

// incandescence runs from nothing at 0.15, through red, to orange at 1 and white at 2.
vec3 incandescence(float heat) {
	float excess = max(heat - 0.15, 0.0);
	float squared = excess * excess;
	float red = 1.1 * excess + 1.7 * squared;
	float green = 0.04 * excess + 0.5 * squared * excess;
	float blue = 0.07 * squared * squared;
	return vec3(red, green, blue);
}
