// Draws boxes and letters from their distance fields, block textures and 3D pictures, in sRGB.
uniform sampler2D uGlyphs;
uniform sampler2DArray uTextures;
uniform sampler2D uSource;

noperspective in vec2 vUV;
noperspective in vec4 vColor;
flat in vec4 vParams;
flat in float vBlur;

out vec4 oColor;

const float GLYPH_RANGE = 8.0; // texels from an outline to the end of its field

// Params: half the size, the corner radius, and a border's width.
float box(float pixel) {
	vec2 q = abs(vUV) - vParams.xy + vParams.z;
	float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - vParams.z;
	if (vParams.w > 0.0) {
		outside = abs(outside + vParams.w * 0.5) - vParams.w * 0.5;
	}
	float cover = clamp(0.5 - outside / max(pixel, 2.0 * vBlur), 0.0, 1.0);
	return vBlur > 0.0 ? cover * cover * (3.0 - 2.0 * cover) : cover;
}

// Params: how far to swell the outline and how far to blur it, in ranges.
float glyph(float pixel) {
	float inside = textureLod(uGlyphs, vUV, 0.0).r * 2.0 - 1.0 + vParams.x;
	float edge = max(0.6 * pixel * float(textureSize(uGlyphs, 0).x) / GLYPH_RANGE, vParams.y);
	return smoothstep(-edge, edge, inside);
}

void main() {
	float pixel = length(dFdx(vUV));
	vec4 color = vColor;
#if defined(PICTURE)
	color.rgb = textureLod(uSource, 0.5 + vUV / vParams.xy * vec2(0.5, -0.5), 0.0).rgb;
	color.a *= box(pixel);
#elif defined(LETTERS)
	color.a *= glyph(pixel);
#elif defined(TEXTURED) // Params: the layer.
	ivec2 size = textureSize(uTextures, 0).xy;
	color *= texelFetch(uTextures, ivec3(clamp(ivec2(vUV * vec2(size)), ivec2(0), size - 1), int(vParams.x)), 0);
#else
	color.a *= box(pixel);
#endif
	oColor = vec4(color.rgb * color.a, color.a);
}
