// What a pass over the whole picture can know of the scene. Places run from 0 at the bottom left to 1.
// Only the inputs that a program uses are drawn or kept for it.
#include "effects.glsl"
#include "surface_format.glsl"

uniform sampler2D uLinearDepth;
uniform sampler2D uOpaqueDepth;
uniform sampler2D uSurfaces;
uniform sampler2D uAlbedo;
uniform sampler2D uMotion;
// These are the last frame's anti-aliased light, its uLinearDepth and its uMotion. They are zeros in a first frame.
uniform sampler2D uLastLight;
uniform sampler2D uLastDepth;
uniform sampler2D uLastMotion;
uniform sampler2D uLight;

// linearLightAt gives a pass after the tone what the tone was given.
vec3 linearLightAt(vec2 uv) { return textureLod(uLight, uv, 0.0).rgb; }

// depthAt returns the metres along the view to the nearest surface that has been drawn so far. The sky is at uFar.
float depthAt(vec2 uv) { return textureLod(uLinearDepth, uv, 0.0).r; }

// opaqueDepthAt is depthAt without water and glass.
float opaqueDepthAt(vec2 uv) { return textureLod(uOpaqueDepth, uv, 0.0).r; }

bool isSkyDepth(float metres) { return metres >= uFar; }

// The hand, and what it holds, is drawn nearer than this many metres and far smaller than it looks. No effect takes it for scenery.
const float HAND_METRES = 0.45;

bool isHandDepth(float metres) { return uOrthographic == 0.0 && metres < HAND_METRES; }

// placeOfHalfPixel returns the middle of the pixel that one of a half-size buffer stands for: the bottom left of its four.
vec2 placeOfHalfPixel(ivec2 halfPixel) { return (vec2(halfPixel * 2) + 0.5) / uScenePixels; }

// positionAt returns the point that a place shows, measured from the eye.
vec3 positionAt(vec2 uv) {
	vec2 pixelMiddle = (floor(uv * uScenePixels) + 0.5) / uScenePixels;
	return positionOf(pixelMiddle, depthAt(pixelMiddle));
}

SurfaceData surfaceAt(vec2 uv) {
	ivec2 pixel = ivec2(clamp(uv * uScenePixels, vec2(0.0), uScenePixels - 1.0));
	return unpackSurface(texelFetch(uSurfaces, pixel, 0), texelFetch(uAlbedo, pixel, 0));
}

vec3 normalAt(vec2 uv) { return unfoldNormal(textureLod(uSurfaces, uv, 0.0).xy); }

int materialAt(vec2 uv) { return int(round(textureLod(uSurfaces, uv, 0.0).z * SURFACE_LEVELS)); }

// motionAt returns what to add to a place to find where its surface was in the last frame.
vec2 motionAt(vec2 uv) { return textureLod(uMotion, uv, 0.0).xy; }
