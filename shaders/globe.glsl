// The surface of a planet and of its pieces. A FAST program works it out at vertices, with less detail.
#include "field.glsl"
#include "flashes.glsl"
#include "looks.glsl"
#include "materials.glsl"
#include "style.glsl"
#include "tone.glsl"

uniform samplerCube uMapColors;  // sRGB, and cloud
uniform samplerCube uMapNormals; // and gloss
uniform sampler3D uBillows;

#ifdef FAST
const float CRACK_SHARPNESS = 7.0;
#else
const float CRACK_SHARPNESS = 11.0;
#endif
const float CLOUD_PERIOD = 256.0; // seconds in which the clouds go once round

// Skin is what light falls on.
struct Skin {
	vec3 color, glow;
	vec3 normal; // in the grid
	float roughness, metal, openness;
	float sky;   // 1 where it is still the planet's face, under its air
	vec4 mapped; // the map's sRGB, and how much of the look comes from it
};

float billows(vec3 at) { return textureLod(uBillows, at, 0.0).r; }

float cloudAt(vec3 up) {
	float turn = cycle(CLOUD_PERIOD) * TAU;
	return textureLod(uMapColors, vec3(cos(turn) * up.x - sin(turn) * up.z, up.y, sin(turn) * up.x + cos(turn) * up.z), 0.0).a;
}

// slope returns the way out of the ground.
vec3 slope(vec3 place, vec3 face) {
	const vec2 STEP = vec2(2.6, -2.6);
	vec3 rise = STEP.xyy * fieldAt(place + STEP.xyy).r + STEP.yyx * fieldAt(place + STEP.yyx).r +
		STEP.yxy * fieldAt(place + STEP.yxy).r + STEP.xxx * fieldAt(place + STEP.xxx).r;
	return normalize(face * 0.35 - rise);
}

// skinAt describes a place on a face of a material. Blocky is how plainly single voxels show.
Skin skinAt(vec3 place, vec3 position, vec3 face, int material, float blocky) {
	vec3 sun = normalize(uLightDirection * mat3(uModel)), view = normalize(position * mat3(uModel));
	vec4 look = lookRow(material, LOOK_SURFACE);
	vec3 first = lookRow(material, LOOK_TOP).rgb, second = lookRow(material, LOOK_BOTTOM).rgb;
	Ground ground = groundAt(place);
	vec3 within = (place - uGlobe.xyz) / uGlobe.w;
	vec3 up = normalize(within);
	float own = hash(ivec3(floor(place - face * 0.25))) - 0.5;
	float plates = billows(within * 1.9 + (look.x == MOLTEN ? vec3(cycle(170.0), cycle(-128.0), 0.0) : vec3(0.0)));
#ifdef FAST
	float fine = 0.5 + 0.3 * own;
#else
	float fine = billows(within * 6.3 + plates * 0.15);
#endif
	// One contour of the billows serves as cracks.
	float cracks = saturate(1.0 - abs(plates * 0.78 + fine * 0.22 - 0.45) * CRACK_SHARPNESS);
	cracks *= cracks;

	Skin s = Skin(mix(first, second, plates), vec3(0.0), face, 0.85, 0.0, 1.0, 0.0, vec4(0.0));
	if (look.x == MAPPED) {
		vec4 relief = textureLod(uMapNormals, up, 0.0);
		s.mapped = textureLod(uMapColors, up, 0.0);
		vec3 mapped = decodeSRGB(s.mapped.rgb);
		float calm = saturate(1.0 - 2.5 * ground.heat - 1.6 * ground.wear);
#ifdef FAST
		// What a vertex finds is smeared along its whole quad, so clouds are left to the pixels and slopes are gentler.
		float cloud = 0.0, level = 0.55;
#else
		float cloud = cloudAt(up) * calm * saturate(uAir.a * 2.0), level = cloud;
#endif
		s.color = mix(mapped, first * (0.35 + 0.65 * luminance(mapped) / luminance(second)), look.z) * (1.0 + (fine - 0.5) * 0.3 * (1.0 - relief.a));
		s.normal = normalize(mix(relief.xyz * 2.0 - 1.0, up, level));
#ifndef FAST
		s.color *= 1.0 - 0.55 * cloudAt(up + sun * 0.016) * calm * saturate(uAir.a * 2.0);
#endif
		s.color = mix(s.color, vec3(0.86), cloud);
		s.roughness = mix(0.9, 0.36 + 0.1 * fine, relief.a * calm * (1.0 - cloud));
		s.sky = 1.0;
		s.mapped.a = (1.0 - cloud) * calm * (1.0 - look.z);
		blocky *= 1.0 - 0.8 * max(relief.a, cloud);
	} else {
#ifdef FAST
		s.normal = normalize(face + sun * (ground.fill - fieldAt(place + sun * 3.0).r) * 3.0);
#else
		s.normal = slope(place, face);
		s.openness = saturate(1.0 - 0.9 * fieldAt(place + s.normal * 6.0).r - 0.5 * fieldAt(place + s.normal * 15.0).r);
#endif
		// Rock lies in beds.
		s.color *= 0.72 + 0.3 * fine + 0.16 * sin(length(within) * 210.0 + plates * 7.0);
		if (look.x == GLOSSY) {
			s.roughness = 0.42;
			s.metal = 0.7;
		}
	}
	s.normal = normalize(mix(s.normal, face, 0.3 * blocky));
	s.color *= 1.0 + own * (0.06 + 0.16 * blocky);
	if (look.x == MOLTEN) {
		// Cooler plates float on it, and fewer the deeper it lies. It is dimmer where it turns away, which shows its shape.
		float deep = saturate(1.0 - length(within) / look.z);
		float hot = saturate(0.24 + 0.95 * deep + (0.75 * cracks + 0.9 * (plates - 0.5) + 0.5 * (fine - 0.5) + 0.12 * own) * (0.75 - 0.5 * deep));
		vec3 cool = second * second * second, white = first + sqrt(first) * 0.6;
		s.glow = mix(mix(cool * 0.07, second * second * 0.9, saturate(hot * 2.2)), mix(first * sqrt(first), white, saturate(hot * 4.0 - 2.8)) * 1.5, saturate(hot * 2.2 - 0.9));
		float seen = saturate(-dot(normalize(s.normal + face * 0.5 * blocky), view));
		s.glow *= look.y * (0.3 + 0.7 * seen * seen) * (1.5 - 0.6 * s.openness);
		s.color = mix(s.color, vec3(luminance(s.color)), 0.7) * 0.13;
		s.roughness = 0.55;
		ground.heat *= 0.6 + 0.3 * cracks;
	} else {
		s.color *= 1.0 - 0.8 * saturate(ground.wear * (0.8 + 0.7 * cracks) + 0.3 * ground.heat);
		// Rock that looks inwards is lit by what is molten there.
		s.glow = s.color * lookRow(material, LOOK_FLANK).rgb * saturate(0.55 - dot(s.normal, up));
	}
	s.glow += incandescence(ground.heat * (0.58 + 0.62 * cracks + 0.5 * (plates - 0.5) + 0.12 * own + 0.2 * saturate(ground.heat - 0.8)));
	return s;
}

// lit returns the light that leaves a skin towards the eye. Its highlight follows GGX.
vec3 lit(Skin s, vec3 place, vec3 position, float sunlit) {
	vec3 normal = normalize(mat3(uModel) * s.normal), up = normalize(mat3(uModel) * (place - uGlobe.xyz));
	vec3 view = normalize(position), halfway = normalize(uLightDirection - view);
	float facing = saturate(dot(normal, uLightDirection)), high = dot(up, uLightDirection), seen = saturate(-dot(normal, view));
	float rough = s.roughness * s.roughness, aligned = saturate(dot(normal, halfway));
	float spread = rough / (aligned * aligned * (rough * rough - 1.0) + 1.0);
	vec3 mirror = mix(vec3(0.04), s.color * 4.0, s.metal);
	mirror += (1.0 - mirror) * pow(1.0 - saturate(dot(halfway, uLightDirection)), 5.0);
	vec3 highlight = mirror * (0.5 * spread * spread / max(mix(2.0 * facing * seen, facing + seen, rough), 0.05));

	vec3 sun = styleLight(uSunLight * (facing * sunlit * mix(1.0, smoothstep(-0.08, 0.1, high), s.sky)));
	vec3 glow = s.glow;
	vec3 flashes = flashLight(position, normal, glow);
	vec3 light = s.color * (flashes + uLightAbove * (s.openness * (0.35 + 0.65 * seen))) + (s.color * (1.0 - s.metal) + highlight) * sun;
	float rim = 1.0 - saturate(-dot(up, view));
	float air = s.sky * (0.035 + 0.85 * rim * rim * rim);
	return light * (1.0 - 0.6 * air * min(uAir.a, 1.0)) + airGlow(high, view) * air + glow;
}
