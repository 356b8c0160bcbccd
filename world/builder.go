package world

import "bytes"

// ChunkBuilder is a chunk whose materials can still be changed. While they all fit
// a byte, it is an array of bytes and costs little more than one.
type ChunkBuilder struct {
	low  *ByteVoxels
	high *ByteVoxels // It is nil until a material needs it.
}

// NewChunkBuilder returns a builder that is full of air.
func NewChunkBuilder() ChunkBuilder { return ChunkBuilder{low: new(ByteVoxels)} }

// At returns the material at an Index.
func (b *ChunkBuilder) At(i int) Material {
	material := Material(b.low[i])
	if b.high != nil {
		material |= Material(b.high[i]) << 8
	}
	return material
}

// Set changes the material at an Index.
func (b *ChunkBuilder) Set(i int, material Material) {
	b.low[i] = byte(material)
	if b.high == nil {
		if material < PaletteSize {
			return
		}
		b.high = new(ByteVoxels)
	}
	b.high[i] = byte(material >> 8)
}

// CopyFrom replaces the builder's materials with those of a chunk.
func (b *ChunkBuilder) CopyFrom(c *Chunk) {
	b.high = nil
	if c.Encoding() == Direct {
		*b.low = *c.Bytes(b.low)
		return
	}
	for i := range ChunkVolume {
		b.Set(i, c.At(i))
	}
}

// Build returns the chunk in the smallest Encoding that holds it. The chunk may share
// the builder's memory, so the builder must not be changed while the chunk is in use.
func (b *ChunkBuilder) Build(table *BlockTable) *Chunk {
	if b.high == nil || isUniform(b.high[:]) && b.high[0] == 0 {
		return NewChunk(table, b.low)
	}
	if isUniform(b.low[:]) && isUniform(b.high[:]) {
		return Uniform(table, b.At(0))
	}
	c := &Chunk{encoding: Wide, bytes: b.low, highBytes: b.high, palette: identityPalette}
	if indices, palette, ok := packPalette(b.low, b.high); ok {
		c = &Chunk{encoding: Paletted, bytes: indices, palette: palette}
	}
	c.findMasks(table)
	return c
}

func isUniform(v []byte) bool { return bytes.Equal(v[1:], v[:len(v)-1]) }
