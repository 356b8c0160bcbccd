package planet

import (
	"maps"

	"voxelcade/games/planet/internal/matter"
	"voxelcade/render/draw"
	"voxelcade/world"
	"voxelcade/world/mesh"
)

var opaqueBlocks = world.OpaquePalette()

// meshCache keeps every body meshed, and the field that its shader reads filled. It touches only the chunks that have changed.
// The zero value is ready to use.
type meshCache struct {
	mesher *mesh.Mesher
	bodies map[*matter.Body]*meshedBody
	frame  int
	// chunksMeshed counts all the work that has ever been done.
	chunksMeshed int
}

// meshedBody covers a box of chunks that holds one body.
type meshedBody struct {
	globe draw.Globe
	// slots is in the order of the bricks of the globe's field.
	slots         []chunkSlot
	parts         []mesh.Part
	lastUsedFrame int
}

// chunkSlot is what was last made of the chunk at one place, and the versions that it was made from.
type chunkSlot struct {
	chunk                     *matter.Chunk
	voxelVersion, cellVersion uint32
	borderVersions            [world.Faces]uint32

	snapshot     *world.Chunk
	mesh         *mesh.Piece
	needsMeshing bool
}

// update brings a body's meshes and field up to date.
func (c *meshCache) update(body *matter.Body) *meshedBody {
	if c.mesher == nil {
		c.mesher = mesh.New()
		c.bodies = map[*matter.Body]*meshedBody{}
	}
	m := c.bodies[body]
	if m == nil || !m.covers(body) {
		m = newMeshedBody(body)
		c.bodies[body] = m
	}
	m.lastUsedFrame = c.frame

	// A chunk's mesh depends on its neighbours, so every snapshot is renewed before any is meshed.
	for i := range m.slots {
		m.syncSlot(i, body)
	}
	m.parts = m.parts[:0]
	var neighbourhood world.Neighbourhood
	for i := range m.slots {
		slot := &m.slots[i]
		if slot.needsMeshing {
			neighbourhood.GatherSides(m.keyOf(i), m.snapshotAt)
			slot.mesh = c.mesher.Mesh(&neighbourhood, opaqueBlocks, mesh.Options{}).Keep(m.keyOf(i))
			slot.needsMeshing = false
			c.chunksMeshed++
		}
		if slot.mesh != nil {
			m.parts = append(m.parts, mesh.Part{Piece: slot.mesh})
		}
	}
	return m
}

// endFrame drops the bodies that have not been updated since the last call.
func (c *meshCache) endFrame() {
	maps.DeleteFunc(c.bodies, func(_ *matter.Body, m *meshedBody) bool { return m.lastUsedFrame != c.frame })
	c.frame++
}

func newMeshedBody(body *matter.Body) *meshedBody {
	field := new(draw.Field)
	if chunks := body.Chunks(); len(chunks) > 0 {
		field.First, field.Size = boxAround(chunks)
	}
	field.Bricks = make([]draw.Brick, field.Size[0]*field.Size[1]*field.Size[2])
	return &meshedBody{globe: draw.Globe{Field: field}, slots: make([]chunkSlot, len(field.Bricks))}
}

// boxAround returns the lowest corner and the size of the least box that holds some chunks.
func boxAround(chunks []*matter.Chunk) (first, size [3]int) {
	for axis := range 3 {
		lowest, highest := chunks[0].At[axis], chunks[0].At[axis]
		for _, c := range chunks {
			lowest = min(lowest, c.At[axis])
			highest = max(highest, c.At[axis])
		}
		first[axis] = lowest
		size[axis] = highest - lowest + 1
	}
	return first, size
}

// covers reports whether the box still holds the body, which grows as debris settles on it.
func (m *meshedBody) covers(body *matter.Body) bool {
	for _, c := range body.Chunks() {
		if m.slotAt(world.Key{X: int64(c.At[0]), Y: int64(c.At[1]), Z: int64(c.At[2])}) == nil {
			return false
		}
	}
	return true
}

func (m *meshedBody) keyOf(index int) world.Key {
	field := m.globe.Field
	x := index % field.Size[0]
	y := index / field.Size[0] % field.Size[1]
	z := index / field.Size[0] / field.Size[1]
	return world.Key{X: int64(field.First[0] + x), Y: int64(field.First[1] + y), Z: int64(field.First[2] + z)}
}

// slotAt returns nil outside the box.
func (m *meshedBody) slotAt(key world.Key) *chunkSlot {
	field := m.globe.Field
	x := int(key.X) - field.First[0]
	y := int(key.Y) - field.First[1]
	z := int(key.Z) - field.First[2]
	if min(x, y, z) < 0 || x >= field.Size[0] || y >= field.Size[1] || z >= field.Size[2] {
		return nil
	}
	return &m.slots[(z*field.Size[1]+y)*field.Size[0]+x]
}

func (m *meshedBody) snapshotAt(key world.Key) *world.Chunk {
	if slot := m.slotAt(key); slot != nil {
		return slot.snapshot
	}
	return nil
}

// syncSlot compares a slot with the body's chunk there, renews what is out of date, and marks what must be meshed again.
func (m *meshedBody) syncSlot(index int, body *matter.Body) {
	key := m.keyOf(index)
	slot := &m.slots[index]
	brick := &m.globe.Field.Bricks[index]
	chunk := body.Chunk(int(key.X), int(key.Y), int(key.Z))
	replaced := chunk != slot.chunk
	if chunk == nil {
		if replaced {
			*slot = chunkSlot{needsMeshing: true}
			*brick = draw.Brick{Changes: brick.Changes + 1}
			for face := range world.Faces {
				m.markForMeshing(key.Beside(face))
			}
		}
		return
	}

	slot.chunk = chunk
	if replaced || chunk.VoxelVersion != slot.voxelVersion {
		for face := range world.Faces {
			if replaced || chunk.BorderVersions[face] != slot.borderVersions[face] {
				m.markForMeshing(key.Beside(face))
			}
		}
		slot.snapshot = chunk.Snapshot(opaqueBlocks)
		slot.voxelVersion = chunk.VoxelVersion
		slot.borderVersions = chunk.BorderVersions
		slot.needsMeshing = true
	}
	if replaced || chunk.CellVersion != slot.cellVersion {
		slot.cellVersion = chunk.CellVersion
		fillBrick(brick, chunk)
	}
}

func (m *meshedBody) markForMeshing(key world.Key) {
	if slot := m.slotAt(key); slot != nil {
		slot.needsMeshing = true
	}
}

// fillBrick weights heat and wear by how full each cell is, so that the shader's filtering leaves empty cells out.
func fillBrick(brick *draw.Brick, chunk *matter.Chunk) {
	for i := range chunk.Cells {
		cell := &chunk.Cells[i]
		fullness := float32(cell.VoxelCount) * (255.0 / matter.CellVolume)
		heatShare := min(cell.Heat/matter.MaxHeat, 1)
		brick.Cells[i] = [4]uint8{uint8(fullness), uint8(fullness * heatShare), uint8(fullness * cell.Wear)}
	}
	brick.Changes++
}
