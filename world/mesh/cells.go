package mesh

import (
	"unsafe"

	"voxelcade/world"
)

// cells is one layer of light, woven so that a shift and a mask give a voxel's
// four channels in 16 bits each. Sums and means then work on all four at once.
type cells [world.Channels * world.LightBits]sheet

// lanes is the lowest bit of each channel of a cell.
const lanes = 0x0001_0001_0001_0001

// cellAt returns which of the sheets holds column x of the padded grid, and the shift that brings it down.
func cellAt(x uint) (sheet, shift uint) { return x&3 | x>>2&12, x & 12 }

func cell(word uint64, shift uint) uint64 { return word >> (shift % 64) & (world.MaxLight * lanes) }

// narrow turns four channels of 16 bits into those of a Corner.
func narrow(levels uint64) uint64 {
	levels = (levels | levels>>(16-levelBits)) & 0x3ff_0000_03ff
	return (levels | levels>>(32-2*levelBits)) & (1<<occlusionShift - 1)
}

// unlit stands for the planes of a channel that does not vary.
var unlit [world.LightBits]world.Padded

// weaveLight fills the layers of s.cells from lo up to hi.
func (s *shader) weaveLight(k *kernels, lo, hi int) {
	for y := lo; y < hi; y++ {
		for c, varies := range s.light.Varies {
			s.channels[c] = &unlit[0][0]
			if varies {
				s.channels[c] = &s.light.Planes[c][0][y]
			}
		}
		k.weave(&s.cells[y], &s.channels, &s.opaque[y])
	}
}

func weaveGo(dst *cells, channels *[world.Channels]*sheet, opaque *sheet) {
	for c, first := range channels {
		out := (*[world.LightBits]sheet)(dst[c*world.LightBits:])
		if first == &unlit[0][0] {
			clear(out[:])
			continue
		}
		in := (*[3*padded + 1]sheet)(unsafe.Pointer(first)) // the same layer of the next plane is a Padded further on
		for z, dark := range opaque {
			w0, w1 := exchange(in[0][z]&^dark, in[padded][z]&^dark, 1, 0x5555555555555555)
			w2, w3 := exchange(in[2*padded][z]&^dark, in[3*padded][z]&^dark, 1, 0x5555555555555555)
			out[0][z], out[2][z] = exchange(w0, w2, 2, 0x3333333333333333)
			out[1][z], out[3][z] = exchange(w1, w3, 2, 0x3333333333333333)
		}
	}
	for i := range world.LightBits {
		for z := range padded {
			w0, w1 := exchange(dst[i][z], dst[4+i][z], 16, 0x0000ffff0000ffff)
			w2, w3 := exchange(dst[8+i][z], dst[12+i][z], 16, 0x0000ffff0000ffff)
			dst[i][z], dst[8+i][z] = exchange(w0, w2, 32, 0xffffffff)
			dst[4+i][z], _ = exchange(w1, w3, 32, 0xffffffff)
		}
	}
}
