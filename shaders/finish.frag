// Turns the scene's light into the picture: ripple, bloom, tone and dither. It receives vUV from screen.vert.
#include "tone.glsl"

uniform sampler2D uSource;
uniform sampler2D uBlurred;
uniform float uVignette = 0.32; // @slider 0 2 0.02 How dark the corners are, where the tone is filmic and each pixel is lit.

in vec2 vUV;
out vec4 oColor;

void main() {
	const float RIPPLE_SIZE = 0.0016;
	const float RIPPLE_SECONDS = 2.6;
	vec2 ripple = sin(vUV.yx * 22.0 + cycle(RIPPLE_SECONDS) * TAU);
	vec2 uv = vUV + ripple * (RIPPLE_SIZE * uUnderwater);
	vec3 light = texture(uSource, uv).rgb;
	if (uBloom > 0.0) {
		light = mix(light, texture(uBlurred, uv).rgb, uBloom);
	}
	vec2 fromCentre = vUV - 0.5;
	light *= 1.0 - uVignette * uFilmic * dot(fromCentre, fromCentre);
	float grain = uFilmic * (dither(gl_FragCoord.xy) - 0.5) / 255.0;
	oColor = vec4(toDisplay(light) + grain, 1.0);
}
