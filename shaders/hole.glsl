// A draw.Hole. The constants are in radii of its horizon.
#include "frame.glsl"

// uHole is its position and that radius. uDisc is the axis of its disc, and how brightly that shines.
uniform vec4 uHole;
uniform vec4 uDisc;

const float DISC_INNER = 1.45;
const float DISC_OUTER = 4.6;
#ifdef FAST
// render/black_hole.go copies this much of the picture.
const float LENS_REACH = 5.0;
#else
const float LENS_REACH = 9.0;
#endif
