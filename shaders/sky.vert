// Covers the picture with a grid at the far plane. A FAST program colours its vertices.
#include "cameras.glsl"
#include "grid.glsl"
#include "night_sky.glsl"
#include "tone.glsl"

// vRay goes from the eye, and vHeavens is the same ray in the frame that turns with the sun.
noperspective out vec3 vRay;
noperspective out vec3 vHeavens;
#ifdef FAST
noperspective out vec3 vSky;
// vCloud, divided by its z, is the texel of uNoise where the ray meets the clouds.
noperspective out vec3 vCloud;
flat out vec3 vCloudLight;
flat out vec3 vCloudShade;
#endif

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
#endif
}
