// Receives a ray from the eye, and bends it once, where it passes nearest to the hole. The disc is looked for
// before the bend and after it, which shows its far side above and below the shadow.
// Lengths are in radii of the horizon, unless they are called metres.
#include "hole.glsl"
#include "flashes.glsl"
#include "tone.glsl"

// uSource is the picture so far.
uniform sampler2D uSource;
#ifndef FAST
uniform sampler2D uSceneDepth;
#endif

in vec3 vRay;

out vec4 oColor;

// disc returns the light of the disc where a ray crosses it, and how much it hides.
vec4 disc(vec3 at, vec3 ray) {
	const vec3 INNER_COLOR = vec3(5.0, 3.0, 1.7);
	const vec3 MIDDLE_COLOR = vec3(2.6, 0.55, 0.5);
	const vec3 OUTER_COLOR = vec3(1.1, 0.2, 2.8);
	vec3 axis = uDisc.xyz;
	float radius = length(at);
	float outwards = saturate((radius - DISC_INNER) / (DISC_OUTER - DISC_INNER));
	vec3 east = normalize(cross(axis, vec3(0.6, 0.0, 0.8)));
	float turns = atan(dot(at, cross(axis, east)), dot(at, east)) / TAU;
	float streaks = textureLod(uNoise, vec2(turns - cycle(3.0) + radius * 0.3, radius * 0.75), 0.0).r;
#ifndef FAST
	float quickStreaks = textureLod(uNoise, vec2(2.0 * turns - cycle(0.9) + radius * 0.5, radius * 2.3), 0.0).r;
	streaks = mix(streaks, quickStreaks, 0.55 * (1.0 - outwards));
#endif
	float density = saturate(outwards * 16.0) * (1.0 - outwards) * (1.0 - outwards) * saturate(streaks * 4.0 - 0.85);
	// The side that comes towards the eye is the brighter.
	float doppler = 1.0 - 0.5 * dot(normalize(cross(axis, at)), ray);
	vec3 color = mix(INNER_COLOR, MIDDLE_COLOR, saturate(outwards * 3.6));
	color = mix(color, OUTER_COLOR, smoothstep(0.2, 0.6, outwards));
	return vec4(color * (doppler * doppler), 1.0) * (density * uDisc.w);
}

// scenePastHole returns how far past the hole the picture lies along a ray. The quick pipeline has no depth to read.
float scenePastHole(vec3 ray, float metresToHole) {
#ifdef FAST
	return 9.0;
#else
	float depth = texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r;
	float metresToScene = uNear * uFar / mix(uFar, uNear, depth) / dot(ray, uForward);
	return (metresToScene - metresToHole) / uHole.w;
#endif
}

void main() {
	const vec3 RING_COLOR = vec3(3.0, 2.2, 2.6);
	const vec3 HAZE_COLOR = vec3(0.1, 0.025, 0.22);
	vec3 ray = normalize(vRay);
	float metresToHole = dot(uHole.xyz, ray);
	// The ray passes nearest at this point from the hole's centre.
	vec3 nearest = (ray * metresToHole - uHole.xyz) / uHole.w;
	float miss = max(length(nearest), 1e-3);
	float strength = saturate(1.0 - miss / LENS_REACH);
	if (strength == 0.0) {
		discard;
	}

	// What is in front of the hole stays as it is, and what is behind it is pulled in or hidden.
	float past = scenePastHole(ray, metresToHole);
	float isBehind = step(-0.5, past);
	float shift = 4.4 * strength * strength / miss * smoothstep(-1.0, 3.0, past);
	vec4 source = uViewProjection * vec4(ray * metresToHole - nearest * (uHole.w * shift / miss), 1.0);
	float outsideShadow = smoothstep(1.0, 1.0 + 1.5 * uPixelAngle * metresToHole / uHole.w, miss);
	vec3 scene = textureLod(uSource, source.xy / source.w * 0.5 + 0.5, 0.0).rgb * mix(1.0, outsideShadow, isBehind);

	float bend = min(2.1 / (miss * miss), 2.7);
	vec3 bent = ray * cos(bend) - nearest / miss * sin(bend);
	float aboveDisc = dot(nearest, uDisc.xyz);
	float toDiscStraight = -aboveDisc / dot(ray, uDisc.xyz);
	float toDiscBent = -aboveDisc / dot(bent, uDisc.xyz);
	vec4 front = disc(nearest + ray * toDiscStraight, ray) * step(toDiscStraight, 0.0) * step(toDiscStraight, past);
	// Light that is bent has been pulled in from further out than it seems to come.
	vec3 onFarSide = (nearest + bent * toDiscBent) * (1.0 + 0.12 * bend);
	vec4 back = disc(onFarSide, bent) * (step(0.0, toDiscBent) * outsideShadow * isBehind);

	float ring = exp(-22.0 * abs(miss - 1.04)) * outsideShadow;
	float haze = pow(strength, 5.0) * outsideShadow;
	vec3 halo = (RING_COLOR * ring + HAZE_COLOR * haze) * (uDisc.w * isBehind);
	vec3 light = front.rgb + (back.rgb + halo) * (1.0 - front.a);
	oColor = vec4(scene * (1.0 - front.a) * (1.0 - back.a) + toTarget(light), 1.0);
}
