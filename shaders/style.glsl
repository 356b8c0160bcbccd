// The place to restyle the light of every game at once. The toon pack replaces this file.
#include "frame.glsl"

uniform float uLightStrength = 1.0; // @slider 0 3 0.05 Scales the light on every surface.
uniform vec3 uLightTint = vec3(1.0); // @color Multiplies the light on every surface.

// styleLight is given the linear light that falls on a surface, before the surface's own colour.
vec3 styleLight(vec3 light) {
	return light * uLightTint * uLightStrength;
}
