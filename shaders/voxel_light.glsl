// The colour of a voxel's face and the light on it, in the full pipeline. It is part of voxel.frag, and reads its inputs.

// Leaving is the light that leaves a face towards the eye, and the share of what lies behind the face that shows.
struct Leaving {
	vec3 light, through;
};

vec4 albedo() {
#ifdef TEXTURED
	// Texels are crisp squares with one pixel of blend at their edges.
	vec2 texels = vUV * TILE_TEXELS;
	vec2 edge = round(texels);
	// An upscaled scene takes its detail from the finer pixels that it will fill.
	float pixelShare = uScenePixels.y / uResolvedPixels.y;
	texels = edge + clamp((texels - edge) / max(fwidth(texels) * pixelShare, 1e-4), -0.5, 0.5);
	vec4 color = textureGrad(uTextures, vec3(texels / TILE_TEXELS, vLayer), dFdx(vUV) * pixelShare, dFdy(vUV) * pixelShare);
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

Leaving shadeBlock(vec4 color, vec3 falling) {
	// Only the bright texels of a glowing block shine.
	float glow = vLook.y * smoothstep(0.15, 0.75, max(color.r, max(color.g, color.b)));
	return Leaving(color.rgb * (falling * reflectance(glow) + glow), vec3(0.0));
}
