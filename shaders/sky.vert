// Covers the picture with a grid at the far plane. A FAST program colours its vertices.
#include "cameras.glsl"
#include "grid.glsl"
#include "night_sky.glsl"
#include "tone.glsl"
#include "veil.glsl"

// vRay goes from the eye, and vHeavens is the same ray in the frame that turns with the sun.
noperspective out vec3 vRay;
noperspective out vec3 vHeavens;
#ifdef FAST
noperspective out vec3 vSky;
// vCloud, divided by its z, is the texel of uNoise where the ray meets the clouds.
noperspective out vec3 vCloud;
flat out vec3 vCloudLight;
flat out vec3 vCloudShade;
#ifdef WEATHER
// vVeil is the display colour and the cover of rain, sand and fog. vDeck is the display colour of a front's thinnest cloud.
noperspective out vec4 vVeil;
flat out vec3 vDeck;
// vFront is what a front adds to the clouds, the weather's cloud, and the brightness of its deck.
// vBearing is the texel of uNoise for a curtain of rain.
noperspective out vec3 vFront;
noperspective out vec2 vBearing;
#endif
#endif

// The rain or fog at the eye is taken to be this many metres deep.
const float MURK_DEPTH = 70.0;

void main() {
	vec2 screen = gridCorner(gl_VertexID);
	vec2 unjittered = screen - 2.0 * uJitter;
	vRay = uForward + uRight * unjittered.x + uUp * unjittered.y;
	vHeavens = heavens(vRay);
	gl_Position = vec4(screen, 1.0, 1.0);
#ifdef FAST
	vSky = toDisplay(mix(clearSky(normalize(vRay)), uFogColor, uFogOwnColor));
	const float NOISE_TEXELS = 256.0;
	// Whole turns of the noise change nothing, and keep the texel from being negative.
	vec2 overhead = cloudMap(vec2(0.0)) + 64.0;
	vec2 aside = vRay.xz * ((cloudBase() + CLOUD_SHEET_HEIGHT) / WORLD_WRAP);
	vCloud = vec3(overhead * vRay.y + aside, vRay.y / NOISE_TEXELS);
	vCloudLight = mix(toDisplay(uCloudLight), vSky, uFogOwnColor);
	vCloudShade = mix(toDisplay(mix(uCloudShade, uCloudLight, 0.3)), vSky, uFogOwnColor);
#ifdef WEATHER
	// Below the horizon there is only land, which has the haze of the horizon.
	vec3 direction = normalize(vec3(vRay.x, max(vRay.y, 0.01), vRay.z));
	vec4 veil = veilAlong(direction, 1e6, 0.5);
	float nearCover = 1.0 - exp(-uMurk * MURK_DEPTH / max(direction.y, 0.03));
	// What is near must have the colour into which the haze fades the land.
	vec3 light = mix(veil.rgb / max(veil.a, 1e-4), clearSky(direction), nearCover);
	vVeil = vec4(toDisplay(light), max(veil.a, nearCover) * (1.0 - uFogOwnColor));
	vDeck = mix(toDisplay(uOvercastColor + uLightning * LIGHTNING_COLOR), vSky, uFogOwnColor);
	// Under a front the plain sky is grey, and so must be the clouds beyond it.
	float greyed = 0.8 * deckShare(uOvercast);
	vCloudLight = mix(vCloudLight, toDisplay(deckLight(uOvercast) * 1.5), greyed);
	vCloudShade = mix(vCloudShade, toDisplay(deckLight(uOvercast)), greyed);
	float cloud = airOver(direction.xz * ((cloudBase() + CLOUD_SHEET_HEIGHT) / direction.y)).cloud;
	vFront = vec3(addedCover(cloud), cloud, sqrt(deckBrightness(cloud)));
	vBearing = normalize(direction.xz + 1e-5) * 200.0 + 256.0;
	// The far land fades into the plain sky, so that must show at the horizon.
	vVeil.rgb = mix(vSky, vVeil.rgb, saturate(0.3 + direction.y * 9.0));
#endif
#endif
}
