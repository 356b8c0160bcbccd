// What the two passes of depth of field share.
#include "scene.glsl"

// widestBlur returns the radius, in pixels of the scene, of the widest circle over which the lens spreads a point.
float widestBlur() {
	const float SHARE_OF_HEIGHT = 0.03;
	return uAperture * SHARE_OF_HEIGHT * uScenePixels.y;
}
