// Draws the sky where nothing else was drawn: gradient, stars, sun, moon and clouds. sky.vert says what it receives.
#include "effects.glsl"
#include "aurora.glsl"
#include "night_sky.glsl"
#include "veil.glsl"

noperspective in vec3 vRay;
noperspective in vec3 vHeavens;
#ifdef FAST
noperspective in vec3 vSky;
noperspective in vec3 vCloud;
flat in vec3 vCloudLight;
flat in vec3 vCloudShade;
#ifdef WEATHER
noperspective in vec4 vVeil;
flat in vec3 vDeck;
noperspective in vec3 vFront;
noperspective in vec2 vBearing;
#endif
#endif

out vec4 oColor;

// nightSky returns the stars, the moon and any aurora.
vec3 nightSky(float height) {
#ifdef NIGHT
	// With no sun, the stars stand still and there is no moon.
	vec3 direction = uSunDirection == vec3(0.0) ? normalize(vRay) : normalize(vHeavens);
	vec3 light = starsAndMoon(direction, height);
#if defined(SKYGLOW) || !defined(FAST)
	if (uAurora > 0.0) {
		light += aurora(normalize(vRay));
	}
#endif
	return light;
#else
	return vec3(0.0);
#endif
}

#ifdef FAST

#ifdef WEATHER
// frontedSky returns a display colour with the clouds over it, and what falls from them. Noise is that of the clouds.
vec3 frontedSky(vec3 color, vec4 noise, float height) {
	float amount = cloudAmount(noise) + vFront.x;
	float cover = amount > 0.0 ? saturate(0.55 + amount * 12.0) * saturate(height * 7.0 - 0.45) : 0.0;
	vec3 fair = mix(vCloudLight, vCloudShade, saturate(amount * 4.0));
	vec3 deck = vDeck * (vFront.z * max(1.55 - 1.05 * amount, 0.72));
	color = mix(color, mix(fair, deck, saturate(vFront.y * (0.7 + amount * 2.0) - 0.1)), cover);
	// The vertices are too far apart for the streaks of a curtain of rain.
	float streak = texelFetch(uNoise, ivec2(vBearing) & 255, 0).g - 0.5;
	color = mix(color, vVeil.rgb, saturate(vVeil.a + streak * vVeil.a * (1.05 - vVeil.a)));
#if defined(SKYGLOW) && !defined(NIGHT)
	// A square root stands in for the display's curve.
	color += sqrt(uSunLight / uSunShare) * bowColor(dot(normalize(vRay), uSunDirection)) * (0.25 * uRainbow);
#endif
	return color;
}
#endif

// The clouds are one texel of noise to a square, which takes a single fetch.
void main() {
	const int NOISE_TEXELS = 256;
	const vec3 SUN_COLOR = vec3(1.0, 0.85, 0.55);
	float height = vCloud.z * float(NOISE_TEXELS);
	bool isOnSun = max(abs(vHeavens.x), abs(vHeavens.y)) < SUN_SIZE * vHeavens.z && height > 0.0;
	vec3 sun = isOnSun ? SUN_COLOR : vec3(0.0);
	vec3 color = vSky + (nightSky(height) + sun) * (1.0 - uFogOwnColor);

	vec4 noise = texelFetch(uNoise, ivec2(vCloud.xy / vCloud.z) & (NOISE_TEXELS - 1), 0);
#ifdef WEATHER
	oColor = vec4(frontedSky(color, noise, height), 1.0);
#else
	float amount = cloudAmount(noise);
	float cover = 0.0;
	if (amount > 0.0) {
		cover = saturate(0.55 + amount * 12.0) * saturate(height * 7.0 - 0.45);
	}
	vec3 cloud = mix(vCloudLight, vCloudShade, saturate(amount * 4.0));
	oColor = vec4(mix(color, cloud, cover), 1.0);
#endif
}

#else

// clouds.frag draws this at half size.
uniform sampler2D uClouds;

// marchedClouds returns their premultiplied light and their cover. Its four taps smooth the march's dither away.
vec4 marchedClouds() {
	vec2 uv = gl_FragCoord.xy / uScenePixels;
	bool isSteadied = uTemporal > 0.0 && uResolvedPixels == uScenePixels;
	vec2 aside = (isSteadied ? 0.5 : 1.0) / uScenePixels;
	vec4 sum = textureLod(uClouds, uv - aside, 0.0) + textureLod(uClouds, uv + aside, 0.0);
	aside.x = -aside.x;
	return (sum + textureLod(uClouds, uv - aside, 0.0) + textureLod(uClouds, uv + aside, 0.0)) * 0.25;
}

void main() {
	vec3 ray = normalize(vRay);
	vec3 direction = vHeavens / length(vRay);
	const vec3 LOW_SUN = vec3(1.0, 0.36, 0.08);
	const vec3 HIGH_SUN = vec3(1.0, 0.9, 0.7);
	vec3 sunColor = mix(LOW_SUN, HIGH_SUN, saturate(uSunDirection.y * 3.0));
	float face = roundedSquare(direction.xy, SUN_SIZE) * step(0.001, direction.z) * 22.0;
	float halo = pow(saturate(direction.z), 380.0) * 0.8;
	float aboveHorizon = saturate(ray.y * 40.0);
	vec3 color = clearSky(ray) + nightSky(ray.y) + sunColor * ((face + halo) * aboveHorizon);
	if (uCloudCover > 0.0 || hasWeather()) {
		vec4 clouds = uCloudSteps > 0.0 ? marchedClouds() : flatClouds(ray);
		color = color * (1.0 - clouds.a) + clouds.rgb;
	}
	// The fog of a cave hides the sky only once it is at its thickest, so that the cave's mouth dazzles.
	float hidden = uFogOwnColor * uFogOwnColor;
	oColor = vec4(mix(color, uFogColor, hidden * hidden), 1.0);
}

#endif
