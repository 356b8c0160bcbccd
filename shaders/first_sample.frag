// Resolves a multisampled buffer whose values must not be averaged.
uniform sampler2DMS uSamples;

out vec4 oColor;

void main() {
	oColor = texelFetch(uSamples, ivec2(gl_FragCoord.xy), 0);
}
