// Expands a corner of one of a globe's quads, from gl_VertexID alone. In a FAST program it also lights it.
#include "quad.glsl"
#include "globe.glsl"

#ifdef FAST
// vBase is the display colour where the map is black, and vUp is the way to this place on the map.
noperspective out vec3 vBase;
noperspective out vec3 vUp;
// vScale is what a white texel adds, and how much of its cloud shows.
noperspective out vec2 vScale;
#else
out vec3 vPosition;
// vPlace and vFace are in the grid.
centroid out vec3 vPlace;
flat out vec3 vFace;
flat out int vMaterial;
#endif

// A quad grows by this many voxels each way, to close T-junctions.
const float OVERLAP = 0.02;

void main() {
	Corner corner = fetchCorner(gl_VertexID);
	vec2 along = corner.along * corner.size + (corner.along * 2.0 - 1.0) * OVERLAP;
	vec3 place = vec3(corner.chunk) + corner.voxel + corner.u * along.x + corner.v * along.y + max(corner.normal, 0.0);
	vec3 position = (uModel * vec4(place, 1.0)).xyz;
	gl_Position = uViewProjection * vec4(position, 1.0);
#ifdef FAST
	const float BLOCKY = 0.25;
	Skin skin = skinAt(place, position, corner.normal, corner.material, BLOCKY);
	vec3 shown = toDisplay(lit(skin, place, position, 1.0));
	float mapBrightness = min(luminance(shown) / max(luminance(skin.mapped.rgb), 0.1), 1.2);
	vUp = ditherScale() * (place - uGlobe.xyz) / uGlobe.w;
	vScale = vec2(skin.mapped.a * mapBrightness, saturate(uAir.a * 2.0));
	vBase = shown - skin.mapped.rgb * vScale.x;
#else
	vPosition = position;
	vPlace = place;
	vFace = corner.normal;
	vMaterial = corner.material;
#endif
}
