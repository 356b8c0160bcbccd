// Shapes a particle. Each draw.Form but the first has a variant.
#include "frame.glsl"

in vec2 vCorner;
flat in vec4 vColor;
flat in vec2 vStyle;

out vec4 oColor;

void main() {
	// With several samples, a pixel that a thin particle only touches is shaded from outside it.
	vec2 corner = clamp(vCorner, -1.0, 1.0);
	float soft = vStyle.x, luck = vStyle.y;
	float disc = max(1.0 - dot(corner, corner), 0.0);
#if defined(PUFF)
	vec2 map = corner * 0.11 + luck * vec2(7.0, 31.0);
	float lumps = textureLod(uNoise, map, 0.0).g;
#ifndef FAST
	lumps = mix(lumps, textureLod(uNoise, map * 2.7 + lumps * 0.05, 0.0).g, 0.3);
#endif
	float thick = saturate((disc + (lumps - 0.62) * 1.5 * sqrt(disc) - 0.15 - 0.25 * soft) * (2.6 - 1.7 * soft));
	oColor = vColor * (thick * thick) * vec4(vec3(0.25 + 1.4 * lumps), 1.0);
#elif defined(BUBBLE)
	// A thin shell is brightest where it is seen edge on.
	float rim = dot(corner, corner);
	oColor = vColor * (pow(rim, 3.0 + 16.0 * (1.0 - soft)) * saturate(disc * 28.0));
#elif defined(GLARE)
	vec2 off = abs(corner);
	float rays = max(1.0 - off.y * 50.0, 0.0) + 0.45 * max(1.0 - off.x * 70.0, 0.0);
	float round = disc * disc * disc * disc;
	oColor = vColor * (round * (0.008 / (0.008 + 1.0 - disc) + 0.07 * rays * rays * (1.0 - soft)));
#elif defined(STREAK)
	float across = 1.0 - corner.x * corner.x, along = 0.5 - 0.5 * corner.y;
	oColor = vColor * (across * across * across * mix(1.0, along * along * saturate((1.0 - along) * 14.0), soft));
#else
	oColor = vColor * mix(1.0, disc * disc, soft);
#endif
}
