// Expands a corner of one of a globe's quads. In a FAST program it also lights it.
#include "quad.glsl"
#include "globe.glsl"

#ifdef FAST
noperspective out vec3 vBase;  // the display colour where the map is black
noperspective out vec3 vUp;    // the way to this place on the map
noperspective out vec2 vScale; // what a white texel adds, and how much of its cloud shows
#else
out vec3 vPosition;
centroid out vec3 vPlace; // in the grid
flat out vec3 vFace;
flat out int vMaterial;
#endif

const float OVERLAP = 0.02; // voxels that a quad grows each way, to close T-junctions

void main() {
	Corner c = fetchCorner(gl_VertexID);
	vec2 along = c.along * c.size + (c.along * 2.0 - 1.0) * OVERLAP;
	vec3 place = vec3(c.chunk) + c.voxel + c.u * along.x + c.v * along.y + max(c.normal, 0.0);
	vec3 position = (uModel * vec4(place, 1.0)).xyz;
	gl_Position = uViewProjection * vec4(position, 1.0);
#ifdef FAST
	Skin skin = skinAt(place, position, c.normal, c.material, 0.25);
	vec3 shown = toDisplay(lit(skin, place, position, 1.0));
	vUp = place - uGlobe.xyz;
	vScale = vec2(skin.mapped.a * min(luminance(shown) / max(luminance(skin.mapped.rgb), 0.1), 1.2), saturate(uAir.a * 2.0));
	vBase = shown - skin.mapped.rgb * vScale.x;
#else
	vPosition = position;
	vPlace = place;
	vFace = c.normal;
	vMaterial = c.material;
#endif
}
