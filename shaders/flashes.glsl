// The passing lights of a frame, and the colour of hot things. render/space.go fills the block.
#include "frame.glsl"

struct Flash {
	vec3 position; float reach;
	vec3 color;    float radius; // above 0, it is a ring
};

layout(std140) uniform Flashes {
	Flash uFlashes[6];
	int uFlashCount;
};

// flashLight returns the light that the flashes cast on a face, and adds to glow what their rings raise from it.
vec3 flashLight(vec3 position, vec3 normal, inout vec3 glow) {
	vec3 light = vec3(0.0);
	for (int i = 0; i < uFlashCount; i++) {
		vec3 to = uFlashes[i].position - position;
		float range = max(length(to), 1e-3);
		float off = (range - uFlashes[i].radius) / uFlashes[i].reach;
		if (uFlashes[i].radius > 0.0) {
			// A ring has a sharp front and a long wake.
			float band = saturate(1.0 - max(off * 3.0, -off * 0.45));
			glow += uFlashes[i].color * (band * band * band);
		} else {
			light += uFlashes[i].color * (saturate(0.35 + 0.65 * dot(normal, to) / range) / (1.0 + off * off * off));
		}
	}
	return light;
}

// incandescence runs from nothing at 0.15, through red, to orange at 1 and white at 2.
vec3 incandescence(float heat) {
	float h = max(heat - 0.15, 0.0);
	float h2 = h * h;
	return vec3(1.1 * h + 1.7 * h2, 0.04 * h + 0.5 * h2 * h, 0.07 * h2 * h2);
}
