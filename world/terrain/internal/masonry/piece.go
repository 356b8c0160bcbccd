package masonry

import (
	"iter"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/geometry"
)

// Piece is one plan, set down in the world.
type Piece struct {
	Plan         *plan
	style        *Style
	Origin       world.Pos
	QuarterTurns int
	// Doorstep is the first block above the ground in front of it.
	Doorstep world.Pos
	// Stretch is how far the heights that are marked with ^ have risen.
	Stretch int
	// heads holds the coins that came up heads for this piece.
	heads    coinSet
	OnIsland bool
}

// NewPiece sets a plan down, and rolls for its stretch and its coins. A plan's own style overrules the local one.
func NewPiece(p *plan, localStyle *Style, origin world.Pos, quarterTurns int, d *chance.Dice) *Piece {
	made := &Piece{Plan: p, style: localStyle, Origin: origin, QuarterTurns: quarterTurns}
	if p.style != nil {
		made.style = p.style
	}
	made.Doorstep = origin.Add(Backwards(quarterTurns, -p.frontage()).Pos())
	made.Stretch = d.Below(p.Stretch + 1)
	made.heads = coinSet(d.Below(1 << coinCount))
	return made
}

// Backwards returns a step of some length from the front of a turned plan towards its back.
func Backwards(quarterTurns, length int) geometry.Offset {
	return geometry.Offset{0, 0, -length}.Turned(quarterTurns)
}

// Extent returns the lowest and the highest corner of the blocks that the piece may touch.
func (p *Piece) Extent() (lo, hi world.Pos) {
	bounds := p.Plan.bounds.Turned(p.QuarterTurns)
	return p.Origin.Add(bounds.Lo.Pos()), p.Origin.Add(bounds.Hi.Pos())
}

// Placed yields those of some strokes of the plan that the piece's coins allow, stretched and turned.
func (p *Piece) Placed(strokes []Stroke) iter.Seq[Stroke] {
	return func(yield func(Stroke) bool) {
		for _, s := range strokes {
			if p.heads&s.ifHeads != s.ifHeads || p.heads&s.ifTails != 0 {
				continue
			}
			if s.bottomRises {
				s.Lo[geometry.AxisY] += p.Stretch
			}
			if s.topRises {
				s.Hi[geometry.AxisY] += p.Stretch
			}
			if !yield(s.turned(p.QuarterTurns)) {
				return
			}
		}
	}
}
