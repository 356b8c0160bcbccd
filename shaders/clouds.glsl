// A layer of cloud: its shadow, a flat picture of it, and a march through it. Lengths are in metres.
#include "air.glsl"

const float CLOUD_BASE = 1500.0;
const float CLOUD_DEPTH = 900.0;
// The layer stays this far above the eye, however high that goes.
const float CLOUD_CLEARANCE = 700.0;
const float CLOUD_REACH = 38000.0;
// Billows add at most this much to the body of a cloud.
const float BILLOW_REACH = 0.045;

uniform sampler3D uBillows;

// cloudBase returns the height of the layer's underside above the eye.
float cloudBase() { return max(CLOUD_BASE - uEye.y, CLOUD_CLEARANCE); }

// cloudMap returns where in uNoise the cloud over a place is.
vec2 cloudMap(vec2 position) { return (position + uEye.xz) / WORLD_WRAP + uCloudDrift; }

// cloudAmount is positive where there is cloud, and about 0.3 in the heart of one.
float cloudAmount(vec4 noise) {
	return noise.r * 0.72 + noise.g * 0.28 - (1.0 - uCloudCover);
}

float cloudAmountOver(vec2 position) { return cloudAmount(textureLod(uNoise, cloudMap(position), 0.0)); }

// A flat picture of the layer lies this far above its underside.
const float CLOUD_SHEET_HEIGHT = 200.0;

// cloudShadow returns the share of the sun that reaches a point.
float cloudShadow(vec3 position) {
	const float DARKEST = 0.52;
	float toSheet = (cloudBase() + CLOUD_SHEET_HEIGHT - position.y) / max(uLightDirection.y, 0.25);
	float amount = cloudAmountOver(position.xz + uLightDirection.xz * toSheet);
	return 1.0 - DARKEST * smoothstep(0.01, 0.09, amount);
}

float cloudFade(float range) { return 1.0 - smoothstep(0.15, 1.0, range / CLOUD_REACH); }

// flatClouds returns the layer as a sheet: premultiplied light, and cover.
vec4 flatClouds(vec3 direction) {
	float range = (cloudBase() + CLOUD_SHEET_HEIGHT) / max(direction.y, 0.01);
	float amount = cloudAmountOver(direction.xz * range);
	float cover = smoothstep(0.0, 0.07, amount) * cloudFade(range);
	return vec4(mix(uCloudLight, uCloudShade, saturate(amount * 4.0)), 1.0) * cover;
}

// cloudBody is cloudAmount in space: a flat underside, and a top that rises with the amount.
float cloudBody(vec3 position, float base) {
	float height = max(position.y - base, 0.0) / CLOUD_DEPTH;
	float towardsTop = 0.26 * height * sqrt(height);
	float towardsUnderside = 0.08 * saturate(1.0 - height * 12.0);
	return cloudAmountOver(position.xz) - towardsTop - towardsUnderside;
}

// cloudDensity carves billows into the body, and runs from 0 to 1.
float cloudDensity(vec3 position, float base, float body) {
	// The billows repeat this many times across the map of the clouds.
	const float REPEATS = 11.0;
	vec3 place = vec3(cloudMap(position.xz) * REPEATS, (position.y - base) * (REPEATS / WORLD_WRAP));
	float billow = textureLod(uBillows, place, 0.0).r;
	return saturate((body + BILLOW_REACH + (billow - 1.0) * 0.11) * 20.0);
}

// lightInCloud returns the light at a point of a cloud, from how much cloud two samples find towards the sun.
vec3 lightInCloud(vec3 position, float base, float silverLining) {
	vec3 near = position + uLightDirection * 80.0;
	vec3 far = position + uLightDirection * 280.0;
	float depth = cloudDensity(near, base, cloudBody(near, base)) + saturate(cloudBody(far, base) * 12.0) * 1.4;
	vec3 shade = uCloudShade * (0.85 + 0.9 * (position.y - base) / CLOUD_DEPTH);
	return mix(shade, uCloudLight * silverLining, exp(-depth * 1.15));
}

// deepClouds marches through the layer, and returns the same as flatClouds. It leaps over clear
// air, so that its steps are short where there is cloud. Offset is the share of a step at which it starts.
vec4 deepClouds(vec3 direction, float offset) {
	const float EXTINCTION_PER_METRE = 0.012;
	// There is this much clear air for each unit that the body is below zero.
	const float LEAP = 2200.0;
	// The march ends once a cloud lets less than this through.
	const float OPAQUE = 0.03;
	float base = cloudBase();
	float start = base / max(direction.y, 0.001);
	float end = min((base + CLOUD_DEPTH) / max(direction.y, 0.001), CLOUD_REACH);
	float firstStep = (900.0 + start * 0.28) / uCloudSteps;
	float silverLining = 1.0 + 1.5 * pow(max(dot(direction, uLightDirection), 0.0), 14.0);

	vec3 light = vec3(0.0);
	float through = 1.0;
	float range = start + offset * firstStep;
	for (float i = 0.0; i < uCloudSteps && through > OPAQUE && range < end; i += 1.0) {
		vec3 position = direction * range;
		float body = cloudBody(position, base);
		// Steps lengthen as they run out, so that the march always ends softly.
		float stepLength = firstStep * (1.0 + 5.0 * pow(i / uCloudSteps, 3.0));
		range += stepLength + max(-body - BILLOW_REACH, 0.0) * LEAP;
		float density = 0.0;
		if (body > -BILLOW_REACH) {
			density = cloudDensity(position, base, body);
		}
		if (density > 0.0) {
			float caught = 1.0 - exp(-density * EXTINCTION_PER_METRE * stepLength);
			light += lightInCloud(position, base, silverLining) * (through * caught);
			through *= 1.0 - caught;
		}
	}
	return vec4(light, 1.0 - through) / max(1.0 - through, 0.97) * cloudFade(start);
}
