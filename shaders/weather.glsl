// The weather round the eye: draw.Weather. games/sandbox/internal/view/weather_light.go has the same curves for the eye's own place.
#include "air.glsl"

// Its first layer is an Air, and its second is the wetness, the snow cover, and that times the snow line in kilometres.
uniform sampler2DArray uWeatherMap;

const float WEATHER_MAP_METRES = 128.0 * 384.0;
// The map is known this many metres from the eye.
const float WEATHER_REACH = 21000.0;

// The thickest sandstorm takes this share of the sun.
const float SAND_SHADE = 0.8;

const vec3 LIGHTNING_COLOR = vec3(0.78, 0.82, 1.0);

// Air is the weather over a place. Each part runs from 0 to 1.
struct Air {
	float cloud, falling, sand, fog;
};

// hasWeather is a constant in a quick program that has no weather to draw, so that one pays for none of it.
bool hasWeather() {
#if defined(FAST) && !defined(WEATHER)
	return false;
#else
	return uHasWeather > 0.0;
#endif
}

// weatherLayer reads the map. Near the eye it gives way to the exact weather there.
vec4 weatherLayer(vec2 position, float layer, vec4 here) {
	if (!hasWeather()) {
		return vec4(0.0);
	}
	float range = length(position);
	vec4 mapped = textureLod(uWeatherMap, vec3(uWeatherMapPlace + position / WEATHER_MAP_METRES, layer), 0.0);
	mapped *= 1.0 - smoothstep(0.8 * WEATHER_REACH, WEATHER_REACH, range);
	return mix(here, mapped, uWeatherMapShare * smoothstep(60.0, 500.0, range));
}

Air airOver(vec2 position) {
	vec4 texel = weatherLayer(position, 0.0, uAirHere);
	return Air(texel.r, texel.g, texel.b, texel.a);
}

// fallenAt returns how wet and how snowy open ground is at a point.
vec2 fallenAt(vec3 position) {
	const float SLUSH_METRES = 40.0;
	vec4 texel = weatherLayer(position.xz, 1.0, uGroundHere);
	float snowLine = 1000.0 * texel.b / max(texel.g, 1e-3);
	float snow = texel.g * smoothstep(-SLUSH_METRES, SLUSH_METRES, position.y + uEye.y - snowLine);
	return vec2(texel.r * (1.0 - snow), snow);
}

// closedShare returns how far some cloud has closed the gaps of a fine day's sky.
float closedShare(float cloud) { return smoothstep(0.0, 0.78, cloud); }

// deckShare returns how far the clouds have become one deck, which no sun lights from within.
float deckShare(float cloud) { return smoothstep(0.25, 0.62, cloud); }

// deckBrightness returns the share of uOvercastColor that comes through a deck.
float deckBrightness(float cloud) { return mix(1.0, 0.2, smoothstep(0.5, 1.05, cloud)); }

vec3 deckLight(float cloud) { return uOvercastColor * deckBrightness(cloud); }

// sunUnder returns the share of the sun that comes through some air.
float sunUnder(Air air) { return mix(1.0, 0.04, smoothstep(0.3, 0.78, air.cloud)) * (1.0 - SAND_SHADE * air.sand); }

// sunPastWeather returns the sun at a place, as a multiple of uSunLight.
float sunPastWeather(vec2 position) { return hasWeather() ? sunUnder(airOver(position)) / uSunShare : 1.0; }

// lightningOn returns the light of a flash in the cloud or the rain at a point.
vec3 lightningOn(vec3 position) {
	const float SPREAD_METRES = 1100.0;
	vec2 apart = (position.xz - uLightningPlace.xz) / SPREAD_METRES;
	return LIGHTNING_COLOR * (uLightning / (1.0 + dot(apart, apart)));
}
