// What precipitation.vert and precipitation.frag share.
#include "cameras.glsl"
#include "near_map.glsl"

const int STREAK_SHAPE = 0, FLAKE_SHAPE = 1, CROWN_SHAPE = 2, RING_SHAPE = 3;

// Leaves stop this share of what falls on them.
const float LEAVES_CATCH = 0.75;
