package mesh

import (
	"slices"

	"voxelcade/world"
)

// kernels is the mesher's inner loops. Each has a twin in Go and in assembly.
type kernels struct {
	name string
	// available means that this CPU can run them.
	available bool
	// mergeComparesBytes means that merge compares voxels itself, where two faces touch, and that compareLayer
	// does only the cut-out and translucent ones. Without vectors, that is quicker.
	mergeComparesBytes bool

	// compareLayer sets, in same[axis], the bit of each voxel of layer y that has the byte of the
	// one before it along that axis. The bits of those that have none before them are arbitrary.
	compareLayer func(same *[3]world.Mask, chunk *world.Chunk, voxels *world.ByteVoxels, y int)
	// swapRows exchanges slices and rows, for whole bands of layers: dst[z][y] = src[y][z].
	swapRows func(dst, src *world.Mask, layers span)
	// swapBits exchanges slices and bits, for whole bands of layers: bit z of dst[x][y] = bit x of src[z][y]. It may do other layers too.
	swapBits func(dst, src *world.Mask, layers span)
	// gatherColumn gathers bit x of every word of some layers: bit z of dst[y] = bit x of src[y][z].
	gatherColumn func(dst *world.Plane, src *world.Mask, x int, layers span)
	// union sets the bits that are in a or in b.
	union func(dst, a, b *world.Plane)
	// merge runs a job, writes its quads from out onwards and returns how many.
	merge func(job *mergeJob, out *uint64) int

	// padLayers fills all but the first and last row of each of dst, from layer y of middle upwards.
	// It widens each row by the bits next to it in left and right.
	padLayers func(dst []paddedLayer, left, middle, right *world.Mask, y int)
	// markSteady marks the voxels of layer y at which no plane differs from the voxel before.
	// The bits of those that have none before them are arbitrary.
	markSteady func(dst *steadyLayer, planes []*world.Padded, y int)
	// intersectRows keeps the bits that are in a row and in the two after it. Each plane of dst is for
	// one steadyLayer, from the one that holds lowest upwards.
	intersectRows func(dst []world.Plane, lowest *steadyRows)
	// intersectLayers keeps the bits that are in a plane and in the two above it. The planes lie stride words apart.
	intersectLayers func(dst []world.Plane, lowest *uint32, stride int)
	// occlude writes plain quads of one face to out, with their occlusion and with the bits of base.
	occlude func(opaque *world.Padded, face world.Face, quads []uint64, out []shadedQuad, base shadedQuad)
	// lightCubes adds smooth light to quads of one face that have their occlusion.
	lightCubes func(light *[paddedSize]lightLayer, face world.Face, quads []shadedQuad)
	// interleave turns one layer of each channel's bit planes into a lightLayer, in which opaque voxels are dark.
	interleave func(dst *lightLayer, channels *[world.Channels]*paddedLayer, opaque *paddedLayer)
}

// fastest returns the first of the paths that this CPU can run.
func fastest() kernels {
	return paths[slices.IndexFunc(paths, func(k kernels) bool { return k.available })]
}

var portable = kernels{
	name:               "portable",
	available:          true,
	mergeComparesBytes: true,
	compareLayer:       compareLayerGo,
	swapRows:           swapRowsGo,
	swapBits:           swapBitsGo,
	gatherColumn:       gatherColumnGo,
	union:              unionGo,
	merge:              mergeGo,
	padLayers:          padLayersGo,
	markSteady:         markSteadyGo,
	intersectRows:      intersectRowsGo,
	intersectLayers:    intersectLayersGo,
	occlude:            occludeGo,
	lightCubes:         lightCubesGo,
	interleave:         interleaveGo,
}
