// The sun's cascaded shadow map.
#include "lighting.glsl"
#include "effects.glsl"

uniform sampler2DArrayShadow uShadowMap;
// This is the same map, giving its depths in place of comparing them.
uniform sampler2DArray uShadowDepths;

// The nine taps lie on a spiral, and each is filtered by the hardware.
const vec2 SHADOW_TAPS[9] = vec2[9](
	vec2(0.236, 0.0), vec2(-0.301, 0.276), vec2(0.046, -0.525), vec2(0.379, 0.495), vec2(-0.696, -0.123),
	vec2(0.660, -0.420), vec2(-0.221, 0.821), vec2(-0.421, -0.810), vec2(0.913, 0.333));
uniform float uShadowSoftness = 1.7; // @slider 0 6 0.1 Texels of the shadow map.

// shadowTap returns the share of the sun at a place in a cascade, from 0 to 1 each way. Its callers branch, and there
// texture is undefined. GLSL has no textureLod for this kind of sampler, so it gives gradients of zero.
float shadowTap(vec3 at, float cascade) { return textureGrad(uShadowMap, vec4(at.xy, cascade, at.z), vec2(0.0), vec2(0.0)); }

float sampleCascade(int cascade, vec3 at) {
	vec2 spread = uShadowSoftness / vec2(textureSize(uShadowMap, 0).xy);
	float lit = 0.0;
	for (int i = 0; i < 9; i++) {
		lit += shadowTap(at + vec3(SHADOW_TAPS[i] * spread, 0.0), float(cascade));
	}
	return lit / 9.0;
}

// cascadeShare returns how much a cascade counts at a place in it, from -1 to 1. Each fades into the next over its rim.
float cascadeShare(vec3 at) {
	float towardsRim = max(max(abs(at.x), abs(at.y)), abs(at.z));
	return saturate((0.99 - towardsRim) * 10.0);
}

// sunPastMap finishes a look at the map, given the light found and the share of the point that no cascade covered.
float sunPastMap(float lit, float uncovered, float sky) {
	// Deep caves lie outside what the map has seen, so no sun comes without some sky.
	return lit * smoothstep(0.0, 0.25, sky) + uncovered * skySun(sky);
}

// sunlight returns the share of the sun that reaches a point with the given sky light. Its shadows have an even edge.
float sunlight(vec3 position, vec3 normal, float sky) {
	float lit = 0.0;
	float uncovered = 1.0;
	for (int i = 0; i < 4 && uncovered > 0.0 && uCascadeTexel[i] > 0.0; i++) {
		// Lifting the point by a few texels keeps a face from shadowing itself.
		vec3 lifted = position + (normal * 2.2 + uLightDirection * 1.2) * uCascadeTexel[i];
		vec3 at = (uCascades[i] * vec4(lifted, 1.0)).xyz;
		float share = uncovered * cascadeShare(at);
		if (share > 0.0) {
			lit += share * sampleCascade(i, at * 0.5 + 0.5);
			uncovered -= share;
		}
	}
	return sunPastMap(lit, uncovered, sky);
}

// sunThroughShadows is sunlight from one tap of the sharpest cascade that has a point, which it lifts some texels
// towards the sun. Beyond them all it returns a guess.
float sunThroughShadows(vec3 position, float liftTexels, float guess) {
	for (int i = 0; i < 4 && uCascadeTexel[i] > 0.0; i++) {
		vec3 lifted = position + uLightDirection * (liftTexels * uCascadeTexel[i]);
		vec3 at = (uCascades[i] * vec4(lifted, 1.0)).xyz;
		if (all(lessThan(abs(at), vec3(0.99)))) {
			return shadowTap(at * 0.5 + 0.5, float(i));
		}
	}
	return guess;
}

// cascadeMetres returns the width, height and depth of a cascade.
vec3 cascadeMetres(int cascade) {
	mat3 rows = transpose(mat3(uCascades[cascade]));
	return 2.0 / vec3(length(rows[0]), length(rows[1]), length(rows[2]));
}

// sunAxes returns the matrix that turns a direction into the sun's right, its up, and the way that its light goes.
mat3 sunAxes() {
	mat3 rows = transpose(mat3(uCascades[0]));
	return transpose(mat3(normalize(rows[0]), normalize(rows[1]), normalize(rows[2])));
}
