package light

import (
	"voxelcade/world"
	"voxelcade/world/internal/simd"
)

func fastest() kernels {
	if simd.AVX2 {
		return kernels{joinRows: joinRowsAVX2, descend: descendAVX2, spread: spreadAVX2, seed: seedAVX2, record: recordAVX2}
	}
	return portable
}

//go:noescape
func joinRowsAVX2(dst *[margin]uint64, left, middle, right *[margin]uint32, invert uint64)

//go:noescape
func descendAVX2(directSky, anySky, directAbove, anyAbove, passable, dimming *layer) bool

//go:noescape
func spreadAVX2(next *layer, front *[3]layer, dark *layer, lo, hi int) bool

//go:noescape
func seedAVX2(next, sources, dark *layer) bool

//go:noescape
func recordAVX2(plane *[world.PaddedSize]uint64, front *layer)
