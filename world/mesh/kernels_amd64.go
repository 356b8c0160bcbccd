package mesh

import (
	"golang.org/x/sys/cpu"

	"voxelcade/world"
)

func fastest() kernels {
	// Every CPU with BMI2 also has LZCNT, for which package cpu has no flag.
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT {
		return kernels{"avx2", compareAVX2, swapAVX2, turnAVX2, columnAVX2, mergeAVX2}
	}
	return portable
}

//go:noescape
func compareAVX2(voxels, below *layer, x, y, z *world.Plane)

//go:noescape
func swapAVX2(dst, src *world.Mask)

//go:noescape
func turnAVX2(dst, src *world.Mask)

//go:noescape
func columnAVX2(dst *world.Plane, src *world.Mask, x int)

//go:noescape
func mergeAVX2(j *sweep, out *uint64) int
