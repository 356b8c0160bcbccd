// What lies on a planet's rock: draw.Cover. Directions are in the grid, and heights in radii from the planet's radius.
#include "field.glsl"

// One map has sRGB colours and cloud, one normals and gloss, and one the bare land's sRGB and height.
#ifndef HAS_GLOBE_MAPS
uniform samplerCube uMapColors;
uniform samplerCube uMapNormals;
uniform sampler3D uBillows;
#endif
uniform samplerCube uMapLand;

// uCover holds how many pieces share the cover, which is 0 for bare rock; the ash and the steam in all the air;
// and 1 for a gas giant.
uniform vec4 uCover;
uniform samplerCube uSeas;
#ifdef FAST
uniform samplerCube uPaint;
uniform samplerCube uGlows;
#else
uniform samplerCube uSoils;
uniform samplerCube uFires;
uniform samplerCube uSkies;
// Each column is a centre times a strength, and then an angle.
uniform mat4 uShockRings;
uniform mat4 uStorms;
#endif

// This is draw.EvenCube's.
const float CUBE_WARP = 0.34;
// The clouds go once round in this many seconds, and a gas giant's belts in that many.
const float CLOUD_PERIOD = 256.0;
const float BELT_PERIOD = 256.0;
// The clouds lie between these heights.
const float CLOUD_BASE = 0.026;
const float CLOUD_TOP = 0.05;

float billows(vec3 at) { return textureLod(uBillows, at, 0.0).r; }

// fallingStep is 0 from a high edge up, and 1 from a low one down. GLSL leaves smoothstep undefined for edges in that order.
float fallingStep(float high, float low, float value) { return 1.0 - smoothstep(low, high, value); }

// onEvenCube turns a direction into the one with which to read the cover.
vec3 onEvenCube(vec3 direction) {
	vec3 size = abs(direction);
	vec3 onCube = direction / max(max(size.x, size.y), max(size.z, 1e-6));
	return onCube * (1.0 + CUBE_WARP - CUBE_WARP * abs(onCube));
}

// offEvenCube is its inverse, for a point of the cube.
vec3 offEvenCube(vec3 warped) {
	vec3 root = sqrt((1.0 + CUBE_WARP) * (1.0 + CUBE_WARP) - 4.0 * CUBE_WARP * abs(warped));
	return normalize(sign(warped) * (1.0 + CUBE_WARP - root));
}

// pointOfCube returns a point of the quad that stands for a texel, on a cube with some texels along an edge.
vec3 pointOfCube(int texel, int size, vec2 inQuad) {
	int side = texel / (size * size);
	vec2 st = (vec2(texel % size, texel / size % size) + inQuad) * (2.0 / float(size)) - 1.0;
	float outwards = 1.0 - 2.0 * float(side & 1);
	if (side < 2) {
		return vec3(outwards, -st.y, -outwards * st.x);
	}
	if (side < 4) {
		return vec3(st.x, outwards, outwards * st.y);
	}
	return vec3(outwards * st.x, -st.y, outwards);
}

// decodeHeight undoes draw.EncodeHeight.
float decodeHeight(float encoded) {
	const float GREATEST_HEIGHT = 0.09;
	float root = encoded * 2.0 - 1.0;
	return root * abs(root) * GREATEST_HEIGHT;
}

// turnedBack returns where something that has gone eastwards by an angle came from.
vec3 turnedBack(vec3 up, float turn) {
	return vec3(cos(turn) * up.x - sin(turn) * up.z, up.y, sin(turn) * up.x + cos(turn) * up.z);
}

#ifndef FAST

// shockAt returns how much the shock rings thicken the air in a direction. It is negative in their wakes.
float shockAt(vec3 up, float raggedness) {
	float shock = 0.0;
	for (int i = 0; i < 4; i++) {
		float strength = length(uShockRings[i].xyz);
		if (strength == 0.0) {
			break;
		}
		float behind = uShockRings[i].w + raggedness - acos(clamp(dot(up, uShockRings[i].xyz) / strength, -1.0, 1.0));
		float front = smoothstep(-0.012, 0.004, behind) * fallingStep(0.075, 0.004, behind);
		float wake = smoothstep(0.03, 0.09, behind) * fallingStep(0.3, 0.1, behind);
		float echo = fallingStep(0.03, 0.0, abs(behind - 0.15));
		shock += strength * (front - 0.8 * wake + 1.1 * echo);
	}
	return shock;
}

// Weather is how thick the clouds and the ash are over a place, each from 0 to about 1.
struct Weather {
	float cloud, ash;
};

// weatherAt adds the steam, the ash and the shock rings to the planet's usual clouds. Detail is noise from 0 to 1.
Weather weatherAt(vec3 up, float lumps, float detail) {
	vec3 ragged = up + vec3(lumps - 0.5, detail - 0.5, detail - lumps) * 0.022;
	float usual = textureLod(uMapColors, turnedBack(ragged, cycle(CLOUD_PERIOD) * TAU), 0.0).a;
	vec4 sky = textureLod(uSkies, onEvenCube(ragged), 0.0);
	float noise = 0.55 * lumps + 0.45 * detail;
	float shock = shockAt(up, (noise - 0.5) * 0.03);
	float cloud = (usual * (0.8 + 0.6 * uCover.z) + uCover.z * uCover.z * 0.7) * (1.0 - sky.b);
	cloud += sky.r * max(2.6 * lumps - 0.8, 0.08) * (0.85 - 0.6 * sky.b);
	cloud = max(cloud, 0.0) * saturate(1.0 + shock) + max(shock, 0.0) * (0.55 + 0.7 * noise);
	float air = saturate(uAir.a * 3.0);
	return Weather(cloud * (0.25 + 1.1 * noise) * air, sky.g * (0.1 + 1.8 * noise));
}

// cloudNoise returns the lumps of the clouds over a place, which move with them.
float cloudNoise(vec3 up, float frequency) {
	return billows(turnedBack(up, cycle(CLOUD_PERIOD) * TAU) * frequency + cycle(CLOUD_PERIOD / 2.0));
}

// sunUnderClouds returns the share of the sun that comes through the clouds and the ash to a place at some height.
float sunUnderClouds(vec3 up, float height, vec3 sun) {
	float climb = max(0.5 * (CLOUD_BASE + CLOUD_TOP) - height, 0.0);
	vec3 above = normalize(up + sun * (climb / max(dot(up, sun), 0.25)));
	Weather weather = weatherAt(above, cloudNoise(above, 2.7), 0.5);
	return (1.0 - 0.7 * smoothstep(0.1, 0.7, weather.cloud)) * (1.0 - 0.7 * saturate(weather.ash)) * (1.0 - 0.6 * uCover.y);
}

#endif
