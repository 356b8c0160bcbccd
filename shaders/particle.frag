// Shapes a particle, given a place in its square from -1 to 1. Each shape but the plain spot has a variant.
#include "frame.glsl"

in vec2 vCorner;
flat in vec4 vColor;
flat in vec2 vStyle;

out vec4 oColor;

void main() {
	// With several samples, a pixel that a thin particle only touches is shaded from outside it.
	vec2 corner = clamp(vCorner, -1.0, 1.0);
	float softness = vStyle.x;
	float random = vStyle.y;
	float disc = max(1.0 - dot(corner, corner), 0.0);
#if defined(PUFF)
	vec2 map = corner * 0.11 + random * vec2(7.0, 31.0);
	float lumps = textureLod(uNoise, map, 0.0).g;
#ifndef FAST
	lumps = mix(lumps, textureLod(uNoise, map * 2.7 + lumps * 0.05, 0.0).g, 0.3);
#endif
	float lumpyDisc = disc + (lumps - 0.62) * 1.5 * sqrt(disc);
	float density = saturate((lumpyDisc - 0.15 - 0.25 * softness) * (2.6 - 1.7 * softness));
	oColor = vColor * (density * density) * vec4(vec3(0.25 + 1.4 * lumps), 1.0);
#elif defined(BUBBLE)
	// A thin shell is brightest where it is seen edge on.
	float rim = pow(dot(corner, corner), 3.0 + 16.0 * (1.0 - softness));
	oColor = vColor * (rim * saturate(disc * 28.0));
#elif defined(GLARE)
	vec2 offAxis = abs(corner);
	float rays = max(1.0 - offAxis.y * 50.0, 0.0) + 0.45 * max(1.0 - offAxis.x * 70.0, 0.0);
	float core = 0.008 / (0.008 + 1.0 - disc);
	float falloff = disc * disc * disc * disc;
	oColor = vColor * (falloff * (core + 0.07 * rays * rays * (1.0 - softness)));
#elif defined(STREAK)
	float across = 1.0 - corner.x * corner.x;
	float towardsHead = 0.5 - 0.5 * corner.y;
	float taper = towardsHead * towardsHead * saturate((1.0 - towardsHead) * 14.0);
	oColor = vColor * (across * across * across * mix(1.0, taper, softness));
#else
	oColor = vColor * mix(1.0, disc * disc, softness);
#endif
}
