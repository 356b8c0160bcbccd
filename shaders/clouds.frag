// Marches through the clouds at half size, wherever the sky shows. It writes premultiplied light and cover, for sky.frag.
// It receives vUV from screen.vert.
#include "cloud_shape.glsl"
#include "effects.glsl"

uniform sampler2D uSceneDepth;

in vec2 vUV;
out vec4 oColor;

// isNearSky reports whether the sky shows in any of the 36 pixels of the scene that this one is blended into.
bool isNearSky() {
	vec4 furthest = vec4(0.0);
	for (int i = 0; i < 9; i++) {
		furthest = max(furthest, textureGather(uSceneDepth, vUV + vec2(i % 3 - 1, i / 3 - 1) * 2.0 / uScenePixels));
	}
	return any(greaterThanEqual(furthest, vec4(1.0)));
}

// cloudLightDirection points at the sun until well after it has set, so that it lights the clouds from below. It then swings to the moon.
vec3 cloudLightDirection() {
	if (uSunDirection == vec3(0.0)) {
		return uLightDirection;
	}
	float night = smoothstep(0.09, 0.22, -uSunDirection.y);
	return normalize(uSunDirection * (1.0 - 2.0 * night) + vec3(0.0, 4.0 * night * (1.0 - night), 0.0));
}

// frayed returns the density at a place that is some way inside the carved body, once small billows have been cut from it too.
float frayed(vec3 place, float inside) {
	return saturate((inside - 0.08 * max(0.68 - billows(place, 37.0), 0.0)) * 55.0);
}

// CloudPoint is a point of a ray that lies in cloud.
struct CloudPoint {
	// The first is in the drifting clouds, and the second is measured from the eye.
	vec3 place, position;
	// The second is that of the weather there.
	float density, cloud;
};

// shadeInDeck returns the light in a front where no sun comes. It is darkest in the lumps that hang under thick cloud.
vec3 shadeInDeck(CloudPoint point) {
	float thickness = cloudAmount(textureLod(uNoise, point.place.xz / WORLD_WRAP, 0.0)) + addedCover(point.cloud);
	vec3 underside = sheetUnderFront(thickness, point.cloud) * (0.5 + 0.85 * saturate(point.place.y / LUMP_DEPTH));
	vec3 flank = mix(underside, uCloudShade * 1.15, smoothstep(LUMP_DEPTH, 0.7 * STORM_DEPTH, point.place.y));
	return flank + lightningOn(point.position) * (0.3 + point.place.y / LUMP_DEPTH / (1.0 + point.place.y / CLOUD_DEPTH));
}

// lightInCloud returns the light at a point, from how much cloud three samples find towards the sun.
vec3 lightInCloud(CloudPoint point, vec3 toLight, float silverLining) {
	vec3 place = point.place;
	vec3 near = place + toLight * 45.0;
	float depth = point.density * 0.15 + frayed(near, carved(near, cloudBody(near, point.cloud))) * 0.7;
	depth += cloudDensity(place + toLight * 170.0, point.cloud) * 0.9;
	vec3 shade = uCloudShade * (0.72 + 0.9 * min(place.y / CLOUD_DEPTH, 1.0));
	float cloudBeyond = point.cloud;
	if (hasWeather()) {
		// A front shades itself from much further off than a cloud does.
		const float FAR_METRES = 1100.0;
		cloudBeyond = airOver(point.position.xz + toLight.xz * 420.0).cloud;
		vec3 far = place + toLight * FAR_METRES;
		float farCloud = airOver(point.position.xz + toLight.xz * FAR_METRES).cloud;
		depth += 4.0 * deckShare(farCloud) * (1.0 - smoothstep(0.4, 0.9, far.y / cloudDepth(farCloud)));
		// Its lower flanks lie in the shadow of its overhang.
		depth += 1.6 * smoothstep(0.15, 0.55, cloudBeyond) * (1.0 - smoothstep(100.0, 1500.0, place.y));
		shade = mix(shade, shadeInDeck(point), deckShare(point.cloud));
	}
	depth += saturate(cloudBody(place + toLight * 420.0, cloudBeyond) * 12.0) * 1.1;
	// Light that has been scattered many times goes deeper, and has lost its direction.
	float direct = exp(-depth * 1.3);
	float scattered = exp(-depth * 0.55);
	return mix(shade, uCloudLight, 0.68 * direct + 0.32 * scattered * scattered) + uCloudLight * (silverLining * direct);
}

// deepClouds leaps over clear air, so that its steps are short where there is cloud. Offset is the share of a step at which it starts.
vec4 deepClouds(vec3 direction, float offset) {
	// There is this much clear air for each unit that the body is below zero.
	const float LEAP = 2200.0;
	// A front may stand behind clear air, and then no leap is longer than this.
	const float LONGEST_LEAP = 800.0;
	// The march ends once a cloud lets less than this through.
	const float OPAQUE = 0.03;
	float start = cloudBase() / max(direction.y, 0.001);
	float longestLeap = hasWeather() ? LONGEST_LEAP * (0.6 + 0.4 * offset) : 1e6;
	float end = min((cloudBase() + (hasWeather() ? STORM_DEPTH : CLOUD_DEPTH)) / max(direction.y, 0.001), cloudReach());
	float firstStep = (900.0 + start * 0.28) / uCloudSteps;
	vec3 eye = cloudPlace(vec3(0.0));
	vec3 toLight = cloudLightDirection();
	float towardsLight = max(dot(direction, toLight), 1e-4);
	float silverLining = (0.8 * pow(towardsLight, 8.0) + 2.5 * pow(towardsLight, 60.0)) * (1.0 + 4.0 * uStars);

	vec3 light = vec3(0.0);
	float through = 1.0;
	float leap = 0.0;
	float range = start + offset * firstStep;
	for (float i = 0.0; i < uCloudSteps && through > OPAQUE && range < end; i += 1.0) {
		vec3 place = eye + direction * range;
		vec3 position = direction * range;
		float cloud = airOver(position.xz).cloud;
		float body = cloudBody(place, cloud);
		// Steps lengthen as they run out, so that the march always ends softly.
		float spent = i / uCloudSteps;
		float stepLength = firstStep * (1.0 + 5.0 * spent * spent * spent);
		if (cloud > 0.1 && body > -BILLOW_REACH && leap > 0.5 * stepLength) {
			// The leap has ended somewhere within a front. Going back, to come on in shorter ones, finds its wall.
			range -= leap;
			longestLeap = leap / 3.0;
			leap = 0.0;
			continue;
		}
		leap = clamp((-body - BILLOW_REACH) * LEAP, 0.0, longestLeap);
		longestLeap *= hasWeather() && longestLeap < LONGEST_LEAP ? 1.2 : 1.0;
		range += stepLength + leap;
		float inside = body > -BILLOW_REACH ? carved(place, body) : 0.0;
		if (inside > 0.0) {
			float density = frayed(place, inside);
			float caught = 1.0 - exp(-density * CLOUD_EXTINCTION_PER_METRE * stepLength);
			light += lightInCloud(CloudPoint(place, position, density, cloud), toLight, silverLining) * (through * caught);
			through *= 1.0 - caught;
		}
	}
	return vec4(light, 1.0 - through) / max(1.0 - through, 1.0 - OPAQUE) * cloudFade(start);
}

void main() {
	vec3 direction = normalize(rayThrough(vUV));
	oColor = vec4(0.0);
	if (direction.y > 0.0 && isNearSky()) {
		oColor = deepClouds(direction, frameDither(gl_FragCoord.xy));
	}
}
