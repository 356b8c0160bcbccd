// Follows the line of sight from a point outside a planet's clouds down through a few layers of them.
// The thicker a cloud is, the more layers it reaches up through.
#include "cover.glsl"
#include "flashes.glsl"
#include "style.glsl"

centroid in vec3 vPlace;

out vec4 oColor;

const int LAYERS = 4;
const vec3 CLOUD_COLOR = vec3(0.7, 0.71, 0.73), STORM_COLOR = vec3(0.4, 0.42, 0.47), ASH_COLOR = vec3(0.075, 0.058, 0.046);
const vec3 HAZE_COLOR = vec3(0.2, 0.15, 0.11);

// sunAt returns the sunlight on a cloud, which reddens at dusk.
vec3 sunAt(float sunHeight) {
	vec3 tint = mix(vec3(1.0, 0.45, 0.22), vec3(1.0), smoothstep(-0.05, 0.25, sunHeight));
	return styleLight(uSunLight * tint * (smoothstep(-0.14, 0.08, sunHeight) * (0.14 + 0.86 * saturate(sunHeight))));
}

// hasGround returns 0 over the missing side of a piece that shares the cover with others.
float hasGround(vec3 up) {
	if (uCover.x < 1.5) {
		return 1.0;
	}
	return smoothstep(0.2, 0.8, fieldAt(uGlobe.xyz + up * (0.85 * uGlobe.w)).r);
}

void main() {
	vec3 position = (uModel * vec4(uGlobe.xyz + vPlace * uGlobe.w, 1.0)).xyz;
	vec3 view = normalize(position * mat3(uModel));
	vec3 sun = normalize(uLightDirection * mat3(uModel));
	float nearness = smoothstep(1.0, 4.0, length(uModel[0].xyz) / (length(position) * uPixelAngle));
	vec3 unused = vec3(0.0);
	vec3 lamps = uLightAbove * 0.6 + 0.5 * flashLight(position, normalize(mat3(uModel) * vPlace), unused);
	float toNearest = -dot(vPlace, view);
	float missSquared = dot(vPlace, vPlace) - toNearest * toNearest;

	vec4 sum = vec4(0.0);
	vec3 up = normalize(vPlace);
	for (int layer = 0; layer < LAYERS; layer++) {
		float loft = 1.0 - (float(layer) + 0.5) / float(LAYERS);
		float radius = 1.0 + mix(CLOUD_BASE, CLOUD_TOP, loft);
		float halfChordSquared = radius * radius - missSquared;
		if (halfChordSquared <= 0.0) {
			break;
		}
		up = (vPlace + view * (toNearest - sqrt(halfChordSquared))) / radius;
		vec3 inLayer = up * (1.0 + 0.35 * (radius - 1.0));
		float lumps = cloudNoise(inLayer, 2.7);
		float puffs = cloudNoise(inLayer + lumps * 0.01, 8.9);
		float detail = mix(puffs, cloudNoise(inLayer + puffs * 0.006, 25.0), 0.4 * nearness);
		Weather weather = weatherAt(up, lumps, detail);

		float floorOfLayer = 0.06 + 0.85 * loft * loft;
		float eroded = weather.cloud + (detail - 0.55) * (0.45 + 1.5 * nearness) * saturate(weather.cloud * 3.0);
		float cloud = smoothstep(0.0, 0.9 - 0.6 * nearness, eroded - floorOfLayer) * (0.6 + 0.15 * nearness);
		float ash = smoothstep(0.0, 0.8, weather.ash - 0.5 * loft) * 0.5;
		// A lump is bright on the side where it falls away towards the sun, and dim under the layers above.
		float sunwards = (1.2 + 0.8 * nearness) * (lumps - cloudNoise(inLayer + sun * 0.014, 2.7));
		sunwards += (0.4 + 1.6 * nearness) * (puffs - cloudNoise(inLayer + lumps * 0.01 + sun * 0.005, 8.9));
		float shading = clamp(0.8 + 0.25 * loft + sunwards + 0.9 * (detail - 0.5) - 0.45 * sum.a, 0.25, 1.25);
		vec3 white = mix(mix(CLOUD_COLOR, STORM_COLOR, uCover.z), HAZE_COLOR, saturate(0.7 * uCover.y + 0.6 * weather.ash));
		vec3 color = mix(white, ASH_COLOR * (0.6 + 1.2 * detail), ash / max(ash + cloud, 1e-4));
		float opacity = max(cloud, ash) * smoothstep(0.0, 0.09, halfChordSquared);
		sum += vec4(color * (sunAt(dot(up, sun)) * shading + lamps), 1.0) * (opacity * (1.0 - sum.a));
	}

	// The ash that has spread all round lies over the rest, in streaks along the wind.
	float streaks = cloudNoise(up * vec3(0.5, 1.6, 0.5), 1.5);
	float haze = saturate(uCover.y * (0.25 + 1.3 * streaks)) * 0.8 * smoothstep(0.0, 0.3, toNearest);
	sum = mix(sum, vec4(HAZE_COLOR * (sunAt(dot(up, sun)) + lamps), 1.0), haze);
	oColor = sum * hasGround(up);
}
