// Marches through the air in front of the opaque scene, at half size, and writes its premultiplied light and its cover.
// Each kind of air spends its steps where it is thickest. It receives vUV from screen.vert.
#include "clouds.glsl"
#include "scene.glsl"
#include "shadow.glsl"
#include "veil.glsl"
#include "waves.glsl"

// air_shade.frag draws its one pixel.
uniform sampler2D uShade;

in vec2 vUV;
layout(location = 0) out vec4 oAir;
layout(location = 1) out vec4 oDepth;

// Mist takes this many steps while shafts are off.
const float FEWEST_STEPS = 4.0;

struct Ray {
	vec3 direction;
	float metres;
	// This is the share of a step at which a march starts.
	float offset;
	// This is 0 if the sky lights neither of its ends, as in a cave, and otherwise up to 1.
	float outdoors;
};

float cubed(float v) { return v * v * v; }

// over lays one premultiplied light over another.
vec4 over(vec4 front, vec4 back) { return front + back * (1.0 - front.a); }

// sunlitAir returns the share of the sun that reaches a point on a ray, leaving out the clouds.
float sunlitAir(Ray ray, vec3 position) {
	if (uShaftSteps == 0.0 || uCascadeTexel[0] == 0.0) {
		return 0.5 * ray.outdoors;
	}
	return sunThroughShadows(position, 0.0, ray.outdoors);
}

// lobe is the Henyey-Greenstein phase function, scaled so that its mean is 1. Forwards runs from 0 for even to 1 for a beam.
float lobe(vec3 direction, float forwards) {
	float spread = 1.0 + forwards * forwards - 2.0 * forwards * dot(direction, uLightDirection);
	return (1.0 - forwards * forwards) / (spread * sqrt(spread));
}

// mistLight returns the light of thick mist, of which the sky and the sun each reach some share.
vec3 mistLight(vec3 direction, float skylit, float sunlit) {
	vec3 sky = mix(uLightAbove, clearSky(vec3(direction.x, 0.1, direction.z)), 0.45);
	return sky * skylit + uSunLight * (sunlit * (0.16 + 0.08 * lobe(direction, 0.5)));
}

// within returns the distance by which a ray has passed a share of some air that thins by 1/e in each of a length.
float within(float share, float metres, float thinning) {
	float left = 1.0 - share * (1.0 - exp(-metres / thinning));
	// A share can round up to 1, which on an endless ray would leave nothing.
	return -thinning * log(max(left, 1e-6));
}

// groundMistAt returns the light that a metre of the mist round the eye takes.
float groundMistAt(vec3 position) {
	const float WISP_METRES = 128.0;
	// It thins by 1/e in these many metres above the ground, and below.
	const float ABOVE = 4.0, BELOW = 24.0;
	vec3 place = position + uEye + vec3(uMistDrift.x, 0.0, uMistDrift.y);
	float wisp = textureLod(uBillows, place * vec3(1.0, 4.0, 1.0) / WISP_METRES, 0.0).r;
	float height = position.y - uGroundLevel;
	return uGroundMist * exp(min(-height / ABOVE, height / BELOW)) * 2.0 * smoothstep(0.3, 0.75, wisp);
}

// beamStrength returns the share of the sun that some metres of sunlit dust scatter, given the share of the air in view that is in shadow.
float beamStrength(float sunlitMetres, float shade) {
	// Beams add at most this share. A thin one then stands out, and open air is no brighter than a few of them.
	const float BRIGHTEST = 0.16;
	// Where nearly all is in shadow, what beams there are must be thin, and need about this much dust to show.
	const float THICK_DUST = 0.05;
	float dust = mix(uDust, clamp(THICK_DUST, uDust, uDust * 7.0), smoothstep(0.88, 0.99, shade));
	float scattered = dust * sunlitMetres;
	float showing = mix(0.1, 1.0, smoothstep(0.03, 0.5, shade));
	// The moon is faint beside the night sky, so its beams are helped.
	return scattered / (1.0 + scattered / BRIGHTEST) * showing * (1.0 + 1.5 * uStars);
}

// nearAir is the dust that shows beams between trees, and the mist on the ground round the eye.
vec4 nearAir(Ray ray) {
	// Both thin by 1/e in this many metres from the eye, so that they cannot hide the far view.
	const float THINNING = 55.0;
	// Indoors, the mist starts about this many metres off.
	const float DOORWAY = 16.0;
	float steps = max(uShaftSteps, FEWEST_STEPS);
	float stepMetres = THINNING * (1.0 - exp(-ray.metres / THINNING)) / steps;
	float sunlitMetres = 0.0;
	float mist = 0.0;
	float sunlitMist = 0.0;
	for (float i = 0.0; i < steps; i += 1.0) {
		float range = within((i + ray.offset) / steps, ray.metres, THINNING);
		vec3 position = ray.direction * range;
		float sunlit = sunlitAir(ray, position);
		// Far beams overlap into a mere glow, so dust thins twice as quickly.
		sunlitMetres += sunlit * stepMetres * exp(-range / THINNING);
		if (uGroundMist > 0.0) {
			float caught = groundMistAt(position) * stepMetres * mix(1.0, smoothstep(0.3, 1.0, range / DOORWAY), uShelter);
			mist += caught;
			sunlitMist += caught * sunlit;
		}
	}
	float clouded = cloudShadow(vec3(0.0));
	float shade = texelFetch(uShade, ivec2(0), 0).r;
	float beams = beamStrength(sunlitMetres, shade);
	vec3 beamLight = uSunLight * (beams * clouded * (0.2 + 0.2 * lobe(ray.direction, 0.6)));
	// Whatever keeps the sun off the mist keeps some of the sky off it too.
	vec3 veil = mistLight(ray.direction, 1.0 - 0.65 * shade, clouded * sunlitMist / max(mist, 1e-6));
	return vec4(veil, 1.0) * (1.0 - exp(-mist * ray.outdoors)) + vec4(beamLight, 0.0);
}

// valleyMist lies in banks on the sea and the low land. Its depth along a ray has a closed form, so steps only find its gaps and shadows.
vec4 valleyMist(Ray ray) {
	const float BANK_METRES = 2048.0;
	// It starts this far from the eye, where the ground mist leaves off, and is followed no further than the second.
	const float NEAREST = 24.0, FURTHEST = 12000.0;
	// Heights are in units of uValleyMistHeight, and there is none above this.
	const float TOP = 9.0;
	float rise = ray.direction.y / uValleyMistHeight;
	rise = abs(rise) < 1e-6 ? 1e-6 : rise;
	float eyeHeight = (uEye.y - uValleyLevel) / uValleyMistHeight;
	vec2 crossings = (vec2(0.0, TOP) - eyeHeight) / rise;
	float start = max(min(crossings.x, crossings.y), NEAREST);
	float end = min(min(max(crossings.x, crossings.y), ray.metres), start + FURTHEST);
	if (end <= start) {
		return vec4(0.0);
	}
	float atStart = exp(-(eyeHeight + rise * start));
	float atEnd = exp(-(eyeHeight + rise * end));
	float depth = uValleyMist * (atStart - atEnd) / rise;

	float steps = max(floor(uShaftSteps / 4.0), FEWEST_STEPS);
	float thickness = 0.0;
	float sunlit = 0.0;
	for (float i = 0.0; i < steps; i += 1.0) {
		// Each step stands for an equal share of the light that reaches the eye.
		float passed = within((i + ray.offset) / steps, depth, 1.0) / max(depth, 1e-9);
		float range = (-log(mix(atStart, atEnd, saturate(passed))) - eyeHeight) / rise;
		vec3 position = ray.direction * range;
		float bank = textureLod(uNoise, (position.xz + uEye.xz + uMistDrift * 2.0) / BANK_METRES, 0.0).r;
		float here = 0.45 + 6.0 * cubed(smoothstep(0.36, 0.76, bank));
		thickness += here;
		sunlit += here * sunlitAir(ray, position) * cloudShadow(position);
	}
	float cover = (1.0 - exp(-depth * thickness / steps)) * ray.outdoors;
	if (uFogEdge > 0.0) {
		cover *= 1.0 - smoothstep(0.5, 1.0, start / uFogEdge);
	}
	return vec4(mistLight(ray.direction, 1.15, sunlit / thickness), 1.0) * cover;
}

// farRays are those of clouds and mountains. The haze has been drawn as if the sun lit all of it, so this
// darkens it by the share that is in shadow, and adds the glare of the rest.
vec4 farRays(Ray ray) {
	// The haze in front of anything nearer than the first of these is too thin to be worth a march.
	const float NEAREST = 80.0, FURTHEST = 14000.0;
	if (ray.metres <= NEAREST) {
		return vec4(0.0);
	}
	float metres = min(ray.metres, min(FURTHEST, (cloudBase() + CLOUD_SHEET_HEIGHT) / max(ray.direction.y, 0.01)));
	float steps = ceil(uShaftSteps / 2.0);
	float sunlit = 0.0;
	for (float i = 0.0; i < steps; i += 1.0) {
		vec3 position = ray.direction * within((i + ray.offset) / steps, metres, FURTHEST / 2.0);
		sunlit += sunlitAir(ray, position) * (1.0 - cloudInTheWay(position)) / steps;
	}
	float thickness = (1.0 - exp(-1.5 * uFogDensity * (metres - NEAREST))) * ray.outdoors;
	float towardsSun = lobe(ray.direction, 0.62);
	// A ray crosses several shadows and gaps, which would average to little contrast.
	sunlit *= sunlit;
	float shadowed = (1.0 - sunlit) * (0.08 + 0.52 * saturate(towardsSun / 2.5));
	return vec4(uSunLight * (sunlit * towardsSun * 0.03), shadowed) * thickness;
}

// waterRays are the sun's, as the waves have gathered them.
vec4 waterRays(Ray ray) {
	// Rays fade by 1/e in these many metres from the eye, and below the surface.
	const float THINNING = 7.0, DEEPENING = 16.0;
	// The finest of the pattern would only be noise between steps.
	const float BLUR = 3.3;
	const vec3 TINT = vec3(0.5, 0.95, 1.0);
	float metres = min(ray.metres, uWaterAbove / max(ray.direction.y, 1e-3));
	float steps = max(uShaftSteps, FEWEST_STEPS);
	float gathered = 0.0;
	for (float i = 0.0; i < steps; i += 1.0) {
		vec3 position = ray.direction * within((i + ray.offset) / steps, metres, THINNING);
		// The fog has the mean of this light already, so only the bright lines add to it.
		float focused = max(waveLight(position, BLUR) - 0.95, 0.0);
		gathered += focused * sunlitAir(ray, position) * exp(min(position.y, 0.0) / DEEPENING) / steps;
	}
	float scattered = uDust * THINNING * (1.0 - exp(-metres / THINNING)) * gathered;
	return vec4(uSunLight * TINT * (scattered * cloudShadow(vec3(0.0)) * (0.6 + 0.4 * lobe(ray.direction, 0.45))), 0.0);
}

// chosenPixel returns one of the four pixels of the scene that this one stands for. The nearest and the furthest
// take turns, as on a chessboard, so that both sides of every edge are marched.
ivec2 chosenPixel() {
	ivec2 own = ivec2(gl_FragCoord.xy);
	float preference = ((own.x + own.y) & 1) == 0 ? 1.0 : -1.0;
	ivec2 chosen = ivec2(0);
	float best = -3e38;
	for (int i = 0; i < 4; i++) {
		ivec2 pixel = min(own * 2 + ivec2(i & 1, i >> 1), ivec2(uScenePixels) - 1);
		float score = texelFetch(uLinearDepth, pixel, 0).r * preference;
		if (score > best) {
			best = score;
			chosen = pixel;
		}
	}
	return chosen;
}

void main() {
	const float ENDLESS = 1e6;
	vec2 uv = (vec2(chosenPixel()) + 0.5) / uScenePixels;
	float depth = depthAt(uv);
	vec3 along = rayThrough(uv);
	Ray ray = Ray(normalize(along), ENDLESS, frameDither(gl_FragCoord.xy), 1.0);
	if (!isSkyDepth(depth)) {
		ray.metres = depth * length(along);
		ray.outdoors = max(1.0 - uShelter, saturate(surfaceAt(uv).skyLight * 1.5));
	}
	oDepth = vec4(depth);
	if (uUnderwater > 0.0) {
		oAir = waterRays(ray);
		return;
	}
	ray.outdoors *= 1.0 - uFogOwnColor;
	oAir = nearAir(ray);
	if (uValleyMist > 0.0) {
		oAir = over(oAir, valleyMist(ray));
	}
	if (uDust > 0.0) {
		oAir = over(oAir, farRays(ray));
	}
	if (hasWeather()) {
		vec4 veil = veilAlong(ray.direction, ray.metres, ray.offset);
		if (uRainbow > 0.0) {
			veil.rgb += rainbow(ray.direction, ray.metres, veil.a);
		}
		oAir = over(veil * ray.outdoors, oAir);
	}
}
