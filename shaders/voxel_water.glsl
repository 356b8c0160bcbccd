// Water, glass and all else that mirrors or lets light through, in the full pipeline. It is part of voxel.frag, and reads its inputs.
#include "mirror.glsl"
#include "white_water.glsl"

// Ice, glass and metal are never rougher than this, and their glints never tighter than the next.
const float ROUGHEST_POLISH = 0.35;
const float TIGHTEST_GLINT = 0.04;
// They keep this share of their relief. All of it would scatter what they mirror beyond knowing.
const float POLISHED_RELIEF = 0.12;

// LitFace is a point of a face, and the light on it.
struct LitFace {
	vec4 color;
	Light arriving;
	// The first is tinted by the face's colour, and the second is not.
	vec3 falling, highlights;
	float sunlit;
};

// Sheen is what lies on top of a face's own light.
struct Sheen {
	// This is the share of each colour that comes from along the mirror's ray.
	vec3 share;
	vec3 glint;
};

// lampGlitter returns the gleam of the lamps near water. Where they are is not known, so ripples of one tilt catch them.
vec3 lampGlitter(vec3 normal, vec3 view) {
	const float TILT = 0.13;
	const float TOLERANCE = 0.035;
	// A brighter or a sharper gleam would look like scraps floating on the water.
	const float STRENGTH = 0.22;
	float daylight = saturate(uLightAbove.g * 3.0) * vLight.a;
	vec2 miss = (normal.xz - view.xz * TILT) / TOLERANCE;
	return lampLight(vLight.rgb) * (STRENGTH * exp(-dot(miss, miss)) * (1.0 - daylight));
}

// escaping returns the share of the light within water that gets out to the eye. Less does at a slant, so reflections stay clear.
float escaping(vec3 view) { return mix(0.45, 1.0, smoothstep(0.0, 0.55, abs(view.y))); }

// shadeWaves makes a surface that of level water, and returns its sheen.
Sheen shadeWaves(inout SurfaceData surface, vec3 view, vec3 current, float sunlit) {
	Waves waves = wavesAt(vPosition, view, current);
	surface.normal = waves.normal;
#ifdef TRANSLUCENT
	if (uRain > 0.0) {
		vec2 rings = rainRings(vPosition, footprint(vPosition, view, vNormal)) * openToSky(vPosition, vNormal, vLight.a).x;
		surface.normal = normalize(waves.normal - vec3(rings.x, 0.0, rings.y));
	}
#endif
	surface.roughness = 0.0;
	vec3 glint = sunGlint(view, waves.glinting, waves.roughness) * sunlit + lampGlitter(waves.glinting, view);
	return Sheen(mirrorShare(surface, view), glint);
}

// lightOnFall returns the light of falling foam, which scatters the sky and the sun whichever way it faces.
vec3 lightOnFall(vec3 falling) {
	vec3 scattered = uLightAbove * 0.4 + uSunLight * (0.22 * cloudShadow(vPosition));
	return falling + scattered * (vLight.a * vLight.a);
}

// shadePolish returns the sheen of anything but water.
Sheen shadePolish(inout SurfaceData surface, vec3 view, float sunlit) {
	Sheen sheen = Sheen(vec3(0.0), vec3(0.0));
	if (surface.kind == GLOSSY || surface.kind == METAL) {
		surface.roughness = min(surface.roughness, ROUGHEST_POLISH);
		surface.normal = normalize(mix(vNormal, surface.normal, POLISHED_RELIEF));
	}
	// The light on a metal already has its surroundings and the sun in it.
	if (isMirror(surface) && surface.kind != METAL && gl_FrontFacing) {
		sheen.share = mirrorShare(surface, view);
	}
	if (surface.kind == GLOSSY && gl_FrontFacing) {
		sheen.glint = sunGlint(view, surface.normal, max(surface.roughness * surface.roughness, TIGHTEST_GLINT)) * sunlit;
	}
	return sheen;
}

#ifdef TRANSLUCENT
#include "voxel_translucent.glsl"
#else

// isUnderNearWater reports whether this is the side of distant water, below the nearer water that meets it. That does the mirroring.
bool isUnderNearWater() {
	// This is where vVoxel lies in a voxel for a top face, and how far distant water stands above near.
	const float TOP_FACE = 0.75;
	const float RIM_METRES = 0.12;
	float height = fract(vVoxel.y);
	return abs(height - TOP_FACE) > 1e-3 && (1.0 - height) * vLook.w > RIM_METRES;
}

// composeFace returns the colour of a face as it reaches the eye. Here it mirrors only a guess, and a later pass traces its ray.
vec4 composeFace(inout SurfaceData surface, LitFace face, vec3 view) {
	vec3 light = shadeBlock(face.color, face.falling).light;
	Sheen sheen = Sheen(vec3(0.0), vec3(0.0));
#ifndef SHADED
	if (surface.kind == WATER) {
		light = vColor * face.falling;
		surface.roughness = 1.0;
		if (vNormal.y < 0.5) {
			light = mix(vColor, FOAM_COLOR, fallFoam(vPosition, footprint(vPosition, view, vNormal))) * lightOnFall(face.falling);
		} else if (!isUnderNearWater()) {
			light *= escaping(view);
			sheen = shadeWaves(surface, view, vec3(0.0), face.sunlit);
		}
	} else
#endif
	{
		sheen = shadePolish(surface, view, face.sunlit);
	}
	if (sheen.share.g > 0.0) {
		// At a slant, less of its own light gets out of ice, as of water.
		light *= surface.kind == GLOSSY ? 1.0 - 0.75 * sheen.share : vec3(1.0);
		light = mix(light, surroundings(surface, mirrorRay(surface, view)), sheen.share);
	}
	light += sheen.glint + face.highlights;
	vec4 air = haze(vPosition);
	vec3 matt = face.color.rgb * face.falling * (1.0 - sheen.share);
	surface.ambientShare = ambientShareOf(face.arriving, matt, light, air) * unshadedShare();
	return vec4(light * air.a + air.rgb, 1.0);
}

#endif
