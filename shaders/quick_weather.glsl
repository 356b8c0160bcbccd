// Foam, snow and puddles on near faces, in the quick pipeline. It is part of voxel.frag, and voxel.vert says what it receives.
// A software driver pays dearly for each fetch and each filter, so this is a plainer twin of fallen.glsl and white_water.glsl.
#include "fallen.glsl"

in vec3 vPlace;
in vec3 vWhite;
flat in vec3 vFallen;
#ifndef TRANSLUCENT
in vec3 vMirrored;
#endif

// noiseTexel returns the one of uNoise at a place, where some number of them lie along a metre.
vec4 noiseTexel(vec2 position, float perMetre) { return texelFetch(uNoise, ivec2((position + uEye.xz + 64.0) * perMetre) & 255, 0); }

#ifdef TRANSLUCENT

// weathered returns a display colour with a river's foam on it.
vec4 weathered(vec4 color) {
	vec3 current = currentAt(vPlace.xz) * vFallen.z;
	Carried carried = carriedBy(current.xy);
	float froth = mix(noiseTexel(vPlace.xz - carried.first, 16.0).g, noiseTexel(vPlace.xz - carried.second, 16.0).g, carried.secondShare);
	float moving = saturate(3.0 * (abs(current.x) + abs(current.y) + current.z));
	return mix(color, vec4(vWhite, 1.0), moving * saturate((froth - 0.62 + 0.4 * current.z) * 4.0) * (0.4 + 0.45 * current.z));
}

#else

// weathered returns a display colour with snow or rain on it.
vec4 weathered(vec4 color) {
	const float SLACK_METRES = 0.2, FRINGE_METRES = 0.4;
	Roof roof = roofOver(vPlace);
	vec4 noise = noiseTexel(vPlace.xz, 8.0);
	float lowness = noise.r * 0.7 + noise.g * 0.3;
	float underCanopy = roof.canopy - vPlace.y;
	float open = roof.isKnown ? step(roof.top - SLACK_METRES, vPlace.y) : 0.0;
	vec2 amounts = vFallen.xy * open * vec2(1.0, underCanopy > SLACK_METRES ? 0.55 : 1.0);
	float snow = step(0.95 - 0.9 * amounts.y, lowness);
	float puddle = saturate((lowness + 0.4 * amounts.x - 0.975) * 30.0) * step(0.001, vMirrored.b);
	if (vFallen.z == 0.0) {
		// A side has only the snow that hangs over the top of its column.
		float below = vPlace.y > roof.top ? underCanopy : roof.top - vPlace.y;
		snow = roof.isKnown && abs(below) < vFallen.y * FRINGE_METRES * (0.5 + noise.b) ? 1.0 : 0.0;
		puddle = 0.0;
	}
	vec3 wet = mix(color.rgb * (1.0 - 0.17 * amounts.x), color.rgb * 0.35 + vMirrored, puddle);
	return vec4(mix(wet, vWhite * (0.91 + 0.14 * noise.b), snow), color.a);
}

#endif
