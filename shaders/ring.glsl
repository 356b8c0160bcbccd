// A draw.Ring, which lies level.
#include "frame.glsl"

// uRing is the planet's centre and radius. uRingSpan is the radii at which the map starts and ends, and those between which it has any dust.
uniform vec4 uRing;
uniform vec4 uRingSpan;

// render/ring.go draws this many quads round the ring, after one for its shadow.
const int RING_SEGMENTS = 64;
