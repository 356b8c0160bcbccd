// The quick pipeline's shadows: a FLATTENED program presses a thing on to a
// level floor along the sun's rays, and multiplies what lies there by vShade.
#include "tone.glsl"

flat out vec3 vShade;

// A shadow lies this many metres above its floor.
const float HOVER = 0.02;

// flatten places a corner of a face that is turned from the sun.
void flatten(vec3 position, vec3 normal, float floorHeight) {
	float height = max(position.y - floorHeight, 0.0);
	position.xz -= uLightDirection.xz * (height / uLightDirection.y);
	position.y = floorHeight + HOVER;
	gl_Position = uViewProjection * vec4(position, 1.0);
	// An underside that rests on the floor casts no shadow, so it goes past the far plane.
	if (height < HOVER && normal.y < -0.99) {
		gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
	}
	const float GROUND_ALBEDO = 0.3;
	vec3 inShadow = toDisplay(GROUND_ALBEDO * uLightAbove);
	vec3 inSun = toDisplay(GROUND_ALBEDO * (uLightAbove + uSunLight * uLightDirection.y));
	vShade = inShadow / inSun;
}
