// Measures the opaque scene. It receives vUV from screen.vert.
#include "measure.glsl"

void main() {
	measure();
}
