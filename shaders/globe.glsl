// The rock of a planet and of its pieces. A FAST program works it out at vertices, with less detail.

// Packs may rely on these being declared in this file. cover.glsl says what they hold.
uniform samplerCube uMapColors;
uniform samplerCube uMapNormals;
uniform sampler3D uBillows;
#define HAS_GLOBE_MAPS

#include "skin.glsl"
#include "skin_cover.glsl"

// slope returns the way out of the ground, from how full it is at the corners of a tetrahedron.
vec3 slope(vec3 place, vec3 face) {
	const vec2 STEP = vec2(2.6, -2.6);
	vec3 rise = STEP.xyy * fieldAt(place + STEP.xyy).r;
	rise += STEP.yyx * fieldAt(place + STEP.yyx).r;
	rise += STEP.yxy * fieldAt(place + STEP.yxy).r;
	rise += STEP.xxx * fieldAt(place + STEP.xxx).r;
	return normalize(face * 0.35 - rise);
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

// meltSkin makes a skin glow. Cooler plates float on it, and fewer the deeper it lies. As it crusts over, only cracks glow.
void meltSkin(inout Skin skin, GlobePoint point, float blocky, float crusted) {
	float coolestRadius = point.look.z;
	float deep = saturate(1.0 - length(point.fromCentre) / coolestRadius);
	float pattern = 0.75 * point.cracks + 0.9 * (point.plates - 0.5) + 0.5 * (point.fine - 0.5) + 0.12 * point.grain;
	float hot = saturate(0.24 + 0.95 * deep + pattern * (0.75 - 0.5 * deep));
	hot *= saturate(1.0 - crusted * (1.35 - 0.6 * point.cracks));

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
	skin.glow *= point.look.y * (0.3 + 0.7 * facingEye * facingEye) * (1.5 - 0.6 * skin.openness) * (1.0 - 0.9 * crusted * crusted);
	skin.color = mix(skin.color, vec3(luminance(skin.color)), 0.7) * 0.13;
	skin.roughness = 0.55;
}

// skinAt describes a place on a face of a material. Blocky is how plainly single voxels show.
Skin skinAt(vec3 place, vec3 position, vec3 face, int material, float blocky) {
	GlobePoint point = globePointAt(place, position, face, material);
	Covering covering = coveringAt(point);
	Skin skin = plainSkin(point);
	float wear = point.ground.wear;
	if (point.look.x == MAPPED) {
		paintLand(skin, point, covering);
		// The cover has its own soot, which can wash away.
		wear *= 1.0 - saturate(uCover.x);
		blocky *= 0.85;
	} else {
		paintInterior(skin, point);
	}
	skin.normal = normalize(mix(skin.normal, face, 0.3 * blocky));
	skin.color *= 1.0 + point.grain * (0.06 + 0.16 * blocky);

	float heat = point.ground.heat;
	if (point.look.x == MOLTEN) {
		meltSkin(skin, point, blocky, covering.crusted);
		heat *= 0.6 + 0.3 * point.cracks;
	} else {
		float scorched = saturate(wear * (0.8 + 0.7 * point.cracks) + 1.2 * heat);
		skin.color *= 1.0 - 0.85 * scorched;
		// Rock that looks inwards is lit by what is molten there.
		float facingMelt = saturate(0.55 - dot(skin.normal, point.up)) * (1.0 - covering.crusted) * (1.0 - skin.sky);
		skin.glow += skin.color * lookRow(material, LOOK_FLANK).rgb * facingMelt;
	}
	float heatShown = 0.42 + 0.8 * point.cracks + 0.9 * (point.plates - 0.5) + 0.12 * point.grain + 0.3 * saturate(heat - 1.0);
	skin.glow += incandescence(heat * heatShown);
	paintCover(skin, point, covering);
	return skin;
}
