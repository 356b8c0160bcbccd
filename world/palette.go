package world

import (
	"encoding/binary"
	"slices"
	"unsafe"
)

// ByteVoxels is one byte for each voxel of a chunk, in the order of Index.
type ByteVoxels [ChunkVolume]byte

// layer is the bytes of one horizontal slice of a chunk.
type layer = [ChunkSize * ChunkSize]byte

func (v *ByteVoxels) layer(y int) *layer { return (*layer)(v[Index(0, y, 0):]) }

func (v *ByteVoxels) fill(value byte) {
	v[0] = value
	for filled := 1; filled < len(v); filled *= 2 {
		copy(v[filled:], v[:filled])
	}
}

// PaletteSize is how many materials one byte tells apart, air included.
const PaletteSize = 256

// ChunkPalette gives the material that each of a chunk's bytes stands for.
// Byte 0 is air, and no two bytes that the chunk holds stand for the same material.
type ChunkPalette [PaletteSize]Material

// identityPalette is shared by every chunk whose materials each fit a byte.
var identityPalette = func() *ChunkPalette {
	var palette ChunkPalette
	for i := range palette {
		palette[i] = Material(i)
	}
	return &palette
}()

// Encoding says what the bytes of a chunk mean.
type Encoding uint8

const (
	// Direct means that each byte is its voxel's material, so it can be compared with a byte of another direct chunk.
	Direct Encoding = iota
	// Paletted means that each byte is an index into the chunk's own palette. Voxels of the chunk have the
	// same byte exactly if they have the same material, but another chunk's bytes mean something else.
	Paletted
	// Wide means that the chunk has more kinds of block than a palette holds. Each byte is only the
	// low half of a material, so voxels with the same byte may still differ.
	Wide
)

// NewPalettedChunk is the quickest way for a generator to make a chunk: it numbers its own few blocks
// in a palette, and fills an array with those numbers. The chunk takes the array over and may
// share the palette, so the caller must not use the first again or change the second.
func NewPalettedChunk[Number ~uint8](table *BlockTable, palette *ChunkPalette, numbers *[ChunkVolume]Number) *Chunk {
	voxels := (*ByteVoxels)(unsafe.Pointer(numbers))
	if isUniform(voxels[:]) {
		return Uniform(table, palette[voxels[0]])
	}
	if slices.Max(palette[:]) < PaletteSize {
		// A direct chunk is quicker to mesh and to edit.
		palette.translate(voxels)
		return NewChunk(table, voxels)
	}
	c := &Chunk{encoding: Paletted, bytes: voxels, palette: palette}
	c.findMasks(table)
	return c
}

// translate replaces each byte with its material, all of which must fit a byte.
func (p *ChunkPalette) translate(voxels *ByteVoxels) {
	var materials byteTable
	for i, material := range p {
		materials[i] = byte(material)
	}
	for y := range ChunkSize {
		translateLayer(voxels.layer(y), &materials)
	}
}

func translateLayerGo(voxels *layer, table *byteTable) {
	for i := 0; i < len(voxels); i += 8 {
		eight := voxels[i:][:8]
		binary.LittleEndian.PutUint64(eight, lookUpEight(binary.LittleEndian.Uint64(eight), table))
	}
}

// packPalette numbers the materials that two arrays hold the halves of, in the order in which they first appear.
// It fails if there are too many.
func packPalette(low, high *ByteVoxels) (indices *ByteVoxels, palette *ChunkPalette, ok bool) {
	indices = new(ByteVoxels)
	palette = new(ChunkPalette)
	var indexOf [MaterialCount]byte
	used := 1
	for i := range indices {
		material := Material(low[i]) | Material(high[i])<<8
		if indexOf[material] == 0 && material != Air {
			if used == PaletteSize {
				return nil, nil, false
			}
			palette[used] = material
			indexOf[material] = byte(used)
			used++
		}
		indices[i] = indexOf[material]
	}
	return indices, palette, true
}
