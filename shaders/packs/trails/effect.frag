// Trails, part two: the trails over the picture, and the film's colours over both.
#include "picture.glsl"

void main() {
	// What is glowing now stays crisp, in front of its own trail.
	vec4 trail = texture(uTrails, vUV);
	vec3 color = max(pictureAt(vUV), trail.rgb * (1.0 - trail.a));
	oColor = vec4(mix(color, applyFilm(color), uGrade), 1.0);
}
