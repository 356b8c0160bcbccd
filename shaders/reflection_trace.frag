// Traces a ray from each opaque mirror, at half size. It writes the light that was found, multiplied by
// its trust, and in a that trust. Where there is no mirror, a is negative.
#include "mirror.glsl"

uniform sampler2D uSource;

out vec4 oColor;

void main() {
	vec2 place = placeOfHalfPixel(ivec2(gl_FragCoord.xy));
	SurfaceData surface = surfaceAt(place);
	if (!isMirror(surface)) {
		oColor = vec4(0.0, 0.0, 0.0, -1.0);
		return;
	}
	vec3 position = positionAt(place);
	oColor = traceMirror(uSource, surface, position, mirrorRay(surface, viewTo(position)), gl_FragCoord.xy);
}
