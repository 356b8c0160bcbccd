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

layout(location = 0, index = 0) out vec4 oColor;

// A CUTOUT program drops the texels that have less alpha than this.
const float CUTOUT_ALPHA = 0.5;

#if defined(FLATTENED)

flat in vec3 vShade;

void main() {
	oColor = vec4(vShade, 1.0);
}

#elif defined(BLANK)

void main() {
#ifdef CUTOUT
	if (texture(uTextures, vec3(vUV, vLayer)).a < CUTOUT_ALPHA) {
		discard;
	}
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
flat in vec3 vColor;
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
	color.rgb += texel.rgb * vScale;
#ifdef TRANSLUCENT
	// Water has its own opacity, and glass has that of its texels.
	color.a = color.a > 0.0 ? color.a : texel.a;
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

// Leaving is the light that leaves a face towards the eye, and the share of what lies behind the face that shows.
struct Leaving {
	vec3 light, through;
};

#ifdef TRANSLUCENT
layout(location = 0, index = 1) out vec4 oThrough;
#include "depth.glsl"

// depthBehind returns the metres from this face to the opaque one behind it.
float depthBehind() {
	float here = dot(vPosition, uForward);
	float there = metresAlong(texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r);
	if (uOrthographic > 0.0) {
		return max(there - here, 0.0);
	}
	return max(there / here - 1.0, 0.0) * length(vPosition);
}

// shoreFoam returns how much foam covers level water, given the metres of water along the view.
float shoreFoam(float depth, vec3 view) {
	float ripple = textureLod(uNoise, floor((vPosition.xz + uEye.xz) * 8.0) / 256.0 + cycle(90.0), 0.0).g;
	float isShallow = step(depth * max(abs(view.y), 0.45), ripple * 0.42 - 0.05);
	float nearEye = saturate(2.0 - length(vPosition) / 30.0);
	float foam = isShallow * step(0.5, vNormal.y) * 0.4 * nearEye;
	// Without this, a shallow flow would be all foam.
	return foam * (smoothstep(0.02, 0.3, ripple * 0.42 - depth * 0.3) * 0.6 + 0.15);
}

// fallFoam returns how much foam streaks a waterfall.
float fallFoam() {
	vec3 place = vPosition + uEye;
	vec2 map = vec2(floor((place.x + place.z) * 8.0) / 32.0, place.y / 32.0 + cycle(6.0));
	return 0.08 + 0.4 * smoothstep(0.5, 0.75, textureLod(uNoise, map, 0.0).g);
}

// waterFromOutside follows light down to the bottom, and back along the view.
Leaving waterFromOutside(vec3 falling, vec3 view) {
	// A fall has one tint, whatever lies behind it.
	const float FALL_DEPTH = 7.0;
	float depth = FALL_DEPTH;
	float down = FALL_DEPTH * 0.3;
	float foam;
	if (abs(vNormal.y) < 0.5) {
		foam = fallFoam();
	} else {
		depth = depthBehind();
		down = depth * abs(view.y);
		foam = shoreFoam(depth, view);
	}
	vec3 through = exp(-WATER_ABSORPTION * (min(depth, down * 3.0) + down + 0.5));
	vec3 scattered = vColor * falling * (1.0 - through.g);
	return Leaving(mix(scattered, falling * 0.85, foam), through * (1.0 - foam));
}

Leaving waterFromWithin(vec3 view, vec3 normal) {
	if (abs(vNormal.y) < 0.5) {
		// The fog has already tinted what lies beyond a side.
		const vec3 THROUGH_SIDE = vec3(0.8, 0.92, 0.95);
		return Leaving(uFogColor * (1.0 - THROUGH_SIDE.g), THROUGH_SIDE);
	}
	// The sky shows only through a window overhead.
	vec3 through = vec3(0.55, 0.8, 0.85) * smoothstep(0.5, 0.72, dot(view, normal));
	return Leaving(uFogColor * (1.6 + 5.0 * normal.x) * (1.0 - through.g), through);
}
#endif

vec4 albedo() {
#ifdef TEXTURED
	// Texels are crisp squares with one pixel of blend at their edges.
	vec2 texels = vUV * TILE_TEXELS;
	vec2 edge = round(texels);
	texels = edge + clamp((texels - edge) / max(fwidth(texels), 1e-4), -0.5, 0.5);
	vec4 color = textureGrad(uTextures, vec3(texels / TILE_TEXELS, vLayer), dFdx(vUV), dFdy(vUV));
	color.rgb = decodeSRGB(color.rgb);
#else
	vec4 color = vec4(vColor, 1.0);
#endif
	// Each voxel is a shade of its own; more so where it stands for many blocks.
	float variety = vLook.z;
	float voxelWidth = vLook.w;
	float spread = 0.14;
	if (voxelWidth > 1.0) {
		spread = vLook.x == FOLIAGE ? 0.7 : 0.3;
	}
	float ownShade = (hash(ivec3(floor(vVoxel))) - 0.5) * spread;
	color.rgb *= wander(vPosition, variety) * (1.0 + ownShade * min(variety * 2.0, 1.0));
	return color;
}

// sunOnFace returns the share of the sun that shadows and clouds let reach this point.
float sunOnFace() {
	// Near leaves look up their shadow on the side that the sun is on, so it shines through them.
	vec3 lift = vNormal;
	if (vLook.x == FOLIAGE && vLook.w == 1.0) {
		lift = normalize(uLightDirection + vNormal * 0.5);
	}
	float sunlit = sunlight(vPosition, lift, vLight.a) * cloudShadow(vPosition);
#ifdef SHADED
	if (uUnderwater > 0.0) {
		sunlit *= caustics(vPosition);
	}
#endif
	return sunlit;
}

vec3 lightOnFace(vec3 view, float sunlit) {
	float wrap = vLook.x == FOLIAGE ? 0.45 : 0.0;
	vec3 light = lightOn(vPosition, vNormal, Exposure(vLight.rgb, vLight.a, vOpenness), sunlit, wrap);
	light += heldLight(vPosition, vNormal) * vOpenness;
	if (vLook.x == METAL) {
		light = metallic(light, view, vNormal, sunlit, vLight.a * vOpenness);
	}
	return light;
}

// reflectSky has a share of a face mirror the sky.
void reflectSky(inout Leaving leaving, float share, vec3 view, vec3 normal, float sunlit) {
	leaving.light = mix(leaving.light, mirrored(view, normal, sunlit) * vLight.a, share);
	leaving.through *= 1.0 - share;
}

Leaving shadeWater(vec3 falling, vec3 view, vec3 waves, float sunlit) {
	vec3 normal = vNormal.y > 0.5 ? waves : vNormal;
	Leaving leaving = Leaving(vColor * falling, vec3(0.0));
#ifdef TRANSLUCENT
	if (gl_FrontFacing) {
		leaving = waterFromOutside(falling, view);
	} else {
		leaving = waterFromWithin(view, normal);
	}
#endif
	float mirror = gl_FrontFacing ? fresnel(view, normal) : 0.0;
	reflectSky(leaving, mirror, view, normal, sunlit);
	return leaving;
}

Leaving shadeBlock(vec4 color, vec3 falling, vec3 view, float sunlit) {
	// Only the bright texels of a glowing block shine.
	float glow = vLook.y * smoothstep(0.15, 0.75, max(color.r, max(color.g, color.b)));
	Leaving leaving = Leaving(color.rgb * (falling * reflectance(glow) + glow), vec3(0.0));
#ifdef TRANSLUCENT
	leaving.through = mix(vec3(1.0), color.rgb, 0.35) * (1.0 - color.a);
	leaving.light *= color.a;
#endif
	if (vLook.x == GLOSSY && gl_FrontFacing) {
		reflectSky(leaving, fresnel(view, vNormal) * 0.6, view, vNormal, sunlit);
	}
	return leaving;
}

void main() {
	// These two need the pixels around this one, so they come before any branch or discard.
	vec4 color = albedo();
	vec3 waves = vec3(0.0, 1.0, 0.0);
#if defined(TRANSLUCENT) || !defined(SHADED)
	waves = waveNormal(vPosition);
#endif
#ifdef CUTOUT
	if (color.a < CUTOUT_ALPHA) {
		discard;
	}
#endif
	vec3 view = uOrthographic > 0.0 ? uForward : normalize(vPosition);
	float sunlit = sunOnFace();
	vec3 falling = lightOnFace(view, sunlit);
	Leaving leaving;
	if (vLook.x == WATER) {
		leaving = shadeWater(falling, view, waves, sunlit);
	} else {
		leaving = shadeBlock(color, falling, view, sunlit);
	}

	vec3 lit = leaving.light;
	vec3 through = leaving.through;
	vec4 air = haze(vPosition);
	oColor = vec4(lit * air.a + air.rgb * (1.0 - through), 1.0);
#ifdef TRANSLUCENT
	oThrough = vec4(through, 0.0);
#endif
}

#endif
#endif
