// Turns the plain fog of the opaque scene into water, for an eye that is under it. It receives vUV from screen.vert.
#include "mirror.glsl"
#include "underwater.glsl"

uniform sampler2D uSource;

in vec2 vUV;
out vec4 oColor;

void main() {
	vec3 position = positionAt(vUV);
	vec3 light = texelFetch(uSource, ivec2(gl_FragCoord.xy), 0).rgb;
	oColor = blendTowards(light, throughWater(clearOfHaze(light, position), position), 1.0);
}
