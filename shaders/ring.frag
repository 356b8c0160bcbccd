// Receives a point of a ring, and lights its dust as a thin slab that scatters once.
// On the first quad it darkens the planet where the ring shades it instead. The quick pipeline has no depth to do that with.
#include "flashes.glsl"
#include "ring.glsl"
#include "tone.glsl"
#ifndef FAST
#include "depth.glsl"
#endif

// uRingMap has the dust's colour and optical depth, with the radius across and the bearing down.
uniform sampler2D uRingMap;
// uRingHeat is how hot the dust is.
uniform float uRingHeat;

in vec3 vPosition;
flat in int vIsShadow;

out vec4 oColor;

// ringlets returns noise from -1 to 1 with some waves to a radius of the planet, and fades it out where pixels could not show them.
float ringlets(float radii, float waves, float blur) {
	float along = radii * waves;
	float noise = mix(hash(ivec3(along, waves, 0)), hash(ivec3(along + 1.0, waves, 0)), smoothstep(0.0, 1.0, fract(along)));
	return (2.0 * noise - 1.0) * saturate(1.6 - 1.8 * blur * waves);
}

// dustAt returns the colour and the optical depth at an offset from the centre. Blur is a pixel's width, in radii of the planet.
vec4 dustAt(vec2 offset, float blur) {
	float radius = length(offset);
	float across = (radius - uRingSpan.x) / (uRingSpan.y - uRingSpan.x);
	if (across <= 0.0 || across >= 1.0) {
		return vec4(0.0);
	}
	// The bearing is measured round a diamond, as draw.RingBearing does.
	float quarters = 1.0 - offset.x / (abs(offset.x) + abs(offset.y));
	if (offset.y < 0.0) {
		quarters = 4.0 - quarters;
	}
	vec4 dust = textureLod(uRingMap, vec2(across, quarters / 4.0), 0.0);
	float radii = radius / uRingSpan.x;
	float broad = ringlets(radii, 13.0, blur);
	float fine = 0.6 * ringlets(radii, 47.0, blur);
#ifndef FAST
	fine += 0.45 * ringlets(radii, 131.0, blur) + 0.3 * ringlets(radii, 389.0, blur);
#endif
	dust.rgb *= (1.0 + broad * vec3(0.2, 0.3, 0.45)) * (1.0 + 0.3 * fine);
	dust.a *= exp(0.25 * broad + 0.6 * fine);
	return dust;
}

#ifndef FAST
// shadowOnPlanet returns how much of the light the ring takes from the ground that this pixel shows.
float shadowOnPlanet() {
	const float DARKEST = 0.85;
	const float BLUR = 0.012;
	vec3 ray = normalize(vPosition);
	float depth = texelFetch(uSceneDepth, ivec2(gl_FragCoord.xy), 0).r;
	vec3 ground = (ray * (metresAlong(depth) / dot(ray, uForward)) - uRing.xyz) * ringBasis();
	vec3 sun = uLightDirection * ringBasis();
	float climb = sun.y;
	if (length(ground) > 1.15 * uRing.w || ground.y * climb > -1e-3) {
		return 0.0;
	}
	float thickness = dustAt(ground.xz - sun.xz * (ground.y / climb), BLUR).a;
	float daylight = smoothstep(-0.05, 0.2, dot(normalize(ground), sun));
	return DARKEST * daylight * (1.0 - exp(-0.7 * thickness / abs(climb)));
}
#endif

void main() {
	vec3 offset = (vPosition - uRing.xyz) * ringBasis();
	float blur = fwidth(length(offset.xz)) / uRingSpan.x;
	if (vIsShadow == 1) {
		oColor = vec4(0.0);
#ifndef FAST
		oColor.a = shadowOnPlanet();
#endif
		return;
	}
	vec4 dust = dustAt(offset.xz, blur);
	vec3 view = normalize(vPosition) * ringBasis();
	vec3 sun = uLightDirection * ringBasis();
	// Close to the eye it thins out, and leaves the stones that it is made of.
	float nearness = smoothstep(0.12, 0.9, length(vPosition) / uRing.w);
	float opacity = (1.0 - exp(-dust.a / (0.25 + 0.75 * abs(view.y)))) * nearness;

	float sunward = dot(offset, sun);
	float offAxis = length(offset - sun * sunward) / uRing.w;
	float sunlit = max(smoothstep(0.97, 1.03, offAxis), step(0.0, sunward));
	// From the dark side, only what is thin lets the sun through.
	float scattered = 0.46;
	if (view.y * sun.y > 0.0) {
		scattered = 0.07 + 0.42 * exp(-1.3 * dust.a);
	}
	float towardsSun = saturate(dot(view, sun));
	scattered *= 1.0 + 1.5 * towardsSun * towardsSun * towardsSun;
	vec3 glow = incandescence(uRingHeat * (1.25 - 0.25 * length(offset) / uRing.w)) * 0.3;
	vec3 flashes = flashLight(vPosition, uRingAxis * -sign(view.y), glow);
	vec3 light = dust.rgb * (uSunLight * (scattered * sunlit) + uLightAbove * 0.35 + flashes * 0.6) + glow;
	oColor = vec4(toTarget(light), 1.0) * opacity;
}
