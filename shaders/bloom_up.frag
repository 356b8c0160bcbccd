// Doubles a picture with a tent filter, to be blended with the sharper one below it. It receives vUV from screen.vert.
uniform sampler2D uSource;

in vec2 vUV;
out vec4 oColor;

// This much of the mix comes from the wider blur.
const float WIDER_SHARE = 0.6;

vec3 tap(vec2 offset) {
	return texture(uSource, vUV + offset / vec2(textureSize(uSource, 0))).rgb;
}

void main() {
	vec3 sum = tap(vec2(-0.75, -0.75)) + tap(vec2(0.75, -0.75)) + tap(vec2(-0.75, 0.75)) + tap(vec2(0.75, 0.75));
	oColor = vec4(sum * 0.25, 1.0) * WIDER_SHARE;
}
