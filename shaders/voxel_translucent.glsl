// Near water and glass, which show the opaque scene through them and trace their own rays. It is part of voxel_water.glsl.
#include "underwater.glsl"

// This is the opaque scene.
uniform sampler2D uSource;

const float WATER_INDEX = 1.33;

// Behind is a point of the opaque scene that shows through a face.
struct Behind {
	vec3 light, position;
};

Behind straightBehind() {
	ivec2 pixel = ivec2(gl_FragCoord.xy);
	float metres = max(texelFetch(uOpaqueDepth, pixel, 0).r, dot(vPosition, uForward));
	return Behind(texelFetch(uSource, pixel, 0).rgb, positionOf(gl_FragCoord.xy / uScenePixels, metres));
}

// bentBehind returns what lies some metres aside from what is straight behind, unless that is on this side of the face.
Behind bentBehind(Behind straight, vec3 aside) {
	if (uRefraction == 0.0) {
		return straight;
	}
	vec2 here = gl_FragCoord.xy / uScenePixels;
	vec2 shift = ((uToClip * vec4(aside, 0.0)).xy * 0.5) * screenPoint(straight.position).w;
	vec2 room = 0.5 - abs(here - 0.5);
	vec2 place = here + clamp(shift, -room, room);
	// These are the four pixels that the colour is blended from.
	vec4 depths = textureGather(uOpaqueDepth, place);
	float nearest = min(min(depths.x, depths.y), min(depths.z, depths.w));
	vec3 position = positionOf(place, nearest);
	if (nearest < HAND_METRES || dot(position - vPosition, vNormal) > 0.0) {
		return straight;
	}
	return Behind(textureLod(uSource, place, 0.0).rgb, position);
}

// nearnessBehind is 1 where the opaque scene lies close behind an upright face, and 0 where there is room for water between.
// The copy has no water in it, so bending it there would emboss the bed on the water's surface.
float nearnessBehind(Behind straight) { return 1.0 - smoothstep(1.5, 4.0, distance(straight.position, vPosition)); }

// currentOnFace returns the water's velocity along x and z, and its turbulence. Sloping water runs downhill, and open water
// follows its river. It needs the pixels around this one.
vec3 currentOnFace() {
	const float DOWNHILL_SPEED = 1.3, DOWNHILL_TURBULENCE = 0.3;
	const float FURTHEST_METRES = 96.0;
	const float LEAST_SLOPE = 0.08;
	vec3 facet = cross(dFdx(vPosition), dFdy(vPosition));
	vec2 downhill = facet.xz * (facet.y < 0.0 ? -1.0 : 1.0) / max(abs(facet.y), 1e-12);
	vec2 flow = sign(downhill) * step(LEAST_SLOPE, abs(downhill)) * step(length(vPosition), FURTHEST_METRES);
	// A pool in a cave under a river has none of its current.
	return flow != vec2(0.0) ? vec3(flow * DOWNHILL_SPEED, DOWNHILL_TURBULENCE) : currentAt(vPosition.xz) * step(0.15, vLight.a);
}

// sunOnBed returns the share of the sun that reaches a point under this face, from one tap of the shadow map.
float sunOnBed(vec3 position) {
	const float LIFT_TEXELS = 4.0;
	return sunThroughShadows(position, LIFT_TEXELS, skySun(vLight.a)) * smoothstep(0.0, 0.25, vLight.a);
}

// bedCaustics returns what waves make of all the light on the bed, of which they focus only the sun's.
float bedCaustics(vec3 bed, vec3 view) {
	const float FURTHEST_METRES = 120.0;
	const float DEEPEST_METRES = 24.0;
	float depth = vPosition.y - bed.y;
	if (uCaustics == 0.0 || depth > DEEPEST_METRES || length(vPosition) > FURTHEST_METRES) {
		return 1.0;
	}
	float sun = luminance(uSunLight) * saturate(uLightDirection.y) * sunOnBed(bed) * cloudShadow(vPosition);
	float sunShare = sun / (sun + luminance(uLightAbove + lampLight(vLight.rgb)) + 1e-4);
	return mix(1.0, causticsAt(bed, depth, footprint(bed, view, vNormal)), sunShare);
}

// foamOn returns how much foam covers level water. It laps at whatever lies just under the surface, and rides on a current.
float foamOn(float depth, vec3 view, vec3 current) {
	const float DEEPEST_METRES = 0.5;
	float blur = footprint(vPosition, view, vNormal);
	float carried = current == vec3(0.0) ? 0.0 : riverFoam(vPosition, current, blur);
	if (depth > DEEPEST_METRES) {
		return carried;
	}
	// Foam is made of the same texels as the blocks.
	vec2 map = floor((vPosition.xz + uEye.xz) * BLOCK_TEXELS) / BLOCK_TEXELS;
	vec4 lace = waveTexel(map, TURN_A, 16.0, vec2(cycle(85.0), cycle(128.0)), blur);
	float lapping = 0.75 + 0.25 * sin((cycle(4.0) + (map.x + map.y) / 16.0) * TAU);
	float shallowness = saturate(1.0 - depth / (DEEPEST_METRES * lapping));
	// No wind stirs a pool in a cave or a house.
	shallowness *= mix(0.35, 1.0, smoothstep(0.3, 0.9, vLight.a));
	return max(carried, 0.6 * smoothstep(0.35, 0.8, shallowness * (0.25 + 0.7 * lace.a + 1.6 * lace.b)) * saturate(1.5 - 2.0 * blur));
}

// Layer is a translucent face before its mirror's ray has been traced.
struct Layer {
	Leaving leaving;
	Sheen sheen;
	vec3 ray;
	// This is what shows through it.
	vec3 behind;
};

// waterBody returns what water adds and lets through, under some foam. Escapes is the share of its light that gets out.
Leaving waterBody(vec3 through, float foam, float escapes, vec3 falling) {
	vec3 scattered = vColor * falling * ((1.0 - through.g) * escapes);
	return Leaving(mix(scattered, falling * 0.85, foam), through * (escapes * (1.0 - foam)));
}

// bareOfSnow returns the light of a lake's bed. Far land cannot tell that it lies under water, and whitens like any other.
// So where snow lies, no far bed may be brighter than silt.
vec3 bareOfSnow(Behind bed, vec3 falling) {
	const vec3 SILT_COLOR = vec3(0.24, 0.23, 0.18);
	const float NEAR_METRES = 40.0;
	float farness = vLook.w > 1.0 ? 1.0 : smoothstep(NEAR_METRES, 0.8 * ROOF_REACH, length(bed.position));
	if (farness == 0.0 || bed.position.y + uEye.y < -0.5) {
		return bed.light;
	}
	vec4 air = haze(bed.position);
	vec3 silt = SILT_COLOR * falling * air.a + air.rgb;
	return mix(bed.light, min(bed.light, silt), farness * smoothstep(0.0, 0.1, fallenAt(bed.position).y));
}

// waterFromAbove follows light down to the bed, and back along the view.
Layer waterFromAbove(inout SurfaceData surface, Behind straight, vec3 falling, vec3 view, vec3 current, float sunlit) {
	// Water fades in over this much depth, so that it meets the shore with no hard line.
	const float SHORE_METRES = 0.1;
	const float BEND = 2.4;
	Sheen sheen = shadeWaves(surface, view, current, sunlit);
	float straightDepth = max(vPosition.y - straight.position.y, 0.0);
	vec3 aside = vec3(surface.normal.x, 0.0, surface.normal.z) * (BEND * min(distance(straight.position, vPosition), 3.0));
	Behind bed = bentBehind(straight, aside);
	float depth = max(vPosition.y - bed.position.y, 0.0);
	float path = min(distance(bed.position, vPosition), depth * 3.0);

	float foam = foamOn(straightDepth, view, current);
	float presence = smoothstep(0.0, SHORE_METRES, distance(straight.position, vPosition));
	vec3 through = exp(-WATER_ABSORPTION * (path + depth + 0.8) * presence);
	Leaving leaving = waterBody(through, foam * presence, mix(1.0, escaping(view), smoothstep(0.0, 1.2, depth)), falling);
	sheen.share *= presence * (1.0 - foam);
	sheen.glint *= presence * (1.0 - foam);
	return Layer(leaving, sheen, mirrorRay(surface, view), bareOfSnow(bed, falling) * bedCaustics(bed.position, view));
}

// waterfall shades a side of water, or its underside. It has one tint, whatever lies behind it.
Layer waterfall(inout SurfaceData surface, Behind straight, vec3 falling, vec3 view) {
	const vec3 THROUGH = vec3(0.42, 0.58, 0.66);
	float foam = fallFoam(vPosition, footprint(vPosition, view, vNormal));
	vec3 ripple = cross(vNormal, vec3(0.0, 1.0, 0.0)) * (foam - 0.6) + vec3(0.0, 0.6 - foam, 0.0);
	surface.normal = normalize(vNormal + ripple * 0.3);
	surface.roughness = 0.0;
	Sheen sheen = Sheen(mirrorShare(surface, view) * (0.6 * (1.0 - foam)), vec3(0.0));
	Behind behind = bentBehind(straight, ripple * (0.25 * nearnessBehind(straight)));
	return Layer(waterBody(THROUGH, foam, 1.0, lightOnFall(falling)), sheen, mirrorRay(surface, view), behind.light);
}

// containedWater shades a side of water that stands still behind glass. The glass does the mirroring.
Layer containedWater(inout SurfaceData surface, Behind straight, vec3 falling, vec3 view) {
	// Nothing tells where a tank ends, so whatever lies further off is seen through this much water.
	const float WIDEST_METRES = 5.0;
	// Light has come through about this much on its way in.
	const float LIT_THROUGH_METRES = 2.0;
	float path = min(distance(straight.position, vPosition), WIDEST_METRES) + LIT_THROUGH_METRES;
	surface.normal = vNormal;
	Leaving leaving = waterBody(exp(-WATER_ABSORPTION * path), 0.0, 1.0, falling);
	return Layer(leaving, Sheen(vec3(0.0), vec3(0.0)), view, straight.light);
}

// glassPane shades a translucent block that is not water.
Layer glassPane(inout SurfaceData surface, LitFace face, Behind straight, vec3 view) {
	// A pane moves what is behind it by up to this many metres.
	const float SHIFT_METRES = 0.12;
	// It mirrors less than ice does, or nothing could be seen through it.
	const float CLEAR_MIRROR = 0.65;
	Sheen sheen = shadePolish(surface, view, face.sunlit);
	sheen.share *= CLEAR_MIRROR;
	vec4 color = face.color;
	Leaving leaving = Leaving(shadeBlock(color, face.falling).light * color.a, mix(vec3(1.0), color.rgb, 0.35) * (1.0 - color.a));
	float nearness = nearnessBehind(straight);
	vec3 behind = straight.light;
	if (nearness > 0.0 && gl_FrontFacing) {
		vec3 alongPane = view - surface.normal * dot(view, surface.normal);
		behind = bentBehind(straight, alongPane * (-SHIFT_METRES * nearness)).light;
	}
	return Layer(leaving, sheen, mirrorRay(surface, view), behind);
}

// Window is the surface of water as a swimmer sees it. Overhead, it shows the whole sky in one
// circle, which is Snell's window. Outside that, it mirrors the bed.
struct Window {
	vec3 ray;
	// This is the share of the light that comes from above, which is 0 outside the circle.
	float opening;
};

Window windowAbove(inout SurfaceData surface, vec3 view, vec3 current) {
	// Waves look steeper from below.
	const float STEEPENING = 2.0;
	Waves waves = wavesAt(vPosition, view, current);
	vec3 normal = -normalize(mix(waves.normal, waves.glinting, 0.12) * vec3(STEEPENING, 1.0, STEEPENING));
	surface.normal = normal;
	surface.roughness = 0.0;
	vec3 refracted = refract(view, normal, WATER_INDEX);
	if (refracted == vec3(0.0)) {
		vec3 ray = reflect(view, normal);
		return Window(vec3(ray.x, -abs(ray.y), ray.z), 0.0);
	}
	return Window(uRefraction > 0.0 ? refracted : view, smoothstep(0.0, 0.3, dot(refracted, -normal)));
}

// lightInWindow returns what a window shows, given where its ray ended.
vec3 lightInWindow(SurfaceData surface, Window window, Hit hit, vec3 view, float sunlit) {
	// Ripples that lean towards the eye are nearer to letting the sky through, and are brighter.
	float leaning = dot(surface.normal.xz, -view.xz);
	vec3 mirrorLight = waterGlow(vec3(view.x, 0.0, view.z)) * exp2(7.0 * leaning + 0.3);
	vec3 found = vec3(0.0);
	vec3 position = positionOf(hit.place, hit.metres);
	float trust = isSkyDepth(hit.metres) ? 0.0 : hit.trust * smoothstep(0.02, 0.08, haze(position).a);
	if (trust > 0.0) {
		found = clearOfHaze(textureLod(uSource, hit.place, 0.0).rgb, position);
	}
	if (window.opening == 0.0) {
		return mix(mirrorLight, throughWater(found, position - vPosition), trust * 0.85);
	}
	float towardsSun = saturate(dot(window.ray, uLightDirection));
	vec3 sun = uSunLight * (sunlit * (pow(towardsSun, 600.0) * 24.0 + pow(towardsSun, 24.0) * 0.8));
	vec3 sky = openSky(normalize(vec3(window.ray.x, max(window.ray.y, 0.02), window.ray.z))) * skyShown(surface) + sun;
	return mix(mirrorLight, mix(sky, found, trust), window.opening);
}

// waterFromWithin returns the colour of a face of the water that the eye is in.
vec4 waterFromWithin(inout SurfaceData surface, vec3 view, vec3 current, float sunlit) {
	if (vNormal.y < 0.5) {
		// The fog has already tinted what lies beyond a side.
		const float SIDE_OPACITY = 0.1;
		return vec4(uFogColor, 1.0) * SIDE_OPACITY;
	}
	Window window = windowAbove(surface, view, current);
	Hit hit = traceRay(vPosition, window.ray, uReflectionSteps, gl_FragCoord.xy);
	vec2 here = gl_FragCoord.xy / uScenePixels;
	if (window.opening > 0.0 && hit.trust == 0.0) {
		// Whatever stands over the water still shows where the ray finds nothing.
		hit = Hit(here, opaqueDepthAt(here), 1.0 - uRefraction * min(uReflectionSteps, 1.0) * skyShown(surface));
	}
	vec3 light = throughWater(lightInWindow(surface, window, hit, view, sunlit), vPosition);
	vec4 shafts = marchedAir(gl_FragCoord.xy, opaqueDepthAt(here));
	return vec4(light * (1.0 - shafts.a) + shafts.rgb, 1.0);
}

// parallaxUnsteadiness shortens this face's history while the eye moves, since what shows in it does not move with it.
float parallaxUnsteadiness() {
	const float MOST = 0.6;
	float pixels = uOrthographic > 0.0 ? 0.0 : length(uEyeShift) / (length(vPosition) * uPixelAngle);
	return MOST * smoothstep(0.2, 3.0, pixels);
}

// composeFace returns the colour to blend over the scene.
vec4 composeFace(inout SurfaceData surface, LitFace face, vec3 view) {
	// A face that mirrors less than this traces no ray.
	const float FAINTEST_MIRROR = 0.01;
	// The surface over a swimmer may rise this much further on.
	const float SLOPE_METRES = 1.5;
	vec3 current = currentOnFace();
	float slack = vNormal.y > 0.5 ? SLOPE_METRES : 0.0;
	if (uWaterAbove > 0.0 && vPosition.y > uWaterAbove + slack) {
		// The surface hides this from a swimmer, but may have been drawn before it.
		discard;
	}
	if (surface.kind == WATER && !gl_FrontFacing) {
		return waterFromWithin(surface, view, current, face.sunlit);
	}
	Behind straight = straightBehind();
	Layer layer;
	if (surface.kind != WATER) {
		layer = glassPane(surface, face, straight, view);
	} else if (vNormal.y > 0.5) {
		layer = waterFromAbove(surface, straight, face.falling, view, current, face.sunlit);
	} else if (vIsContained > 0.0) {
		layer = containedWater(surface, straight, face.falling, view);
	} else {
		layer = waterfall(surface, straight, face.falling, view);
	}

	vec3 light = layer.leaving.light;
	vec3 through = layer.leaving.through * (1.0 - layer.sheen.share);
	if (layer.sheen.share.g > FAINTEST_MIRROR) {
		vec4 found = traceMirror(uSource, surface, vPosition, layer.ray, gl_FragCoord.xy);
		light = mix(light, found.rgb + surroundings(surface, layer.ray) * (1.0 - found.a), layer.sheen.share);
	}
	light += layer.sheen.glint + face.highlights;
	float meanThrough = dot(through, vec3(1.0 / 3.0));
	if (uWaterAbove > 0.0) {
		// The scene has been tinted since it was copied, so only blending can show it.
		return vec4(throughWater(light, vPosition) - throughWater(vec3(0.0), vPosition) * meanThrough, 1.0 - meanThrough);
	}
	bool isLevelWater = surface.kind == WATER && abs(vNormal.y) > 0.5;
	vec4 air = hazeAndMist(vPosition, gl_FragCoord.xy, dot(straight.position, uForward), isLevelWater);
	// Blending keeps what other translucent faces have drawn behind this one. The copy supplies the tint and the bend.
	return blendTowards(straight.light, light * air.a + air.rgb * (1.0 - through) + layer.behind * through, meanThrough);
}
