// The rain, snow, sand and fog that fill the air along a ray, and the rainbow in it.
#include "clouds.glsl"
#include "near_map.glsl"

// These are the light that a metre of the thickest of each takes. view/weather_light.go has them too.
const float RAIN_PER_METRE = 1.0 / 520.0;
const float SNOW_PER_METRE = 1.0 / 210.0;
const float SAND_PER_METRE = 1.0 / 42.0;
const float FOG_PER_METRE = 1.0 / 80.0;
// A sandstorm's wall is this many metres high, and fog thins by 1/e in the second above its top.
const float SAND_HEIGHT = 900.0;
const float FOG_THINNING = 14.0;

const vec3 SAND_COLOR = vec3(0.7, 0.43, 0.2);

// Veil is the light that a metre of something takes, and the light that it gives in its place.
struct Veil {
	float density;
	vec3 light;
};

// billowsInWind returns lumps from 0 to 1 that repeat after some metres, and blow along with the air.
float billowsInWind(vec3 position, vec3 metres) {
#ifdef FAST
	return 0.5;
#else
	return textureLod(uBillows, (position + uEye - vec3(uBlown.x, 0.0, uBlown.y)) / metres, 0.0).r;
#endif
}

// fallingVeil hangs from the clouds in streaks, which trail behind them. Near the eye it comes in gusts.
Veil fallingVeil(vec3 position, float range, Air air, vec3 sunlight) {
	const float TRAIL = 0.025;
	float belowClouds = cloudBase() - position.y;
	float snowy = uSnow / max(uSnow + uRain, 1e-3) * (1.0 - smoothstep(300.0, 1500.0, range));
	float density = air.falling * air.falling * mix(RAIN_PER_METRE, SNOW_PER_METRE, snowy);
#ifndef FAST
	float streaks = textureLod(uNoise, cloudMap(position.xz + uWind * (TRAIL * belowClouds)) * 4.0, 0.0).g;
	float curtain = (0.25 + 1.9 * smoothstep(0.35, 0.8, streaks)) * (1.0 + smoothstep(1200.0, 4000.0, range));
	float gusts = billowsInWind(position, vec3(128.0, 256.0, 128.0));
	density *= mix(0.2 + 1.6 * smoothstep(0.25, 0.75, gusts), curtain, smoothstep(200.0, 900.0, range));
#endif
	// Above the eye it is drawn thinner than it is, so that the deck shows overhead. A curtain that is seen from outside is left whole.
	float whole = smoothstep(1500.0, 4000.0, length(position.xz)) * (1.0 - smoothstep(0.1, 0.55, uAirHere.y));
	density *= mix(1.0, 0.04, smoothstep(0.0, 220.0, position.y) * (1.0 - whole));
	density *= smoothstep(-300.0, 0.0, belowClouds);
	return Veil(density, deckLight(air.cloud) * mix(0.95, 1.3, snowy) + sunlight * 0.07 + lightningOn(position) * 0.16);
}

// sandInside is positive within a sandstorm, whose wall and top are made of billows.
float sandInside(vec3 position, float sand) {
	float lumps = billowsInWind(position, vec3(2048.0)) * 0.65 + billowsInWind(position, vec3(1024.0)) * 0.35;
	float height = max(position.y + uEye.y, 0.0) / SAND_HEIGHT;
	return sand * (0.4 + 1.1 * lumps) - height * height - 0.5 * (1.0 - lumps) * (1.0 - sand);
}

// sandVeil is lit where there is less sand towards the sun.
Veil sandVeil(vec3 position, float range, Air air, vec3 direction) {
	const float SHADING_METRES = 110.0;
	float inside = sandInside(position, air.sand);
	vec3 sunward = position + uLightDirection * SHADING_METRES;
	float shading = sandInside(sunward, airOver(sunward.xz).sand);
	float gusts = mix(billowsInWind(position, vec3(128.0, 64.0, 128.0)), 0.5, smoothstep(60.0, 200.0, range));
	// From afar the wall has a sharp edge, though it comes on gently.
	float edge = mix(0.35, 0.07, smoothstep(200.0, 900.0, range));
	float density = SAND_PER_METRE * smoothstep(0.0, edge, inside) * (0.1 + 1.8 * smoothstep(0.3, 0.7, gusts));
	float towardsSun = saturate(dot(direction, uLightDirection));
	float sunlit = 0.1 + 0.45 * exp(-9.0 * max(shading + 0.04, 0.0)) + 0.22 * pow(towardsSun, 12.0);
	vec3 light = uOvercastColor * 0.7 + uSunLight * (sunlit / (1.0 - SAND_SHADE * uAirHere.z));
	// The hollows between its billows and its foot see less of the sky.
	float open = 0.25 + 0.8 * billowsInWind(position, vec3(1024.0)) + 0.6 * saturate((position.y + uEye.y) / SAND_HEIGHT);
	return Veil(density, SAND_COLOR * light * ((0.45 + 1.1 * gusts) * mix(1.0, open, smoothstep(200.0, 900.0, range))));
}

// fogAbove returns the metres of full fog that all the fog above a height amounts to.
float fogAbove(float height) {
	float under = (uFogTop - height) / FOG_THINNING;
	return FOG_THINNING * (max(under, 0.0) + log(1.0 + exp(-abs(under))));
}

// fogVeil is the mean over a stretch of a ray between two heights, since a long step could miss so thin a layer.
Veil fogVeil(vec3 position, vec2 heights, Air air, vec3 direction) {
	float low = min(heights.x, heights.y);
	float rise = max(abs(heights.y - heights.x), 1.0);
	float thickness = saturate((fogAbove(low) - fogAbove(low + rise)) / rise);
	float wisps = billowsInWind(position, vec3(256.0, 64.0, 256.0));
	float towardsSun = saturate(0.5 + 0.5 * dot(direction, uLightDirection));
	vec3 light = uOvercastColor * 0.85 + uSunLight * (0.16 + 0.3 * pow(towardsSun, 10.0));
	return Veil(FOG_PER_METRE * air.fog * air.fog * thickness * (0.25 + 1.5 * wisps), light);
}

// veilAt adds up all that is in the air at a point of a ray, given the heights between which its step runs.
Veil veilAt(vec3 direction, float range, vec2 heights, Air air) {
	vec3 position = direction * range;
	Veil sum = Veil(0.0, vec3(0.0));
	Veil part = sum;
	if (air.falling > 0.0) {
		part = fallingVeil(position, range, air, uSunLight * (sunUnder(air) / uSunShare));
		sum = Veil(part.density, part.light * part.density);
	}
	if (air.sand > 0.0) {
		part = sandVeil(position, range, air, direction);
		sum = Veil(sum.density + part.density, sum.light + part.light * part.density);
	}
	if (air.fog > 0.0) {
		part = fogVeil(position, heights, air, direction);
		sum = Veil(sum.density + part.density, sum.light + part.light * part.density);
	}
	return Veil(sum.density, sum.light / max(sum.density, 1e-12));
}

// isIndoors is of no use to the quick pipeline, which marches only to the sky.
bool isIndoors(vec3 position) {
#ifdef FAST
	return false;
#else
	Roof roof = roofOver(position);
	return roof.isKnown && roof.top > position.y;
#endif
}

// veilAlong returns the premultiplied light and the cover of the weather along a ray. Offset is the share of a step at which it looks.
vec4 veilAlong(vec3 direction, float metres, float offset) {
	const int MOST_STEPS = 72;
	const float OPAQUE = 0.004;
	metres = min(metres, min(WEATHER_REACH, (cloudBase() + 300.0) / max(direction.y, 1e-3)));
	vec3 light = vec3(0.0);
	float through = 1.0;
	float start = 0.0;
	float meanRange = 0.0;
	bool isAtWall = false;
	for (int i = 0; i < MOST_STEPS && start < metres && through > OPAQUE; i++) {
		// Steps lengthen with distance, but are short where they have a sandstorm's billows to find.
		float stride = min(2.0 + 0.5 * start, isAtWall ? 25.0 + 0.016 * start : 220.0 + 0.06 * start);
		stride = min(stride, metres - start);
		float range = start + stride * offset;
		Air air = airOver(direction.xz * range);
		bool wasAtWall = isAtWall;
		isAtWall = air.sand > 0.0 && direction.y * start + uEye.y < 1.3 * SAND_HEIGHT && i < MOST_STEPS - 12;
		if (isAtWall && !wasAtWall && stride > 100.0) {
			continue;
		}
		Veil veil = veilAt(direction, range, direction.y * vec2(start, start + stride), air);
		float caught = isIndoors(direction * range) ? 0.0 : through * (1.0 - exp(-veil.density * stride));
		light += veil.light * caught;
		meanRange += range * caught;
		through -= caught;
		start += stride;
	}
	float cover = through > OPAQUE ? 1.0 - through : 1.0;
	light *= cover / max(1.0 - through, 1e-6);
	// The haze in front of a distant curtain turns it blue. It is weaker than that on the land, or none would be seen coming.
	meanRange /= max(1.0 - through, 1e-6);
	float hazed = 0.75 * (1.0 - exp(-meanRange / 14000.0));
	return vec4(mix(light, mix(clearSky(direction), uZenithColor, 0.35) * (0.7 * cover), hazed), cover);
}

// spectrum runs from violet at 0 to red at 1, and is black outside those.
vec3 spectrum(float share) {
	vec3 apart = (share - vec3(0.76, 0.52, 0.28)) / vec3(0.2, 0.2, 0.22);
	float violet = (share - 0.12) / 0.13;
	return exp(-apart * apart) * vec3(1.0, 0.8, 0.9) + vec3(0.25, 0.0, 0.2) * exp(-violet * violet);
}

// bowColor returns the two bows and the bright sky within them, given the cosine of the angle from the sun.
vec3 bowColor(float towardsSun) {
	float angle = degrees(acos(clamp(-towardsSun, -1.0, 1.0)));
	float within = smoothstep(20.0, 39.0, angle) * (1.0 - smoothstep(39.0, 41.0, angle));
	return spectrum((angle - 39.2) / 3.8) + 0.22 * spectrum((54.5 - angle) / 5.0) + 0.13 * within;
}

// rainbow returns its light in front of something that is some metres off. It is brightest against rain.
vec3 rainbow(vec3 direction, float metres, float veilCover) {
	const float DEPTH_METRES = 900.0;
	float strength = uRainbow * smoothstep(0.0, DEPTH_METRES, metres) * (0.08 + 0.1 * veilCover);
	return bowColor(dot(direction, uSunDirection)) * (uSunLight / uSunShare) * strength;
}
