// What the water around the eye does to the light that crosses it.
#include "water.glsl"

// clearOfHaze undoes haze. Little is left to restore of a point that it has nearly hidden.
vec3 clearOfHaze(vec3 light, vec3 position) {
	vec4 air = haze(position);
	return max(light - air.rgb, 0.0) / max(air.a, 0.02);
}

// waterGlow returns the colour of endless water in a direction: bright towards the sun, and a dark blue in the deep.
vec3 waterGlow(vec3 view) {
	const vec3 DEEP = vec3(0.25, 0.4, 0.62);
	const vec3 HIGH = vec3(1.5, 1.7, 1.45);
	vec3 tint = view.y < 0.0 ? mix(vec3(1.0), DEEP, 1.0 - exp(3.0 * view.y)) : mix(vec3(1.0), HIGH, view.y);
	float towardsSun = saturate(0.5 + 0.5 * dot(view, uLightDirection));
	return uFogColor * tint * (0.85 + 0.55 * towardsSun * towardsSun * towardsSun);
}

// throughWater returns the light from a point as it reaches an eye under water. Red is lost first, on
// the way to the eye and on the way down to a point that lies deeper.
vec3 throughWater(vec3 light, vec3 position) {
	const vec3 LOSS = vec3(1.6, 1.0, 0.9);
	float range = max(length(position), 1e-3);
	vec3 through = exp(-uFogDensity * LOSS * range);
	vec3 dimmed = exp(-uFogDensity * LOSS * (max(-position.y, 0.0) * 0.6 + min(range, 2.5)));
	return light * through * dimmed + waterGlow(position / range) * (1.0 - exp(-uFogDensity * range));
}
