package mesh

import (
	"voxelcade/world"
	"voxelcade/world/internal/simd"
)

func fastest() kernels {
	if simd.AVX2 {
		return kernels{"avx2", false, compareAll, swapAVX2, turnAVX2, columnAVX2, eitherAVX2, mergeAVX2, padAVX2, markAVX2, evenAlongAVX2, evenAcrossAVX2, weaveAVX2}
	}
	return portable
}

func compareAll(m *Mesher, _ *world.Chunk, y int) {
	raw, flat := m.job.voxels, &m.same[1]
	compareAVX2(&raw[y*size*size], &raw[max(y-1, 0)*size*size], &flat[0][y], &flat[1][y], &flat[2][y])
}

// survivors lists, for each set of eight lanes, those that are not in it.
//
//nolint:unused // the assembly reads it
var survivors = func() (t [256][8]uint8) {
	for set := range t {
		kept := t[set][:0]
		for lane := range uint8(8) {
			if set>>lane&1 == 0 {
				kept = append(kept, lane)
			}
		}
	}
	return t
}()

//go:noescape
func compareAVX2(voxels, below *byte, x, y, z *world.Plane)

//go:noescape
func swapAVX2(dst, src *world.Mask)

//go:noescape
func turnAVX2(dst, src *world.Mask)

//go:noescape
func columnAVX2(dst *world.Plane, src *world.Mask, x int)

//go:noescape
func eitherAVX2(dst, a, b *world.Plane)

//go:noescape
func mergeAVX2(j *sweep, out *uint64) int

//go:noescape
func padAVX2(dst *[size]uint64, left, middle, right *world.Plane)

//go:noescape
func markAVX2(steps *[3]world.Padded, planes []*world.Padded, y int)

//go:noescape
func evenAlongAVX2(dst *world.Plane, steps *uint64, stride int)

//go:noescape
func evenAcrossAVX2(dst *world.Plane, steps *[3]sheet) (ends uint64)

//go:noescape
func weaveAVX2(dst *cells, channels *[world.Channels]*sheet, opaque *sheet)
