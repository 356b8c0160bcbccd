// A draw.Ring.
#include "frame.glsl"

// uRing is the planet's centre and radius. uRingSpan is the radii at which the map starts and ends, and those between which it has any dust.
uniform vec4 uRing;
uniform vec4 uRingSpan;
uniform vec3 uRingAxis;
uniform vec3 uRingEast;

// ringBasis turns the ring's own space, in which it lies level, into the world's.
mat3 ringBasis() { return mat3(uRingEast, uRingAxis, cross(uRingEast, uRingAxis)); }

// render/ring.go draws this many quads round the ring, after one for its shadow.
const int RING_SEGMENTS = 64;
