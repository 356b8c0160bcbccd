// The last pass over the 3D picture, at every quality, and the easiest place to start.
// While it only copies the picture, as here, it is left out and costs nothing.
#include "picture.glsl"

void main() {
	oColor = vec4(pictureAt(vUV), 1.0);
}
