package world

import (
	"bytes"
	"math/bits"
	"slices"
	"unsafe"
)

// Voxels is the materials of one chunk, in the order of Index.
type Voxels [ChunkVolume]Material

// Bytes returns the same memory as bytes.
func (v *Voxels) Bytes() *[ChunkVolume]byte { return (*[ChunkVolume]byte)(unsafe.Pointer(v)) }

// Plane is one bit for each voxel of a slice through a chunk.
type Plane = [ChunkSize]uint32

// Mask is one bit for each voxel of a chunk: bit x of Mask[y][z].
type Mask = [ChunkSize]Plane

// Chunks share these two masks, so a trait that none or all of a chunk's voxels have costs nothing.
var emptyMask, fullMask = new(Mask), func() *Mask {
	var m Mask
	for y := range m {
		for z := range m[y] {
			m[y][z] = ^uint32(0)
		}
	}
	return &m
}()

// Chunk is a cube of voxels with a bit mask for each Trait. It never changes,
// so any goroutine may read it. A nil *Chunk is all air.
type Chunk struct {
	voxels               *Voxels // nil when every voxel is fill
	fill                 Material
	masks                [traitCount]*Mask
	layers, opaqueLayers uint32
	states               []Voxel // those whose State is not 0, in the order of their Index
}

// Voxel is all that a chunk holds at one Index.
type Voxel struct {
	Index    uint16
	Material Material
	State    State
}

// Uniform returns a chunk of one material, which holds no array.
func Uniform(p *Palette, m Material) *Chunk {
	if m == Air {
		return nil
	}
	c := &Chunk{fill: m, layers: ^uint32(0)}
	for t := range traitCount {
		c.masks[t] = emptyMask
		if p.Has(m, t) {
			c.masks[t] = fullMask
		}
	}
	if p.Has(m, IsOpaque) {
		c.opaqueLayers = c.layers
	}
	return c
}

// NewChunk returns the chunk of the given voxels, which it keeps: the caller
// must not change them afterwards.
func NewChunk(p *Palette, v *Voxels) *Chunk {
	raw := v.Bytes()
	if bytes.Equal(raw[1:], raw[:ChunkVolume-1]) {
		return Uniform(p, v[0])
	}
	c := &Chunk{voxels: v}
	for t := range c.masks {
		c.masks[t] = emptyMask
	}
	var planes traitPlanes
	for y := range ChunkSize {
		some, all := p.classify(&planes, (*layer)(raw[y*len(layer{}):]))
		if some != 0 {
			c.layers |= 1 << y
		}
		c.opaqueLayers |= uint32(all>>IsOpaque&1) << y
		for ; some != 0; some &= some - 1 {
			t := bits.TrailingZeros8(some)
			if c.masks[t] == emptyMask {
				c.masks[t] = new(Mask)
			}
			c.masks[t][y] = planes[t]
		}
	}
	for t, m := range c.masks {
		if m != emptyMask && *m == *fullMask {
			c.masks[t] = fullMask
		}
	}
	return c
}

// At returns the material at an Index.
func (c *Chunk) At(i int) Material {
	switch {
	case c == nil:
		return Air
	case c.voxels == nil:
		return c.fill
	}
	return c.voxels[i]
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

func findState(states []Voxel, index uint16) (int, bool) {
	return slices.BinarySearchFunc(states, index, func(v Voxel, index uint16) int { return int(v.Index) - int(index) })
}

// Mask returns which voxels have trait t. The caller must not change it.
func (c *Chunk) Mask(t Trait) *Mask {
	if c == nil {
		return emptyMask
	}
	return c.masks[t]
}

// Any reports whether some voxel has trait t.
func (c *Chunk) Any(t Trait) bool { return c.Mask(t) != emptyMask }

// All reports whether every voxel has trait t.
func (c *Chunk) All(t Trait) bool { return c.Mask(t) == fullMask }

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

// Voxels returns the chunk's materials for reading. A uniform chunk has none
// to return, so it fills scratch and returns that.
func (c *Chunk) Voxels(scratch *Voxels) *Voxels {
	if c != nil && c.voxels != nil {
		return c.voxels
	}
	scratch[0] = c.At(0)
	for n := 1; n < len(scratch); n *= 2 {
		copy(scratch[n:], scratch[:n])
	}
	return scratch
}

// With returns a copy of the chunk in which one voxel is different.
func (c *Chunk) With(p *Palette, i int, m Material, s State) *Chunk {
	return c.Edit(p, Voxel{uint16(i), m, s})
}

// Edit returns a copy of the chunk with these voxels, of which a later one overrules an earlier.
func (c *Chunk) Edit(p *Palette, changes ...Voxel) *Chunk {
	v, states := new(Voxels), slices.Clone(c.States())
	*v = *c.Voxels(v)
	for _, change := range changes {
		v[change.Index] = change.Material
		at, had := findState(states, change.Index)
		switch has := change.State != 0 && change.Material != Air; {
		case has && had:
			states[at] = change
		case has:
			states = slices.Insert(states, at, change)
		case had:
			states = slices.Delete(states, at, at+1)
		}
	}
	next := NewChunk(p, v)
	if next != nil {
		next.states = states
	}
	return next
}

// Hood is a chunk with the 26 around it, indexed [y][z][x] with the chunk at [1][1][1].
type Hood [3][3][3]*Chunk

// Centre returns the chunk in the middle.
func (h *Hood) Centre() *Chunk { return h[1][1][1] }

// Beside returns the chunk that touches face f of the centre.
func (h *Hood) Beside(f Face) *Chunk {
	n := f.Normal()
	return h[1+n.Y][1+n.Z][1+n.X]
}

// At returns the material at a position measured from the centre's first
// voxel. Each coordinate may be from -ChunkSize to 2*ChunkSize-1.
func (h *Hood) At(x, y, z int) Material {
	c := h[y>>ChunkShift+1][z>>ChunkShift+1][x>>ChunkShift+1]
	return c.At(Index(x&chunkMask, y&chunkMask, z&chunkMask))
}

// State returns the state at such a position.
func (h *Hood) State(x, y, z int) State {
	c := h[y>>ChunkShift+1][z>>ChunkShift+1][x>>ChunkShift+1]
	return c.State(Index(x&chunkMask, y&chunkMask, z&chunkMask))
}
