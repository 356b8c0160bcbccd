// From light to the colours of the display, and back.
#include "frame.glsl"

vec3 encodeSRGB(vec3 c) {
	return mix(c * 12.92, 1.055 * pow(max(c, 1e-5), vec3(1.0 / 2.4)) - 0.055, step(0.0031308, c));
}

vec3 decodeSRGB(vec3 c) {
	return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c));
}

// filmic keeps midtones, and bends highlights through their brighter hues towards white.
vec3 filmic(vec3 c) {
	const float KNEE = 0.55;
	const float BLEACH = 0.06;
	// The curve is applied to each channel and, in a, to their peak.
	vec4 light = vec4(c, max(max(c.r, c.g), max(c.b, 1e-5)));
	vec4 over = max(light - KNEE, 0.0);
	vec4 shown = min(light, KNEE) + (1.0 - KNEE) * over / (over + 1.0 - KNEE);
	vec3 color = mix(shown.rgb, c * (shown.a / light.a), 0.4);
	return mix(vec3(shown.a), color, 1.0 / (1.0 + BLEACH * (light.a - shown.a)));
}

// byStarlight returns a light as the eye sees it at night: with little colour, and that bluish.
vec3 byStarlight(vec3 light) {
	float grey = luminance(light);
	vec3 bluish = grey * vec3(0.55, 0.95, 2.1);
	float nightVision = 0.6 * uStars * uFilmic * saturate(1.0 - grey * 9.0);
#ifndef FAST
	// The moon's light is blue, so whatever is warm is lit by a flame, and keeps its colour unless it is very faint.
	float warmth = smoothstep(0.6, 1.2, light.r / max(light.b, 1e-6));
	nightVision *= 1.0 - warmth * smoothstep(0.001, 0.008, grey);
#endif
	return mix(light, bluish, nightVision);
}

// colorByMoonlight returns a surface's colour as the eye sees it under some light. It drains away if that light is dim and blue.
// Only the surface can tell yellow grass under the moon from green grass by a torch, so byStarlight leaves both alone.
vec3 colorByMoonlight(vec3 color, vec3 falling) {
	const float MOST = 0.55;
	float coldness = 1.0 - smoothstep(0.55, 1.0, falling.r / max(falling.b, 1e-6));
	float dimness = 1.0 - smoothstep(0.2, 0.4, luminance(falling));
	return mix(color, vec3(luminance(color)), MOST * uStars * uFilmic * coldness * dimness);
}

// exposedToDisplay is the last step of toDisplay, for light that has had its exposure.
vec3 exposedToDisplay(vec3 light) { return encodeSRGB(mix(min(light, 1.0), filmic(light), uFilmic)); }

// toDisplay turns linear light into the sRGB colour that is shown for it, without contrast or adaptation.
vec3 toDisplay(vec3 light) { return exposedToDisplay(byStarlight(light) * uExposure); }

// toTarget returns what a program writes: light, unless no later pass will convert it.
vec3 toTarget(vec3 light) {
#ifdef FAST
	return toDisplay(light);
#else
	return light;
#endif
}
