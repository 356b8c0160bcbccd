// The sun's cascaded shadow map.
#include "lighting.glsl"

uniform sampler2DArrayShadow uShadowMap;

// The nine taps lie on a spiral, and each is filtered by the hardware.
const vec2 SHADOW_TAPS[9] = vec2[9](
	vec2(0.236, 0.0), vec2(-0.301, 0.276), vec2(0.046, -0.525), vec2(0.379, 0.495), vec2(-0.696, -0.123),
	vec2(0.660, -0.420), vec2(-0.221, 0.821), vec2(-0.421, -0.810), vec2(0.913, 0.333));
uniform float uShadowSoftness = 1.7; // @slider 0 6 0.1 Texels of the shadow map.

float sampleCascade(int cascade, vec3 at) {
	vec2 spread = uShadowSoftness / vec2(textureSize(uShadowMap, 0).xy);
	float lit = 0.0;
	for (int i = 0; i < 9; i++) {
		lit += texture(uShadowMap, vec4(at.xy + SHADOW_TAPS[i] * spread, float(cascade), at.z));
	}
	return lit / 9.0;
}

// sunlight returns the share of the sun that reaches a point with the given sky light.
float sunlight(vec3 position, vec3 normal, float sky) {
	float lit = 0.0;
	float uncovered = 1.0;
	for (int i = 0; i < 4 && uncovered > 0.0 && uCascadeTexel[i] > 0.0; i++) {
		// Lifting the point by a few texels keeps a face from shadowing itself.
		vec3 lifted = position + (normal * 2.2 + uLightDirection * 1.2) * uCascadeTexel[i];
		vec3 at = (uCascades[i] * vec4(lifted, 1.0)).xyz;
		// Each cascade fades into the next over its rim.
		float towardsRim = max(max(abs(at.x), abs(at.y)), abs(at.z));
		float share = uncovered * saturate((0.99 - towardsRim) * 10.0);
		if (share > 0.0) {
			lit += share * sampleCascade(i, at * 0.5 + 0.5);
			uncovered -= share;
		}
	}
	// Deep caves lie outside what the map has seen, so no sun comes without some sky.
	return lit * smoothstep(0.0, 0.25, sky) + uncovered * skySun(sky);
}
