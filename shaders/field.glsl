// What a program knows of one draw.Globe. Places are in the voxels of its grid.
#include "frame.glsl"

uniform mat4 uModel;       // from the grid to the eye's space
uniform vec4 uGlobe;       // the whole planet's centre, and its radius
uniform vec4 uAir;         // the colour of its atmosphere, and how thick that is
uniform vec3 uFieldFirst;  // the first voxel that uField covers
uniform vec3 uFieldScale;  // and 1 over how many it does
uniform sampler3D uField;

// Ground is the field at a place, each part smoothed over four voxels.
struct Ground {
	float fill, heat, wear;
};

vec3 fieldAt(vec3 place) { return textureLod(uField, (place - uFieldFirst) * uFieldScale, 0.0).rgb; }

Ground groundAt(vec3 place) {
	vec3 cell = fieldAt(place);
	return Ground(cell.r, 2.0 * cell.g / max(cell.r, 0.02), cell.b / max(cell.r, 0.02));
}

// airGlow returns the sunlight that thin air scatters, given the sine of the sun's height there. It reddens at dusk.
vec3 airGlow(float sun, vec3 view) {
	float forwards = saturate(dot(view, uLightDirection));
	forwards *= forwards;
	vec3 color = mix(vec3(1.0, 0.36, 0.14) * luminance(uAir.rgb) * 1.6, uAir.rgb, smoothstep(-0.22, 0.16, sun));
	return color * (smoothstep(-0.3, 0.45, sun) * (0.42 + 2.5 * forwards * forwards) + 0.012) * uSunLight * uAir.a;
}
