package world

import "slices"

// Plane is one bit for each voxel of a slice through a chunk.
type Plane = [ChunkSize]uint32

// Mask is one bit for each voxel of a chunk: bit x of Mask[y][z].
type Mask = [ChunkSize]Plane

// Chunks share these two masks, so a trait that none or all of a chunk's voxels have costs nothing.
var (
	emptyMask = new(Mask)
	fullMask  = newFullMask()
)

func newFullMask() *Mask {
	var mask Mask
	for y := range mask {
		for z := range mask[y] {
			mask[y][z] = ^uint32(0)
		}
	}
	return &mask
}

// Chunk is a cube of voxels with a bit mask for each Trait. It never changes,
// so any goroutine may read it. A nil *Chunk is all air.
type Chunk struct {
	// A uniform chunk has no bytes, and every voxel is fill. Only a Wide one has highBytes.
	bytes, highBytes *ByteVoxels
	palette          *ChunkPalette
	fill             Material
	encoding         Encoding

	masks                [traitCount]*Mask
	layers, opaqueLayers uint32
	repeatedLayers       uint32
	// states holds the voxels whose State is not 0, in the order of their Index.
	states []Voxel
}

// Voxel is all that a chunk holds at one Index.
type Voxel struct {
	Index    uint16
	Material Material
	State    State
}

// Uniform returns a chunk of one material, which holds no array.
func Uniform(table *BlockTable, material Material) *Chunk {
	if material == Air {
		return nil
	}
	c := &Chunk{fill: material, layers: ^uint32(0), repeatedLayers: aboveLowestLayer}
	if material >= PaletteSize {
		c.encoding = Paletted
	}
	for trait := range traitCount {
		c.masks[trait] = emptyMask
		if table.Has(material, trait) {
			c.masks[trait] = fullMask
		}
	}
	if table.Has(material, IsOpaque) {
		c.opaqueLayers = c.layers
	}
	return c
}

// NewChunk returns a Direct chunk, in which each byte is a material. It keeps the array, which the
// caller must not change afterwards. A ChunkBuilder makes chunks of any materials.
func NewChunk(table *BlockTable, materials *ByteVoxels) *Chunk {
	return newChunk(table, materials, nil)
}

// newChunk is NewChunk with a mask that the chunk may take for IsOpaque instead of making its own, or nil.
func newChunk(table *BlockTable, materials *ByteVoxels, spare *Mask) *Chunk {
	if table.bytesArePlain {
		return newPlainChunk(table, materials, spare)
	}
	if isUniform(materials[:]) {
		return Uniform(table, Material(materials[0]))
	}
	c := &Chunk{encoding: Direct, bytes: materials, palette: identityPalette}
	c.findMasks(table)
	return c
}

// At returns the material at an Index.
func (c *Chunk) At(i int) Material {
	if c == nil {
		return Air
	}
	if c.bytes == nil {
		return c.fill
	}
	if c.highBytes != nil {
		return Material(c.bytes[i]) | Material(c.highBytes[i])<<8
	}
	return c.palette[c.bytes[i]]
}

// IsUniform reports whether the chunk is all of one material, and so holds no array.
func (c *Chunk) IsUniform() bool { return c == nil || c.bytes == nil }

// Encoding says what Bytes means.
func (c *Chunk) Encoding() Encoding {
	if c == nil {
		return Direct
	}
	return c.encoding
}

// Bytes returns the chunk's byte for each voxel, which the caller must not change.
// A uniform chunk has none to return, so it fills scratch and returns that.
func (c *Chunk) Bytes(scratch *ByteVoxels) *ByteVoxels {
	if c != nil && c.bytes != nil {
		return c.bytes
	}
	scratch.fill(byte(c.At(0)))
	return scratch
}

// MaterialOf returns the material that one of Bytes stands for. It is not for a Wide chunk.
func (c *Chunk) MaterialOf(value byte) Material {
	if c == nil || c.bytes == nil {
		return c.At(0)
	}
	return c.palette[value]
}

// State returns the state at an Index.
func (c *Chunk) State(i int) State {
	if at, found := findState(c.States(), uint16(i)); found {
		return c.states[at].State
	}
	return 0
}

// States returns the voxels that have a state, in the order of their Index. The caller must not change it.
func (c *Chunk) States() []Voxel {
	if c == nil {
		return nil
	}
	return c.states
}

func findState(states []Voxel, index uint16) (at int, found bool) {
	return slices.BinarySearchFunc(states, index, func(v Voxel, index uint16) int { return int(v.Index) - int(index) })
}

// Mask returns which voxels have a trait. The caller must not change it.
func (c *Chunk) Mask(trait Trait) *Mask {
	if c == nil {
		return emptyMask
	}
	return c.masks[trait]
}

// Any reports whether some voxel has a trait.
func (c *Chunk) Any(trait Trait) bool { return c.Mask(trait) != emptyMask }

// All reports whether every voxel has a trait.
func (c *Chunk) All(trait Trait) bool { return c.Mask(trait) == fullMask }

// Layers returns a word whose bit y is set if layer y holds anything but air.
func (c *Chunk) Layers() uint32 {
	if c == nil {
		return 0
	}
	return c.layers
}

// OpaqueLayers returns a word whose bit y is set if all of layer y is opaque.
func (c *Chunk) OpaqueLayers() uint32 {
	if c == nil {
		return 0
	}
	return c.opaqueLayers
}

// RepeatedLayers returns a word whose bit y is set only if layer y holds the same materials as the layer below.
// Walls and strata have many such layers, and what was found for one holds for the next.
func (c *Chunk) RepeatedLayers() uint32 {
	if c == nil {
		return aboveLowestLayer
	}
	return c.repeatedLayers
}

// aboveLowestLayer has the bit of each layer that has one below it.
const aboveLowestLayer = 1<<ChunkSize - 2

// With returns a copy of the chunk in which the voxel at an Index is different.
func (c *Chunk) With(table *BlockTable, i int, material Material, state State) *Chunk {
	return c.Edit(table, Voxel{Index: uint16(i), Material: material, State: state})
}

// Edit returns a copy of the chunk with these voxels, of which a later one overrules an earlier.
func (c *Chunk) Edit(table *BlockTable, changes ...Voxel) *Chunk {
	builder := NewChunkBuilder()
	builder.CopyFrom(c)
	states := slices.Clone(c.States())
	for _, change := range changes {
		builder.Set(int(change.Index), change.Material)
		states = setState(states, change)
	}
	edited := builder.Build(table)
	if edited != nil {
		edited.states = states
	}
	return edited
}

// setState adds, replaces or removes a voxel's entry in a sorted list of those that have a state.
func setState(states []Voxel, voxel Voxel) []Voxel {
	at, listed := findState(states, voxel.Index)
	hasState := voxel.State != 0 && voxel.Material != Air
	switch {
	case hasState && listed:
		states[at] = voxel
	case hasState:
		states = slices.Insert(states, at, voxel)
	case listed:
		states = slices.Delete(states, at, at+1)
	}
	return states
}
