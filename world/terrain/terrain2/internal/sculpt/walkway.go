package sculpt

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// These are the sizes of every walkway, in metres.
const (
	// Gradient is the steepest rise over run that half steps can follow.
	Gradient = 0.44
	// WalkwayHalfWidth includes the kerb, which is a metre wide.
	WalkwayHalfWidth = 3.2
	deckThickness    = 2
	headroom         = 5
)

// Paving is the blocks of a walkway.
type Paving struct {
	Deck canvas.Ref `toml:"deck"`
	// Slab makes its half steps.
	Slab canvas.Ref `toml:"slab"`
	Kerb canvas.Ref `toml:"kerb"`
	Lamp canvas.Ref `toml:"lamp"`
}

// Resolve looks up the blocks.
func (p *Paving) Resolve(r *canvas.Resolver) {
	for _, ref := range []*canvas.Ref{&p.Deck, &p.Slab, &p.Kerb, &p.Lamp} {
		r.Required(ref)
	}
}

// AddWalkway lays a path through some points, which are where feet would be and lie a few metres apart.
// It is a bridge in the open and a tunnel through the parts before it, but it never digs into ground or water.
func (m *Model) AddWalkway(points []Vector, paving *Paving) {
	const metresBetweenLamps, thicknessFromAfar = 11, 3
	for i := 1; i < len(points); i++ {
		bounds := Box{Lo: points[i-1], Hi: points[i-1]}.holding(points[i]).grown(headroom + 1)
		m.addPart(bounds, thicknessFromAfar, &span{points: points, end: i, paving: paving})
	}
	var sinceLamp float32
	for i := 1; i < len(points)-1; i++ {
		ahead := Level(points[i+1].Sub(points[i-1]))
		sinceLamp += Length(points[i].Sub(points[i-1]))
		if sinceLamp >= metresBetweenLamps {
			sinceLamp = 0
			aside := Unit(Vector{ahead[Z], 0, -ahead[X]}).Scaled(WalkwayHalfWidth - 0.7)
			m.Stack(points[i].Add(aside), paving.Kerb.Block, paving.Kerb.Block, paving.Lamp.Block)
		}
	}
}

// span is the part of a walkway that ends at one of its points.
type span struct {
	points []Vector
	end    int
	paving *Paving
}

// locate returns how far a point lies on the map from the span that has some end, and the share of the way along it.
func (s *span) locate(end int, p Vector) (distance, share float32) {
	along := Level(s.points[end].Sub(s.points[end-1]))
	fromStart := Level(p.Sub(s.points[end-1]))
	share = exact.Clamp(fromStart.Dot(along)/along.Dot(along), 0, 1)
	return Length(fromStart.Sub(along.Scaled(share))), share
}

// isNearest reports whether a point that lies at some distance from the span is no nearer to the spans at its ends.
func (s *span) isNearest(p Vector, distance float32) bool {
	const slack = 0.001
	for _, end := range [...]int{s.end - 1, s.end + 1} {
		if end < 1 || end == len(s.points) {
			continue
		}
		if other, _ := s.locate(end, p); other < distance-slack {
			return false
		}
	}
	return true
}

func (s *span) draw(b *brush) {
	for z := b.first[Z]; z <= b.last[Z]; z++ {
		for x := b.first[X]; x <= b.last[X]; x++ {
			p := b.centreOf(geometry.Offset{x, 0, z}, 1)
			distance, share := s.locate(s.end, p)
			if distance > WalkwayHalfWidth || !s.isNearest(p, distance) {
				continue
			}
			isAtAnEnd := s.end == 1 && share == 0 || s.end == len(s.points)-1 && share == 1
			hasKerb := distance > WalkwayHalfWidth-1 && !isAtAnEnd
			height := exact.Lerp(s.points[s.end-1][Y], s.points[s.end][Y], share)
			s.drawCell(b, z*world.ChunkSize+x, int(exact.Round(exact.Mul(height, 2)))-2*int(b.corner[Y]), hasKerb)
		}
	}
}

// drawCell lays the deck of one cell, at a height that is measured in half metres from the bottom of the chunk.
func (s *span) drawCell(b *brush, cellIndex, halfMetres int, hasKerb bool) {
	level := b.Key.Level
	firstAir := halfMetres >> 1 >> level
	ground, water := b.surface(cellIndex)
	firstOpen := int(max(ground, water) - b.FirstLayer())
	for y := max(firstAir-max(deckThickness>>level, 1), 0); y < min(firstAir+headroom>>level, world.ChunkSize); y++ {
		switch {
		case y < firstAir:
			b.Set(cellIndex, y, s.paving.Deck.Block)
		case y < firstOpen:
		case y == firstAir && level == 0 && hasKerb:
			b.Set(cellIndex, y, s.paving.Kerb.Block)
		case y == firstAir && level == 0 && halfMetres&1 == 1:
			b.Set(cellIndex, y, s.paving.Slab.Block)
		default:
			b.Set(cellIndex, y, canvas.Air)
		}
	}
}
