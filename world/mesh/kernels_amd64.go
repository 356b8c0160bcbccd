package mesh

import (
	"voxelcade/world"
	"voxelcade/world/internal/simd"
)

// paths lists the sets of kernels, with the fastest first.
var paths = []kernels{avx512Kernels(), avx2Kernels(), portable}

func avx512Kernels() kernels {
	k := avx2Kernels()
	k.name = "avx512"
	k.available = simd.AVX512
	k.compareLayer = compareLayerAVX512
	k.swapBits = swapBitsAVX512
	k.markSteady = markSteadyAVX512
	return k
}

func avx2Kernels() kernels {
	return kernels{
		name:            "avx2",
		available:       simd.AVX2,
		compareLayer:    compareLayerAVX2,
		swapRows:        swapRowsAVX2,
		swapBits:        swapBitsAVX2,
		gatherColumn:    gatherColumnAVX2,
		union:           unionAVX2,
		merge:           mergeAVX2,
		padLayers:       padLayersAVX2,
		markSteady:      markSteadyAVX2,
		intersectRows:   intersectRowsAVX2,
		intersectLayers: intersectLayersAVX2,
		occlude:         occludeAVX2,
		lightCubes:      lightCubesAVX2,
		interleave:      interleaveAVX2,
	}
}

func compareLayerAVX2(same *[3]world.Mask, _ *world.Chunk, voxels *world.ByteVoxels, y int) {
	layer := &voxels[world.Index(0, y, 0)]
	below := &voxels[world.Index(0, max(y-1, 0), 0)]
	compareAVX2(layer, below, &same[axisX][y], &same[axisY][y], &same[axisZ][y])
}

func compareLayerAVX512(same *[3]world.Mask, _ *world.Chunk, voxels *world.ByteVoxels, y int) {
	layer := &voxels[world.Index(0, y, 0)]
	below := &voxels[world.Index(0, max(y-1, 0), 0)]
	compareAVX512(layer, below, &same[axisX][y], &same[axisY][y], &same[axisZ][y])
}

// bytesByPlace is a shuffle that groups the bytes of four words by their place in the word.
//
//nolint:unused // The assembly reads it.
var bytesByPlace = [16]byte{0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15}

//go:noescape
func compareAVX512(voxels, below *byte, x, y, z *world.Plane)

//go:noescape
func swapBitsAVX512(dst, src *world.Mask, layers span)

//go:noescape
func markSteadyAVX512(dst *steadyLayer, planes []*world.Padded, y int)

//go:noescape
func compareAVX2(voxels, below *byte, x, y, z *world.Plane)

//go:noescape
func swapRowsAVX2(dst, src *world.Mask, layers span)

//go:noescape
func swapBitsAVX2(dst, src *world.Mask, layers span)

//go:noescape
func gatherColumnAVX2(dst *world.Plane, src *world.Mask, x int, layers span)

//go:noescape
func unionAVX2(dst, a, b *world.Plane)

//go:noescape
func padLayersAVX2(dst []paddedLayer, left, middle, right *world.Mask, y int)

//go:noescape
func markSteadyAVX2(dst *steadyLayer, planes []*world.Padded, y int)

//go:noescape
func intersectRowsAVX2(dst []world.Plane, lowest *steadyRows)

//go:noescape
func intersectLayersAVX2(dst []world.Plane, lowest *uint32, stride int)

//go:noescape
func interleaveAVX2(dst *lightLayer, channels *[world.Channels]*paddedLayer, opaque *paddedLayer)
