package terrain1

import (
	"iter"
	"slices"

	"voxelcade/world"
	"voxelcade/world/noise"
)

// piece is one plan, set down in the world.
type piece struct {
	plan    *Plan
	style   *Style
	at      world.Pos
	turn    int
	stretch int
	coins   uint32
	aloft   bool // on an island
}

func newPiece(p *Plan, style *Style, at world.Pos, turn int, d *dice) piece {
	if p.style != nil {
		style = p.style
	}
	return piece{plan: p, style: style, at: at, turn: turn & 3, stretch: d.below(p.Stretch + 1), coins: uint32(d.below(1 << 24))}
}

func posOf(v [3]int) world.Pos { return world.Pos{X: int64(v[0]), Y: int64(v[1]), Z: int64(v[2])} }

// ahead returns the step of some metres from the front of a turned plan towards its back.
func ahead(turn, metres int) world.Pos {
	return posOf(box{lo: [3]int{0, 0, -metres}, hi: [3]int{0, 0, -metres}}.turned(turn).lo)
}

// extent returns the first and last blocks that the piece may touch.
func (p *piece) extent() (lo, hi world.Pos) {
	b := p.plan.bounds.turned(p.turn)
	return p.at.Add(posOf(b.lo)), p.at.Add(posOf(b.hi))
}

// strokes yields those of a list of the plan's that the coins allow, turned and stretched.
func (p *piece) strokes(list []stroke) iter.Seq[stroke] {
	return func(yield func(stroke) bool) {
		for _, s := range list {
			if p.coins&s.heads != s.heads || p.coins&s.tails != 0 {
				continue
			}
			s.lo[1], s.hi[1] = s.lo[1]+p.stretch*int(bit(s.rises[0])), s.hi[1]+p.stretch*int(bit(s.rises[1]))
			if !yield(s.turned(p.turn)) {
				return
			}
		}
	}
}

// buildPieces draws the column's pieces into the chunk, and reports whether any reaches it.
func (b *builder) buildPieces() (built bool) {
	bottom := b.key.Origin().Y
	for _, p := range b.column.pieces {
		if lo, hi := p.extent(); hi.Y >= bottom-1<<b.key.Level && lo.Y < bottom+b.key.Span() {
			b.build(p)
			built = true
		}
	}
	return built
}

// mason draws one piece into one chunk, at any level.
type mason struct {
	*builder
	*piece
	offset [3]int // of the piece, from the chunk's origin
	wear   noise.Noise
}

func (b *builder) build(p *piece) {
	o := b.key.Origin()
	m := mason{b, p, [3]int{int(p.at.X - o.X), int(p.at.Y - o.Y), int(p.at.Z - o.Z)}, noise.New(int64(p.coins))}
	for s := range p.strokes(p.plan.strokes) {
		if s.act < needOpen && m.shows(&s) {
			m.lay(&s)
		}
	}
}

func (s *stroke) carves() bool { return s.act == layBlock && s.material == air }

// shows reports whether a stroke is drawn at the chunk's level. From afar, only masses above the ground are.
func (m *mason) shows(s *stroke) bool {
	level := m.key.Level
	if level == 0 || s.far {
		return true
	}
	if s.hi[1] < -1 || level > 1 && (s.gaps > 0 || s.hi[1] < 0) || s.act == layBlock && !s.carves() && !m.tables.blocks.traits[s.material].Massive {
		return false
	}
	return (s.hi[0]-s.lo[0]+1)*(s.hi[1]-s.lo[1]+1)*(s.hi[2]-s.lo[2]+1) >= max(2, 1<<(3*level)/16)
}

// cover returns the voxels of a stroke along an axis, from the first up to the last. A mass
// takes the nearest voxels and at least one, and a hollow only those that it fills, so walls stay whole.
func (m *mason) cover(s *stroke, axis int) (from, to int) {
	level := m.key.Level
	lo := m.offset[axis] + s.lo[axis]
	hi := m.offset[axis] + s.hi[axis] + 1
	switch half := 1 << level >> 1; {
	case level == 0:
		return lo, hi
	case s.carves():
		if axis == 1 {
			lo = max(lo, m.offset[1])
		}
		return (lo + 1<<level - 1) >> level, hi >> level
	case (lo+half-1)>>level < (hi+half)>>level:
		return (lo + half - 1) >> level, (hi + half) >> level
	}
	from = (lo + hi - 1) >> 1 >> level
	return from, from + 1
}

// bulge returns how far out a block lies on one axis of a round stroke, squared. Upwards, only half is round.
func (m *mason) bulge(s *stroke, axis, at int) float32 {
	width := s.hi[axis] - s.lo[axis] + 1
	if !s.round[axis] || width < 3<<m.key.Level-1 {
		return 0
	}
	out := float32(2*at-s.lo[axis]-s.hi[axis]) / float32(width)
	if axis == 1 {
		out = float32(2*(at-s.lo[1])+1) / float32(2*width)
	}
	return mul(out, out)
}

// top returns the highest layer that wear has left of one column of a stroke.
func (m *mason) top(s *stroke, x, z int) int {
	if s.worn == 0 {
		return s.hi[1]
	}
	const wavelength = 13
	d := m.dice(saltWear, int64(x), int64(m.coins), int64(z))
	share := ramp(-0.7, 0.8, float32(m.wear.Eval2(float64(float64(x)/wavelength), float64(float64(z)/wavelength))))
	return s.hi[1] - min(floor(mul(share, float32(s.worn))+mul(d.roll(), 1.3)), s.worn)
}

func (m *mason) lay(s *stroke) {
	level := m.key.Level
	var from, to [3]int
	for a := range 3 {
		from[a], to[a] = m.cover(s, a)
	}
	// block returns the block of the stroke that is nearest to the middle of a voxel.
	block := func(a, voxel int) int { return min(max(voxel<<level+1<<level>>1-m.offset[a], s.lo[a]), s.hi[a]) }
	for z := max(from[2], 0); z < min(to[2], size) && to[1] >= 0 && from[1] < size; z++ {
		for x := max(from[0], 0); x < min(to[0], size); x++ {
			at := [3]int{block(0, x), 0, block(2, z)}
			bulge := m.bulge(s, 0, at[0]) + m.bulge(s, 2, at[2])
			top := m.top(s, at[0], at[2])
			for y := max(from[1], -1); y < min(to[1], size); y++ {
				at[1] = block(1, y)
				if at[1] > top || bulge+m.bulge(s, 1, at[1]) > 1 {
					break
				}
				m.put(s, at, s.worn > 0 && at[1] == top, y, z*size+x)
			}
		}
	}
}

// put lays one block of a stroke in layer y of cell i. The layer may be the one under the chunk.
func (m *mason) put(s *stroke, at [3]int, crest bool, y, i int) {
	p := m.at.Add(posOf(at))
	d := m.dice(saltMason, p.X, p.Y, p.Z)
	if d.roll() < s.gaps {
		return
	}
	if above := (y+1)*layerStride + i; at[1] == -1 && y+1 < size && m.tables.blocks.traits[m.voxels[above]].Plant {
		m.voxels[above] = air // nothing grows on a pavement
	}
	if y < 0 {
		return
	}
	material := s.material
	switch s.act {
	case layWall, layTrim, layFloor:
		material = m.mix([...][]Scatter{m.style.Wall, m.style.Trim, m.style.Floor}[s.act-layWall], p, d.roll())
	case layRock:
		material = m.stratumAt(p.Y).Rock.material
	default:
	}
	if on := pick(m.style.Crest, d.roll()); crest && on != air && m.key.Level == 0 {
		material = on
	}
	m.voxels[y*layerStride+i] = material
	for face := range world.Faces {
		if face.Normal() == posOf(s.against.lo) {
			m.states = append(m.states, world.Voxel{Index: uint16(y*layerStride + i), Material: m.materials[material], State: world.Against(face)})
		}
	}
}

// mix picks a block of a style in blotches, which favour the first of the list near the ground.
func (m *mason) mix(list []Scatter, p world.Pos, roll float32) block {
	blotch := m.dice(saltBlotch, floorDiv(p.X+p.Y&1, 3), p.Y>>1, floorDiv(p.Z+p.Y&1, 3))
	roll = lerp(blotch.roll(), roll, 0.3) + mul(float32(min(max(p.Y-m.at.Y, 0), 16)), 0.02)
	if material := pick(list, roll); material != air {
		return material
	}
	return list[len(list)-1].Block.material
}

// finish makes the chunk, with the states of the panels that no later stroke has replaced.
func (b *builder) finish() *world.Chunk {
	palette := b.Palette(b.key.Level)
	b.states = slices.DeleteFunc(b.states, func(v world.Voxel) bool { return v.State == 0 || b.materials[b.voxels[v.Index]] != v.Material })
	c := world.NewPalettedChunk(palette, b.materials, b.voxels)
	if len(b.states) > 0 {
		return c.Edit(palette, b.states...)
	}
	return c
}
