// The debug views that show one input of a surface.
#include "shadow.glsl"
#include "tone.glsl"
#include "views.glsl"

const vec3 WIRE = vec3(0.04, 0.05, 0.09);

// Surface is what those views can show.
struct Surface {
	vec3 position, normal, color;
	vec4 light; // lamps, and sky
	float openness;
	int level;
};

// wire returns how much of a pixel is on a line, given the distances to four of them.
float wire(vec4 distances) {
	vec4 pixel = max(fwidth(distances), 1e-6), pixels = distances / pixel;
	// Lines that crowd together fade, or the distance would be black.
	vec2 room = smoothstep(1.5, 7.0, pixels.xy + pixels.zw);
	vec2 line = clamp(1.15 - min(pixels.xy, pixels.zw), 0.0, 1.0) * (0.25 + 0.75 * room);
	return max(line.x, line.y);
}

vec3 inspect(Surface s) {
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
		vec3 color = vec3(0.5);
		for (int i = 3; i >= 0; i--) {
			vec3 at = abs((uCascades[i] * vec4(s.position, 1.0)).xyz);
			color = uCascadeTexel[i] > 0.0 && max(max(at.x, at.y), at.z) < 0.94 ? swatch(i) : color;
		}
		return color * relief * (0.45 + 0.55 * sunlight(s.position, s.normal, 1.0));
	}
	return WIRE; // the edges of a model
}
