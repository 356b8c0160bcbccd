// Screen-space rays: follows a ray through the depth of the opaque scene, and says where on the screen it lands.
#include "scene.glsl"

// A ray may go this share of the screen past its sides, where it sees the edge stretched. Otherwise a lake would end in two bands of sky.
const float SIDE_MARGIN = 0.12;

// Hit is where a ray ended. It may be on the sky.
struct Hit {
	vec2 place;
	float metres;
	// This falls from 1 to 0 where the screen does not show what the ray meets.
	float trust;
};

const Hit MISS = Hit(vec2(0.5), 0.0, 0.0);

// ScreenRay is the part of a ray that lies on the screen. Each end is a place, then depth over w and 1 over w.
// All four change evenly from one end to the other, with either kind of camera.
struct ScreenRay {
	vec4 first, last;
	// This says that it stays on the screen for as far as the scene reaches.
	bool isWhole;
};

vec4 screenPoint(vec3 position) {
	vec4 clip = uToClip * vec4(position, 1.0);
	return vec4(clip.xy * 0.5 + (0.5 + uJitter) * clip.w, dot(position, uForward), 1.0) / clip.w;
}

ScreenRay projectRay(vec3 origin, vec3 direction) {
	// A ray that comes back towards the eye ends before it gets there.
	float ahead = dot(direction, uForward);
	float reach = 2.0 * uFar;
	if (ahead < 0.0 && uOrthographic == 0.0) {
		reach = min(reach, 0.9 * dot(origin, uForward) / -ahead);
	}
	vec4 first = screenPoint(origin);
	vec4 last = screenPoint(origin + direction * reach);
	vec2 across = last.xy - first.xy;
	vec2 edges = 0.5 + (step(0.0, across) - 0.5) * vec2(1.0 + 2.0 * SIDE_MARGIN, 1.0);
	vec2 toEdges = abs(edges - first.xy) / max(abs(across), 1e-6);
	float onScreen = min(min(toEdges.x, toEdges.y), 1.0);
	return ScreenRay(first, mix(first, last, onScreen), onScreen == 1.0 && ahead > 0.0);
}

// edgeTrust fades a hit towards the ends of what can be traced. A ray that runs along the top or the bottom fades less.
float edgeTrust(vec2 place, vec2 start) {
	vec2 margin = vec2(SIDE_MARGIN, clamp(abs(place.y - start.y) * 0.6, 1e-3, 0.12));
	vec2 inside = smoothstep(0.0, 1.0, (vec2(0.5 + SIDE_MARGIN, 0.5) - abs(place - 0.5)) / margin);
	return inside.x * inside.y;
}

// placeClearOfHand returns where to read the scene for a place. A swimmer's rays go down to where the hand hides the bed,
// and would leave its outline in the surface overhead. The bed on the other side of the screen stands in for what it hides.
vec2 placeClearOfHand(vec2 place) {
	if (uWaterAbove > 0.0 && opaqueDepthAt(place) < HAND_METRES) {
		place.x = 1.0 - place.x;
	}
	return place;
}

// isBehind reports whether a point of a ray is hidden by the scene, given the scene's depth there.
bool isBehind(vec4 point, float scene) { return point.z / point.w > scene && scene > HAND_METRES && !isSkyDepth(scene); }

// thickness guesses how many metres deep a thing is, of which the screen shows only the front.
float thickness(float metres) {
	// What a swimmer sees against the surface is mostly fish, which a thicker guess would draw out into streaks.
	if (uWaterAbove > 0.0) {
		return 0.1 + 0.02 * metres;
	}
	return 0.6 + (uOrthographic > 0.0 ? 8.0 * uPixelAngle : 0.12 * metres);
}

// refineHit halves the stretch between a point of a ray that is in the open and one that is hidden.
Hit refineHit(vec4 open, vec4 hidden, float scene) {
	const int HALVINGS = 5;
	for (int i = 0; i < HALVINGS; i++) {
		vec4 middle = 0.5 * (open + hidden);
		float there = opaqueDepthAt(placeClearOfHand(middle.xy));
		if (isBehind(middle, there)) {
			hidden = middle;
			scene = there;
		} else {
			open = middle;
		}
	}
	// The ray may only have passed behind something nearer.
	float beyond = min(open.z / open.w, hidden.z / hidden.w) - scene;
	return Hit(hidden.xy, scene, saturate(2.0 - beyond / thickness(scene)));
}

// traceRay follows a ray in some steps. They are spaced on the screen and not in the world, so a mountain costs no more
// than a deer. Where temporal anti-aliasing will average that away, each pixel moves them by its own share of a step.
Hit traceRay(vec3 origin, vec3 direction, float steps, vec2 pixel) {
	// The first step clears the pixel that the ray starts from.
	const float FIRST_PIXELS = 1.5;
	const int MOST_REFINEMENTS = 2;
	if (steps < 1.0) {
		return MISS;
	}
	float offset = uTemporal > 0.0 ? frameDither(pixel) : 0.5;
	ScreenRay ray = projectRay(origin, direction);
	float pixels = length((ray.last.xy - ray.first.xy) * uScenePixels);
	float start = min(FIRST_PIXELS / max(pixels, 1e-3), 1.0);
	steps = min(steps, ceil(pixels / 2.0) + 1.0);

	Hit best = MISS;
	vec4 before = ray.first;
	float scene = 0.0;
	bool wasBehind = false;
	int refinements = 0;
	for (float i = 0.0; i < steps && best.trust < 1.0; i += 1.0) {
		// Steps lengthen along the ray, and the last is at its very end.
		float share = i + 1.0 < steps ? (i + offset) / (steps - 1.0) : 1.0;
		vec4 point = mix(ray.first, ray.last, mix(start, 1.0, share * (0.4 + 0.6 * share)));
		scene = opaqueDepthAt(placeClearOfHand(point.xy));
		bool behind = isBehind(point, scene);
		float beyond = min(before.z / before.w, point.z / point.w) - scene;
		if (behind && beyond < 2.0 * thickness(scene)) {
			Hit hit = Hit(point.xy, scene, saturate(2.0 - beyond / thickness(scene)));
			if (!wasBehind && refinements < MOST_REFINEMENTS) {
				hit = refineHit(before, point, scene);
				refinements++;
			}
			if (hit.trust > best.trust) {
				best = hit;
			}
		}
		wasBehind = behind;
		before = point;
	}
	if (best.trust < 0.5 && ray.isWhole) {
		// The ray leaves the scene, or is lost behind something. What the eye sees in its direction will do, if that is far enough off.
		float remoteness = smoothstep(1.3, 2.5, scene / max(dot(origin, uForward), 1e-3));
		best = Hit(ray.last.xy, scene, isSkyDepth(scene) ? 1.0 : remoteness);
	}
	best.trust *= edgeTrust(best.place, ray.first.xy);
	best.place = clamp(placeClearOfHand(best.place), 0.5 / uScenePixels, 1.0 - 0.5 / uScenePixels);
	return best;
}
