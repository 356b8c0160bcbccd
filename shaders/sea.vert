// Lays a quad over each column of a planet's cover, on top of its water, ice or lava. In a FAST program it also lights it.
#include "corners.glsl"
#include "skin_cover.glsl"

#ifdef FAST
// These are as in globe.vert.
noperspective out vec3 vBase;
noperspective out vec3 vUp;
noperspective out vec2 vScale;
#else
out vec3 vPosition;
// vPlace is in the grid.
centroid out vec3 vPlace;
#endif

// The sea is painted as the first material is, which is the planet's land.
const int LAND = 1;

// liesOnThisPiece reports whether the ground under a column belongs to the piece that is being drawn.
bool liesOnThisPiece(vec3 column) {
	const float DEPTH_VOXELS = 4.0;
	vec4 seas = textureLod(uSeas, column, 0.0);
	float radius = uGlobe.w * (1.0 + seas.x - seas.y) - DEPTH_VOXELS;
	return uCover.x < 1.5 || fieldAt(uGlobe.xyz + offEvenCube(column) * radius).r > 0.3;
}

void main() {
	int size = textureSize(uSeas, 0).x;
	vec3 column = pointOfCube(gl_VertexID >> 2, size, vec2(cornerOfQuad(gl_VertexID).yx));
	vec3 up = offEvenCube(column);
	vec4 seas = textureLod(uSeas, column, 0.0);
	float radius = uGlobe.w * (1.0 + seas.x);
#ifdef FAST
	// No pixel can be discarded cheaply, so the sea lies below the lowest step of the land. Voxels above it are painted as sea.
	const float SINK_VOXELS = 0.9;
	radius -= SINK_VOXELS;
#endif
	vec3 place = uGlobe.xyz + up * max(radius, 1.0);
	vec3 position = (uModel * vec4(place, 1.0)).xyz;
	gl_Position = uViewProjection * vec4(position, 1.0);
	if (!liesOnThisPiece(pointOfCube(gl_VertexID >> 2, size, vec2(0.5)))) {
		gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
	}
#ifdef FAST
	GlobePoint point = globePointAt(place, position, up, LAND);
	point.ground = Ground(0.0, 0.0, 0.0);
	Covering covering = coveringAt(point);
	Skin skin = plainSkin(point);
	paintLand(skin, point, covering);
	paintCover(skin, point, covering);
	vec3 shown = toDisplay(lit(skin, place, position, 1.0));
	float mapBrightness = min(luminance(shown) / max(luminance(skin.mapped.rgb), 0.1), 1.2);
	vUp = ditherScale() * up;
	vScale = vec2(skin.mapped.a * mapBrightness, saturate(uAir.a * 2.0));
	vBase = shown - skin.mapped.rgb * vScale.x;
#else
	vPosition = position;
	vPlace = place;
#endif
}
