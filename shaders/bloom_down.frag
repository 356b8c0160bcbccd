// Halves a picture with a soft filter. It receives vUV from screen.vert.
uniform sampler2D uSource;

in vec2 vUV;
out vec4 oColor;

// This limit keeps one glint from flashing over the whole picture.
const float BRIGHTEST = 12.0;

vec3 tap(vec2 offset) {
	return clamp(texture(uSource, vUV + offset / vec2(textureSize(uSource, 0))).rgb, 0.0, BRIGHTEST);
}

void main() {
	vec3 rim = tap(vec2(-1.0, -1.0)) + tap(vec2(1.0, -1.0)) + tap(vec2(-1.0, 1.0)) + tap(vec2(1.0, 1.0));
	oColor = vec4(rim * 0.1875 + tap(vec2(0.0)) * 0.25, 1.0);
}
