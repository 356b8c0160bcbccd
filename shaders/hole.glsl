// A draw.Hole. The constants are in radii of its horizon.
#include "frame.glsl"

uniform vec4 uHole; // its position, and that radius
uniform vec4 uDisc; // the axis of its disc, and how brightly that shines

const float DISC_INNER = 1.45, DISC_OUTER = 4.6;
#ifdef FAST
const float LENS_REACH = 5.0; // render/space.go copies this much of the picture
#else
const float LENS_REACH = 9.0;
#endif
