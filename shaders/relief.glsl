// The bumps and the gloss of block textures: draw.Relief. It is part of voxel.frag, and reads its inputs.

// Relief is a face at one texel.
struct Relief {
	// The second normal is for highlights. On a texel that glitters, it is tilted a random way.
	vec3 normal, glintNormal;
	float roughness, glitter;
	// This lies along the face and points to where the light of lamps grows. Its length is up to 1.
	vec3 towardsLamps;
};

#ifdef TEXTURED
// Each texel has the slope to the right and down, the roughness and the glitter.
uniform sampler2DArray uReliefs;

uniform float uBumpiness = 1.0; // @slider 0 3 0.05 Scales the slopes of block textures.

// lampGradient works out from the pixels round this one which way the light of lamps comes from.
vec3 lampGradient() {
	// Away from a lamp, its level falls by this much in a metre.
	const float FALL_PER_METRE = 1.0 / 15.0;
	float level = max(vLight.r, max(vLight.g, vLight.b));
	vec3 acrossPixel = dFdx(vPosition);
	vec3 upPixel = dFdy(vPosition);
	vec3 alongX = cross(upPixel, vNormal);
	vec3 alongY = cross(vNormal, acrossPixel);
	float area = dot(acrossPixel, alongX);
	vec3 gradient = (alongX * dFdx(level) + alongY * dFdy(level)) * (sign(area) / max(abs(area), 1e-12));
	return gradient / max(length(gradient), FALL_PER_METRE);
}
#endif

// reliefAt needs the pixels round this one, so it must be called before any branch or discard.
Relief reliefAt(TexelPlace place) {
	Relief relief = Relief(vNormal, vNormal, vRoughness, 0.0, vec3(0.0));
#ifdef TEXTURED
	if (uRelief == 0.0) {
		return relief;
	}
	vec4 texel = textureGrad(uReliefs, place.at, place.acrossPixel, place.upPixel);
	// Once texels are smaller than pixels, their highlights would shimmer.
	float texelsPerPixel = max(length(place.acrossPixel), length(place.upPixel)) * TILE_TEXELS;
	float crispness = 1.0 - smoothstep(0.6, 1.6, texelsPerPixel);
	vec2 slope = texel.xy * uBumpiness;
	relief.normal = normalize(vNormal - vAcross * slope.x - vDown * slope.y);
	relief.roughness = min(vRoughness, mix(max(texel.z, 0.6), texel.z, crispness));
	relief.glitter = texel.w * crispness;
	relief.towardsLamps = lampGradient();

	ivec3 cell = ivec3(floor(vUV * TILE_TEXELS), vLayer);
	vec2 tilt = (vec2(hash(cell), hash(cell.yxz + 1)) - 0.5) * (1.8 * relief.glitter);
	relief.glintNormal = normalize(relief.normal + vAcross * tilt.x + vDown * tilt.y);
#endif
	return relief;
}
