// What a program knows of one draw.Globe. Places are in the voxels of its grid.
#include "frame.glsl"

// uModel goes from the grid to the eye's space.
uniform mat4 uModel;
// uGlobe is the whole planet's centre and radius. uAir is the colour of its atmosphere, and how thick that is.
uniform vec4 uGlobe;
uniform vec4 uAir;
// uField covers the voxels from uFieldFirst on, and uFieldScale is 1 over how many that is.
uniform vec3 uFieldFirst;
uniform vec3 uFieldScale;
uniform sampler3D uField;

// Ground is the field at a place, each part smoothed over four voxels.
struct Ground {
	float fill, heat, wear;
};

vec3 fieldAt(vec3 place) { return textureLod(uField, (place - uFieldFirst) * uFieldScale, 0.0).rgb; }

Ground groundAt(vec3 place) {
	vec3 cell = fieldAt(place);
	// Heat and wear are stored multiplied by the fill, so that empty cells do not dilute them.
	float fill = max(cell.r, 0.02);
	return Ground(cell.r, 2.0 * cell.g / fill, cell.b / fill);
}

// airGlow returns the sunlight that thin air scatters, given the sine of the sun's height there. It reddens at dusk.
vec3 airGlow(float sun, vec3 view) {
	float forwards = saturate(dot(view, uLightDirection));
	forwards *= forwards;
	vec3 dusk = vec3(1.0, 0.36, 0.14) * luminance(uAir.rgb) * 1.6;
	vec3 color = mix(dusk, uAir.rgb, smoothstep(-0.22, 0.16, sun));
	float daylight = smoothstep(-0.3, 0.45, sun);
	float scattered = daylight * (0.42 + 2.5 * forwards * forwards) + 0.012;
	return color * scattered * uSunLight * uAir.a;
}
