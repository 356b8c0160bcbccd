// Measures one part of the scene's light. It writes the logarithm of that times a weight, and the weight.
// It receives vUV from screen.vert.
#include "view_block.glsl"

uniform sampler2D uSource;
uniform sampler2D uOpaqueDepth;

in vec2 vUV;
out vec4 oColor;

// The buffer has this many parts a side, and each takes this many taps a side.
const float PARTS = 16.0;
const int TAPS = 4;

void main() {
	// No corner is taken as darker, nor the sun as brighter, than this many times the neutral light.
	const float DARKEST = 1.0 / 64.0, BRIGHTEST = 12.0;
	// What is nearer than this many metres is mostly the player's hand, which counts for little.
	const float ARM = 1.0;
	vec2 sum = vec2(0.0);
	for (int i = 0; i < TAPS * TAPS; i++) {
		vec2 uv = vUV + ((vec2(i % TAPS, i / TAPS) + 0.5) / float(TAPS) - 0.5) / PARTS;
		float light = clamp(luminance(textureLod(uSource, uv, 0.0).rgb) / uNeutralLight, DARKEST, BRIGHTEST);
		// The eye follows the middle of the picture most.
		float weight = exp(-4.0 * dot(uv - 0.5, uv - 0.5));
		weight *= textureLod(uOpaqueDepth, uv, 0.0).r < ARM ? 0.05 : 1.0;
		sum += vec2(log2(light), 1.0) * weight;
	}
	oColor = vec4(sum, 0.0, 0.0);
}
