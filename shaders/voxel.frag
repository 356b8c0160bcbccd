// Colours a face. A FAST program only scales a texel by what its vertices worked out.
#include "materials.glsl"
#include "shadow.glsl"
#include "water.glsl"
#include "tone.glsl"

#ifdef TEXTURED
in vec2 vUV;
flat in float vLayer;
#endif

layout(location = 0, index = 0) out vec4 oColor;

#if defined(FLATTENED)

flat in vec3 vShade;

void main() {
	oColor = vec4(vShade, 1.0);
}

#elif defined(BLANK)

void main() {
#ifdef CUTOUT
	if (texture(uTextures, vec3(vUV, vLayer)).a < 0.5) discard;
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
	if (texel.a < 0.5) discard;
#endif
	color.rgb += texel.rgb * vScale;
#ifdef TRANSLUCENT
	color.a = color.a > 0.0 ? color.a : texel.a; // water has its own opacity, and glass that of its texels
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
	vec3 color = inspect(Surface(vPosition, vNormal, vColor, vLight, vOpenness, findMSB(int(vLook.w))));
	float line = wire(uDebugView == LEVELS ? vec4(vVoxel.xz, 32.0 - vVoxel.xz) : vEdges);
	if (uDebugView == WIREFRAME) {
		color = mix(color * (0.84 + 0.24 * vLuck), WIRE, line * 0.9);
	} else if (uDebugView == LEVELS) { // with the borders of chunks
		color = mix(color, WIRE, line * float(vNormal.y > 0.9 && vLook.x != FOLIAGE) * 0.7);
	}
#ifdef CUTOUT
	if (texture(uTextures, vec3(vUV, vLayer)).a < 0.5 && (uDebugView != WIREFRAME || line < 0.5)) discard;
#endif
	oColor = vec4(color, 1.0);
}

#else

#ifdef TRANSLUCENT
layout(location = 0, index = 1) out vec4 oThrough; // the share of what lies behind that shows
#include "depth.glsl"

// depthBehind returns the metres from this face to the opaque one behind it.
float depthBehind() {
	float here = dot(vPosition, uForward), there = metresAlong(texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r);
	return uOrthographic > 0.0 ? max(there - here, 0.0) : max(there / here - 1.0, 0.0) * length(vPosition);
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
	float own = (hash(ivec3(floor(vVoxel))) - 0.5) * (vLook.w > 1.0 ? (vLook.x == FOLIAGE ? 0.7 : 0.3) : 0.14);
	color.rgb *= wander(vPosition, vLook.z) * (1.0 + own * min(vLook.z * 2.0, 1.0));
	return color;
}

void main() {
	vec4 color = albedo();
	vec3 waves = vec3(0.0, 1.0, 0.0);
#if defined(TRANSLUCENT) || !defined(SHADED)
	waves = waveNormal(vPosition);
#endif
#ifdef CUTOUT
	if (color.a < 0.5) discard;
#endif
	vec3 view = uOrthographic > 0.0 ? uForward : normalize(vPosition);
	bool foliage = vLook.x == FOLIAGE;
	// Leaves look up their shadow on the side that the sun is on, so it shines through them.
	vec3 lift = foliage && vLook.w == 1.0 ? normalize(uLightDirection + vNormal * 0.5) : vNormal;
	float sunlit = sunlight(vPosition, lift, vLight.a) * cloudShadow(vPosition);
#ifdef SHADED
	if (uUnderwater > 0.0) {
		sunlit *= caustics(vPosition);
	}
#endif
	vec3 light = lightOn(vPosition, vNormal, Exposure(vLight.rgb, vLight.a, vOpenness), sunlit, foliage ? 0.45 : 0.0);
	light += heldLight(vPosition, vNormal) * vOpenness;
	if (vLook.x == METAL) {
		light = metallic(light, view, vNormal, sunlit, vLight.a * vOpenness);
	}
	float glow = vLook.y * smoothstep(0.15, 0.75, max(color.r, max(color.g, color.b)));
	vec3 lit = color.rgb * (light * reflectance(glow) + glow);
	vec3 through = vec3(0.0);

	if (vLook.x == WATER) {
		vec3 normal = vNormal.y > 0.5 ? waves : vNormal;
		lit = vColor * light;
#ifdef TRANSLUCENT
		if (gl_FrontFacing) {
			// Light goes down to the bottom and comes back along the view.
			bool upright = abs(vNormal.y) < 0.5;
			float depth = upright ? 7.0 : depthBehind(); // a fall has one tint, whatever lies behind it
			float down = depth * (upright ? 0.3 : abs(view.y));
			through = exp(-WATER_ABSORPTION * (min(depth, down * 3.0) + down + 0.5));
			lit *= 1.0 - through.g;
			float ripple = textureLod(uNoise, floor((vPosition.xz + uEye.xz) * 8.0) / 256.0 + cycle(90.0), 0.0).g;
			float foam = step(depth * max(abs(view.y), 0.45), ripple * 0.42 - 0.05) * step(0.5, vNormal.y) * 0.4 * saturate(2.0 - length(vPosition) / 30.0);
			foam *= smoothstep(0.02, 0.3, ripple * 0.42 - depth * 0.3) * 0.6 + 0.15; // or a shallow flow would be all foam
			if (upright) {
				vec3 at = vPosition + uEye;
				foam = 0.08 + 0.4 * smoothstep(0.5, 0.75, textureLod(uNoise, vec2(floor((at.x + at.z) * 8.0) / 32.0, at.y / 32.0 + cycle(6.0)), 0.0).g);
			}
			lit = mix(lit, light * 0.85, foam);
			through *= 1.0 - foam;
		} else if (abs(vNormal.y) < 0.5) {
			// From within, the fog has already tinted what lies beyond a side.
			through = vec3(0.8, 0.92, 0.95);
			lit = uFogColor * (1.0 - through.g);
		} else {
			// From below, the sky shows only through a window overhead.
			through = vec3(0.55, 0.8, 0.85) * smoothstep(0.5, 0.72, dot(view, normal));
			lit = uFogColor * (1.6 + 5.0 * normal.x) * (1.0 - through.g);
		}
#endif
		float mirror = gl_FrontFacing ? fresnel(view, normal) : 0.0;
		lit = mix(lit, mirrored(view, normal, sunlit) * vLight.a, mirror);
		through *= 1.0 - mirror;
	} else {
#ifdef TRANSLUCENT
		through = mix(vec3(1.0), color.rgb, 0.35) * (1.0 - color.a);
		lit *= color.a;
#endif
		if (vLook.x == GLOSSY && gl_FrontFacing) {
			float mirror = fresnel(view, vNormal) * 0.6;
			lit = mix(lit, mirrored(view, vNormal, sunlit) * vLight.a, mirror);
			through *= 1.0 - mirror;
		}
	}

	vec4 air = haze(vPosition);
	oColor = vec4(lit * air.a + air.rgb * (1.0 - through), 1.0);
#ifdef TRANSLUCENT
	oThrough = vec4(through, 0.0);
#endif
}

#endif
#endif
