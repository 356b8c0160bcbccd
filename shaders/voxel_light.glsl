// The colour of a voxel's face and the light on it, in the full pipeline. It is part of voxel.frag, and reads its inputs.
#include "pixel_light.glsl"
#include "soft_shadow.glsl"
#include "slopes.glsl"

// Leaving is the light that leaves a face towards the eye, and the share of what lies behind the face that shows.
struct Leaving {
	vec3 light, through;
};

// TexelPlace is where a pixel reads the block textures, and how far that moves from one pixel to the next.
struct TexelPlace {
	vec3 at;
	vec2 acrossPixel, upPixel;
};

#include "relief.glsl"

// texelPlace needs the pixels round this one, so it must be called before any branch or discard.
TexelPlace texelPlace() {
#ifdef TEXTURED
	// Texels are crisp squares with one pixel of blend at their edges.
	vec2 texels = vUV * TILE_TEXELS;
	vec2 edge = round(texels);
	// An upscaled scene takes its detail from the finer pixels that it will fill.
	float pixelShare = uScenePixels.y / uResolvedPixels.y;
	texels = edge + clamp((texels - edge) / max(fwidth(texels) * pixelShare, 1e-4), -0.5, 0.5);
	return TexelPlace(vec3(texels / TILE_TEXELS, vLayer), dFdx(vUV) * pixelShare, dFdy(vUV) * pixelShare);
#else
	return TexelPlace(vec3(0.0), vec2(0.0), vec2(0.0));
#endif
}

// asSlope returns how far this face is lit and coloured as part of a slope, from 0 to 1.
float asSlope() {
#if defined(MOVED) || defined(CUTOUT) || defined(TRANSLUCENT)
	return 0.0;
#else
	return vLook.x == MATTE && vNormal.y >= 0.0 ? slopeShare(vPosition, vLook.w) : 0.0;
#endif
}

vec4 albedo(TexelPlace place) {
#ifdef TEXTURED
	vec4 color = textureGrad(uTextures, place.at, place.acrossPixel, place.upPixel);
	color.rgb = decodeSRGB(color.rgb);
#else
	vec4 color = vec4(vColor, 1.0);
#endif
	color.rgb = mix(color.rgb, vSlopeColor, asSlope());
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

// shadowOnFace returns what lies between this point and the sun, clouds and waves included.
Shadow shadowOnFace() {
	// A leaf looks up its shadow on the side that the sun is on, so it shines through.
	vec3 lift = vNormal;
	if (vLook.x == FOLIAGE && vLook.w == 1.0) {
		lift = normalize(uLightDirection + vNormal * 0.5);
	}
	// The steps of a far slope do not shadow one another.
	const float STEP_SHADOW_VOXELS = 1.5;
	float clearance = asSlope() * STEP_SHADOW_VOXELS * vLook.w / max(uLightDirection.y, 0.3);
	Shadow shadow = Shadow(0.0, 0.0);
	if (dot(lift, uLightDirection) > 0.0 || clearance > 0.0 || vLook.x != MATTE) {
		shadow = softShadow(vPosition + uLightDirection * clearance, lift, vLight.a);
	}
	return shadow;
}

// sunOnFace returns the share of the sun that shadows and clouds let reach this point.
float sunOnFace(Shadow shadow) {
	float sunlit = shadow.sunlit * cloudShadow(vPosition);
#ifdef SHADED
	if (uUnderwater > 0.0) {
		sunlit *= caustics(vPosition);
	}
#endif
	return sunlit;
}

// lightThroughLeaves returns the light that comes out of foliage after passing through it.
Light lightThroughLeaves(vec3 view, Shadow shadow, float sunlit) {
	// Leaves let more yellow through than they reflect.
	const vec3 TINT = vec3(1.3, 1.15, 0.5);
	// The sun fades by 1/e over this many metres of a tree's crown.
	const float FADING_METRES = 2.2;
	// A shadow from further off than the crown is deep may be that of a hill, so it lets nothing through.
	float scattered = exp(-shadow.blockerMetres / FADING_METRES) * step(1e-3, shadow.blockerMetres) * smoothstep(0.3, 0.7, vLight.a);
	float reaching = max(sunlit, 0.6 * scattered);
	// Most of it carries on the way that it came, so leaves glow against the sun.
	float onwards = saturate(0.5 + 0.5 * dot(view, uLightDirection));
	onwards *= onwards;
	float fromBehind = saturate(0.45 - 0.65 * dot(vNormal, uLightDirection));
#ifdef SHAPES
	fromBehind = 0.45;
#endif
	vec3 sun = uSunLight * (reaching * fromBehind * (0.16 + 1.5 * onwards * onwards));
	vec3 sky = (uLightAbove + uSunLight * 0.12) * (vLight.a * vLight.a * (0.3 - 0.3 * vNormal.y));
	return Light(sun * TINT, sky * vOpenness * TINT);
}

// lightOnFace returns the light that falls on this point, before styleLight.
Light lightOnFace(vec3 view, Relief relief, Shadow shadow, float sunlit) {
	vec3 normal = relief.normal;
	float slope = asSlope();
	if (vLook.x == FOLIAGE && vLook.w > 1.0 && normal.y == 0.0) {
		// The sides of far trees lean back, which keeps a wood from shimmering.
		normal = normalize(normal + vec3(0.0, 0.5, 0.0));
	}
	if (slope > 0.0) {
		normal = normalize(mix(normal, slopeNormal(vPosition, vNormal, vLook.w), slope));
	}
	float facing = dot(normal, uLightDirection);
	float sun = max(facing, 0.0);
	if (vLook.x == FOLIAGE) {
		// Leaves lie every way, so the sun reaches round a tree. Less of that is needed where it also passes through.
		sun = mix(sun, 0.42 + 0.45 * abs(facing), 0.45 - 0.15 * uBounce);
	} else {
		// No bump catches a sun that is behind its face.
		sun *= mix(saturate(12.0 * dot(vNormal, uLightDirection)), 1.0, saturate(4.0 * slope));
	}

	// Bumps that lean towards a lamp, or towards the sky, are brighter.
	vec3 bump = relief.normal - vNormal;
	float lampward = dot(bump, relief.towardsLamps);
	// The steeper a slope is, the more of it is corners. That shade shows its shape even with the sun behind the eye.
	float slopeOpenness = mix(0.42, 1.0, normal.y * normal.y);
	Exposure exposure = Exposure(vLight.rgb, vLight.a, mix(vOpenness, slopeOpenness, slope));
	Light light = lightAt(vPosition, normal, exposure, sun * sunlit);
	vec3 lamps = lampsOn(exposure) * exposure.openness;
	light.ambient *= max(1.0 + 0.45 * bump.y + 0.3 * dot(bump, uLightDirection) * vLight.a, 0.0);
	light.direct += lamps * max(1.1 * lampward, -0.5) + heldLight(vPosition, normal) * vOpenness;
	if (vLook.x == FOLIAGE && uBounce > 0.0) {
		Light through = lightThroughLeaves(view, shadow, sunlit);
		light.direct += through.direct;
		light.ambient += through.ambient;
	}
	return light;
}

// fallingLight returns all the light that the face's own colour tints.
vec3 fallingLight(Light light, vec3 view, vec3 normal, float sunlit) {
	vec3 falling = styleLight(max(light.direct + light.ambient, 0.0));
	if (vLook.x == METAL) {
		falling = metallic(falling, view, normal, sunlit, vLight.a * vOpenness);
	}
	return falling;
}

// highlightsOnFace returns the light of the sun and of lamps that the face's gloss mirrors.
vec3 highlightsOnFace(vec3 color, vec3 view, Relief relief, float sunlit) {
	if (uRelief == 0.0 || relief.roughness >= 0.95) {
		return vec3(0.0);
	}
	vec3 normal = relief.glintNormal;
	vec3 toLamps = normalize(vNormal * 0.7 + relief.towardsLamps);
	vec3 light = lampsOn(Exposure(vLight.rgb, vLight.a, 1.0)) * highlight(normal, toLamps, view, relief.roughness);
	light += heldLight(vPosition, vNormal) * highlight(normal, -view, view, relief.roughness);
	// The sun's glint on glass and metal is part of what they mirror.
	if (vLook.x == MATTE || vLook.x == FOLIAGE) {
		float facesSun = saturate(12.0 * dot(vNormal, uLightDirection));
		light += uSunLight * (sunlit * facesSun * highlight(normal, uLightDirection, view, relief.roughness));
	}
	// A grain that glitters is brighter than gloss, and has its own colour. So have leaves, or a wood would look grey.
	vec3 hue = color / max(max(color.r, color.g), max(color.b, 0.02));
	vec3 tint = mix(vLook.x == FOLIAGE ? mix(hue, vec3(1.0), 0.3) : vec3(1.0), hue * 3.0, relief.glitter);
	return styleLight(light * vOpenness) * tint;
}

Leaving shadeBlock(vec4 color, vec3 falling) {
	// Only the bright texels of a glowing block shine.
	float glow = vLook.y * smoothstep(0.15, 0.75, max(color.r, max(color.g, color.b)));
	// Lava must outshine the rock that it lights. It turns yellower as it does, or the tone curve would bleach it to pink.
	const vec3 MOLTEN_HEAT = vec3(1.7, 2.6, 0.4);
	vec3 emitted = color.rgb * glow * (vLook.x == MOLTEN ? MOLTEN_HEAT : vec3(1.0));
	return Leaving(colorByMoonlight(color.rgb, falling) * falling * reflectance(glow) + emitted, vec3(0.0));
}

// unshadedShare returns how much contact occlusion is left to do. In a corner, the mesher has done most of it.
float unshadedShare() { return smoothstep(0.55, 1.0, vOpenness); }
