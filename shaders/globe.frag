// Colours a face of a globe. A FAST program only adds the map and its clouds to what its vertices worked out.
// globe.vert says what it receives.
layout(location = 0) out vec4 oColor;

#ifdef FAST

uniform samplerCube uMapColors;

noperspective in vec3 vBase;
noperspective in vec3 vUp;
noperspective in vec2 vScale;

const vec3 CLOUD_SRGB = vec3(0.85);

void main() {
	vec3 up = vUp;
#ifdef DITHERED
	// Close up a texel is many pixels wide. Dithering the lookup blends them, for far less than filtering would cost.
	up += fract(gl_FragCoord.x * vec3(0.7549, 0.4142, 0.2929) + gl_FragCoord.y * vec3(0.5698, 0.7321, 0.1459)) - 0.5;
#endif
	vec4 mapped = textureLod(uMapColors, up, 0.0);
	vec3 clouded = mix(mapped.rgb, CLOUD_SRGB, mapped.a * vScale.y);
	oColor = vec4(vBase + clouded * vScale.x, 1.0);
}

#else

#include "globe.glsl"
#include "shadow.glsl"
#include "surface.glsl"

// This is what uModel was in the last frame.
uniform mat4 uLastModel;

in vec3 vPosition;
centroid in vec3 vPlace;
flat in vec3 vFace;
flat in int vMaterial;

void main() {
	// Close up, each voxel of bare rock has one colour. From afar that would shimmer.
	float voxelMetres = length(uModel[0].xyz);
	float voxelPixels = voxelMetres / (length(vPosition) * uPixelAngle);
	float blocky = smoothstep(2.0, 6.0, voxelPixels);
	vec3 middleOfFace = floor(vPlace - vFace * 0.25) + 0.5 + vFace * 0.5;
	vec3 place = vPlace;
	if (lookRow(vMaterial, LOOK_SURFACE).x != MAPPED) {
		place = mix(vPlace, middleOfFace, 0.6 * blocky);
	}
	Skin skin = skinAt(place, vPosition, vFace, vMaterial, blocky);
	// The shadow is looked up clear of the steps, which would stripe a slope.
	vec3 normal = normalize(mat3(uModel) * skin.normal);
	float sunlit = sunlight(vPosition + normal * (1.7 * voxelMetres), normal, 1.0);
	oColor = vec4(lit(skin, place, vPosition, sunlit), 1.0);
	writeSurface(SurfaceData(normal, skin.color, vMaterial, MAPPED, skin.roughness, 0.0, 0.0));
	writeShift(((uLastModel - uModel) * vec4(vPlace, 1.0)).xyz, 0.0);
}

#endif
