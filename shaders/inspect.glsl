// The debug views that show one input of a surface.
#include "shadow.glsl"
#include "tone.glsl"
#include "views.glsl"

const vec3 WIRE = vec3(0.04, 0.05, 0.09);

// Surface is what those views can show.
struct Surface {
	vec3 position, normal, color;
	// This is the light of lamps, and of the sky.
	vec4 light;
	float openness;
	int level;
};

// wire returns how much of a pixel is on a line, given the distances to four of them.
float wire(vec4 distances) {
	vec4 pixels = distances / max(fwidth(distances), 1e-6);
	// Lines that crowd together fade, or the distance would be black.
	vec2 room = smoothstep(1.5, 7.0, pixels.xy + pixels.zw);
	vec2 line = clamp(1.15 - min(pixels.xy, pixels.zw), 0.0, 1.0) * (0.25 + 0.75 * room);
	return max(line.x, line.y);
}

// cascadeColor returns the swatch of the sharpest cascade that covers a point, or grey.
vec3 cascadeColor(vec3 position) {
	vec3 color = vec3(0.5);
	for (int i = 3; i >= 0; i--) {
		vec3 fromMiddle = abs((uCascades[i] * vec4(position, 1.0)).xyz);
		if (uCascadeTexel[i] > 0.0 && max(max(fromMiddle.x, fromMiddle.y), fromMiddle.z) < 0.94) {
			color = swatch(i);
		}
	}
	return color;
}

// inspect returns the display colour of a surface in the current debug view.
vec3 inspect(Surface s) {
	// A fixed light from one side tells the faces apart.
	float relief = 0.76 + dot(s.normal, vec3(0.1, 0.24, 0.16));
	switch (uDebugView) {
	case WIREFRAME:
		return mix(encodeSRGB(min(s.color, 1.0)), vec3(1.0), 0.3) * relief;
	case NORMALS:
		return s.normal * 0.5 + 0.5;
	case OCCLUSION:
		return vec3(s.openness * s.openness) * (0.45 + 0.45 * relief);
	case LIGHT:
		return max(vec3(0.3, 0.42, 0.7) * s.light.a, s.light.rgb) * relief;
	case LEVELS:
		return swatch(s.level) * relief;
	case CASCADES:
		return cascadeColor(s.position) * relief * (0.45 + 0.55 * sunlight(s.position, s.normal, 1.0));
	}
	// The edges of a model are drawn with no view.
	return WIRE;
}
