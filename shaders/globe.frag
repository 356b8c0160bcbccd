// Colours a face of a globe. A FAST program only adds the map and its clouds to what its vertices worked out.
out vec4 oColor;

#ifdef FAST

uniform samplerCube uMapColors;

noperspective in vec3 vBase;
noperspective in vec3 vUp;
noperspective in vec2 vScale;

const vec3 CLOUD = vec3(0.85); // sRGB

void main() {
	vec4 mapped = textureLod(uMapColors, vUp, 0.0);
	oColor = vec4(vBase + mix(mapped.rgb, CLOUD, mapped.a * vScale.y) * vScale.x, 1.0);
}

#else

#include "globe.glsl"
#include "shadow.glsl"

in vec3 vPosition;
centroid in vec3 vPlace;
flat in vec3 vFace;
flat in int vMaterial;

void main() {
	// Close up, each voxel has one colour. From afar that would shimmer.
	float voxel = length(uModel[0].xyz);
	float blocky = smoothstep(2.0, 6.0, voxel / (length(vPosition) * uPixelAngle));
	vec3 place = mix(vPlace, floor(vPlace - vFace * 0.25) + 0.5 + vFace * 0.5, blocky);
	Skin skin = skinAt(place, vPosition, vFace, vMaterial, blocky);
	// The shadow is looked up clear of the steps, which would stripe a slope.
	vec3 normal = normalize(mat3(uModel) * skin.normal);
	oColor = vec4(lit(skin, place, vPosition, sunlight(vPosition + normal * (1.7 * voxel), normal, 1.0)), 1.0);
}

#endif
