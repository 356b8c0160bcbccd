// Toon, part two: ink along edges, found in the depth buffer.
#include "picture.glsl"

uniform float uInkWidth = 1.5; // @slider 0 4 0.25 Pixels, in a picture 720 high.
uniform vec3 uInk = vec3(0.012, 0.008, 0.03); // @color
uniform float uSaturation = 1.25; // @slider 0 2 0.05

// flatness is a measure of depth that changes evenly across any flat face.
float flatness(vec2 uv) {
	return uOrthographic > 0.0 ? -metresAt(uv) : 1.0 / metresAt(uv);
}

void main() {
	// Depth is read a whole number of its own pixels away, or flat faces would seem to bend.
	vec2 pixels = vec2(textureSize(uSceneDepth, 0));
	vec2 reach = max(round(uInkWidth * pixels.y / 720.0), 1.0) / pixels;
	vec2 uv = (floor(vUV * pixels) + 0.5) / pixels;
	vec2 across = vec2(reach.x, 0.0), up = vec2(0.0, reach.y);

	// So where a pixel differs from the mean of its neighbours, there is a corner or an outline.
	float here = flatness(uv);
	float around = flatness(uv + across) + flatness(uv - across) + flatness(uv + up) + flatness(uv - up);
	float onePixel = uPixelAngle * reach.y * pixels.y * (uOrthographic > 0.0 ? 1.0 : here);
	float edge = smoothstep(0.7, 2.5, (4.0 * here - around) / onePixel);

	// Far things have more edges than there are pixels for, and the picture's own border is not one.
	edge *= uOrthographic > 0.0 ? 1.0 : 1.0 - 0.8 * smoothstep(0.002, 0.05, 1.0 / (here * uFar)) * step(uNear, 0.1);
	edge *= float(all(lessThan(abs(uv - 0.5), 0.5 - reach))) * saturate(uInkWidth);

	vec3 color = pictureAt(vUV);
	color = mix(vec3(luminance(color)), color, uSaturation);
	// A colour picker gives linear light, and this pass works in display colours.
	oColor = vec4(mix(color, encodeSRGB(uInk), edge * 0.9), 1.0);
}
