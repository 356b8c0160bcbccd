package planet

import (
	"maps"

	"voxelcade/games/planet/internal/matter"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

var solids = world.OpaquePalette()

// meshes keeps every body meshed, and its field filled. It touches only the chunks that have changed.
type meshes struct {
	mesher *mesh.Mesher
	bodies map[*matter.Body]*meshed
	frame  int
	made   int // meshes, ever
}

// meshed is one body. Its slots are in the order of its field's bricks.
type meshed struct {
	globe draw.Globe
	slots []slot
	parts []mesh.Part
	seen  int
}

// slot is what was last made of the chunk at one place.
type slot struct {
	chunk         *matter.Chunk
	shape, warmth uint32
	frozen        *world.Chunk
	stale         bool
	borders       [world.Faces]uint32
	piece         *mesh.Piece
}

// of brings a body up to date.
func (ms *meshes) of(b *matter.Body) *meshed {
	if ms.mesher == nil {
		ms.mesher, ms.bodies = mesh.New(), map[*matter.Body]*meshed{}
	}
	m := ms.bodies[b]
	if m == nil || !m.holds(b) {
		m = newMeshed(b)
		ms.bodies[b] = m
	}
	m.seen = ms.frame
	m.parts = m.parts[:0]
	for i := range m.slots {
		m.notice(i, b)
	}
	var hood world.Hood
	for i := range m.slots {
		s := &m.slots[i]
		if s.stale {
			hood.GatherSides(m.key(i), m.frozen)
			s.piece = ms.mesher.Mesh(&hood, solids, mesh.Options{}).Keep(m.key(i))
			s.stale = false
			ms.made = ms.made + 1
		}
		if s.piece != nil {
			m.parts = append(m.parts, mesh.Part{Piece: s.piece})
		}
	}
	return m
}

// forget drops the bodies that have not been asked for since the last call.
func (ms *meshes) forget() {
	maps.DeleteFunc(ms.bodies, func(_ *matter.Body, m *meshed) bool { return m.seen != ms.frame })
	ms.frame++
}

func newMeshed(b *matter.Body) *meshed {
	f := new(draw.Field)
	for i, c := range b.Chunks() {
		for a, at := range c.At {
			if i == 0 {
				f.First[a] = at
			}
			end := max(f.First[a]+f.Size[a], at+1)
			f.First[a] = min(f.First[a], at)
			f.Size[a] = end - f.First[a]
		}
	}
	f.Bricks = make([]draw.Brick, f.Size[0]*f.Size[1]*f.Size[2])
	return &meshed{globe: draw.Globe{Field: f}, slots: make([]slot, len(f.Bricks))}
}

func (m *meshed) holds(b *matter.Body) bool {
	for _, c := range b.Chunks() {
		if m.slot(world.Key{X: int64(c.At[0]), Y: int64(c.At[1]), Z: int64(c.At[2])}) == nil {
			return false
		}
	}
	return true
}

func (m *meshed) key(i int) world.Key {
	f := m.globe.Field
	return world.Key{X: int64(f.First[0] + i%f.Size[0]), Y: int64(f.First[1] + i/f.Size[0]%f.Size[1]), Z: int64(f.First[2] + i/f.Size[0]/f.Size[1])}
}

// slot returns nil outside the field.
func (m *meshed) slot(k world.Key) *slot {
	f := m.globe.Field
	x := int(k.X) - f.First[0]
	y := int(k.Y) - f.First[1]
	z := int(k.Z) - f.First[2]
	if min(x, y, z) < 0 || x >= f.Size[0] || y >= f.Size[1] || z >= f.Size[2] {
		return nil
	}
	return &m.slots[(z*f.Size[1]+y)*f.Size[0]+x]
}

func (m *meshed) frozen(k world.Key) *world.Chunk {
	if s := m.slot(k); s != nil {
		return s.frozen
	}
	return nil
}

// notice compares a slot with its chunk, and marks what must be meshed again.
func (m *meshed) notice(i int, b *matter.Body) {
	k := m.key(i)
	s := &m.slots[i]
	brick := &m.globe.Field.Bricks[i]
	c := b.Chunk(int(k.X), int(k.Y), int(k.Z))
	other := c != s.chunk
	if c == nil && !other {
		return
	}
	if other || c.Shape != s.shape {
		for f := range world.Faces {
			if next := m.slot(k.Beside(f)); next != nil && (other || c.Borders[f] != s.borders[f]) {
				next.stale = true
			}
		}
		s.stale, s.frozen = true, nil
		if c != nil {
			s.frozen = c.Frozen(solids)
			s.shape = c.Shape
			s.borders = c.Borders
		}
	}
	s.chunk = c
	if c == nil {
		*brick = draw.Brick{Changes: brick.Changes + 1}
	} else if other || c.Warmth != s.warmth {
		s.warmth = c.Warmth
		brick.Changes = brick.Changes + 1
		for n := range c.Cells {
			cell := &c.Cells[n]
			fill := float32(cell.Count) * (255.0 / matter.CellVolume)
			brick.Cells[n] = [4]uint8{uint8(fill), uint8(fill * min(cell.Heat/matter.Hottest, 1)), uint8(fill * cell.Wear)}
		}
	}
}
