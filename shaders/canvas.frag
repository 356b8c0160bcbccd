// Draws boxes and letters from their distance fields, block textures and 3D pictures, in sRGB.
// It receives the attributes of a draw.CanvasVertex, whose parameters mean something else to each kind of shape.
uniform sampler2D uGlyphs;
uniform sampler2DArray uTextures;
uniform sampler2D uSource;

noperspective in vec2 vUV;
noperspective in vec4 vColor;
flat in vec4 vParams;
flat in float vBlur;

out vec4 oColor;

// A glyph's field reaches this many texels from its outline.
const float GLYPH_RANGE = 8.0;

// boxCoverage returns how much of a pixel a rounded box covers. vUV is measured from the box's middle.
float boxCoverage(float pixel) {
	vec2 halfSize = vParams.xy;
	float radius = vParams.z;
	float border = vParams.w;
	vec2 pastCorner = abs(vUV) - halfSize + radius;
	float outside = length(max(pastCorner, 0.0)) + min(max(pastCorner.x, pastCorner.y), 0.0) - radius;
	if (border > 0.0) {
		outside = abs(outside + border * 0.5) - border * 0.5;
	}
	float cover = clamp(0.5 - outside / max(pixel, 2.0 * vBlur), 0.0, 1.0);
	if (vBlur > 0.0) {
		cover = cover * cover * (3.0 - 2.0 * cover);
	}
	return cover;
}

float glyphCoverage(float pixel) {
	// These two are shares of GLYPH_RANGE.
	float swell = vParams.x;
	float blur = vParams.y;
	float inside = textureLod(uGlyphs, vUV, 0.0).r * 2.0 - 1.0 + swell;
	float edge = max(0.6 * pixel * float(textureSize(uGlyphs, 0).x) / GLYPH_RANGE, blur);
	return smoothstep(-edge, edge, inside);
}

vec4 tileTexel() {
	int layer = int(vParams.x);
	ivec2 size = textureSize(uTextures, 0).xy;
	ivec2 texel = clamp(ivec2(vUV * vec2(size)), ivec2(0), size - 1);
	return texelFetch(uTextures, ivec3(texel, layer), 0);
}

void main() {
	float pixel = length(dFdx(vUV));
	vec4 color = vColor;
#if defined(PICTURE)
	vec2 halfSize = vParams.xy;
	color.rgb = textureLod(uSource, 0.5 + vUV / halfSize * vec2(0.5, -0.5), 0.0).rgb;
	color.a *= boxCoverage(pixel);
#elif defined(LETTERS)
	color.a *= glyphCoverage(pixel);
#elif defined(TEXTURED)
	color *= tileTexel();
#else
	color.a *= boxCoverage(pixel);
#endif
	oColor = vec4(color.rgb * color.a, color.a);
}
