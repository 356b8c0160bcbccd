// A point of a planet's outside, and how it is lit. Its rock and its seas share this.
#include "cover.glsl"
#include "flashes.glsl"
#include "looks.glsl"
#include "materials.glsl"
#include "style.glsl"
#include "tone.glsl"

#ifdef FAST
const float CRACK_SHARPNESS = 7.0;
#else
const float CRACK_SHARPNESS = 11.0;
#endif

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
	// Sun is the share that the clouds let through, and liquid is the share of the rock that is hidden.
	float sun, liquid;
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
	// This rises from 0 to 1 as the eye comes near enough for details smaller than a voxel.
	float nearness;
};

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
#ifdef FAST
	// Zigzags that bend one another cost a software driver far less than a texture in three dimensions.
	vec3 zigzags = abs(fract(point.fromCentre.yzx * 3.1 + drift * 3.0) - 0.5);
	zigzags = abs(fract(point.fromCentre * 5.3 + 1.3 * zigzags + 0.9 * zigzags.yzx) - 0.5);
	point.plates = 0.1 + 0.53 * (zigzags.x + zigzags.y + zigzags.z);
	point.fine = 0.5 + 0.3 * point.grain;
#else
	point.plates = billows(point.fromCentre * 1.9 + drift);
	point.fine = billows(point.fromCentre * 6.3 + point.plates * 0.15);
#endif
	point.nearness = smoothstep(1.5, 6.0, length(uModel[0].xyz) / (length(position) * uPixelAngle));
	// One contour of the billows serves as cracks.
	point.cracks = saturate(1.0 - abs(point.plates * 0.78 + point.fine * 0.22 - 0.45) * CRACK_SHARPNESS);
	point.cracks *= point.cracks;
	return point;
}

// plainSkin returns the skin of a point's material, before anything is painted on it.
Skin plainSkin(GlobePoint point) {
	Skin skin;
	skin.color = mix(point.topColor, point.bottomColor, point.plates);
	skin.glow = vec3(0.0);
	skin.normal = point.face;
	skin.roughness = 0.85;
	skin.metal = 0.0;
	skin.openness = 1.0;
	skin.sky = 0.0;
	skin.mapped = vec4(0.0);
	skin.sun = 1.0;
	skin.liquid = 0.0;
	return skin;
}

// dyed returns a colour of the map as the player has recoloured it.
vec3 dyed(vec3 mapped, GlobePoint point) {
	return mix(mapped, point.topColor * (0.35 + 0.65 * luminance(mapped) / luminance(point.bottomColor)), point.look.z);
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
	vec3 sun = styleLight(uSunLight * (facingSun * sunlit * skin.sun * daylight));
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
