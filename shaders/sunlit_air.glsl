// The sun's shadow map, as points in the air see it.
#include "shadow.glsl"

// sunThroughShadows returns the share of the sun that the land and the trees let reach a point, from one tap
// of the sharpest cascade that has it. Beyond them all it returns a guess.
float sunThroughShadows(vec3 position, float guess) {
	for (int i = 0; i < 4 && uCascadeTexel[i] > 0.0; i++) {
		vec3 at = (uCascades[i] * vec4(position, 1.0)).xyz;
		if (all(lessThan(abs(at), vec3(0.99)))) {
			at = at * 0.5 + 0.5;
			return textureGrad(uShadowMap, vec4(at.xy, float(i), at.z), vec2(0.0), vec2(0.0));
		}
	}
	return guess;
}
