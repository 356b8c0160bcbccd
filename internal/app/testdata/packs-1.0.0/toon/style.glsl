// Toon, part one: light comes in a few flat steps.
//
// A pack holds only the files that it changes. This one has the name of a built-in
// file, so every program that includes style.glsl now gets this instead.
#include "frame.glsl"

// A comment that starts with @slider, @color or @toggle puts a uniform in the workbench.
uniform float uBands = 3.0; // @slider 1 8 0.5 Steps between black and full light.
uniform vec3 uShadeTint = vec3(0.62, 0.66, 1.0); // @color The colour that the darker steps lean to.

vec3 styleLight(vec3 light) {
	// Steps look even when they are cut from the square root, which is close to what the eye sees.
	float level = sqrt(max(luminance(light), 1e-4));
	float band = level * uBands;
	// A narrow ramp in place of a jump keeps the edge of each step from flickering.
	float stepped = (floor(band) + smoothstep(0.45, 0.55, fract(band))) / uBands;
	// The darkest step keeps its own light, so that nights and caves are not black.
	stepped = band < 0.55 ? max(stepped, level) : stepped;
	return light * (stepped * stepped / (level * level)) * mix(uShadeTint, vec3(1.0), saturate(stepped * stepped));
}
