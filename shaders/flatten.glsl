// The quick pipeline's shadows: a FLATTENED program presses a thing on to a
// level floor along the sun's rays, and multiplies what lies there by vShade.
#include "tone.glsl"

flat out vec3 vShade;

const float HOVER = 0.02; // metres above the floor

// flatten places a corner of a face that is turned from the sun.
void flatten(vec3 position, vec3 normal, float floorHeight) {
	float height = max(position.y - floorHeight, 0.0);
	position.xz -= uLightDirection.xz * (height / uLightDirection.y);
	position.y = floorHeight + HOVER;
	bool buried = height < HOVER && normal.y < -0.99;
	gl_Position = buried ? vec4(0.0, 0.0, 2.0, 1.0) : uViewProjection * vec4(position, 1.0);
	const float GROUND = 0.3;
	vShade = toDisplay(GROUND * uLightAbove) / toDisplay(GROUND * (uLightAbove + uSunLight * uLightDirection.y));
}
