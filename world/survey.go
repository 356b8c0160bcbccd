package world

import (
	"encoding/binary"
	"slices"
)

// Most models have only air and plain opaque blocks. Their chunks need no look-up of traits:
// one pass that tells air from the rest finds all that a chunk keeps.

// layerSets has bit y of each word for layer y of a chunk.
type layerSets struct {
	// A layer is occupied if some of it is not air, and full if none is. It is repeated if it equals the one below.
	occupied, full, repeated uint32
}

// newPlainChunk is newChunk for a table whose bytesArePlain.
func newPlainChunk(table *BlockTable, materials *ByteVoxels, spare *Mask) *Chunk {
	var solid Mask
	sets := survey(&solid, materials)
	if sets.repeated == aboveLowestLayer && isUniform(materials.layer(0)[:]) {
		return Uniform(table, Material(materials[0]))
	}
	c := &Chunk{encoding: Direct, bytes: materials, palette: identityPalette}
	c.layers = sets.occupied
	c.opaqueLayers = sets.full
	c.repeatedLayers = sets.repeated
	for trait := range c.masks {
		c.masks[trait] = emptyMask
	}
	switch {
	case sets.full == ^uint32(0):
		c.masks[IsOpaque] = fullMask
	case spare != nil:
		copy(spare[:], solid[:])
		c.masks[IsOpaque] = spare
	default:
		c.masks[IsOpaque] = (*Mask)(slices.Clone(solid[:])) // Unlike new, this does not clear the memory first.
	}
	return c
}

// surveyGo marks the voxels that are not air, and sorts the layers.
func surveyGo(solid *Mask, voxels *ByteVoxels) (sets layerSets) {
	var some, all uint32
	for y := range ChunkSize {
		if y > 0 && *voxels.layer(y) == *voxels.layer(y - 1) {
			sets.repeated |= 1 << y
			solid[y] = solid[y-1]
		} else {
			some, all = findSolid(&solid[y], voxels.layer(y))
		}
		if some != 0 {
			sets.occupied |= 1 << y
		}
		if all == ^uint32(0) {
			sets.full |= 1 << y
		}
	}
	return sets
}

// findSolid marks the voxels of a layer that are not air. It returns the bits that some of its rows have, and that all have.
func findSolid(dst *Plane, voxels *layer) (some, all uint32) {
	all = ^uint32(0)
	for z := range dst {
		bytes := (*[ChunkSize]byte)(voxels[z*ChunkSize:])
		row := nonzeroBytes(bytes[0:]) | nonzeroBytes(bytes[8:])<<8 | nonzeroBytes(bytes[16:])<<16 | nonzeroBytes(bytes[24:])<<24
		dst[z] = row
		some |= row
		all &= row
	}
	return some, all
}

// nonzeroBytes returns a bit for each of the first eight bytes that is not 0.
func nonzeroBytes(bytes []byte) uint32 {
	const lowSevenBits = 0x7f * everyByte
	word := binary.LittleEndian.Uint64(bytes)
	// The addition carries into the top bit of each byte in which one of the other seven is set.
	return bitOfEachByte(word&lowSevenBits+lowSevenBits|word, 7)
}
