// Colours a face. A FAST program only scales a texel by what its vertices worked out.
// voxel.vert says what it receives. There is a main for each of FLATTENED, BLANK, FAST and INSPECT, and last the full one.
#include "materials.glsl"
#include "shadow.glsl"
#include "water.glsl"
#include "tone.glsl"

#ifdef TEXTURED
in vec2 vUV;
flat in float vLayer;
#endif

layout(location = 0) out vec4 oColor;

// A CUTOUT program drops the texels that have less alpha than this.
const float CUTOUT_ALPHA = 0.5;

#if defined(FLATTENED)

flat in vec3 vShade;

void main() {
	oColor = vec4(vShade, 1.0);
}

#elif defined(BLANK)
#include "dapples.glsl"

#if defined(CUTOUT) && !defined(SHAPES)
flat in float vHasGaps;
#endif

void main() {
#ifdef CUTOUT
	if (texture(uTextures, vec3(vUV, vLayer)).a < CUTOUT_ALPHA) {
		discard;
	}
#ifndef SHAPES
	if (vHasGaps > 0.0 && isInLeafGap(vUV)) {
		discard;
	}
#endif
#endif
	oColor = vec4(1.0);
}

#elif defined(FAST)

FACE in vec4 vBase;
#ifdef TEXTURED
in vec3 vScale;
#endif
#ifdef LAMP
in vec3 vPosition;
flat in vec3 vNormal;
in vec3 vColor;
#endif
#if defined(WEATHER) && defined(TEXTURED) && !defined(SHAPES)
#include "quick_weather.glsl"
#endif

void main() {
	vec4 color = vBase;
	vec4 texel = vec4(1.0);
#ifdef TEXTURED
	texel = texture(uTextures, vec3(vUV, vLayer));
#ifdef CUTOUT
	if (texel.a < CUTOUT_ALPHA) {
		discard;
	}
#endif
#ifdef TRANSLUCENT
	// Water is what has an opacity of its own, and voxel.vert scales only its green.
	texel.rgb = color.a > 0.0 ? texel.ggg : texel.rgb;
#endif
	color.rgb += texel.rgb * vScale;
#ifdef TRANSLUCENT
	// Water has its own opacity, and glass has that of its texels.
	color.a = color.a > 0.0 ? color.a : texel.a;
#endif
#if defined(WEATHER) && !defined(SHAPES)
	color = weathered(color);
#endif
#endif
#ifdef LAMP
	// Squares stand in for linear light here.
	vec3 albedo = vColor * texel.rgb;
	color.rgb = sqrt(color.rgb * color.rgb + albedo * albedo * heldLight(vPosition, vNormal));
#endif
#ifdef TRANSLUCENT
	color.rgb *= color.a;
#endif
	oColor = color;
}

#else

in vec3 vPosition;
centroid in vec3 vVoxel;
centroid in vec4 vLight;
centroid in float vOpenness;
flat in vec3 vNormal;
flat in vec3 vColor;
flat in vec4 vLook;

#ifdef INSPECT
#include "inspect.glsl"

in vec4 vEdges;
flat in float vLuck;

void main() {
	const float CHUNK_VOXELS = 32.0;
	int level = findMSB(int(vLook.w));
	vec3 color = inspect(Surface(vPosition, vNormal, vColor, vLight, vOpenness, level));
	// The view of levels draws the borders of chunks, and the wireframe those of quads.
	vec4 toChunkBorders = vec4(vVoxel.xz, CHUNK_VOXELS - vVoxel.xz);
	float line = wire(uDebugView == LEVELS ? toChunkBorders : vEdges);
	if (uDebugView == WIREFRAME) {
		color = mix(color * (0.84 + 0.24 * vLuck), WIRE, line * 0.9);
	} else if (uDebugView == LEVELS && vNormal.y > 0.9 && vLook.x != FOLIAGE) {
		color = mix(color, WIRE, line * 0.7);
	}
#ifdef CUTOUT
	bool isOnWire = uDebugView == WIREFRAME && line >= 0.5;
	if (texture(uTextures, vec3(vUV, vLayer)).a < CUTOUT_ALPHA && !isOnWire) {
		discard;
	}
#endif
	oColor = vec4(color, 1.0);
}

#else

flat in float vRoughness;
flat in vec3 vSlopeColor;
#ifdef TRANSLUCENT
flat in float vIsContained;
#endif
#ifdef TEXTURED
flat in vec3 vAcross;
flat in vec3 vDown;
#endif

#include "marched_air.glsl"
#include "surface.glsl"
#include "voxel_light.glsl"
#include "voxel_weather.glsl"
#include "voxel_water.glsl"

flat in int vMaterial;
#if defined(MOVED) || defined(CUTOUT)
in vec3 vShift;
#endif

void main() {
	// These need the pixels around this one, so they come before any branch or discard.
	TexelPlace place = texelPlace();
	vec4 color = albedo(place);
	Relief relief = reliefAt(place);
#ifdef CUTOUT
	if (color.a < CUTOUT_ALPHA) {
		discard;
	}
#endif
	vec3 view = viewTo(vPosition);
	weather(color.rgb, relief, view);
	SurfaceData surface = SurfaceData(relief.normal, color.rgb, vMaterial, vLook.x, relief.roughness, vLight.a, 0.0);
	Shadow shadow = shadowOnFace();
	float sunlit = sunOnFace(shadow);
	Light arriving = lightOnFace(view, relief, shadow, sunlit);
	vec3 falling = fallingLight(arriving, view, relief.normal, sunlit);
	vec3 highlights = vLook.x == WATER ? vec3(0.0) : highlightsOnFace(color.rgb, view, relief, sunlit);
	oColor = composeFace(surface, LitFace(color, arriving, falling, highlights, sunlit), view);
	writeSurface(surface);
#if defined(MOVED) || defined(CUTOUT)
	writeShift(vShift, 0.0);
#elif defined(TRANSLUCENT)
	writeShift(uEyeShift, parallaxUnsteadiness());
#endif
}

#endif
#endif
