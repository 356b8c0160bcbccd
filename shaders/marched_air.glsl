// Reads the mist and the shafts that air_march.frag found at half size.
#include "air.glsl"

uniform sampler2D uAirLight;
uniform sampler2D uAirDepth;

// depthLikeness weighs air that was marched to one depth for a pixel at another, so that none of it crosses an edge.
float depthLikeness(float marched, float metres) {
	const float TOLERANCE = 0.06;
	float apart = (marched - metres) / (TOLERANCE * max(min(marched, metres), 0.01));
	apart = min(apart * apart, 1e6);
	return 1.0 / (1.0 + apart * apart);
}

// marchedAir returns the premultiplied light and the cover of the air in front of a pixel of the opaque scene, given its depth.
vec4 marchedAir(vec2 pixel, float metres) {
	vec2 place = pixel * 0.5 - 0.5;
	ivec2 first = ivec2(floor(place));
	ivec2 last = textureSize(uAirDepth, 0) - 1;
	// The swizzle puts the four depths in rows from the bottom left.
	vec4 depths = textureGather(uAirDepth, vec2(first + 1) / vec2(last + 1)).wzxy;
	vec4 sum = vec4(0.0);
	float total = 0.0;
	for (int i = 0; i < 4; i++) {
		ivec2 corner = first + ivec2(i & 1, i >> 1);
		vec2 nearness = 1.0 - abs(vec2(corner) - place);
		ivec2 texel = clamp(corner, ivec2(0), last);
		float weight = nearness.x * nearness.y * depthLikeness(depths[i], metres);
		sum += texelFetch(uAirLight, texel, 0) * weight;
		total += weight;
	}
	return sum / total;
}

// hazeAndMist is haze for a point on water or glass, with the air that was marched to the opaque depth behind it.
// Level water has nearly all of that in front of it. Anything else takes a share by its distance.
vec4 hazeAndMist(vec3 position, vec2 pixel, float opaqueMetres, bool isLevelWater) {
	// Most of the air that shows lies within this many metres.
	const float THICKEST = 120.0;
	float share = isLevelWater ? 1.0 : saturate(dot(position, uForward) / min(opaqueMetres, THICKEST));
	vec4 mist = marchedAir(pixel, opaqueMetres) * share;
	vec4 air = haze(position);
	return vec4(air.rgb * (1.0 - mist.a) + mist.rgb, air.a * (1.0 - mist.a));
}
