package terrain1

import (
	"voxelcade/world"
	"voxelcade/world/noise"
)

// pavementY is the y, in a plan, of the ground's top block.
const pavementY = -1

// buildPieces draws the column's pieces into the chunk, and reports whether any reaches it.
func (b *chunkBuilder) buildPieces() (built bool) {
	// A pavement in the layer under the chunk clears the plants in its lowest layer.
	bottom := b.origin.Y - 1<<b.key.Level
	top := b.origin.Y + b.key.Span()
	for _, p := range b.column.pieces {
		lo, hi := p.extent()
		if hi.Y >= bottom && lo.Y < top {
			b.buildPiece(p)
			built = true
		}
	}
	return built
}

func (b *chunkBuilder) buildPiece(p *piece) {
	m := mason{chunk: b, piece: p, level: b.key.Level, originInChunk: b.offsetOf(p.origin), wear: noise.New(int64(p.heads))}
	for s := range p.placed(p.plan.strokes) {
		if s.action.laysBlocks() && m.shows(&s) {
			m.layStroke(&s)
		}
	}
}

// mason draws one piece into one chunk, at any level.
// A block is measured from the piece's origin, and a voxel from the chunk's.
type mason struct {
	chunk         *chunkBuilder
	piece         *piece
	level         int
	originInChunk offset
	wear          noise.Noise
}

// shows reports whether a stroke is drawn at the chunk's level. From afar, only masses above the ground are.
func (m *mason) shows(s *stroke) bool {
	if m.level == 0 || s.alwaysShows {
		return true
	}
	if s.hi[axisY] < pavementY {
		return false
	}
	if m.level > 1 && (s.gapChance > 0 || s.hi[axisY] == pavementY) {
		return false
	}
	if s.action == layBlock && !s.carves() && !m.chunk.traitsOf(s.block).Massive {
		return false
	}
	voxelVolume := 1 << (3 * m.level)
	return s.volume() >= max(2, voxelVolume/16)
}

// voxelRange returns the voxels that a stroke takes along an axis, from the first up to but not including the last.
// A mass takes the nearest voxels and at least one, and a hollow only those that it fills, so that walls stay whole.
func (m *mason) voxelRange(s *stroke, axis int) (from, to int) {
	start := m.originInChunk[axis] + s.lo[axis]
	end := m.originInChunk[axis] + s.hi[axis] + 1
	if m.level == 0 {
		return start, end
	}
	voxelSize := 1 << m.level
	if s.carves() {
		if axis == axisY {
			// From afar, nothing is carved under the ground.
			start = max(start, m.originInChunk[axisY])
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
func (m *mason) nearestBlock(s *stroke, axis, voxel int) int {
	voxelSize := 1 << m.level
	middle := voxel*voxelSize + voxelSize/2 - m.originInChunk[axis]
	return clamp(middle, s.lo[axis], s.hi[axis])
}

// roundness returns the square of how far out a block lies along one axis of a round stroke, from 0 to 1.
// A block is inside if the three add up to 1 at most. Along y, only the upper half is round.
func (m *mason) roundness(s *stroke, axis, at int) float32 {
	width := s.size(axis)
	tooSmallToRound := width < 3<<m.level-1
	if !s.round[axis] || tooSmallToRound {
		return 0
	}
	var out float32
	if axis == axisY {
		out = float32(2*(at-s.lo[axis])+1) / float32(2*width)
	} else {
		out = float32(2*at-s.lo[axis]-s.hi[axis]) / float32(width)
	}
	return mul(out, out)
}

// wornTop returns the highest block that wear has left of a stroke at (x, z).
func (m *mason) wornTop(s *stroke, x, z int) int {
	const wavelength, raggedness = 13, 1.3
	if s.maxWear == 0 {
		return s.hi[axisY]
	}
	d := m.chunk.seed.dice(saltWear, int64(x), int64(m.piece.heads), int64(z))
	share := smoothstep(-0.7, 0.8, float32(noiseOnMap(m.wear, int64(x), int64(z), wavelength)))
	fallen := floor(mul(share, float32(s.maxWear)) + mul(d.roll(), raggedness))
	return s.hi[axisY] - min(fallen, s.maxWear)
}

// layStroke lays the part of a stroke that lies in the chunk, or in the layer under it.
func (m *mason) layStroke(s *stroke) {
	fromX, toX := m.voxelRange(s, axisX)
	fromY, toY := m.voxelRange(s, axisY)
	fromZ, toZ := m.voxelRange(s, axisZ)
	if toY < 0 || fromY >= chunkSize {
		return
	}
	for z := max(fromZ, 0); z < min(toZ, chunkSize); z++ {
		for x := max(fromX, 0); x < min(toX, chunkSize); x++ {
			m.layCell(s, x, z, max(fromY, -1), min(toY, chunkSize))
		}
	}
}

// layCell lays some layers of one cell of a stroke, upwards until it meets the stroke's worn or rounded top.
func (m *mason) layCell(s *stroke, x, z, fromY, toY int) {
	blockX := m.nearestBlock(s, axisX, x)
	blockZ := m.nearestBlock(s, axisZ, z)
	levelRoundness := m.roundness(s, axisX, blockX) + m.roundness(s, axisZ, blockZ)
	top := m.wornTop(s, blockX, blockZ)
	for y := fromY; y < toY; y++ {
		blockY := m.nearestBlock(s, axisY, y)
		if blockY > top || levelRoundness+m.roundness(s, axisY, blockY) > 1 {
			return
		}
		at := m.piece.origin.Add(offset{blockX, blockY, blockZ}.pos())
		d := m.chunk.seed.dice(saltMason, at.X, at.Y, at.Z)
		if d.roll() < s.gapChance {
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
	if y >= chunkSize {
		return
	}
	voxel := &m.chunk.voxels[world.Index(x, y, z)]
	if m.chunk.traitsOf(*voxel).Plant {
		*voxel = air
	}
}

func (m *mason) chooseBlock(s *stroke, at world.Pos, d *dice) block {
	switch s.action {
	case layWall:
		return m.pickFromMix(m.piece.style.Wall, at, d)
	case layTrim:
		return m.pickFromMix(m.piece.style.Trim, at, d)
	case layFloor:
		return m.pickFromMix(m.piece.style.Floor, at, d)
	case layRock:
		return m.chunk.tables.stratumAt(at.Y).Rock.block
	default:
		return s.block
	}
}

// pickFromMix picks a block of a style's mix. The blocks lie in blotches, and the first are commonest near the ground.
func (m *mason) pickFromMix(mix []blockChance, at world.Pos, d *dice) block {
	const blotchWidth, blotchHeight = 3, 2
	// This share of the roll is the block's own, and the rest is its blotch's.
	const speckle = 0.3
	// The roll grows with the height above the piece's origin, up to a limit.
	const biasPerMetre, biasedHeight = 0.02, 16

	stagger := at.Y & 1
	blotchX := floorDiv(at.X+stagger, blotchWidth)
	blotchZ := floorDiv(at.Z+stagger, blotchWidth)
	blotch := m.chunk.seed.dice(saltBlotch, blotchX, floorDiv(at.Y, blotchHeight), blotchZ)
	height := clamp(at.Y-m.piece.origin.Y, 0, biasedHeight)
	roll := lerp(blotch.roll(), d.roll(), speckle) + mul(float32(height), biasPerMetre)
	if picked := pickBlock(mix, roll); picked != air {
		return picked
	}
	return mix[len(mix)-1].Ref.block
}

// withCrest may replace the top block of a worn wall with something that has grown or settled there.
func (m *mason) withCrest(wall block, d *dice) block {
	if crest := pickBlock(m.piece.style.Crest, d.roll()); crest != air {
		return crest
	}
	return wall
}

// put sets a voxel, and records the wall that it stands against, if toWall points at one.
func (m *mason) put(index int, placed block, toWall offset) {
	m.chunk.voxels[index] = placed
	if toWall == (offset{}) {
		return
	}
	for face := range world.Faces {
		if face.Normal() == toWall.pos() {
			m.chunk.panels = append(m.chunk.panels, panel{index: index, block: placed, wall: face})
		}
	}
}
