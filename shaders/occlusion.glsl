// What the three passes of contact occlusion share. The first two run at half size.
#include "scene.glsl"

// planeLikeness runs from 1 for a point that lies in a pixel's plane to nearly 0 for one that is on something else.
float planeLikeness(vec3 offset, vec3 normal, float pixelMetres) {
	const float TOLERANCE_PIXELS = 2.5;
	const float LEAST = 1e-3;
	float offPlane = abs(dot(offset, normal)) / (pixelMetres * TOLERANCE_PIXELS);
	return max(1.0 / (1.0 + offPlane * offPlane * offPlane * offPlane) - 0.02, LEAST / (1.0 + offPlane));
}
