// What a pass over the finished picture is given. Places run from 0 at the bottom left to 1.
#include "depth.glsl"
#include "tone.glsl"

uniform sampler2D uSource;

in vec2 vUV;
layout(location = 0) out vec4 oColor;

vec2 picturePixels() { return vec2(textureSize(uSource, 0)); }

// pictureAt returns a colour as the display shows it, in sRGB.
vec3 pictureAt(vec2 uv) { return textureLod(uSource, uv, 0.0).rgb; }

// metresAt returns how far along the view the nearest surface is, be it water or glass. The sky is at uFar.
float metresAt(vec2 uv) { return metresAlong(textureLod(uSceneDepth, uv, 0.0).r); }
