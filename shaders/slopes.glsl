// From afar, the steps of a hill would look like corduroy. This finds the slope that they stand for.
#include "shadow.glsl"

// slopeShare returns how far a face should be lit as a slope, from 0 to 1.
float slopeShare(vec3 position, float voxelWidth) {
	// A trace of the steps stays, so that the land is still made of blocks.
	const float MOST = 0.74;
	if (uSlopeVoxels == 0.0) {
		return 0.0;
	}
	return MOST * smoothstep(0.2, 1.0, length(position) / (voxelWidth * uSlopeVoxels));
}

// slopeNormal returns the normal of the land round a point. The shadow map is a map of its heights as the sun sees it,
// so a ring of taps gives its slope. Where that does not show the point, a step's side is merely leant back.
vec3 slopeNormal(vec3 position, vec3 normal, float voxelWidth) {
	const int OPPOSITE_PAIRS = 3;
	const mat2 NEXT_PAIR = mat2(0.5, 0.866025, -0.866025, 0.5);
	const float RING_VOXELS = 2.2;
	vec3 leant = normalize(normal + vec3(0.0, 1.1 * (1.0 - abs(normal.y)), 0.0));
	int cascade = 0;
	vec3 at = vec3(1.0);
	for (; cascade < 4 && uCascadeTexel[cascade] > 0.0; cascade++) {
		at = (uCascades[cascade] * vec4(position, 1.0)).xyz;
		if (cascadeShare(at) == 1.0) {
			break;
		}
	}
	if (cascadeShare(at) < 1.0) {
		return leant;
	}
	at = at * 0.5 + 0.5;
	vec3 metres = cascadeMetres(cascade);
	float radius = RING_VOXELS * max(voxelWidth, uCascadeTexel[cascade]);
	float turn = TAU * frameDither(gl_FragCoord.xy) * uTemporal + 0.4;
	vec2 spoke = vec2(cos(turn), sin(turn));
	// Land that lies further behind the point may shade nothing in view, and so be missing from the map.
	const float SURE_METRES = 12.0, SURE_SHARE = 0.12;
	float deepest = (SURE_METRES + SURE_SHARE * length(position)) / metres.z;
	vec2 slope = vec2(0.0);
	float misfit = 0.0;
	for (int i = 0; i < OPPOSITE_PAIRS; i++) {
		vec2 aside = spoke * radius / metres.xy;
		float ahead = min(textureLod(uShadowDepths, vec3(at.xy + aside, float(cascade)), 0.0).r - at.z, deepest);
		float behind = min(textureLod(uShadowDepths, vec3(at.xy - aside, float(cascade)), 0.0).r - at.z, deepest);
		slope += spoke * (ahead - behind);
		misfit += abs(ahead + behind);
		spoke = NEXT_PAIR * spoke;
	}
	float perRadius = metres.z / (radius * float(OPPOSITE_PAIRS));
	slope *= perRadius;
	// On an even slope, opposite taps are as far in front of the point as behind it.
	float trust = 1.0 - smoothstep(1.5, 3.5, misfit * perRadius / (1.0 + 0.3 * length(slope)));
	vec3 measured = normalize(vec3(slope, -1.0)) * sunAxes();
	return normalize(mix(leant, measured, trust) + normal * 1e-3);
}
