// Paints a planet's land, and the seas, ice, lava and fires on it. A FAST program has most of that painted for it.
#include "skin.glsl"

const vec3 CITY_LIGHT = vec3(1.0, 0.62, 0.22);
// New plants go from the first colour to the second as they thicken.
const vec3 GRASS = vec3(0.13, 0.2, 0.04), WOODS = vec3(0.03, 0.11, 0.022);

// darknessAt returns how far night has fallen at a point, for the lights of its cities.
float darknessAt(GlobePoint point) { return fallingStep(0.3, 0.0, dot(point.up, point.sun) * (1.0 - 0.8 * uCover.y)); }

// nearGround returns 1 for a point that lies on the ground of its column, and 0 for one in a cave or on a cut face.
float nearGround(GlobePoint point, float ground) {
	return fallingStep(0.1, 0.05, abs(length(point.fromCentre) - 1.0 - ground)) * saturate(uCover.x);
}

#ifdef FAST

// Covering is what the cover has at a point.
struct Covering {
	vec4 paint, glows;
	float crusted;
};

// ditherScale returns how long a direction must be for a dither of 1 to span a texel of the map.
float ditherScale() {
#ifdef DITHERED
	// The dither fades in from the distance at which render/globes.go starts it.
	const float FURTHEST_RADII = 2.6, FULL_RADII = 2.2;
	float radii = length((uModel * vec4(uGlobe.xyz, 1.0)).xyz) / (length(uModel[0].xyz) * uGlobe.w);
	return 0.55 * float(textureSize(uMapColors, 0).x) / max(fallingStep(FURTHEST_RADII, FULL_RADII, radii), 0.01);
#else
	return 1.0;
#endif
}

Covering coveringAt(GlobePoint point) {
	vec3 column = onEvenCube(point.fromCentre);
	Covering covering;
	covering.paint = textureLod(uPaint, column, 0.0);
	covering.glows = textureLod(uGlows, column, 0.0);
	covering.crusted = covering.glows.b;
	return covering;
}

// paintLand gives a skin the planet's map. What a vertex finds is smeared along its whole quad, so clouds are left to the pixels.
void paintLand(inout Skin skin, GlobePoint point, Covering covering) {
	const vec4 SEABED_SRGB = vec4(0.42, 0.37, 0.3, 1.0);
	vec4 relief = textureLod(uMapNormals, point.up, 0.0);
	float gloss = relief.a;
	float sea = smoothstep(0.7, 0.9, gloss);
	skin.mapped = textureLod(uMapColors, point.up, 0.0);
	// Squaring is near enough to decoding sRGB.
	vec3 mapped = skin.mapped.rgb * skin.mapped.rgb * (0.75 + 0.25 * skin.mapped.rgb);
	// A piece that has been thrown clear has left its sea behind.
	covering.paint += SEABED_SRGB * (sea * (1.0 - saturate(uCover.x)));
	vec3 paint = covering.paint.rgb * covering.paint.rgb;
	skin.color = mix(mix(dyed(mapped, point), mapped, sea), paint, covering.paint.a);
	skin.normal = normalize(mix(relief.xyz * 2.0 - 1.0, point.up, 0.55 + 0.45 * sea));
	skin.roughness = mix(0.9, 0.41, gloss * (1.0 - covering.paint.a));
	skin.sky = 1.0;
	float unharmed = saturate(1.0 - 2.5 * point.ground.heat - 1.6 * point.ground.wear * (1.0 - saturate(uCover.x)));
	skin.mapped.a = unharmed * (1.0 - point.look.z * (1.0 - sea)) * (1.0 - covering.paint.a);
	skin.glow = CITY_LIGHT * (covering.glows.g * saturate(0.2 + 2.0 * point.grain) * darknessAt(point));
}

// paintCover adds new plants, and the glow of lava and fire.
void paintCover(inout Skin skin, GlobePoint point, Covering covering) {
	float thickness = covering.glows.a * (0.6 + 0.8 * point.plates);
	float green = saturate(3.0 * thickness - 0.3) * step(0.0, dot(point.face, point.up));
	skin.color = mix(skin.color, mix(GRASS, WOODS, saturate(thickness - 0.2)), green);
	skin.glow *= 1.0 - green;
	skin.mapped.a *= 1.0 - 0.6 * green;
	skin.glow += incandescence(2.0 * covering.glows.r * (0.7 + 0.5 * point.cracks)) * skin.sky;
}

#else

// Covering is what the cover has at a point.
struct Covering {
	// These are draw.Cover's, and the map's bare land.
	vec4 seas, soils, fires, land;
	// This is that of the liquid, with the map's fine coasts. It is negative on dry land.
	float depth;
	float onGround, crusted;
	// These are noise from 0 to 1, two voxels and half a voxel across.
	float speckle, grit;
};

// Turning the noise by this keeps its tiles from lining up with the voxels, or with other layers of it.
const mat3 ASKEW = mat3(0.36, 0.48, -0.8, -0.8, 0.6, 0.0, 0.48, 0.64, 0.6);

Covering coveringAt(GlobePoint point) {
	Covering covering;
	covering.speckle = saturate(1.4 * billows(ASKEW * point.up * 13.0 + point.plates * 0.2) - 0.2);
	covering.grit = 0.5 + 1.5 * point.nearness * (billows(point.up * ASKEW * 41.0 + point.plates * 0.7) - 0.5);
	// Reading each map a little to one side hides its texels.
	vec3 rough = vec3(covering.speckle - 0.5, covering.grit - 0.5, covering.grit - covering.speckle);
	vec3 ragged = onEvenCube(point.up + rough * 0.012 + vec3(0.5 - point.fine, point.fine - point.plates, point.fine - 0.5) * 0.025);
	covering.seas = textureLod(uSeas, onEvenCube(point.up), 0.0);
	covering.soils = textureLod(uSoils, ragged, 0.0);
	covering.fires = textureLod(uFires, ragged, 0.0);
	covering.land = textureLod(uMapLand, point.up + rough * 0.007, 0.0);

	float dug = smoothstep(0.004, 0.014, abs(covering.seas.z));
	float overMap = covering.seas.x - covering.seas.z - decodeHeight(covering.land.a) + (covering.speckle - 0.5) * 0.0006;
	covering.depth = mix(-1.0, mix(overMap, covering.seas.y, dug), saturate(uCover.x));
	covering.onGround = nearGround(point, covering.seas.x - covering.seas.y);
	covering.crusted = covering.soils.a * covering.onGround;
	return covering;
}

// billowSlope returns which way the noise rises, by up to about 1.
vec3 billowSlope(vec3 at) {
	const vec2 STEP = vec2(0.035, 0.0);
	return (vec3(billows(at + STEP.xyy), billows(at + STEP.yxy), billows(at + STEP.yyx)) - billows(at)) * 4.0;
}

vec3 alongGround(vec3 v, vec3 up) { return v - up * dot(v, up); }

// paintLife withers and chars the plants, and adds the cities.
void paintLife(inout Skin skin, GlobePoint point, Covering covering, float forest) {
	const vec3 WITHERED = vec3(0.2, 0.13, 0.07), SOOT = vec3(0.022, 0.019, 0.018), TOWN = vec3(0.3, 0.29, 0.28);
	float patches = covering.speckle * 0.6 + covering.grit * 0.4;
	float dead = smoothstep(0.0, 0.5, covering.soils.g * 1.3 - 0.8 * patches + 0.15) * saturate(covering.soils.g * 8.0);
	// Nothing grows on a piece that has been thrown clear.
	dead = max(dead, forest * (1.0 - saturate(uCover.x)));
	skin.color = mix(skin.color, WITHERED * (0.6 + 0.8 * patches), dead * mix(0.35, 1.0, forest));
	skin.color = mix(skin.color, SOOT * (0.5 + 1.5 * patches), saturate(covering.soils.b * (1.5 - patches)) * 0.95);

	// From afar a town is a smudge. Close up it is blocks, four to a voxel, which are thickest in its middle.
	float town = smoothstep(0.0, 0.4, 0.6 * covering.speckle + 0.4 * point.fine + 0.45 * covering.fires.a - 0.72);
	town *= saturate(covering.fires.a * 6.0);
	float block = hash(ivec3(floor(point.up * (4.0 * uGlobe.w))));
	float built = mix(0.5 * town, step(block, 0.65 * town + 0.03 * covering.fires.a), point.nearness);
	skin.color = mix(skin.color, TOWN * (0.6 + 2.0 * block * point.nearness), 0.7 * built);
	skin.glow += CITY_LIGHT * (darknessAt(point) * (built * (3.6 - 2.2 * point.nearness + town) + 0.04 * covering.fires.a));
}

// paintLand gives a skin the planet's bare land, with hills and woods that are finer than the map.
void paintLand(inout Skin skin, GlobePoint point, Covering covering) {
	vec4 relief = textureLod(uMapNormals, point.up, 0.0);
	vec3 land = decodeSRGB(covering.land.rgb);
	float forest = smoothstep(0.7, 1.3, land.g / max(land.r, 1e-3)) * step(land.b, land.g * 0.8);
	float ruggedness = 0.12 + 0.5 * smoothstep(0.004, 0.028, abs(decodeHeight(covering.land.a)));
	vec3 bumps = billowSlope(point.up * 5.1 + point.plates * 0.15) * ruggedness;
	bumps += billowSlope(ASKEW * point.up * 13.0 + point.plates * 0.2) * ASKEW * (ruggedness * (0.3 + 0.5 * point.nearness));
	// The finest lumps are boulders, or the crowns of trees.
	bumps -= ASKEW * billowSlope(point.up * ASKEW * 41.0 + point.plates * 0.7) * ((0.4 * ruggedness + 0.45 * forest) * point.nearness);
	skin.normal = normalize(relief.xyz * 2.0 - 1.0 + alongGround(bumps, point.up));
	float mottle = (point.fine - 0.5) * 0.3 + (covering.speckle - 0.5) * (0.25 + 0.5 * forest) + (covering.grit - 0.5) * (0.3 + forest);
	// Sharp-edged patches of scrub, scree or clearing keep the map from looking blurred.
	float patches = 0.45 * covering.speckle + 0.3 * covering.grit + 0.25 * point.fine;
	float outcrop = smoothstep(0.0, 0.025, 0.4 + 0.12 * ruggedness - patches) * (0.3 + 0.7 * point.nearness);
	land *= mix(vec3(1.0), mix(vec3(0.62, 0.6, 0.56), vec3(1.7, 1.4, 1.0), forest), outcrop);
	skin.color = dyed(land, point) * (1.0 + mottle);
	skin.roughness = mix(0.9, 0.45, relief.a * step(relief.a, 0.7));
	skin.sky = 1.0;
	paintLife(skin, point, covering, forest);
}

// paintSprouts adds the plants that have grown since the map was made. They start in patches, which join up.
void paintSprouts(inout Skin skin, GlobePoint point, Covering covering) {
	vec3 ragged = point.up + vec3(0.5 - point.fine, point.fine - point.plates, covering.speckle - 0.5) * 0.025;
	float thickness = textureLod(uSkies, onEvenCube(ragged), 0.0).a;
	float patches = 0.4 * covering.speckle + 0.2 * covering.grit + 0.4 * point.fine;
	float green = smoothstep(0.0, 0.2, 0.75 * thickness + 0.28 - patches) * saturate(thickness * 8.0) * covering.onGround;
	vec3 color = mix(GRASS, WOODS, smoothstep(0.0, 0.5, thickness + 0.7 - 1.2 * patches - point.plates));
	skin.color = mix(skin.color, color * (0.6 + 0.5 * covering.speckle + 0.3 * covering.grit), 0.94 * green);
	skin.glow *= 1.0 - green;
	skin.metal *= 1.0 - green;
}

// swellAt returns the slope of the sea's own surface. A step down to dry ground counts as no more than a wave.
vec3 swellAt(vec3 up, float top) {
	const float STEEPEST = 0.006;
	float angle = 1.6 / float(textureSize(uSeas, 0).x);
	vec3 east = normalize(cross(vec3(0.01, 1.0, 0.0), up) + vec3(1e-6, 0.0, 0.0));
	vec3 north = cross(up, east);
	vec4 rises = vec4(
		textureLod(uSeas, onEvenCube(up + east * angle), 0.0).x, textureLod(uSeas, onEvenCube(up - east * angle), 0.0).x,
		textureLod(uSeas, onEvenCube(up + north * angle), 0.0).x, textureLod(uSeas, onEvenCube(up - north * angle), 0.0).x);
	rises = clamp(rises - top, -STEEPEST, STEEPEST);
	return (east * (rises.x - rises.y) + north * (rises.z - rises.w)) / (2.0 * angle);
}

// waveTrain returns the slope of some parallel waves, and adds their height, from 0 to 1, to crest.
// The wavenumber is in radians for each radius of the planet, and the bend is in radians.
vec3 waveTrain(GlobePoint point, vec3 wavenumber, float periodSeconds, float bend, inout float crest) {
	float phase = dot(point.up, wavenumber) + bend - cycle(periodSeconds) * TAU;
	float height = 0.5 + 0.5 * sin(phase);
	crest += height * height;
	return normalize(wavenumber) * (2.0 * height * cos(phase));
}

// paintWater covers a share of a skin with sea: clear in the shallows, with surf on the shore and foam where it races.
void paintWater(inout Skin skin, GlobePoint point, Covering covering, float share) {
	const vec3 SHALLOW = vec3(0.03, 0.3, 0.42), MIDDLE = vec3(0.006, 0.085, 0.27), DEEP = vec3(0.003, 0.024, 0.125);
	const vec3 FOAM = vec3(0.62, 0.76, 0.82);
	// The swell would be too gentle to see from orbit.
	const float SWELL_GAIN = 4.5;
	float depth = max(covering.depth, 0.0);
	vec3 color = mix(mix(SHALLOW, MIDDLE, smoothstep(0.0, 0.007, depth)), DEEP, smoothstep(0.003, 0.045, depth));
	color = mix(skin.color * vec3(0.45, 0.8, 0.8), color, saturate(0.35 + depth * 500.0));

	float gusts = billows(point.up * ASKEW * 8.0 + vec3(cycle(23.0), 0.0, cycle(41.0)));
	float crest = 0.0;
	vec3 waves = waveTrain(point, vec3(150.0, 420.0, 170.0), 2.1, 5.0 * gusts + 16.0 * point.plates, crest) * (0.4 + gusts);
	waves += waveTrain(point, vec3(640.0, -280.0, -330.0), 1.6, 9.0 * gusts + 4.0 * point.fine, crest) * point.fine;
	waves += waveTrain(point, vec3(-500.0, 700.0, 1100.0), 1.1, 7.0 * covering.speckle, crest) * (0.5 * point.nearness);
	waves *= 0.055 * point.nearness;
	vec3 swell = swellAt(point.up, covering.seas.x) * SWELL_GAIN;
	color *= 1.0 + (0.16 * (crest - 1.0) * point.nearness + 0.3 * (gusts - 0.5)) - 2.0 * dot(alongGround(waves, point.up), point.sun);

	// Water that pours into a wound is streaked, and is left blue enough to tell from the steam over it.
	float pouring = fallingStep(0.0, -0.02, covering.seas.z);
	float streaks = billows(point.up * 9.0 + (2.5 * length(point.fromCentre) + cycle(1.7)));
	float churn = covering.seas.w * mix(0.92, 0.1 + streaks, pouring);
	float lace = 0.45 * covering.speckle + 0.25 * covering.grit + 0.3 * gusts - 0.08 * (crest - 1.0) * point.nearness;
	float whitecaps = smoothstep(0.0, 0.25, 0.3 * crest + 0.5 * gusts + 0.4 * covering.grit - 1.27) * point.nearness;
	float surf = fallingStep(0.0011, 0.0, depth) * (0.55 + 0.35 * sin(depth * 9000.0 + cycle(2.6) * TAU + point.fine * 14.0));
	float foam = smoothstep(0.0, 0.45, max(0.9 * churn, surf * point.nearness) - lace + 0.08);
	foam = max(foam, 0.55 * whitecaps);
	color = mix(color, SHALLOW, (0.7 - 0.35 * pouring) * smoothstep(0.03, 0.5, churn + 1.5 * length(swell)));

	skin.color = mix(skin.color, mix(color, FOAM, foam), share);
	skin.normal = normalize(mix(skin.normal, point.up - alongGround(waves, point.up) - swell, share));
	skin.roughness = mix(skin.roughness, mix(0.38, 0.9, foam), share);
	skin.metal *= 1.0 - share;
	skin.glow *= 1.0 - share;
	skin.sky = max(skin.sky, share);
	skin.liquid = share;
}

// paintIce breaks ice into floes at its edge.
void paintIce(inout Skin skin, GlobePoint point, Covering covering) {
	const vec3 SNOW = vec3(0.82, 0.87, 0.93), CREVASSE = vec3(0.2, 0.48, 0.72);
	// This is cover.IceShown.
	const float SHOWN = 0.2;
	float thickness = covering.soils.r;
	float floes = (0.65 * covering.speckle + 0.35 * point.fine - 0.5) * 0.9 - 0.2 * point.cracks * skin.liquid;
	float share = smoothstep(-0.03, 0.03, thickness + floes - SHOWN) * saturate(thickness * 20.0) * covering.onGround;
	float crevasses = saturate(0.25 * point.cracks + skin.liquid * (0.3 + 0.7 * point.cracks + 0.4 * (0.7 - thickness)));
	skin.color = mix(skin.color, mix(SNOW, CREVASSE, crevasses) * (0.85 + 0.15 * covering.speckle + 0.1 * covering.grit), share);
	skin.normal = normalize(mix(skin.normal, point.up, 0.8 * share * skin.liquid));
	skin.roughness = mix(skin.roughness, 0.6, share);
	skin.glow *= 1.0 - 0.9 * share;
}

// paintLava adds streams and lakes of it, with a skin that breaks up as it drifts, and then flames.
void paintLava(inout Skin skin, GlobePoint point, Covering covering) {
	const vec3 BASALT = vec3(0.03, 0.026, 0.025);
	float rafts = billows(point.up * 4.6 + vec3(cycle(37.0), point.plates * 0.25, cycle(-53.0)));
	float veins = saturate(1.0 - abs(0.8 * rafts + 0.2 * covering.speckle - 0.45) * 7.0);
	float share = smoothstep(0.0, 0.15, covering.fires.r - 0.6 * covering.speckle - 0.05) * covering.onGround;
	float heatShown = 0.05 + 0.5 * covering.fires.g + 0.35 * rafts + 0.8 * veins * veins * veins + 0.1 * covering.grit;
	skin.color = mix(skin.color, BASALT, share);
	skin.glow = mix(skin.glow, incandescence(2.0 * covering.fires.g * heatShown), share);

	float flicker = billows(point.up * 17.0 + cycle(5.0));
	float fire = covering.fires.b * (1.0 - skin.liquid);
	float flames = saturate(fire * 1.25 - 1.5 * (0.55 * covering.speckle + 0.45 * flicker) + 0.1) * saturate(fire * 8.0);
	skin.glow += incandescence(0.2 + 1.9 * flames) * saturate(flames * 8.0) + vec3(0.1, 0.012, 0.0) * fire;
}

// twistedByStorms returns where the cloud in a direction lay before the storms wound it up, and how near it is to an eye.
vec3 twistedByStorms(vec3 up, out float eye) {
	const float MOST_RADIANS = 7.0;
	eye = 0.0;
	for (int i = 0; i < 4; i++) {
		float strength = length(uStorms[i].xyz);
		if (strength == 0.0) {
			continue;
		}
		vec3 axis = uStorms[i].xyz / strength;
		// A storm is an oval that lies along its belt.
		float inside = fallingStep(1.5 * uStorms[i].w, 0.0, length((up - axis) * vec3(0.8, 1.3, 0.8)));
		float turn = MOST_RADIANS * strength * inside * inside;
		up = up * cos(turn) + cross(axis, up) * sin(turn) + axis * (dot(axis, up) * (1.0 - cos(turn)));
		eye = max(eye, strength * inside);
	}
	return up;
}

// beltAt returns the colour of the cloud that has come to a place by a turn, and in alpha some streaky noise.
vec4 beltAt(vec3 up, float turn, float nearness) {
	vec3 from = turnedBack(up, turn);
	float streaks = billows(from * vec3(1.7, 6.0, 1.7));
	float wisps = mix(0.5, billows(from * vec3(7.0, 22.0, 7.0) + streaks * 0.6), 0.4 + 0.6 * nearness);
	vec3 color = decodeSRGB(textureLod(uMapColors, from + vec3(0.0, (wisps - 0.5) * 0.022, 0.0), 0.0).rgb);
	return vec4(color * (0.88 + 0.24 * wisps), 0.65 * streaks + 0.35 * wisps);
}

// paintBelts paints a gas giant. Neighbouring belts go opposite ways, as in cover.beltSpeed.
void paintBelts(inout Skin skin, GlobePoint point, Covering covering) {
	const vec3 SCAR = vec3(0.028, 0.014, 0.012), STORM = vec3(0.42, 0.07, 0.025), RING = vec3(0.95, 0.88, 0.75);
	float eye;
	vec3 up = twistedByStorms(point.up, eye);
	float turn = cycle(BELT_PERIOD) * TAU;
	float eastwards = saturate(0.5 + 1.25 * cos(9.5 * up.y) + (point.plates - 0.5));
	vec4 belt = mix(beltAt(up, -turn, point.nearness), beltAt(up, turn, point.nearness), eastwards);
	float stain = textureLod(uSkies, onEvenCube(up + vec3(0.0, (belt.a - 0.5) * 0.07, 0.0)), 0.0).g;
	vec3 scar = mix(SCAR, STORM, smoothstep(0.35, 0.7, belt.a) * smoothstep(0.1, 0.6, eye));
	vec3 color = mix(dyed(belt.rgb, point), scar, sqrt(saturate(stain * (3.9 - 4.2 * belt.a + eye) - 0.08)) * 0.97);
	color = mix(color, RING, smoothstep(0.52, 0.72, belt.a) * smoothstep(0.03, 0.3, eye) * fallingStep(0.75, 0.35, eye) * 0.8);
	float shock = shockAt(point.up, (belt.a - 0.5) * 0.04);
	skin.color = mix(color * (1.0 + 0.4 * min(shock, 0.0)), RING, 0.6 * saturate(shock));
	skin.normal = normalize(point.up - swellAt(point.up, covering.seas.x) * 3.0);
	skin.roughness = 0.9;
	skin.glow = incandescence(covering.fires.b * (0.5 + 1.6 * belt.a));
	skin.sky = 1.0;
	skin.liquid = 1.0;
}

// paintCover lays all that covers the rock over a skin.
void paintCover(inout Skin skin, GlobePoint point, Covering covering) {
	if (uCover.x == 0.0) {
		return;
	}
	bool isOutside = skin.sky > 0.0;
	if (uCover.w > 0.0) {
		if (isOutside || covering.onGround * covering.depth > 0.0) {
			paintBelts(skin, point, covering);
		}
		return;
	}
	if (isOutside) {
		covering.onGround = 1.0;
	}
	paintSprouts(skin, point, covering);
	// A little lava beside the sea is still painted over it, or a lake of lava would have a blue rim.
	float wet = smoothstep(0.0, 0.00025, covering.depth) * covering.onGround * fallingStep(0.15, 0.0, covering.fires.r);
	if (wet > 0.0) {
		paintWater(skin, point, covering, wet);
	}
	paintIce(skin, point, covering);
	paintLava(skin, point, covering);
	skin.sun = sunUnderClouds(point.up, length(point.fromCentre) - 1.0, point.sun);
}

#endif
