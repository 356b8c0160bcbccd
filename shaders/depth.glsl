// The depth of the opaque scene.
#include "frame.glsl"

uniform sampler2D uSceneDepth;

// metresAlong turns a value of the depth buffer into a distance along the view.
float metresAlong(float depth) {
	float near = uNear;
	float far = uFar;
	// A view that is cut into two slices gives each half of the depth buffer.
	if (uDepthSplit > 0.0 && depth < 0.5) {
		far = uDepthSplit;
		depth = depth * 2.0;
	} else if (uDepthSplit > 0.0) {
		near = uDepthSplit;
		depth = depth * 2.0 - 1.0;
	}
	if (uOrthographic > 0.0) {
		return mix(near, far, depth);
	}
	return near * far / mix(far, near, depth);
}
