package world

import (
	"encoding/binary"
	"math/bits"
)

// layer is the materials of one horizontal slice of a chunk.
type layer = [ChunkSize * ChunkSize]byte

// traitPlanes is which voxels of a layer have each trait.
type traitPlanes [traitCount]Plane

const everyByte = 0x0101010101010101

// classifyGo returns the traits that some of a layer's voxels have, and that
// all have. It fills the planes of the first kind.
func classifyGo(dst *traitPlanes, src *layer, traits *[256]uint8) (some, all uint8) {
	var found [len(src) / 8]uint64 // a byte of traits for each voxel
	either, both := uint64(0), ^uint64(0)
	for i := range found {
		w := binary.LittleEndian.Uint64(src[8*i:])
		t := uint64(traits[byte(w)]) * everyByte
		if w != bits.RotateLeft64(w, 8) {
			t = 0
			for s := 0; s < 64; s += 8 {
				t |= uint64(traits[byte(w>>s)]) << s
			}
		}
		found[i] = t
		either = either | t
		both = both & t
	}
	for s := 32; s >= 8; s /= 2 {
		either = either | either>>s
		both = both & (both >> s)
	}
	for rest := uint8(either); rest != 0; rest &= rest - 1 {
		const gather = 0x0102040810204080
		t := bits.TrailingZeros8(rest)
		eight := func(w uint64) uint32 { return uint32((w >> t & everyByte) * gather >> 56) }
		for z := range dst[t] {
			row := (*[4]uint64)(found[4*z:])
			dst[t][z] = eight(row[0]) | eight(row[1])<<8 | eight(row[2])<<16 | eight(row[3])<<24
		}
	}
	return uint8(either), uint8(both)
}
