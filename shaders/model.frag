// Lights a model as the voxels around it are lit. A FAST program has done so at the vertices.
// model.vert says what it receives.
#include "shadow.glsl"
#include "clouds.glsl"
#include "tone.glsl"

layout(location = 0) out vec4 oColor;

#if defined(FLATTENED)

flat in vec3 vShade;

void main() {
	oColor = vec4(vShade, 1.0);
}

#elif defined(BLANK)

void main() {
	oColor = vec4(1.0);
}

#elif defined(FAST)

FACE in vec3 vShown;

void main() {
	oColor = vec4(vShown, 1.0);
}

#else

in vec3 vPosition;
in vec3 vNormal;
centroid in vec4 vColor;
flat in vec4 vExposed;

#ifdef INSPECT
#include "inspect.glsl"

void main() {
	oColor = vec4(inspect(Surface(vPosition, normalize(vNormal), vColor.rgb, vExposed, 1.0, 0)), 1.0);
}

#else
#include "materials.glsl"
#include "pixel_light.glsl"
#include "soft_shadow.glsl"
#include "surface.glsl"

in vec3 vShift;

void main() {
	vec3 normal = normalize(vNormal);
	float sun = max(dot(normal, uLightDirection), 0.0);
	if (sun > 0.0) {
		sun *= softShadow(vPosition, normal, vExposed.a).sunlit * cloudShadow(vPosition);
	}
	Light light = lightAt(vPosition, normal, Exposure(vExposed.rgb, vExposed.a, 1.0), sun);
	light.direct += heldLight(vPosition, normal);
	float glow = vColor.a;
	vec3 falling = styleLight(light.direct + light.ambient);
	vec3 reflected = colorByMoonlight(vColor.rgb, falling) * falling * saturate(1.0 - glow);
	vec3 leaving = reflected + vColor.rgb * glow;
	vec4 air = haze(vPosition);
	oColor = vec4(leaving * air.a + air.rgb, 1.0);
	writeSurface(SurfaceData(normal, vColor.rgb, 0, MATTE, 1.0, vExposed.a, ambientShareOf(light, reflected, leaving, air)));
	writeShift(vShift, 0.0);
}

#endif
#endif
