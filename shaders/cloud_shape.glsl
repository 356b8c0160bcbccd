// The clouds in three dimensions, which both their picture and their shadows march through.
// A place is in metres: along the drifting map of the clouds in x and z, and above their underside in y.
#include "clouds.glsl"

// Billows add at most this much to the body of a cloud.
const float BILLOW_REACH = 0.045;
const float CLOUD_EXTINCTION_PER_METRE = 0.018;

// cloudPlace returns the place of a position that is measured from the eye.
vec3 cloudPlace(vec3 position) {
	vec2 map = cloudMap(position.xz) * WORLD_WRAP;
	return vec3(map.x, position.y - cloudBase(), map.y);
}

// The clouds of a storm tower to this depth, and their underside hangs in lumps of the second.
const float STORM_DEPTH = 3400.0;
const float LUMP_DEPTH = 420.0;

float cloudDepth(float cloud) { return mix(CLOUD_DEPTH, STORM_DEPTH, smoothstep(0.25, 1.0, cloud)); }

// cloudBody is cloudAmount in space: a flat underside, and a top that rises with the amount. Cloud is that of the weather there.
float cloudBody(vec3 place, float cloud) {
	float added = addedCover(cloud);
	float height = place.y / cloudDepth(cloud);
	float towardsTop = (0.26 + added) * height * sqrt(abs(height));
	float towardsUnderside = 0.08 * max(1.0 - place.y * (12.0 / CLOUD_DEPTH), 0.0);
	float body = cloudAmount(textureLod(uNoise, place.xz / WORLD_WRAP, 0.0)) + added - towardsTop - towardsUnderside;
	// A front's wall is steep, and billows would otherwise be too shallow to show on it.
	body /= 1.0 + 2.2 * smoothstep(0.1, 0.5, cloud);
	// A deck's body grows slowly from its underside, so that billows carve deeply there.
	float lumpy = (place.y / LUMP_DEPTH - 0.2) * 0.09;
	return mix(body, min(body, lumpy + max(place.y / LUMP_DEPTH - 1.0, 0.0)), deckShare(cloud));
}

// billows returns lumps from 0 to 1 that repeat a whole number of times across the map, and slowly rise.
float billows(vec3 place, float repeats) {
	const float RISING_SECONDS = 256.0;
	return textureLod(uBillows, place * (repeats / WORLD_WRAP) - vec3(0.0, cycle(RISING_SECONDS), 0.0), 0.0).r;
}

// carved returns a body with large billows cut into it. It is positive inside a cloud.
float carved(vec3 place, float body) { return body + BILLOW_REACH + (billows(place, 11.0) - 1.0) * 0.1; }

// cloudDensity runs from 0 to 1, and leaves out the finest billows.
float cloudDensity(vec3 place, float cloud) { return saturate((carved(place, cloudBody(place, cloud)) - 0.01) * 30.0); }
