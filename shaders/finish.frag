// Turns the scene's light into the picture: ripple, sharpening, rain, bloom, exposure, tone and dither. It receives vUV from screen.vert.
#include "tone.glsl"
#include "view_block.glsl"

uniform sampler2D uSource;
uniform sampler2D uBlurred;
// Its one pixel is the stops that the eye adds.
uniform sampler2D uAdapted;
// This is premultiplied, and has not been through anti-aliasing.
uniform sampler2D uPrecipitation;
uniform float uVignette = 0.32; // @slider 0 2 0.02 How dark the corners are, where the tone is filmic and each pixel is lit.
uniform float uSharpening = 0.5; // @slider 0 2 0.05 How much of the softness of temporal anti-aliasing is taken back.

in vec2 vUV;
out vec4 oColor;

// sharpened pushes a pixel away from the mean of its four neighbours. It pushes less where their contrast is
// already high, and never past the range of the five, so that no edge rings.
vec3 sharpened(vec2 uv, vec3 middle) {
	vec2 pixel = 1.0 / uResolvedPixels;
	vec3 left = textureLod(uSource, uv - vec2(pixel.x, 0.0), 0.0).rgb;
	vec3 right = textureLod(uSource, uv + vec2(pixel.x, 0.0), 0.0).rgb;
	vec3 below = textureLod(uSource, uv - vec2(0.0, pixel.y), 0.0).rgb;
	vec3 above = textureLod(uSource, uv + vec2(0.0, pixel.y), 0.0).rgb;
	vec3 least = min(middle, min(min(left, right), min(below, above)));
	vec3 most = max(middle, max(max(left, right), max(below, above)));
	float evenness = sqrt(saturate(luminance(least) / max(luminance(most), 1e-6)));
	float upscaling = min(uResolvedPixels.y / uScenePixels.y, 2.0);
	vec3 detail = middle - (left + right + below + above) * 0.25;
	return clamp(middle + detail * (uSharpening * upscaling * evenness * 2.0), least, most);
}

// contrasted spreads each channel about middle grey, which deepens colours too. The darkest are all scaled alike, so none is crushed.
vec3 contrasted(vec3 light) {
	const float MIDDLE_GREY = 0.18, DARKEST = 0.012;
	return light * pow((max(light, 0.0) + DARKEST) / MIDDLE_GREY, vec3(uContrast));
}

void main() {
	const float RIPPLE_SIZE = 0.0016;
	const float RIPPLE_SECONDS = 2.6;
	vec2 ripple = sin(vUV.yx * 22.0 + cycle(RIPPLE_SECONDS) * TAU);
	vec2 uv = vUV + ripple * (RIPPLE_SIZE * uUnderwater);
	vec3 light = texture(uSource, uv).rgb;
	if (uTemporal > 0.0) {
		light = sharpened(uv, light);
	}
	vec4 falling = texture(uPrecipitation, uv);
	light = light * (1.0 - falling.a) + falling.rgb;
	if (uBloom > 0.0) {
		light = mix(light, texture(uBlurred, uv).rgb, uBloom);
	}
	vec2 fromCentre = vUV - 0.5;
	light *= 1.0 - uVignette * uFilmic * dot(fromCentre, fromCentre);
	light = byStarlight(light) * (uExposure * exp2(texelFetch(uAdapted, ivec2(0), 0).r));
	if (uContrast > 0.0) {
		light = contrasted(light);
	}
	float grain = uFilmic * (dither(gl_FragCoord.xy) - 0.5) / 255.0;
	oColor = vec4(exposedToDisplay(light) + grain, 1.0);
}
