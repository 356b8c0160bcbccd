// Shadows that are sharp at the foot of what casts them, and blur with distance from it. This is for fragment shaders.
// A search of the shadow map finds how far off the blockers are, and that sets the width of the filter.
#include "shadow.glsl"

uniform float uSunRadius = 0.009; // @slider 0 0.05 0.001 Radians. The real sun's is 0.005.

// A penumbra reaches at most this far each way: less than a wall is thick, so that no light gets through one.
const float WIDEST_PENUMBRA_METRES = 0.2;
// In a shadow box, whose units may not be metres, it can reach this many texels instead.
const float WIDEST_PENUMBRA_TEXELS = 10.0;
const float SHARPEST_TEXELS = 1.2;
const int BLOCKER_TAPS = 6, PENUMBRA_TAPS = 10;
// This turns each tap of a spiral from the one before by the golden angle.
const mat2 GOLDEN_TURN = mat2(-0.737369, 0.675490, -0.675490, -0.737369);

// Shadow is what lies between a point and the sun.
struct Shadow {
	// This is the share of the sun that reaches the point.
	float sunlit;
	// This is the mean distance to what blocks the rest.
	float blockerMetres;
};

// Receiver is a point and its face, as one cascade sees them.
struct Receiver {
	// This runs from 0 to 1 each way.
	vec3 at;
	// This is how much deeper the face lies for each metre to the sun's right and up.
	vec2 slope;
	vec3 perMetre;
	float layer;
};

// tapOnFace returns the place in the cascade of a point of the receiver's plane, some metres aside as the sun sees it.
// Taps that follow the plane can spread widely without the face shadowing itself.
vec3 tapOnFace(Receiver receiver, vec2 aside) {
	return receiver.at + vec3(aside, dot(aside, receiver.slope)) * receiver.perMetre;
}

// findBlockers returns the share of the taps within a radius that are blocked, and their mean metres from the face.
vec2 findBlockers(Receiver receiver, float radius, vec2 spoke) {
	float count = 0.0;
	float gaps = 0.0;
	for (int i = 0; i < BLOCKER_TAPS; i++) {
		// The first tap is straight towards the sun, so that no thin thing is missed.
		vec3 tap = tapOnFace(receiver, spoke * (radius * float(i) / float(BLOCKER_TAPS - 1)));
		vec4 gap = max(tap.z - textureGather(uShadowDepths, vec3(tap.xy, receiver.layer)), 0.0);
		count += dot(sign(gap), vec4(1.0));
		gaps += dot(gap, vec4(1.0));
		spoke = GOLDEN_TURN * spoke;
	}
	return vec2(count / float(4 * BLOCKER_TAPS), gaps / (max(count, 1.0) * receiver.perMetre.z));
}

float filterShadow(Receiver receiver, float radius, vec2 spoke, int taps) {
	float lit = 0.0;
	for (int i = 0; i < taps; i++) {
		vec3 tap = tapOnFace(receiver, spoke * (radius * sqrt((float(i) + 0.5) / float(taps))));
		lit += shadowTap(tap, receiver.layer);
		spoke = GOLDEN_TURN * spoke;
	}
	// The sun is brightest in its middle. This curve also keeps pools of light distinct under trees.
	return smoothstep(0.0, 1.0, lit / float(taps));
}

Shadow shadowInCascade(Receiver receiver, float texelMetres, vec2 spoke) {
	const int FEW_TAPS = 6;
	float sharpest = max(SHARPEST_TEXELS, uShadowSoftness * (1.0 - 0.3 * uSoftShadows)) * texelMetres;
	bool isBox = uCascadeTexel[1] == 0.0;
	float widest = isBox ? max(WIDEST_PENUMBRA_TEXELS * texelMetres, WIDEST_PENUMBRA_METRES) : WIDEST_PENUMBRA_METRES;
	if (uSoftShadows == 0.0 || widest <= sharpest) {
		// No penumbra would be wider than a few texels, so the search is only for how deep in leaves the point is.
		float gap = receiver.at.z - textureLod(uShadowDepths, vec3(receiver.at.xy, receiver.layer), 0.0).r;
		return Shadow(filterShadow(receiver, sharpest, spoke, FEW_TAPS), max(gap, 0.0) / receiver.perMetre.z);
	}
	vec2 blockers = findBlockers(receiver, widest, spoke);
	if (blockers.x == 0.0) {
		return Shadow(1.0, 0.0);
	}
	float radius = clamp(blockers.y * uSunRadius, sharpest, widest);
	// Where no later frames will average the grain away, it takes twice the taps.
	int taps = uTemporal > 0.0 ? PENUMBRA_TAPS : 2 * PENUMBRA_TAPS;
	return Shadow(filterShadow(receiver, radius, spoke, taps), blockers.y);
}

// softShadow is sunlight with shadows that soften. The normal is that of the flat face, on the side that the sun is on.
Shadow softShadow(vec3 position, vec3 normal, float sky) {
	// The slope of a face that the sun only grazes is cut short at this.
	const float STEEPEST = 6.0;
	if (uCascadeTexel[0] == 0.0 || sky <= 0.0) {
		return Shadow(skySun(sky), 0.0);
	}
	vec3 normalToSun = sunAxes() * normal;
	Receiver receiver;
	receiver.slope = normalToSun.xy / max(-normalToSun.z, 1.0 / STEEPEST);
	float turn = TAU * frameDither(gl_FragCoord.xy);
	vec2 spoke = vec2(cos(turn), sin(turn));

	Shadow shadow = Shadow(0.0, 0.0);
	float uncovered = 1.0;
	for (int i = 0; i < 4 && uncovered > 0.0 && uCascadeTexel[i] > 0.0; i++) {
		vec3 lifted = position + (normal * 1.6 + uLightDirection * 1.2) * uCascadeTexel[i];
		vec3 at = (uCascades[i] * vec4(lifted, 1.0)).xyz;
		float share = uncovered * cascadeShare(at);
		if (share > 0.0) {
			receiver.at = at * 0.5 + 0.5;
			receiver.perMetre = 1.0 / cascadeMetres(i);
			receiver.layer = float(i);
			Shadow found = shadowInCascade(receiver, uCascadeTexel[i], spoke);
			shadow.sunlit += found.sunlit * share;
			shadow.blockerMetres += found.blockerMetres * share;
			uncovered -= share;
		}
	}
	shadow.sunlit = sunPastMap(shadow.sunlit, uncovered, sky);
	return shadow;
}
