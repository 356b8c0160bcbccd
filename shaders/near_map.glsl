// What is known of the columns of blocks near the eye: draw.Weather.Ground.
#include "view_block.glsl"

uniform sampler2DArray uNearMap;

const int NEAR_MAP_CELLS = 256;
const float CURRENT_CELL_METRES = 2.0;
// These are the metres from the eye to which the roofs and the currents are known.
const float ROOF_REACH = 110.0;
const float CURRENT_REACH = 235.0;

// Roof is where something that falls down a column is stopped. Its heights are above the eye.
struct Roof {
	// Nothing passes the first. The second is the top of any leaves above that, or else the same.
	float top, canopy;
	bool isKnown, isWater;
};

// roofOver knows nothing of a point that is far below the eye, since the land is not looked at so far down.
Roof roofOver(vec3 position) {
	const float COARSE_METRES = 256.0;
	ivec2 cell = ivec2(floor(position.xz + uEye.xz)) & (NEAR_MAP_CELLS - 1);
	vec4 texel = texelFetch(uNearMap, ivec3(cell, 0), 0);
	float top = texel.r * COARSE_METRES - uEye.y + texel.g;
	bool isKnown = uHasRoofs > 0.0 && texel.a > 0.0 && dot(position, position) < ROOF_REACH * ROOF_REACH;
	return Roof(top, top + texel.b, isKnown, texel.a > 1.5);
}

// currentAt returns the velocity of open water along x and z, and its turbulence from 0 to 1.
vec3 currentAt(vec2 position) {
	if (uHasCurrents == 0.0) {
		return vec3(0.0);
	}
	vec2 place = (position + uEye.xz) / (CURRENT_CELL_METRES * float(NEAR_MAP_CELLS));
	float known = 1.0 - smoothstep(0.7 * CURRENT_REACH, CURRENT_REACH, length(position));
	return textureLod(uNearMap, vec3(place, 1.0), 0.0).xyz * known;
}

// Carried is how far a current has carried a pattern. It starts afresh every few moments, or it would be drawn out without end,
// so there are two copies out of step, and each fades while it starts again.
struct Carried {
	vec2 first, second;
	float secondShare;
};

Carried carriedBy(vec2 velocity) {
	const float SECONDS = 2.0;
	float phase = cycle(SECONDS);
	vec2 reach = velocity * SECONDS;
	return Carried(reach * (phase - 0.5), reach * (fract(phase + 0.5) - 0.5), abs(2.0 * phase - 1.0));
}
