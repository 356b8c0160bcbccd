// Trails, part two: the trails over the picture, and the film's colours over both.
#include "picture.glsl"

void main() {
	vec3 color = max(pictureAt(vUV), texture(uTrails, vUV).rgb);
	oColor = vec4(mix(color, applyFilm(color), uGrade), 1.0);
}
