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
	return noise.r * 0.72 + noise.g * 0.28 - (0.74 - 0.4 * uCloudCover);
}

// cloudShadow returns the share of the sun that reaches a point.
float cloudShadow(vec3 position) {
	vec2 above = position.xz + uLightDirection.xz * ((cloudBase() + 200.0 - position.y) / max(uLightDirection.y, 0.25));
	return 1.0 - 0.62 * smoothstep(0.01, 0.09, cloudAmount(textureLod(uNoise, cloudMap(above), 0.0)));
}

float cloudFade(float range) { return 1.0 - smoothstep(0.15, 1.0, range / CLOUD_REACH); }

// flatClouds returns the layer as a sheet: premultiplied light, and cover.
vec4 flatClouds(vec3 direction) {
	float range = (cloudBase() + 200.0) / max(direction.y, 0.01);
	float amount = cloudAmount(textureLod(uNoise, cloudMap(direction.xz * range), 0.0));
	float cover = smoothstep(0.0, 0.07, amount) * cloudFade(range);
	return vec4(mix(uCloudLight, uCloudShade, saturate(amount * 4.0)), 1.0) * cover;
}

float cloudDensity(vec3 position, float base) {
	float height = (position.y - base) / CLOUD_DEPTH;
	vec2 map = cloudMap(position.xz);
	// A flat underside, and a top that rises with the amount.
	float amount = cloudAmount(textureLod(uNoise, map, 0.0)) - 0.26 * height * sqrt(max(height, 0.0)) - 0.1 * saturate(1.0 - height * 9.0);
	if (amount < -0.04) {
		return 0.0;
	}
	float billow = textureLod(uBillows, vec3(map * 11.0, height * 0.6), 0.0).r;
	return saturate((amount + (billow - 0.6) * 0.1) * 24.0);
}

// deepClouds marches through the layer, and returns the same as flatClouds.
vec4 deepClouds(vec3 direction, float offset) {
	const float EXTINCTION = 0.011; // for each metre
	const float LONGEST_MARCH = 7000.0;
	float base = cloudBase();
	float start = base / max(direction.y, 0.001);
	if (start > CLOUD_REACH) {
		return vec4(0.0);
	}
	float stride = min(CLOUD_DEPTH / direction.y, LONGEST_MARCH) / uCloudSteps;
	float toward = max(dot(direction, uLightDirection), 0.0);
	float lining = 1.0 + 1.4 * pow(toward, 12.0);
	vec3 light = vec3(0.0);
	float through = 1.0;
	for (float i = 0.0; i < uCloudSteps && through > 0.03; i += 1.0) {
		vec3 position = direction * (start + (i + offset) * stride);
		float density = cloudDensity(position, base);
		if (density > 0.0) {
			float depth = cloudDensity(position + uLightDirection * 90.0, base) * 0.9 + cloudDensity(position + uLightDirection * 300.0, base) * 1.3;
			float height = (position.y - base) / CLOUD_DEPTH;
			vec3 shade = uCloudShade * (0.8 + 0.9 * height);
			float caught = 1.0 - exp(-density * EXTINCTION * stride);
			light += mix(shade, uCloudLight * lining, exp(-depth * 1.25)) * (through * caught);
			through *= 1.0 - caught;
		}
	}
	return vec4(light, 1.0 - through) / max(1.0 - through, 0.97) * cloudFade(start);
}
