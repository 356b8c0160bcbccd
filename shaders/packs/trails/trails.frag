// Trails, part one: what is bright now, over what was bright a moment ago.
#include "cameras.glsl"
#include "picture.glsl"

uniform float uContrast = 0.16; // @slider 0 0.6 0.02 How far a thing must outshine its surroundings to leave a trail.

float peak(vec3 color) { return max(color.r, max(color.g, color.b)); }

// glowAt is 1 for what is brighter than its surroundings, so a lamp counts and the sky does not.
float glowAt(vec2 uv) {
	vec2 reach = 0.06 * picturePixels().y / picturePixels();
	float around = 0.0;
	for (int i = 0; i < 6; i++) {
		float angle = TAU * float(i) / 6.0;
		around += peak(pictureAt(uv + reach * vec2(cos(angle), sin(angle)))) / 6.0;
	}
	return smoothstep(uContrast, uContrast + 0.12, peak(pictureAt(uv)) - around);
}

void main() {
	// Reading from where this point of the world was in the last frame pins a trail to the world.
	vec2 pinned = lastPlaceOf(positionOf(vUV + uJitter, metresAt(vUV)));
	vec2 before = mix(pinned, vUV, uSwing);
	vec3 trail = vec3(0.0);
	if (uCut == 0.0 && isOnScreen(before)) {
		// Fading by the clock gives the same trail at any frame rate. Fading by distance too clears them in photo mode.
		float seconds = uFrameSeconds + distance(before, vUV);
		trail = textureLod(uLastTrails, before, 0.0).rgb * exp(-seconds / uLength);
	}
	float glow = glowAt(vUV);
	oColor = vec4(max(trail, pictureAt(vUV) * glow * 0.85), glow);
}
