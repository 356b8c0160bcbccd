package mesh

import "voxelcade/world"

// kernels is the mesher's inner loops. Each has a twin in Go and in assembly.
type kernels struct {
	name string
	// mergeComparesBytes means that merge compares voxels itself, where two faces touch, and that compareLayer
	// does only the cut-out and translucent ones. Without vectors, that is quicker.
	mergeComparesBytes bool

	// compareLayer sets, in same[axis], the bit of each voxel of layer y that has the byte of the
	// one before it along that axis. The bits of those that have none before them are arbitrary.
	compareLayer func(same *[3]world.Mask, chunk *world.Chunk, voxels *world.ByteVoxels, y int)
	// swapRows exchanges slices and rows, for whole bands of layers: dst[z][y] = src[y][z].
	swapRows func(dst, src *world.Mask, layers span)
	// swapBits exchanges slices and bits, for whole bands of layers: bit z of dst[x][y] = bit x of src[z][y].
	swapBits func(dst, src *world.Mask, layers span)
	// gatherColumn gathers bit x of every word of some layers: bit z of dst[y] = bit x of src[y][z].
	gatherColumn func(dst *world.Plane, src *world.Mask, x int, layers span)
	// union sets the bits that are in a or in b.
	union func(dst, a, b *world.Plane)
	// merge runs a job, writes its quads from out onwards and returns how many.
	merge func(job *mergeJob, out *uint64) int

	// padRows widens each row of middle by the bits next to it in left and right.
	padRows func(dst *[size]uint64, left, middle, right *world.Plane)
	// markChanges fills layer y of changes[axis] with the voxels at which any plane differs from the voxel before.
	markChanges func(changes *[3]world.Padded, planes []*world.Padded, y int)
	// steadyAlongX sets the bits with no change within one voxel along x, in any of three rows that lie stride words apart.
	steadyAlongX func(dst *world.Plane, changes *uint64, stride int)
	// steadyAcrossX sets the bits with no change within one voxel along y and z, and returns
	// those for the padding: x = -1 in the low half, and x = 32 in the high.
	steadyAcrossX func(dst *world.Plane, changes *[3]paddedLayer) (padding uint64)
	// interleave turns one layer of each channel's bit planes into a lightLayer, in which opaque voxels are dark.
	interleave func(dst *lightLayer, channels *[world.Channels]*paddedLayer, opaque *paddedLayer)
}

var portable = kernels{
	name:               "portable",
	mergeComparesBytes: true,
	compareLayer:       compareLayerGo,
	swapRows:           swapRowsGo,
	swapBits:           swapBitsGo,
	gatherColumn:       gatherColumnGo,
	union:              unionGo,
	merge:              mergeGo,
	padRows:            padRowsGo,
	markChanges:        markChangesGo,
	steadyAlongX:       steadyAlongXGo,
	steadyAcrossX:      steadyAcrossXGo,
	interleave:         interleaveGo,
}
