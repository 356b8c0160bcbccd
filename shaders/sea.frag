// Colours the top of a planet's water, ice or lava, just as globe.frag would colour the ground there. sea.vert says what it receives.
layout(location = 0) out vec4 oColor;

#ifdef FAST

uniform samplerCube uMapColors;

noperspective in vec3 vBase;
noperspective in vec3 vUp;
noperspective in vec2 vScale;

const vec3 CLOUD_SRGB = vec3(0.85);

void main() {
	vec3 up = vUp;
#ifdef DITHERED
	// Close up a texel is many pixels wide. Dithering the lookup blends them, for far less than filtering would cost.
	up += fract(gl_FragCoord.x * vec3(0.7549, 0.4142, 0.2929) + gl_FragCoord.y * vec3(0.5698, 0.7321, 0.1459)) - 0.5;
#endif
	vec4 mapped = textureLod(uMapColors, up, 0.0);
	vec3 clouded = mix(mapped.rgb, CLOUD_SRGB, mapped.a * vScale.y);
	oColor = vec4(vBase + clouded * vScale.x, 1.0);
}

#else

#include "shadow.glsl"
#include "skin_cover.glsl"
#include "surface.glsl"

// This is what uModel was in the last frame.
uniform mat4 uLastModel;

in vec3 vPosition;
centroid in vec3 vPlace;

// The sea is painted as the first material is, which is the planet's land.
const int LAND = 1;

void main() {
	GlobePoint point = globePointAt(vPlace, vPosition, normalize(vPlace - uGlobe.xyz), LAND);
	Covering covering = coveringAt(point);
	if (covering.depth <= 0.0) {
		discard;
	}
	Skin skin = plainSkin(point);
	// Where the ground has been dug away, the bed is dark rock.
	skin.color = decodeSRGB(covering.land.rgb) * (1.0 - 0.85 * saturate(-80.0 * covering.seas.z));
	skin.sky = 1.0;
	paintCover(skin, point, covering);
	vec3 up = normalize(mat3(uModel) * point.up);
	float sunlit = sunlight(vPosition + up * (1.7 * length(uModel[0].xyz)), up, 1.0);
	oColor = vec4(lit(skin, vPlace, vPosition, sunlit), 1.0);
	writeSurface(SurfaceData(normalize(mat3(uModel) * skin.normal), skin.color, LAND, MAPPED, skin.roughness, 0.0, 0.0));
	writeShift(((uLastModel - uModel) * vec4(vPlace, 1.0)).xyz, 0.0);
}

#endif
