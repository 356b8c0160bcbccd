package masonry

import (
	"voxelcade/world"
	"voxelcade/world/noise"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/geometry"
)

// pavementY is the y, in a plan, of the ground's top block.
const pavementY = -1

// RockByHeight returns the rock of the stratum at a height.
type RockByHeight func(y int64) canvas.Block

// BuildPieces draws some pieces into a chunk, and reports whether any reaches it.
func BuildPieces(c *canvas.Canvas, pieces []*Piece, rockAt RockByHeight) (built bool) {
	// A pavement in the layer under the chunk clears the plants in its lowest layer.
	bottom := c.Origin.Y - 1<<c.Key.Level
	top := c.Origin.Y + c.Key.Span()
	for _, p := range pieces {
		lo, hi := p.Extent()
		if hi.Y >= bottom && lo.Y < top {
			p.Build(c, rockAt)
			built = true
		}
	}
	return built
}

// Build draws the part of the piece that lies in a chunk.
func (p *Piece) Build(c *canvas.Canvas, rockAt RockByHeight) {
	m := mason{
		chunk:         c,
		piece:         p,
		rockAt:        rockAt,
		level:         c.Key.Level,
		originInChunk: c.OffsetOf(p.Origin),
		wear:          noise.New(int64(p.heads)),
	}
	for s := range p.Placed(p.Plan.strokes) {
		if s.Action.laysBlocks() && m.shows(&s) {
			m.layStroke(&s)
		}
	}
}

// mason draws one piece into one chunk, at any level.
// A block is measured from the piece's origin, and a voxel from the chunk's.
type mason struct {
	chunk         *canvas.Canvas
	rockAt        RockByHeight
	piece         *Piece
	level         int
	originInChunk geometry.Offset
	wear          noise.Noise
}

// shows reports whether a stroke is drawn at the chunk's level. From afar, only masses above the ground are.
func (m *mason) shows(s *Stroke) bool {
	if m.level == 0 || s.alwaysShows {
		return true
	}
	if s.Hi[geometry.AxisY] < pavementY {
		return false
	}
	if m.level > 1 && (s.gapChance > 0 || s.Hi[geometry.AxisY] == pavementY) {
		return false
	}
	if s.Action == layBlock && !s.carves() && !m.chunk.TraitsOf(s.block).Massive {
		return false
	}
	voxelVolume := 1 << (3 * m.level)
	return s.Volume() >= max(2, voxelVolume/16)
}

// voxelRange returns the voxels that a stroke takes along an axis, from the first up to but not including the last.
// A mass takes the nearest voxels and at least one, and a hollow only those that it fills, so that walls stay whole.
func (m *mason) voxelRange(s *Stroke, axis int) (from, to int) {
	start := m.originInChunk[axis] + s.Lo[axis]
	end := m.originInChunk[axis] + s.Hi[axis] + 1
	if m.level == 0 {
		return start, end
	}
	voxelSize := 1 << m.level
	if s.carves() {
		if axis == geometry.AxisY {
			// From afar, nothing is carved under the ground.
			start = max(start, m.originInChunk[geometry.AxisY])
		}
		return (start + voxelSize - 1) >> m.level, end >> m.level
	}
	from = (start + voxelSize/2 - 1) >> m.level
	to = (end + voxelSize/2) >> m.level
	if from < to {
		return from, to
	}
	middle := (start + end - 1) >> 1
	return middle >> m.level, middle>>m.level + 1
}

// nearestBlock returns the block of a stroke, along one axis, that is nearest to the middle of a voxel.
func (m *mason) nearestBlock(s *Stroke, axis, voxel int) int {
	voxelSize := 1 << m.level
	middle := voxel*voxelSize + voxelSize/2 - m.originInChunk[axis]
	return exact.Clamp(middle, s.Lo[axis], s.Hi[axis])
}

// roundness returns the square of how far out a block lies along one axis of a round stroke, from 0 to 1.
// A block is inside if the three add up to 1 at most. Along y, only the upper half is round.
func (m *mason) roundness(s *Stroke, axis, at int) float32 {
	width := s.Size(axis)
	tooSmallToRound := width < 3<<m.level-1
	if !s.round[axis] || tooSmallToRound {
		return 0
	}
	var out float32
	if axis == geometry.AxisY {
		out = float32(2*(at-s.Lo[axis])+1) / float32(2*width)
	} else {
		out = float32(2*at-s.Lo[axis]-s.Hi[axis]) / float32(width)
	}
	return exact.Mul(out, out)
}

// wornTop returns the highest block that wear has left of a stroke at (x, z).
func (m *mason) wornTop(s *Stroke, x, z int) int {
	const wavelength, raggedness = 13, 1.3
	if s.maxWear == 0 {
		return s.Hi[geometry.AxisY]
	}
	d := m.chunk.Seed.Dice(chance.SaltWear, int64(x), int64(m.piece.heads), int64(z))
	share := exact.Smoothstep(-0.7, 0.8, float32(field.OnMap(m.wear, int64(x), int64(z), wavelength)))
	fallen := exact.Floor(exact.Mul(share, float32(s.maxWear)) + exact.Mul(d.Roll(), raggedness))
	return s.Hi[geometry.AxisY] - min(fallen, s.maxWear)
}

// layStroke lays the part of a stroke that lies in the chunk, or in the layer under it.
func (m *mason) layStroke(s *Stroke) {
	fromX, toX := m.voxelRange(s, geometry.AxisX)
	fromY, toY := m.voxelRange(s, geometry.AxisY)
	fromZ, toZ := m.voxelRange(s, geometry.AxisZ)
	if toY < 0 || fromY >= world.ChunkSize {
		return
	}
	for z := max(fromZ, 0); z < min(toZ, world.ChunkSize); z++ {
		for x := max(fromX, 0); x < min(toX, world.ChunkSize); x++ {
			m.layCell(s, x, z, max(fromY, -1), min(toY, world.ChunkSize))
		}
	}
}

// layCell lays some layers of one cell of a stroke, upwards until it meets the stroke's worn or rounded top.
func (m *mason) layCell(s *Stroke, x, z, fromY, toY int) {
	blockX := m.nearestBlock(s, geometry.AxisX, x)
	blockZ := m.nearestBlock(s, geometry.AxisZ, z)
	levelRoundness := m.roundness(s, geometry.AxisX, blockX) + m.roundness(s, geometry.AxisZ, blockZ)
	top := m.wornTop(s, blockX, blockZ)
	for y := fromY; y < toY; y++ {
		blockY := m.nearestBlock(s, geometry.AxisY, y)
		if blockY > top || levelRoundness+m.roundness(s, geometry.AxisY, blockY) > 1 {
			return
		}
		at := m.piece.Origin.Add(geometry.Offset{blockX, blockY, blockZ}.Pos())
		d := m.chunk.Seed.Dice(chance.SaltMason, at.X, at.Y, at.Z)
		if d.Roll() < s.gapChance {
			continue
		}
		if blockY == pavementY {
			m.clearPlant(x, y+1, z)
		}
		if y < 0 {
			continue
		}
		placed := m.chooseBlock(s, at, &d)
		if s.maxWear > 0 && blockY == top && m.level == 0 {
			placed = m.withCrest(placed, &d)
		}
		m.put(world.Index(x, y, z), placed, s.toWall)
	}
}

// clearPlant removes any plant from a voxel, which may be in the layer above the chunk.
func (m *mason) clearPlant(x, y, z int) {
	if y >= world.ChunkSize {
		return
	}
	voxel := &m.chunk.Voxels[world.Index(x, y, z)]
	if m.chunk.TraitsOf(*voxel).Plant {
		*voxel = canvas.Air
	}
}

func (m *mason) chooseBlock(s *Stroke, at world.Pos, d *chance.Dice) canvas.Block {
	switch s.Action {
	case layWall:
		return m.pickFromMix(m.piece.style.Wall, at, d)
	case layTrim:
		return m.pickFromMix(m.piece.style.Trim, at, d)
	case layFloor:
		return m.pickFromMix(m.piece.style.Floor, at, d)
	case layRock:
		return m.rockAt(at.Y)
	default:
		return s.block
	}
}

// pickFromMix picks a block of a style's mix. The blocks lie in blotches, and the first are commonest near the ground.
func (m *mason) pickFromMix(mix []canvas.Choice, at world.Pos, d *chance.Dice) canvas.Block {
	const blotchWidth, blotchHeight = 3, 2
	// This share of the roll is the block's own, and the rest is its blotch's.
	const speckle = 0.3
	// The roll grows with the height above the piece's origin, up to a limit.
	const biasPerMetre, biasedHeight = 0.02, 16

	stagger := at.Y & 1
	blotchX := exact.FloorDiv(at.X+stagger, blotchWidth)
	blotchZ := exact.FloorDiv(at.Z+stagger, blotchWidth)
	blotch := m.chunk.Seed.Dice(chance.SaltBlotch, blotchX, exact.FloorDiv(at.Y, blotchHeight), blotchZ)
	height := exact.Clamp(at.Y-m.piece.Origin.Y, 0, biasedHeight)
	roll := exact.Lerp(blotch.Roll(), d.Roll(), speckle) + exact.Mul(float32(height), biasPerMetre)
	if picked := canvas.PickBlock(mix, roll); picked != canvas.Air {
		return picked
	}
	return mix[len(mix)-1].Ref.Block
}

// withCrest may replace the top block of a worn wall with something that has grown or settled there.
func (m *mason) withCrest(wall canvas.Block, d *chance.Dice) canvas.Block {
	if crest := canvas.PickBlock(m.piece.style.Crest, d.Roll()); crest != canvas.Air {
		return crest
	}
	return wall
}

// put sets a voxel, and records the wall that it stands against, if toWall points at one.
func (m *mason) put(index int, placed canvas.Block, toWall geometry.Offset) {
	m.chunk.Voxels[index] = placed
	if toWall == (geometry.Offset{}) {
		return
	}
	for face := range world.Faces {
		if face.Normal() == toWall.Pos() {
			m.chunk.AddPanel(index, face)
		}
	}
}
