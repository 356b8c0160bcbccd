// The outputs by which a program of the full pipeline says what it has drawn, beside its colour.
#include "cameras.glsl"
#include "surface_format.glsl"

layout(location = 1) out vec4 oSurface;
layout(location = 2) out vec4 oAlbedo;
// This is the way from the point to where it was, each measured from its own frame's eye, and then 1 plus its unsteadiness.
// All zeros stand for a point that is fixed in the world, which is more exact.
layout(location = 3) out vec4 oShift;

// writeSurface describes a point, and says that it is fixed in the world.
void writeSurface(SurfaceData surface) {
	oSurface = packSurface(surface);
	oAlbedo = packAlbedo(surface);
	oShift = vec4(0.0);
}

// writeShift follows writeSurface for a point that has moved. Shift is its last position less this one, each from its own eye.
// Unsteadiness runs from 0 to 1, and says how much its look changes in ways that this does not explain.
void writeShift(vec3 shift, float unsteadiness) {
	oShift = vec4(shift, 1.0 + unsteadiness);
}
