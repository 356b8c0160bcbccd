// A layer of cloud: where it is, its shadow, and a flat picture of it. Lengths are in metres.
#include "weather.glsl"

const float CLOUD_DEPTH = 900.0;
// The layer stays this far above the eye, however high that goes.
const float CLOUD_CLEARANCE = 700.0;

uniform sampler3D uBillows;
// cloud_shadows.frag draws this. It covers the whole map of the clouds, and its last row and column repeat its first.
uniform sampler2D uCloudShadowMap;

// cloudBase returns the height of the layer's underside above the eye.
float cloudBase() { return max(uCloudBase - uEye.y, CLOUD_CLEARANCE); }

// cloudMap returns where in uNoise the cloud over a place is.
vec2 cloudMap(vec2 position) { return (position + uEye.xz) / WORLD_WRAP + uCloudDrift; }

// cloudAmount is positive where there is cloud, and about 0.3 in the heart of one.
float cloudAmount(vec4 noise) {
	return noise.r * 0.72 + noise.g * 0.28 - (1.0 - uCloudCover);
}

// addedCover returns what a front adds to cloudAmount, given its cloud.
float addedCover(float cloud) { return closedShare(cloud) * max(0.97 - uCloudCover, 0.0); }

float cloudAmountOver(vec2 position, float cloud) {
	return cloudAmount(textureLod(uNoise, cloudMap(position), 0.0)) + addedCover(cloud);
}

// A flat picture of the layer lies this far above its underside.
const float CLOUD_SHEET_HEIGHT = 200.0;

// cloudReach returns how far off the last clouds are. They go further where the land does.
float cloudReach() { return clamp(uFogEdge * 0.8, 38000.0, 90000.0); }

float cloudFade(float range) { return 1.0 - smoothstep(0.15, 1.0, range / cloudReach()); }

// towardsClouds returns the light's direction, which must rise if it is to meet the layer.
vec3 towardsClouds() { return vec3(uLightDirection.x, max(uLightDirection.y, 0.07), uLightDirection.z); }

// sheetCover returns how much of what lies behind it a flat cloud hides.
float sheetCover(float amount) { return smoothstep(0.0, 0.07, amount); }

// cloudInTheWay returns the share of the sun that clouds hide from a point.
float cloudInTheWay(vec3 position) {
	vec3 light = towardsClouds();
	float below = cloudBase() - position.y;
	vec2 crossing = position.xz + light.xz * (below / light.y);
	vec2 map = fract(cloudMap(crossing));
	vec2 texels = vec2(textureSize(uCloudShadowMap, 0));
	float hidden = textureLod(uCloudShadowMap, (map * (texels - 1.0) + 0.5) / texels, 0.0).r;
	if (hasWeather() && uCloudShadows > 0.0) {
		// The map repeats and a front does not, so the clouds of one are taken as a sheet.
		vec2 onSheet = crossing + light.xz * (CLOUD_SHEET_HEIGHT / light.y);
		float cloud = airOver(onSheet).cloud;
		hidden = max(hidden, sheetCover(cloudAmountOver(onSheet, cloud)) * smoothstep(0.0, 0.1, cloud));
	}
	// A peak that rises into the layer has less of it overhead.
	return hidden * saturate(1.0 + below / CLOUD_DEPTH);
}

// cloudShadow returns the share of the sun that reaches a point, through the clouds or scattered by them.
// It is above 1 for land in the sun, as seen from under a front.
float cloudShadow(vec3 position) {
	// A low sun sweeps the shadows over the land so quickly that dark ones would flicker.
	float darkest = mix(0.3, 0.74, smoothstep(0.13, 0.45, uLightDirection.y));
	return (1.0 - darkest * cloudInTheWay(position)) * sunPastWeather(position.xz);
}

// sheetUnderFront returns the light of a flat cloud with some amount, of which a front has added some.
vec3 sheetUnderFront(float amount, float cloud) { return deckLight(cloud) * max(1.9 - 1.8 * amount, 0.4); }

// flatClouds returns the layer as a sheet: premultiplied light, and cover.
vec4 flatClouds(vec3 direction) {
	float range = (cloudBase() + CLOUD_SHEET_HEIGHT) / max(direction.y, 0.01);
	float cloud = airOver(direction.xz * range).cloud;
	float amount = cloudAmountOver(direction.xz * range, cloud);
	vec3 light = mix(uCloudLight, uCloudShade, saturate(amount * 4.0));
	return vec4(mix(light, sheetUnderFront(amount, cloud), deckShare(cloud)), 1.0) * (sheetCover(amount) * cloudFade(range));
}
