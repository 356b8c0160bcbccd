// Water, glass and all else that mirrors or lets light through, in the full pipeline. It is part of voxel.frag, and reads its inputs.

#ifdef TRANSLUCENT
#include "scene.glsl"

// This is the opaque scene.
uniform sampler2D uSource;

// overScene returns the colour to blend over the scene, given a face's own light and the share of each colour that it lets
// through. Blending lets through only one share for all three, so the rest is taken from the opaque scene.
vec4 overScene(vec3 light, vec3 through) {
	float blended = min(through.r, min(through.g, through.b));
	vec3 behind = texelFetch(uSource, ivec2(gl_FragCoord.xy), 0).rgb;
	return vec4(light + behind * (through - blended), 1.0 - blended);
}

// depthBehind returns the metres from this face to the opaque one behind it.
float depthBehind() {
	float here = dot(vPosition, uForward);
	float there = texelFetch(uOpaqueDepth, ivec2(gl_FragCoord.xy), 0).r;
	if (uOrthographic > 0.0) {
		return max(there - here, 0.0);
	}
	return max(there / here - 1.0, 0.0) * length(vPosition);
}

// shoreFoam returns how much foam covers level water, given the metres of water along the view.
float shoreFoam(float depth, vec3 view) {
	float ripple = textureLod(uNoise, floor((vPosition.xz + uEye.xz) * 8.0) / 256.0 + cycle(90.0), 0.0).g;
	float isShallow = step(depth * max(abs(view.y), 0.45), ripple * 0.42 - 0.05);
	float nearEye = saturate(2.0 - length(vPosition) / 30.0);
	float foam = isShallow * step(0.5, vNormal.y) * 0.4 * nearEye;
	// Without this, a shallow flow would be all foam.
	return foam * (smoothstep(0.02, 0.3, ripple * 0.42 - depth * 0.3) * 0.6 + 0.15);
}

// fallFoam returns how much foam streaks a waterfall.
float fallFoam() {
	vec3 place = vPosition + uEye;
	vec2 map = vec2(floor((place.x + place.z) * 8.0) / 32.0, place.y / 32.0 + cycle(6.0));
	return 0.08 + 0.4 * smoothstep(0.5, 0.75, textureLod(uNoise, map, 0.0).g);
}

// waterFromOutside follows light down to the bottom, and back along the view.
Leaving waterFromOutside(vec3 falling, vec3 view) {
	// A fall has one tint, whatever lies behind it.
	const float FALL_DEPTH = 7.0;
	float depth = FALL_DEPTH;
	float down = FALL_DEPTH * 0.3;
	float foam;
	if (abs(vNormal.y) < 0.5) {
		foam = fallFoam();
	} else {
		depth = depthBehind();
		down = depth * abs(view.y);
		foam = shoreFoam(depth, view);
	}
	vec3 through = exp(-WATER_ABSORPTION * (min(depth, down * 3.0) + down + 0.5));
	vec3 scattered = vColor * falling * (1.0 - through.g);
	return Leaving(mix(scattered, falling * 0.85, foam), through * (1.0 - foam));
}

Leaving waterFromWithin(vec3 view, vec3 normal) {
	if (abs(vNormal.y) < 0.5) {
		// The fog has already tinted what lies beyond a side.
		const vec3 THROUGH_SIDE = vec3(0.8, 0.92, 0.95);
		return Leaving(uFogColor * (1.0 - THROUGH_SIDE.g), THROUGH_SIDE);
	}
	// The sky shows only through a window overhead.
	vec3 through = vec3(0.55, 0.8, 0.85) * smoothstep(0.5, 0.72, dot(view, normal));
	return Leaving(uFogColor * (1.6 + 5.0 * normal.x) * (1.0 - through.g), through);
}
#endif

// reflectSky has a share of a face mirror the sky.
void reflectSky(inout Leaving leaving, float share, vec3 view, vec3 normal, float sunlit) {
	leaving.light = mix(leaving.light, mirrored(view, normal, sunlit) * vLight.a, share);
	leaving.through *= 1.0 - share;
}

Leaving shadeWater(inout SurfaceData surface, vec3 falling, vec3 view, vec3 waves, float sunlit) {
	vec3 normal = vNormal.y > 0.5 ? waves : vNormal;
	surface.normal = normal;
	surface.roughness = 0.0;
	Leaving leaving = Leaving(vColor * falling, vec3(0.0));
#ifdef TRANSLUCENT
	if (gl_FrontFacing) {
		leaving = waterFromOutside(falling, view);
	} else {
		leaving = waterFromWithin(view, normal);
	}
#endif
	float mirror = gl_FrontFacing ? fresnel(view, normal) : 0.0;
	reflectSky(leaving, mirror, view, normal, sunlit);
	return leaving;
}

// glaze has a block that is not water let light through, and mirror the sky, as far as it does.
void glaze(inout Leaving leaving, SurfaceData surface, vec4 color, vec3 view, float sunlit) {
#ifdef TRANSLUCENT
	leaving.through = mix(vec3(1.0), color.rgb, 0.35) * (1.0 - color.a);
	leaving.light *= color.a;
#endif
	if (surface.kind == GLOSSY && gl_FrontFacing) {
		reflectSky(leaving, fresnel(view, surface.normal) * 0.6, view, surface.normal, sunlit);
	}
}
