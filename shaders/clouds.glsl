// A layer of cloud: its shadow, a flat picture of it, and a march through it.
#include "air.glsl"

const float CLOUD_BASE = 1500.0; // metres above the sea
const float CLOUD_DEPTH = 900.0;
const float CLOUD_CLEARANCE = 700.0; // the layer stays this far above the eye
const float CLOUD_REACH = 38000.0;

uniform sampler3D uBillows;

float cloudBase() { return max(CLOUD_BASE - uEye.y, CLOUD_CLEARANCE); }

vec2 cloudMap(vec2 position) { return (position + uEye.xz) / WORLD_WRAP + uCloudDrift; }

// cloudAmount is positive where there is cloud, and about 0.3 in the heart of one.
float cloudAmount(vec4 noise) {
	return noise.r * 0.72 + noise.g * 0.28 - (1.0 - uCloudCover);
}

// cloudShadow returns the share of the sun that reaches a point.
float cloudShadow(vec3 position) {
	vec2 above = position.xz + uLightDirection.xz * ((cloudBase() + 200.0 - position.y) / max(uLightDirection.y, 0.25));
	return 1.0 - 0.52 * smoothstep(0.01, 0.09, cloudAmount(textureLod(uNoise, cloudMap(above), 0.0)));
}

float cloudFade(float range) { return 1.0 - smoothstep(0.15, 1.0, range / CLOUD_REACH); }

// flatClouds returns the layer as a sheet: premultiplied light, and cover.
vec4 flatClouds(vec3 direction) {
	float range = (cloudBase() + 200.0) / max(direction.y, 0.01);
	float amount = cloudAmount(textureLod(uNoise, cloudMap(direction.xz * range), 0.0));
	float cover = smoothstep(0.0, 0.07, amount) * cloudFade(range);
	return vec4(mix(uCloudLight, uCloudShade, saturate(amount * 4.0)), 1.0) * cover;
}

// cloudBody is cloudAmount in space: a flat underside, and a top that rises with the amount.
float cloudBody(vec3 position, float base) {
	float height = max(position.y - base, 0.0) / CLOUD_DEPTH;
	return cloudAmount(textureLod(uNoise, cloudMap(position.xz), 0.0)) - 0.26 * height * sqrt(height) - 0.08 * saturate(1.0 - height * 12.0);
}

const float BILLOW_REACH = 0.045; // the most that billows add to the body

float cloudDensity(vec3 position, float base, float body) {
	float billow = textureLod(uBillows, vec3(cloudMap(position.xz) * 11.0, (position.y - base) * (11.0 / WORLD_WRAP)), 0.0).r;
	return saturate((body + BILLOW_REACH + (billow - 1.0) * 0.11) * 20.0);
}

// deepClouds marches through the layer, and returns the same as flatClouds. It
// leaps over clear air, so that its steps are short where there is cloud.
vec4 deepClouds(vec3 direction, float offset) {
	const float EXTINCTION = 0.012; // for each metre
	const float LEAP = 2200.0;      // metres of clear air for each unit that the body is below zero
	float base = cloudBase();
	float start = base / max(direction.y, 0.001);
	float end = min((base + CLOUD_DEPTH) / max(direction.y, 0.001), CLOUD_REACH);
	float stride = (900.0 + start * 0.28) / uCloudSteps;
	float lining = 1.0 + 1.5 * pow(max(dot(direction, uLightDirection), 0.0), 14.0);
	vec3 light = vec3(0.0);
	float through = 1.0;
	float range = start + offset * stride;
	for (float i = 0.0; i < uCloudSteps && through > 0.03 && range < end; i += 1.0) {
		vec3 position = direction * range;
		float body = cloudBody(position, base);
		// Steps lengthen as they run out, so that the march always ends softly.
		float pace = stride * (1.0 + 5.0 * pow(i / uCloudSteps, 3.0));
		range += pace + max(-body - BILLOW_REACH, 0.0) * LEAP;
		float density = body > -BILLOW_REACH ? cloudDensity(position, base, body) : 0.0;
		if (density > 0.0) {
			vec3 near = position + uLightDirection * 80.0;
			float depth = cloudDensity(near, base, cloudBody(near, base)) + saturate(cloudBody(position + uLightDirection * 280.0, base) * 12.0) * 1.4;
			vec3 shade = uCloudShade * (0.85 + 0.9 * (position.y - base) / CLOUD_DEPTH);
			float caught = 1.0 - exp(-density * EXTINCTION * pace);
			light += mix(shade, uCloudLight * lining, exp(-depth * 1.15)) * (through * caught);
			through *= 1.0 - caught;
		}
	}
	return vec4(light, 1.0 - through) / max(1.0 - through, 0.97) * cloudFade(start);
}
