package world

import (
	"encoding/binary"
	"math/bits"
)

// traitPlanes is which voxels of a layer have each trait.
type traitPlanes [traitCount]Plane

// byteTable gives a value, such as a traitSet, for each byte of a layer. The value for byte 0 must be 0.
type byteTable = [PaletteSize]byte

// everyByte has the lowest bit of each byte, so multiplying a byte by it repeats that byte eight times.
const everyByte = 0x0101010101010101

// findMasks works out a new chunk's masks and layers from its bytes.
func (c *Chunk) findMasks(table *BlockTable) {
	voxels, traits := c.traitLookUp(table)
	for trait := range c.masks {
		c.masks[trait] = emptyMask
	}
	var planes traitPlanes
	var some, all traitSet
	for y := range ChunkSize {
		if y > 0 && c.encoding != Wide && *voxels.layer(y) == *voxels.layer(y - 1) {
			c.repeatedLayers |= 1 << y
		} else {
			some, all = classify(&planes, voxels.layer(y), traits)
		}
		if some != 0 {
			c.layers |= 1 << y
		}
		if all&(1<<IsOpaque) != 0 {
			c.opaqueLayers |= 1 << y
		}
		for rest := some; rest != 0; rest &= rest - 1 {
			trait := bits.TrailingZeros8(rest)
			if c.masks[trait] == emptyMask {
				c.masks[trait] = new(Mask)
			}
			c.masks[trait][y] = planes[trait]
		}
	}
	for trait, mask := range c.masks {
		if mask != emptyMask && *mask == *fullMask {
			c.masks[trait] = fullMask
		}
	}
}

// traitLookUp returns a byte for each voxel, and the traits that each byte stands for.
func (c *Chunk) traitLookUp(table *BlockTable) (*ByteVoxels, *byteTable) {
	if c.encoding == Direct {
		return c.bytes, (*byteTable)(table.traits[:])
	}
	traits := new(byteTable)
	if c.encoding == Paletted {
		for index, material := range c.palette {
			traits[index] = table.traits[material]
		}
		return c.bytes, traits
	}
	// A wide chunk's bytes do not tell its materials apart, so each voxel's traits stand for themselves.
	voxels := new(ByteVoxels)
	for i := range voxels {
		voxels[i] = table.traits[c.At(i)]
		traits[voxels[i]] = voxels[i]
	}
	return voxels, traits
}

// classifyGo returns the traits that some of a layer's voxels have, and those that
// all have. It fills the planes of the first kind.
func classifyGo(dst *traitPlanes, src *layer, traits *byteTable) (some, all traitSet) {
	// Each word holds the traits of eight voxels.
	var found [len(src) / 8]uint64
	union := uint64(0)
	intersection := ^uint64(0)
	for i := range found {
		voxels := binary.LittleEndian.Uint64(src[8*i:])
		found[i] = lookUpEight(voxels, traits)
		union |= found[i]
		intersection &= found[i]
	}
	for shift := 32; shift >= 8; shift /= 2 {
		union |= union >> shift
		intersection &= intersection >> shift
	}
	for rest := traitSet(union); rest != 0; rest &= rest - 1 {
		trait := bits.TrailingZeros8(rest)
		for z := range dst[trait] {
			row := (*[4]uint64)(found[4*z:])
			lowHalf := bitOfEachByte(row[0], trait) | bitOfEachByte(row[1], trait)<<8
			highHalf := bitOfEachByte(row[2], trait) | bitOfEachByte(row[3], trait)<<8
			dst[trait][z] = lowHalf | highHalf<<16
		}
	}
	return traitSet(union), traitSet(intersection)
}

// lookUpEight returns the value for each byte of a word.
func lookUpEight(voxels uint64, table *byteTable) (found uint64) {
	if voxels == bits.RotateLeft64(voxels, 8) { // All eight are the same.
		return uint64(table[byte(voxels)]) * everyByte
	}
	for shift := 0; shift < 64; shift += 8 {
		found |= uint64(table[byte(voxels>>shift)]) << shift
	}
	return found
}

// bitOfEachByte gathers the same bit of each of a word's bytes into one byte.
func bitOfEachByte(word uint64, bit int) uint32 {
	const gatherInTopByte = 0x0102040810204080
	return uint32((word >> bit & everyByte) * gatherInTopByte >> 56)
}
