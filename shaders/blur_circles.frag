// Copies the scene, and notes in alpha how far the lens spreads each pixel: from -1 for the widest circle
// before the focus to 1 for the widest behind it. It receives vUV from screen.vert.
#include "lens.glsl"

uniform sampler2D uSource;

in vec2 vUV;
out vec4 oColor;

// focusMetres takes the nearest of a few places round the mark, so that the jitter does not throw it on and off an edge.
float focusMetres() {
	const float MARK_RADIUS = 0.004;
	if (uFocusMetres > 0.0) {
		return uFocusMetres;
	}
	float nearest = uFar;
	for (int i = 0; i < 9; i++) {
		nearest = min(nearest, depthAt(uFocusPlace + uJitter + vec2(i % 3 - 1, i / 3 - 1) * MARK_RADIUS));
	}
	return nearest;
}

// subjectMetres returns the distance that the lens is sized for. That is the focus, so that a ball blurs its background as a planet does.
// In the open air there is a limit, or a focus on a far peak would blur all the land before it. A long lens reaches further.
float subjectMetres(float focus) {
	const float FURTHEST_METRES = 12.0;
	return uSkyKind == OPEN_AIR_SKY ? min(focus, FURTHEST_METRES / length(uUp)) : focus;
}

void main() {
	// The far distance gets this share of the widest circle, and only what is near gets more.
	const float FAR_SHARE = 0.6;
	// This keeps the sun from filling its whole circle with white.
	const float BRIGHTEST = 24.0;
	float metres = depthAt(vUV);
	float focus = focusMetres();
	float spread = FAR_SHARE * subjectMetres(focus) * (1.0 / focus - 1.0 / metres);
	if (uOrthographic > 0.0) {
		// Such a camera has no distance to speak of, so the blur grows across the height of its picture.
		spread = 1.5 * (metres - focus) / (uPixelAngle * uScenePixels.y);
	}
	vec3 light = texelFetch(uSource, ivec2(gl_FragCoord.xy), 0).rgb;
	oColor = vec4(clamp(light, 0.0, BRIGHTEST), clamp(spread, -1.0, 1.0));
}
