// The depth of the opaque scene.
#include "frame.glsl"

uniform sampler2D uSceneDepth;

// metresAlong turns a value of the depth buffer into a distance along the view.
float metresAlong(float depth) {
	vec2 planes = vec2(uNear, uFar);
	if (uDepthSplit > 0.0) {
		planes = depth < 0.5 ? vec2(uNear, uDepthSplit) : vec2(uDepthSplit, uFar);
		depth = depth < 0.5 ? depth * 2.0 : depth * 2.0 - 1.0;
	}
	return uOrthographic > 0.0 ? mix(planes.x, planes.y, depth) : planes.x * planes.y / mix(planes.y, planes.x, depth);
}
