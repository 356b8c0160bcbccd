// The surface of a planet and of its pieces. A FAST program works it out at vertices, with less detail.
#include "field.glsl"
#include "flashes.glsl"
#include "looks.glsl"
#include "materials.glsl"
#include "style.glsl"
#include "tone.glsl"

// One map has sRGB colours and cloud, and the other normals and gloss.
uniform samplerCube uMapColors;
uniform samplerCube uMapNormals;
uniform sampler3D uBillows;

#ifdef FAST
const float CRACK_SHARPNESS = 7.0;
#else
const float CRACK_SHARPNESS = 11.0;
#endif
// The clouds go once round in this many seconds.
const float CLOUD_PERIOD = 256.0;

// Skin is what light falls on.
struct Skin {
	vec3 color, glow;
	// The normal is in the grid.
	vec3 normal;
	float roughness, metal, openness;
	// This is 1 where it is still the planet's surface, under its air.
	float sky;
	// This is the map's sRGB, and how much of the look comes from it.
	vec4 mapped;
};

// GlobePoint is a place on a face of a globe, with all that its skin is made from. Its directions are in the grid.
struct GlobePoint {
	vec3 place, face;
	// fromCentre is in radii of the planet, and up is its direction.
	vec3 fromCentre, up;
	vec3 sun, view;
	// These are the material's surface, glow and variety, and its top and bottom colours.
	vec4 look;
	vec3 topColor, bottomColor;
	Ground ground;
	// Each voxel has its own grain, from -0.5 to 0.5. The other three are noise from 0 to 1.
	float grain, plates, fine, cracks;
};

float billows(vec3 at) { return textureLod(uBillows, at, 0.0).r; }

float cloudAt(vec3 up) {
	float turn = cycle(CLOUD_PERIOD) * TAU;
	vec3 turned = vec3(cos(turn) * up.x - sin(turn) * up.z, up.y, sin(turn) * up.x + cos(turn) * up.z);
	return textureLod(uMapColors, turned, 0.0).a;
}

// slope returns the way out of the ground, from how full it is at the corners of a tetrahedron.
vec3 slope(vec3 place, vec3 face) {
	const vec2 STEP = vec2(2.6, -2.6);
	vec3 rise = STEP.xyy * fieldAt(place + STEP.xyy).r;
	rise += STEP.yyx * fieldAt(place + STEP.yyx).r;
	rise += STEP.yxy * fieldAt(place + STEP.yxy).r;
	rise += STEP.xxx * fieldAt(place + STEP.xxx).r;
	return normalize(face * 0.35 - rise);
}

GlobePoint globePointAt(vec3 place, vec3 position, vec3 face, int material) {
	GlobePoint point;
	point.place = place;
	point.face = face;
	point.sun = normalize(uLightDirection * mat3(uModel));
	point.view = normalize(position * mat3(uModel));
	point.look = lookRow(material, LOOK_SURFACE);
	point.topColor = lookRow(material, LOOK_TOP).rgb;
	point.bottomColor = lookRow(material, LOOK_BOTTOM).rgb;
	point.ground = groundAt(place);
	point.fromCentre = (place - uGlobe.xyz) / uGlobe.w;
	point.up = normalize(point.fromCentre);

	point.grain = hash(ivec3(floor(place - face * 0.25))) - 0.5;
	vec3 drift = vec3(0.0);
	if (point.look.x == MOLTEN) {
		drift = vec3(cycle(170.0), cycle(-128.0), 0.0);
	}
	point.plates = billows(point.fromCentre * 1.9 + drift);
#ifdef FAST
	point.fine = 0.5 + 0.3 * point.grain;
#else
	point.fine = billows(point.fromCentre * 6.3 + point.plates * 0.15);
#endif
	// One contour of the billows serves as cracks.
	point.cracks = saturate(1.0 - abs(point.plates * 0.78 + point.fine * 0.22 - 0.45) * CRACK_SHARPNESS);
	point.cracks *= point.cracks;
	return point;
}

// paintFromMap gives a skin the planet's land, sea and clouds. It returns how much of it is sea or cloud.
float paintFromMap(inout Skin skin, GlobePoint point) {
	const vec3 CLOUD_COLOR = vec3(0.86);
	vec4 relief = textureLod(uMapNormals, point.up, 0.0);
	float gloss = relief.a;
	float dye = point.look.z;
	skin.mapped = textureLod(uMapColors, point.up, 0.0);
	vec3 mapped = decodeSRGB(skin.mapped.rgb);
	// Heat and wear clear the clouds and dull the sea.
	float unharmed = saturate(1.0 - 2.5 * point.ground.heat - 1.6 * point.ground.wear);
#ifdef FAST
	// What a vertex finds is smeared along its whole quad, so clouds are left to the pixels and slopes are gentler.
	float cloud = 0.0;
	float flatness = 0.55;
#else
	float cloud = cloudAt(point.up) * unharmed * saturate(uAir.a * 2.0);
	float flatness = cloud;
#endif
	vec3 dyed = point.topColor * (0.35 + 0.65 * luminance(mapped) / luminance(point.bottomColor));
	skin.color = mix(mapped, dyed, dye) * (1.0 + (point.fine - 0.5) * 0.3 * (1.0 - gloss));
	skin.normal = normalize(mix(relief.xyz * 2.0 - 1.0, point.up, flatness));
#ifndef FAST
	float cloudTowardsSun = cloudAt(point.up + point.sun * 0.016);
	skin.color *= 1.0 - 0.55 * cloudTowardsSun * unharmed * saturate(uAir.a * 2.0);
#endif
	skin.color = mix(skin.color, CLOUD_COLOR, cloud);
	skin.roughness = mix(0.9, 0.36 + 0.1 * point.fine, gloss * unharmed * (1.0 - cloud));
	skin.sky = 1.0;
	skin.mapped.a = (1.0 - cloud) * unharmed * (1.0 - dye);
	return max(gloss, cloud);
}

// paintInterior gives a skin the slope and the beds of what has been laid bare.
void paintInterior(inout Skin skin, GlobePoint point) {
#ifdef FAST
	float fallTowardsSun = point.ground.fill - fieldAt(point.place + point.sun * 3.0).r;
	skin.normal = normalize(point.face + point.sun * fallTowardsSun * 3.0);
#else
	skin.normal = slope(point.place, point.face);
	float fillNear = fieldAt(point.place + skin.normal * 6.0).r;
	float fillFar = fieldAt(point.place + skin.normal * 15.0).r;
	skin.openness = saturate(1.0 - 0.9 * fillNear - 0.5 * fillFar);
#endif
	float beds = sin(length(point.fromCentre) * 210.0 + point.plates * 7.0);
	skin.color *= 0.72 + 0.3 * point.fine + 0.16 * beds;
	if (point.look.x == GLOSSY) {
		skin.roughness = 0.42;
		skin.metal = 0.7;
	}
}

// meltSkin makes a skin glow. Cooler plates float on it, and fewer the deeper it lies.
void meltSkin(inout Skin skin, GlobePoint point, float blocky) {
	float coolestRadius = point.look.z;
	float deep = saturate(1.0 - length(point.fromCentre) / coolestRadius);
	float pattern = 0.75 * point.cracks + 0.9 * (point.plates - 0.5) + 0.5 * (point.fine - 0.5) + 0.12 * point.grain;
	float hot = saturate(0.24 + 0.95 * deep + pattern * (0.75 - 0.5 * deep));

	vec3 top = point.topColor;
	vec3 bottom = point.bottomColor;
	vec3 crust = bottom * bottom * bottom * 0.07;
	vec3 embers = bottom * bottom * 0.9;
	vec3 melt = top * sqrt(top);
	vec3 white = top + sqrt(top) * 0.6;
	vec3 cooler = mix(crust, embers, saturate(hot * 2.2));
	vec3 hotter = mix(melt, white, saturate(hot * 4.0 - 2.8)) * 1.5;
	skin.glow = mix(cooler, hotter, saturate(hot * 2.2 - 0.9));

	// It is dimmer where it turns away, which shows its shape.
	float facingEye = saturate(-dot(normalize(skin.normal + point.face * 0.5 * blocky), point.view));
	skin.glow *= point.look.y * (0.3 + 0.7 * facingEye * facingEye) * (1.5 - 0.6 * skin.openness);
	skin.color = mix(skin.color, vec3(luminance(skin.color)), 0.7) * 0.13;
	skin.roughness = 0.55;
}

// skinAt describes a place on a face of a material. Blocky is how plainly single voxels show.
Skin skinAt(vec3 place, vec3 position, vec3 face, int material, float blocky) {
	GlobePoint point = globePointAt(place, position, face, material);
	Skin skin;
	skin.color = mix(point.topColor, point.bottomColor, point.plates);
	skin.glow = vec3(0.0);
	skin.normal = face;
	skin.roughness = 0.85;
	skin.metal = 0.0;
	skin.openness = 1.0;
	skin.sky = 0.0;
	skin.mapped = vec4(0.0);

	if (point.look.x == MAPPED) {
		float seaOrCloud = paintFromMap(skin, point);
		blocky *= 1.0 - 0.8 * seaOrCloud;
	} else {
		paintInterior(skin, point);
	}
	skin.normal = normalize(mix(skin.normal, face, 0.3 * blocky));
	skin.color *= 1.0 + point.grain * (0.06 + 0.16 * blocky);

	float heat = point.ground.heat;
	if (point.look.x == MOLTEN) {
		meltSkin(skin, point, blocky);
		heat *= 0.6 + 0.3 * point.cracks;
	} else {
		float scorched = saturate(point.ground.wear * (0.8 + 0.7 * point.cracks) + 0.3 * heat);
		skin.color *= 1.0 - 0.8 * scorched;
		// Rock that looks inwards is lit by what is molten there.
		skin.glow = skin.color * lookRow(material, LOOK_FLANK).rgb * saturate(0.55 - dot(skin.normal, point.up));
	}
	float heatShown = 0.58 + 0.62 * point.cracks + 0.5 * (point.plates - 0.5) + 0.12 * point.grain + 0.2 * saturate(heat - 0.8);
	skin.glow += incandescence(heat * heatShown);
	return skin;
}

// skinHighlight follows GGX, with Schlick's Fresnel term.
vec3 skinHighlight(Skin skin, vec3 normal, vec3 view, float facingSun, float facingEye) {
	vec3 halfway = normalize(uLightDirection - view);
	float alpha = skin.roughness * skin.roughness;
	float aligned = saturate(dot(normal, halfway));
	float spread = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
	vec3 reflected = mix(vec3(0.04), skin.color * 4.0, skin.metal);
	reflected += (1.0 - reflected) * pow(1.0 - saturate(dot(halfway, uLightDirection)), 5.0);
	float masking = max(mix(2.0 * facingSun * facingEye, facingSun + facingEye, alpha), 0.05);
	return reflected * (0.5 * spread * spread / masking);
}

// lit returns the light that leaves a skin towards the eye.
vec3 lit(Skin skin, vec3 place, vec3 position, float sunlit) {
	vec3 normal = normalize(mat3(uModel) * skin.normal);
	vec3 up = normalize(mat3(uModel) * (place - uGlobe.xyz));
	vec3 view = normalize(position);
	float facingSun = saturate(dot(normal, uLightDirection));
	float facingEye = saturate(-dot(normal, view));
	float sunHeight = dot(up, uLightDirection);

	float daylight = mix(1.0, smoothstep(-0.08, 0.1, sunHeight), skin.sky);
	vec3 sun = styleLight(uSunLight * (facingSun * sunlit * daylight));
	vec3 glow = skin.glow;
	vec3 flashes = flashLight(position, normal, glow);
	vec3 ambient = uLightAbove * (skin.openness * (0.35 + 0.65 * facingEye));
	vec3 highlight = skinHighlight(skin, normal, view, facingSun, facingEye);
	vec3 light = skin.color * (flashes + ambient) + (skin.color * (1.0 - skin.metal) + highlight) * sun;

	// The eye looks through the most air at the planet's rim.
	float rim = 1.0 - saturate(-dot(up, view));
	float air = skin.sky * (0.035 + 0.85 * rim * rim * rim);
	return light * (1.0 - 0.6 * air * min(uAir.a, 1.0)) + airGlow(sunHeight, view) * air + glow;
}
