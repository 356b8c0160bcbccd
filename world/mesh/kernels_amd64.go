package mesh

import (
	"voxelcade/world"
	"voxelcade/world/internal/simd"
)

func fastest() kernels {
	if !simd.AVX2 {
		return portable
	}
	return kernels{
		name:          "avx2",
		compareLayer:  compareLayerAVX2,
		swapRows:      swapRowsAVX2,
		swapBits:      swapBitsAVX2,
		gatherColumn:  gatherColumnAVX2,
		union:         unionAVX2,
		merge:         mergeAVX2,
		padRows:       padRowsAVX2,
		markChanges:   markChangesAVX2,
		steadyAlongX:  steadyAlongXAVX2,
		steadyAcrossX: steadyAcrossXAVX2,
		interleave:    interleaveAVX2,
	}
}

func compareLayerAVX2(same *[3]world.Mask, _ *world.Chunk, voxels *world.ByteVoxels, y int) {
	layer := &voxels[world.Index(0, y, 0)]
	below := &voxels[world.Index(0, max(y-1, 0), 0)]
	compareAVX2(layer, below, &same[axisX][y], &same[axisY][y], &same[axisZ][y])
}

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
func padRowsAVX2(dst *[size]uint64, left, middle, right *world.Plane)

//go:noescape
func markChangesAVX2(changes *[3]world.Padded, planes []*world.Padded, y int)

//go:noescape
func steadyAlongXAVX2(dst *world.Plane, changes *uint64, stride int)

//go:noescape
func steadyAcrossXAVX2(dst *world.Plane, changes *[3]paddedLayer) (padding uint64)

//go:noescape
func interleaveAVX2(dst *lightLayer, channels *[world.Channels]*paddedLayer, opaque *paddedLayer)
