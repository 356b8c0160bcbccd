// Measures the whole scene. Particles and other glow have no motion of their own, so a pixel
// is as unsteady as they have changed it. It receives vUV from screen.vert.
#include "measure.glsl"

uniform sampler2D uSource;
uniform sampler2D uBeforeGlow;

void main() {
	// Glow that changes a pixel by this share leaves nothing of its history.
	const float WHOLE_CHANGE = 0.4;
	const float DARK = 0.02;
	measure();
	vec3 after = texelFetch(uSource, ivec2(gl_FragCoord.xy), 0).rgb;
	vec3 before = texelFetch(uBeforeGlow, ivec2(gl_FragCoord.xy), 0).rgb;
	float change = length(after - before) / (max(length(after), length(before)) + DARK);
	oMotion.w = max(oMotion.w, saturate(change / WHOLE_CHANGE));
}
