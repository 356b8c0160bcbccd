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

// cloudBody is cloudAmount in space: a flat underside, and a top that rises with the amount.
float cloudBody(vec3 place) {
	float height = place.y / CLOUD_DEPTH;
	float towardsTop = 0.26 * height * sqrt(abs(height));
	float towardsUnderside = 0.08 * max(1.0 - height * 12.0, 0.0);
	return cloudAmount(textureLod(uNoise, place.xz / WORLD_WRAP, 0.0)) - towardsTop - towardsUnderside;
}

// billows returns lumps from 0 to 1 that repeat a whole number of times across the map, and slowly rise.
float billows(vec3 place, float repeats) {
	const float RISING_SECONDS = 256.0;
	return textureLod(uBillows, place * (repeats / WORLD_WRAP) - vec3(0.0, cycle(RISING_SECONDS), 0.0), 0.0).r;
}

// carved returns a body with large billows cut into it. It is positive inside a cloud.
float carved(vec3 place, float body) { return body + BILLOW_REACH + (billows(place, 11.0) - 1.0) * 0.1; }

// cloudDensity runs from 0 to 1, and leaves out the finest billows.
float cloudDensity(vec3 place) { return saturate((carved(place, cloudBody(place)) - 0.01) * 30.0); }
