// Receives the finished colour of a shard or its streak, which are lit at their vertices.
#ifdef TRAILS
noperspective in vec4 vColor;
#else
flat in vec4 vColor;
#endif

layout(location = 0) out vec4 oColor;

#if defined(FAST) || defined(TRAILS)

void main() {
	oColor = vColor;
}

#else
#include "materials.glsl"
#include "surface.glsl"

void main() {
	// Nothing says where a shard was, so it is taken to face the eye and to leave no history.
	const float UNSTEADY = 1.0;
	oColor = vColor;
	writeSurface(SurfaceData(-uForward, min(vColor.rgb, 1.0), 0, MATTE, 1.0, 0.0, 0.0));
	writeShift(uEyeShift, UNSTEADY);
}

#endif
