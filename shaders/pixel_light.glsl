// The light on a pixel of a voxel or a model, in the full pipeline. lightOn in lighting.glsl is its quick twin.
#include "lighting.glsl"
#include "effects.glsl"

// Light is what falls on a point, apart by whether contact occlusion can take it away.
struct Light {
	vec3 direct, ambient;
};

// bouncedLight returns what the sunlit land and air add to a face under the open sky.
vec3 bouncedLight(vec3 normal) {
	// Light that has bounced more than once, or from things of many colours, is paler than the ground.
	const float GROUND_HUE = 0.6;
	const float FROM_GROUND = 0.62, FROM_SUNLIT_THINGS = 0.075;
	vec3 ground = mix(vec3(luminance(uGroundColor)), uGroundColor, GROUND_HUE);
	vec3 onGround = uSunLight * max(uLightDirection.y, 0.0) + uLightAbove * 0.5;
	vec3 fromGround = ground * onGround * (FROM_GROUND * (0.5 - 0.5 * normal.y));
	// A face that is turned from the sun looks at the lit sides of everything else.
	float facesLitSides = 1.0 - 0.45 * dot(normal.xz, uLightDirection.xz) - 0.45 * normal.y;
	return fromGround + uSunLight * (FROM_SUNLIT_THINGS * facesLitSides);
}

bool hasBounce() { return uBounce > 0.0 && uGroundColor != vec3(0.0); }

// daylightOn returns the light of the sky and of the land on a face that some share of the sky's light reaches.
// Under a roof the two have mixed on their way in, so a grey room has no blue floor and no green ceiling.
vec3 daylightOn(vec3 normal, float sky) {
	const float MOST_MIXED = 0.8;
	vec3 light = skyLight(normal) + bouncedLight(normal);
	// A normal of no length faces every way alike.
	vec3 allRound = skyLight(vec3(0.0)) + bouncedLight(vec3(0.0));
	vec3 mixed = allRound * (luminance(light) / max(luminance(allRound), 1e-6));
	return mix(light, mixed, MOST_MIXED * (1.0 - smoothstep(0.8, 1.0, sky)));
}

// lightAt returns the light on a point but the held lamp's, before styleLight. Sun is the share of uSunLight that it takes.
Light lightAt(vec3 position, vec3 normal, Exposure exposure, float sun) {
	vec3 sky = skyLight(normal) * (exposure.sky * exposure.sky);
	if (hasBounce()) {
		// Bounced light reaches further under a roof than the sky's own.
		sky = daylightOn(normal, exposure.sky) * smoothstep(0.0, 1.0, exposure.sky);
	}
	Light light;
	light.direct = uSunLight * (sun * (0.55 + 0.45 * exposure.openness));
	light.ambient = (sky + localLight(position, normal, exposure)) * (sideShade(normal) * exposure.openness);
	return light;
}

// ambientShareOf returns the share of a pixel's light that is ambient, given what leaves its surface and the haze before it.
float ambientShareOf(Light light, vec3 reflected, vec3 leaving, vec4 air) {
	// Some of the direct light counts too, since things that touch also hide the sun's edge and the bright air round it.
	const float OF_DIRECT = 0.2;
	float ofFalling = luminance(light.ambient + light.direct * OF_DIRECT) / max(luminance(light.ambient + light.direct), 1e-6);
	return saturate(ofFalling * luminance(reflected) * air.a / max(luminance(leaving * air.a + air.rgb), 1e-6));
}

// highlight returns the share of a light that a surface which is no metal mirrors to the eye. It is GGX, with
// Kelemen's visibility and Schlick's Fresnel.
float highlight(vec3 normal, vec3 toLight, vec3 view, float roughness) {
	const float MIRRORED_HEAD_ON = 0.04;
	// A brighter point than this would flash as it crossed from pixel to pixel.
	const float BRIGHTEST = 5.0;
	vec3 between = toLight - view;
	between /= max(length(between), 1e-4);
	float alignment = saturate(dot(normal, between));
	float glancing = max(dot(toLight, between), 0.35);
	float spread = max(roughness * roughness * roughness * roughness, 1e-3);
	float falloff = alignment * alignment * (spread - 1.0) + 1.0;
	float mirrored = MIRRORED_HEAD_ON + (1.0 - MIRRORED_HEAD_ON) * pow(max(1.0 - glancing, 1e-4), 5.0);
	float share = mirrored * spread / (4.0 * falloff * falloff * glancing * glancing);
	// Dull surfaces get none, which keeps their colours strong.
	return min(share * saturate(dot(normal, toLight)), BRIGHTEST) * (1.0 - smoothstep(0.6, 0.95, roughness));
}
