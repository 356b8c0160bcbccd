// Bends each ray once, where it passes nearest to the hole. The disc is looked for
// before the bend and after it, which shows its far side above and below the shadow.
#include "hole.glsl"
#include "flashes.glsl"
#include "tone.glsl"

uniform sampler2D uSource; // the picture so far
#ifndef FAST
uniform sampler2D uSceneDepth;
#endif

in vec3 vRay;

out vec4 oColor;

// disc returns the light of the disc where a ray crosses it, and how much it hides.
vec4 disc(vec3 at, vec3 ray) {
	float radius = length(at);
	float across = saturate((radius - DISC_INNER) / (DISC_OUTER - DISC_INNER));
	vec3 east = normalize(cross(uDisc.xyz, vec3(0.6, 0.0, 0.8)));
	float angle = atan(dot(at, cross(uDisc.xyz, east)), dot(at, east)) / TAU;
	float streaks = textureLod(uNoise, vec2(angle - cycle(3.0) + radius * 0.3, radius * 0.75), 0.0).r;
#ifndef FAST
	streaks = mix(streaks, textureLod(uNoise, vec2(2.0 * angle - cycle(0.9) + radius * 0.5, radius * 2.3), 0.0).r, 0.55 * (1.0 - across));
#endif
	float thick = saturate(across * 16.0) * (1.0 - across) * (1.0 - across) * saturate(streaks * 4.0 - 0.85);
	// The side that comes towards the eye is the brighter.
	float coming = 1.0 - 0.5 * dot(normalize(cross(uDisc.xyz, at)), ray);
	vec3 color = mix(vec3(5.0, 3.0, 1.7), vec3(2.6, 0.55, 0.5), saturate(across * 3.6));
	color = mix(color, vec3(1.1, 0.2, 2.8), smoothstep(0.2, 0.6, across));
	return vec4(color * (coming * coming), 1.0) * (thick * uDisc.w);
}

void main() {
	vec3 ray = normalize(vRay);
	float along = dot(uHole.xyz, ray);
	vec3 nearest = (ray * along - uHole.xyz) / uHole.w;
	float miss = max(length(nearest), 1e-3);
	float edge = saturate(1.0 - miss / LENS_REACH);
	if (edge == 0.0) discard;

	// How far past the hole the picture lies. What is in front of it stays as it is.
#ifdef FAST
	float past = 9.0;
#else
	float depth = texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r;
	float past = (uNear * uFar / mix(uFar, uNear, depth) / dot(ray, uForward) - along) / uHole.w;
#endif
	float shift = 4.4 * edge * edge / miss * smoothstep(-1.0, 3.0, past);
	vec4 seen = uViewProjection * vec4(ray * along - nearest * (uHole.w * shift / miss), 1.0);
	float clear = smoothstep(1.0, 1.0 + 1.5 * uPixelAngle * along / uHole.w, miss);
	vec3 behind = textureLod(uSource, seen.xy / seen.w * 0.5 + 0.5, 0.0).rgb * mix(1.0, clear, step(-0.5, past));

	float bend = min(2.1 / (miss * miss), 2.7);
	vec3 bent = ray * cos(bend) - nearest / miss * sin(bend);
	float height = dot(nearest, uDisc.xyz);
	float before = -height / dot(ray, uDisc.xyz), after = -height / dot(bent, uDisc.xyz);
	// Light that is bent has been pulled in from further out than it seems to come.
	vec4 front = disc(nearest + ray * before, ray) * step(before, 0.0) * step(before, past);
	vec4 back = disc((nearest + bent * after) * (1.0 + 0.12 * bend), bent) * (step(0.0, after) * clear * step(-0.5, past));
	float ring = exp(-22.0 * abs(miss - 1.04)) * clear;
	vec3 light = front.rgb + (back.rgb + (vec3(3.0, 2.2, 2.6) * ring + vec3(0.1, 0.025, 0.22) * (pow(edge, 5.0) * clear)) * (uDisc.w * step(-0.5, past))) * (1.0 - front.a);
	oColor = vec4(behind * (1.0 - front.a) * (1.0 - back.a) + toTarget(light), 1.0);
}
