// What every program knows of the frame. Positions are in metres from the eye,
// and colours are linear. render/uniforms.go fills this block in the same order.

const float TAU = 6.2831853;
// uEye.xz repeats after this many metres, and uTime after this many seconds.
const float WORLD_WRAP = 16384.0;
const float TIME_WRAP = 1024.0;

// Each line is one row of the block. docs/shaders.md says what all of them mean; these are the least obvious.
// - uPixelAngle is in radians, or in metres if the camera is orthographic.
// - uFogThinning is for each metre of height, and uFogOwnColor is how far uFogColor stands in for the sky.
// - uRight and uUp span half the picture at a distance of 1.
// - uDepthSplit is where the far projection takes over, or 0 if there is only one.
// - uCascadeTexel is in metres, or 0 for a cascade that is not in use.
layout(std140) uniform Frame {
	vec3 uEye;            float uTime;
	vec3 uLightDirection; float uPixelAngle;
	vec3 uSunLight;       float uOrthographic;
	vec3 uLightAbove;     float uPlantDistance;
	vec3 uLightBelow;     float uExposure;
	vec3 uCaveLight;      float uFilmic;
	vec3 uLampLight;      float uLampRange;
	vec3 uZenithColor;    float uBloom;
	vec3 uHorizonColor;   float uStars;
	vec3 uSunDirection;   float uCloudCover;
	vec3 uGlowColor;      float uCloudSteps;
	vec3 uCloudLight;     float uFogDensity;
	vec3 uCloudShade;     float uFogThinning;
	vec3 uFogColor;       float uFogOwnColor;
	vec2 uCloudDrift;     float uFogEdge;       float uUnderwater;
	vec3 uRight;          float uNear;
	vec3 uUp;             float uDepthSplit;
	vec3 uForward;        float uFar;
	vec4 uCascadeTexel;
	mat4 uCascades[4];
};

uniform mat4 uViewProjection;

// This is tiling noise: soft clouds in r, billows in g, and the slope of waves in b and a.
uniform sampler2D uNoise;

// cycle returns a phase from 0 to 1 that takes about the given seconds, and has no jump when time wraps.
float cycle(float seconds) {
	return fract(uTime * (round(TIME_WRAP / seconds) / TIME_WRAP));
}

// hash returns a number from 0 to 1 for a cell.
float hash(ivec3 cell) {
	uvec3 c = uvec3(cell);
	uint h = c.x * 0x8da6b343u + c.y * 0xd8163841u + c.z * 0xcb1ab31fu;
	h = (h ^ (h >> 15u)) * 0x2c1b3c6du;
	h = (h ^ (h >> 13u)) * 0x297a2d39u;
	return float(h >> 8u) / 16777216.0;
}

float saturate(float v) { return clamp(v, 0.0, 1.0); }

float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

// dither returns a fine, even pattern from 0 to 1 over the pixels of the picture.
float dither(vec2 pixel) {
	return fract(52.9829189 * fract(dot(floor(pixel), vec2(0.06711056, 0.00583715))));
}

// FACE marks a colour that an EVEN program need not blend across a face.
#ifdef EVEN
#define FACE flat
#else
#define FACE smooth
#endif
