// Finds how much of the sun the clouds hide from each point of their underside. They repeat, so one small map serves any distance.
#include "cloud_shape.glsl"

in vec2 vUV;
out vec4 oColor;

// This is the size of the buffer, which render/pipeline/air.go gives.
const float TEXELS = 384.0;
const float STEPS = 10.0;

void main() {
	vec2 map = floor(gl_FragCoord.xy) / (TEXELS - 1.0);
	vec3 underside = vec3(map.x, 0.0, map.y) * WORLD_WRAP;
	vec3 light = towardsClouds();
	vec3 perMetreUp = light / light.y;
	if (uCloudSteps == 0.0) {
		vec2 onSheet = (underside + perMetreUp * CLOUD_SHEET_HEIGHT).xz / WORLD_WRAP;
		oColor = vec4(sheetCover(cloudAmount(textureLod(uNoise, onSheet, 0.0))));
		return;
	}
	float metres = 0.0;
	for (float i = 0.5; i < STEPS; i += 1.0) {
		// Most of the cloud is low in the layer, so the steps are shortest there.
		float share = i / STEPS;
		float rise = CLOUD_DEPTH * share * (0.4 + 0.6 * share);
		float stepRise = CLOUD_DEPTH * (0.4 + 1.2 * share) / STEPS;
		metres += cloudDensity(underside + perMetreUp * rise, 0.0) * stepRise / light.y;
	}
	oColor = vec4(1.0 - exp(-CLOUD_EXTINCTION_PER_METRE * metres));
}
