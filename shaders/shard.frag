// Receives the finished colour of a shard or its streak, which are lit at their vertices.
// In the full pipeline, a shard of more than a few pixels is a solid that the pixel's ray is cast at. shard.vert says what it receives.
#ifdef TRAILS
noperspective in vec4 vColor;
#else
flat in vec4 vColor;
#endif

layout(location = 0) out vec4 oColor;

#if defined(FAST) || defined(TRAILS)

void main() {
	oColor = vColor;
}

#else
#include "materials.glsl"
#include "shard_light.glsl"
#include "surface.glsl"

uniform sampler3D uBillows;

noperspective in vec3 vInQuad;
flat in mat3 vToShard;
flat in vec4 vPlace;
flat in vec4 vMatter;
flat in vec3 vTraits;

// Crossing is the stretch of a ray that lies within a convex solid, and the normal where it enters.
struct Crossing {
	float enter, leave;
	vec3 normal;
};

Crossing crossSphere(vec3 from, vec3 ray, float radius) {
	float squared = radius * radius - dot(from, from);
	// Outside the sphere the chord goes on to less than nothing, which gives its outline a soft edge.
	float halfChord = sign(squared) * sqrt(abs(squared));
	return Crossing(-halfChord, halfChord, normalize(from - ray * max(halfChord, 1e-3)));
}

// cutBySlab keeps what lies between two planes, which are at some depths on either side of the centre.
void cutBySlab(inout Crossing crossing, vec3 from, vec3 ray, vec3 normal, vec2 depths) {
	float closing = dot(ray, normal);
	if (closing > 0.0) {
		normal = -normal;
		depths = depths.yx;
	}
	closing = max(abs(closing), 1e-4);
	float enter = (dot(from, normal) - depths.x) / closing;
	if (enter > crossing.enter) {
		crossing.enter = enter;
		crossing.normal = normal;
	}
	crossing.leave = min(crossing.leave, (dot(from, normal) + depths.y) / closing);
}

// crossShard chips a sphere with crooked slabs: many for a rock, and a few that leave a splinter for ice. What is liquid stays round.
Crossing crossShard(vec3 from, vec3 ray, int kind, float random, float liquid) {
	const int SLABS = 9;
	const vec3 NORMALS[SLABS] = vec3[](
		vec3(1, 0, 0), vec3(0.5, 0.87, 0), vec3(-0.5, 0.87, 0), vec3(0.6, 0, 0.8), vec3(-0.3, 0.52, 0.8), vec3(-0.3, -0.52, 0.8),
		vec3(-0.8, 0, 0.6), vec3(0.4, -0.69, 0.6), vec3(0.4, 0.69, 0.6)
	);
	Crossing crossing = crossSphere(from, ray, mix(1.0, 0.62, liquid));
	for (int i = 0; i < SLABS; i++) {
		vec3 rolls = fract(random * (vec3(59.0, 313.0, 769.0) + 97.0 * float(i * i)));
		vec2 depths = 0.46 + 0.3 * rolls.xy + 0.2 * liquid;
		if (kind == ICE && i < 3) {
			depths *= 0.66;
		}
		cutBySlab(crossing, from, ray, normalize(NORMALS[i] + 0.5 * (rolls.zxy - 0.5)), depths);
	}
	return crossing;
}

// shineOf returns the sun's glint on a smooth face, and the sky's sheen at its rim.
vec3 shineOf(vec3 normal, vec3 view, float sharpness, float sunlit) {
	float glint = pow(saturate(dot(normal, normalize(uLightDirection - view))), sharpness);
	float rim = pow(1.0 - saturate(-dot(normal, view)), 3.0);
	return uSunLight * (sunlit * (0.035 * sharpness * glint + 0.3 * rim));
}

// lumpsAt returns the height of a shard's surface, from 0 to 1.
float lumpsAt(vec3 at) {
	vec3 inNoise = at * 0.3 + vTraits.y * 17.0;
	return 0.72 * textureLod(uBillows, inNoise, 0.0).r + 0.28 * textureLod(uBillows, inNoise * 2.7, 0.0).r;
}

// shadeShard lights a point of a shard, which is in its own space as its normal is.
vec3 shadeShard(vec3 at, vec3 face, vec3 view, int kind, float liquid, out vec3 normal) {
	vec3 color = vMatter.rgb;
	float sunlit = vTraits.z;
	const vec2 STEP = vec2(0.06, 0.0);
	float lumps = lumpsAt(at);
	vec3 beside = vec3(lumpsAt(at + STEP.xyy), lumpsAt(at + STEP.yxy), lumpsAt(at + STEP.yyx));
	float roughness = 8.0 * (1.0 - liquid);
	if (kind == ICE) {
		roughness = 2.5;
	}
	normal = normalize((face + 0.35 * at + (lumps - beside) * roughness) * vToShard);
	float facingEye = saturate(-dot(normal, view));

	// A crust forms as it cools, and the last of the glow is in the cracks.
	float cracks = saturate(1.0 - abs(lumps - 0.45) * 7.0);
	vec3 glow = incandescence(vMatter.a * mix(0.45 + 0.75 * cracks, 0.6 + 0.45 * facingEye, liquid));
	if (kind == ROCK) {
		return diffuseShardLight(vPlace.xyz, normal, color * (0.25 + 1.4 * lumps), glow, sunlit);
	}
	// Light goes through ice and water, and gathers on the side away from the sun.
	vec3 through = color * vec3(0.55, 0.8, 1.0) * uSunLight * (sunlit * (0.12 + 0.3 * saturate(-dot(normal, uLightDirection))));
	if (kind == ICE) {
		vec3 frosted = diffuseShardLight(vPlace.xyz, normal, color * vec3(0.42, 0.56, 0.75), glow, sunlit);
		return frosted + through * (0.4 + lumps) + shineOf(normal, view, 40.0, sunlit);
	}
	return diffuseShardLight(vPlace.xyz, normal, color * 0.15, glow, sunlit) + through * 1.4 + shineOf(normal, view, 90.0, sunlit);
}

void main() {
	// Nothing says where a shard was, so it is taken to leave no history.
	const float UNSTEADY = 1.0;
	vec3 view = normalize(vPlace.xyz);
	vec3 normal = -view;
	float coverage = 1.0;
	oColor = vColor;
	if (vPlace.w > 0.0) {
		int kind = int(vTraits.x);
		float liquid = smoothstep(0.9, 1.5, vMatter.a);
		if (kind == DROPLET) {
			liquid = 1.0;
		}
		vec3 ray = vToShard * view;
		Crossing crossing = crossShard(vInQuad, ray, kind, vTraits.y, liquid);
		coverage = saturate(0.5 + (crossing.leave - crossing.enter) / (3.0 * vPlace.w));
		if (coverage < 0.13) {
			discard;
		}
		oColor = vec4(shadeShard(vInQuad + ray * crossing.enter, crossing.normal, view, kind, liquid, normal), 1.0);
	}
	// Of every four samples, it covers as many as its outline does.
	gl_SampleMask[0] = int(0x11111111u * ((1u << uint(coverage * 4.0 + 0.5)) - 1u));
	writeSurface(SurfaceData(normal, min(oColor.rgb, 1.0), 0, MATTE, 1.0, 0.0, 0.0));
	writeShift(uEyeShift, UNSTEADY);
}

#endif
