package light

import (
	"voxelcade/world"
	"voxelcade/world/internal/simd"
)

func fastest() kernels {
	if simd.AVX2 {
		return kernels{joinAVX2, fallAVX2, spreadAVX2, sowAVX2, recordAVX2}
	}
	return portable
}

//go:noescape
func joinAVX2(dst *[margin]uint64, left, middle, right *[margin]uint32, flip uint64)

//go:noescape
func fallAVX2(direct, dimmed, directAbove, dimmedAbove, passes, dims *sheet) bool

//go:noescape
func spreadAVX2(next *sheet, front *[3]sheet, dark *sheet, lo, hi int) bool

//go:noescape
func sowAVX2(next, from, dark *sheet) bool

//go:noescape
func recordAVX2(plane *[world.PaddedSize]uint64, fresh *sheet)
