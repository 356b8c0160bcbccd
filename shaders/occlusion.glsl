// What the three passes of contact occlusion share. The first two run at half size.
#include "scene.glsl"
#include "land.glsl"

// The hand is drawn nearer than this many metres. It is far smaller than it looks, so it neither shades nor is shaded.
const float HAND_METRES = 0.45;

bool isHandDepth(float metres) { return uOrthographic == 0.0 && metres < HAND_METRES; }

// placeOfHalfPixel returns the middle of the pixel of the scene that a pixel of a half-size buffer stands for.
vec2 placeOfHalfPixel(ivec2 halfPixel) { return (vec2(halfPixel * 2) + 0.5) / uScenePixels; }

// pixelMetresAt returns the width of a pixel of the scene at some depth.
float pixelMetresAt(float metres) { return uPixelAngle * (uOrthographic > 0.0 ? 1.0 : metres); }

// likeness runs from 1 for a point that lies in a pixel's plane to nearly 0 for one that is on something else.
float likeness(vec3 offset, vec3 normal, float pixelMetres) {
	const float TOLERANCE_PIXELS = 2.5;
	const float LEAST = 1e-3;
	float offPlane = abs(dot(offset, normal)) / (pixelMetres * TOLERANCE_PIXELS);
	return max(1.0 / (1.0 + offPlane * offPlane * offPlane * offPlane) - 0.02, LEAST / (1.0 + offPlane));
}
