// Shapes a drop, a flake or a splash, and leaves out whatever part of it is under a roof. precipitation.vert says what it receives.
#include "precipitation.glsl"

in vec3 vPosition;
in vec2 vCorner;
flat in vec4 vColor;
flat in int vShape;
flat in vec2 vTraits;

out vec4 oColor;

#ifndef FAST
uniform sampler2D uOpaqueDepth;
#endif

// crown is a few square droplets that leap up and outwards from the middle of the lower edge.
float crown(vec2 corner, float age, float luck) {
	const float LANES = 2.5;
	float spread = 0.25 + 0.75 * age;
	float lane = round(corner.x / spread * LANES);
	float vigour = 0.45 + 0.55 * fract(luck * 17.0 + lane * 0.618);
	vec2 droplet = vec2(lane / LANES * spread, -0.9 + 6.0 * vigour * age * (1.05 - age));
	vec2 apart = abs(corner - droplet) * vec2(1.0, 0.6);
	return step(abs(lane), 2.0) * saturate((0.11 - max(apart.x, apart.y)) * 22.0);
}

float coverage(vec2 corner) {
	vec2 inside = 1.0 - corner * corner;
	if (vShape == STREAK_SHAPE) {
		return inside.x * inside.y * 1.4;
	}
	if (vShape == FLAKE_SHAPE) {
		return saturate(inside.x * inside.y * 2.4 - 0.5);
	}
	if (vShape == CROWN_SHAPE) {
		return crown(corner, vTraits.x, vTraits.y);
	}
	return 0.7 * saturate(1.0 - abs(length(corner) - 0.15 - 0.75 * vTraits.x) * 10.0);
}

bool isSheltered() {
	Roof roof = roofOver(vPosition);
	float top = vTraits.y < LEAVES_CATCH ? roof.canopy : roof.top;
	if (vShape >= CROWN_SHAPE) {
		// A splash lies on its roof, and water a little below that.
		top = roof.top - 0.15;
	}
	return !roof.isKnown || vPosition.y < top;
}

void main() {
	oColor = vColor * coverage(clamp(vCorner, -1.0, 1.0));
	if (isSheltered()) {
		discard;
	}
#ifndef FAST
	if (dot(vPosition, uForward) > textureLod(uOpaqueDepth, gl_FragCoord.xy / uResolvedPixels + uJitter, 0.0).r) {
		discard;
	}
#endif
}
