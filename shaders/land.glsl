// What the light needs to know of the land. render/uniforms_land.go fills this block in the same order.

// - uGroundColor is the mean colour of the ground near the eye, or black if no light bounces from it.
// - uOcclusionMetres is how far things reach to shade one another.
// - uSlopeVoxels is the distance, in widths of a voxel, from which steps are lit as the slope that they make. 0 means never.
layout(std140) uniform Land {
	vec3 uGroundColor; float uOcclusionMetres;
	float uSlopeVoxels;
};
