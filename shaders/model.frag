// Lights a model as the voxels around it are lit.
#include "shadow.glsl"
#include "clouds.glsl"
#include "tone.glsl"

in vec3 vPosition;
in vec3 vNormal;
in vec4 vColor;
flat in vec4 vExposed;

out vec4 oColor;

void main() {
#ifdef BLANK
	oColor = vec4(1.0);
#else
	vec3 normal = normalize(vNormal);
#ifdef FAST
	float sunlit = skySun(vExposed.a);
#else
	float sunlit = sunlight(vPosition, normal, vExposed.a) * cloudShadow(vPosition);
#endif
	vec3 light = lightOn(vPosition, normal, Exposure(vExposed.rgb, vExposed.a, 1.0), sunlit, 0.0) + heldLight(vPosition, normal);
	light = light * saturate(1.0 - vColor.a) + vColor.a;
	oColor = vec4(toTarget(hazed(vColor.rgb * light, vPosition)), 1.0);
#endif
}
