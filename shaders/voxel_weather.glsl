// Wet and snowy faces, in the full pipeline. It is part of voxel.frag, and reads its inputs.
#include "fallen.glsl"

// fallenOnFace returns what lies on this point.
Fallen fallenOnFace(vec3 view) {
	Fallen fallen = Fallen(0.0, 0.0, 0.0, 1.0);
#if !defined(MOVED) && !defined(TRANSLUCENT)
	vec2 amounts = fallenAt(vPosition);
	if (amounts == vec2(0.0) || vLook.x == WATER || vLook.y > 0.0) {
		return fallen;
	}
#ifndef SHADED
	// Far land carries no light to tell a sea bed by.
	amounts *= step(-0.5, vPosition.y + uEye.y);
#endif
	fallen = fallenOn(vPosition, vNormal, vLight.a, amounts, footprint(vPosition, view, vNormal));
	if (vLook.x == FOLIAGE && vNormal.y == 0.0) {
		// Snow lodges among leaves, which is all that shows of it on a far wood.
		fallen.snow = max(fallen.snow, amounts.y * vLight.a * vLight.a * mix(0.06, 0.3, smoothstep(20.0, 100.0, length(vPosition))));
	}
	// The sides of far steps stand for a slope, and would show as stripes if they were bare.
	float slope = max(asSlope() * 1.15, vLook.w > 1.0 && vLook.x != FOLIAGE ? 0.65 : 0.0);
	fallen.snow = max(fallen.snow, amounts.y * openByLight(vLight.a) * slope * step(0.0, vNormal.y));
#ifdef SHAPES
	fallen.snow *= vLook.x == FOLIAGE ? 0.55 * smoothstep(0.8, 1.0, vOpenness) + 0.15 : 1.0;
#endif
	fallen.puddle *= float(vLook.x == MATTE) * (1.0 - saturate(2.0 * asSlope()));
#endif
	return fallen;
}

// weather changes a face's colour and relief by what lies on it.
void weather(inout vec3 color, inout Relief relief, vec3 view) {
	// A soaked face that is turned up is just smooth enough to mirror, and any other just too rough.
	const float FILM_ROUGHNESS = 0.37, DAMP_ROUGHNESS = 0.47, PUDDLE_ROUGHNESS = 0.06;
	Fallen fallen = fallenOnFace(view);
	if (fallen.wet + fallen.snow == 0.0) {
		return;
	}
	bool isLeaf = vLook.x == FOLIAGE;
	// Water in its pores traps light, which darkens a surface and deepens its colour.
	vec3 soaked = color * mix(vec3(0.52), vec3(0.6), color / max(max(color.r, color.g), max(color.b, 0.02)));
	color = mix(color, soaked * (1.0 - 0.4 * fallen.puddle), fallen.wet * (isLeaf ? 0.85 : 1.0));
	float film = vNormal.y > 0.5 && !isLeaf ? mix(FILM_ROUGHNESS, DAMP_ROUGHNESS, asSlope()) : DAMP_ROUGHNESS;
	relief.roughness = min(relief.roughness, mix(1.0, film, smoothstep(0.0, 0.8, fallen.wet)));
	if (fallen.puddle > 0.0) {
		vec2 rings = rainRings(vPosition, footprint(vPosition, view, vNormal));
		relief.normal = normalize(mix(relief.normal, normalize(vec3(-rings.x, 1.0, -rings.y)), fallen.puddle));
		relief.glintNormal = normalize(mix(relief.glintNormal, relief.normal, fallen.puddle));
		relief.roughness = mix(relief.roughness, PUDDLE_ROUGHNESS, fallen.puddle);
		relief.glitter *= 1.0 - fallen.puddle;
	}
	// The grain of what lies under snow shows faintly through it.
	float grain = clamp(luminance(color) / max(luminance(vColor), 1e-3), 0.6, 1.4);
	color = mix(color, SNOW_COLOR * (fallen.grain * fallen.grain * (0.88 + 0.17 * grain)), fallen.snow);
	relief.normal = normalize(mix(relief.normal, vNormal, 0.3 * fallen.snow));
	relief.roughness = mix(relief.roughness, 0.9, fallen.snow);
}
