package terrain1

import (
	"iter"

	"voxelcade/world"
)

// piece is one plan, set down in the world.
type piece struct {
	plan         *plan
	style        *style
	origin       world.Pos
	quarterTurns int
	// stretch is how far the heights that are marked with ^ have risen.
	stretch int
	// heads holds the coins that came up heads for this piece.
	heads    coinSet
	onIsland bool
}

// newPiece sets a plan down, and rolls for its stretch and its coins. A plan's own style overrules the local one.
func newPiece(p *plan, localStyle *style, origin world.Pos, quarterTurns int, d *dice) *piece {
	made := &piece{plan: p, style: localStyle, origin: origin, quarterTurns: quarterTurns}
	if p.style != nil {
		made.style = p.style
	}
	made.stretch = d.below(p.Stretch + 1)
	made.heads = coinSet(d.below(1 << coinCount))
	return made
}

// backwards returns a step of some length from the front of a turned plan towards its back.
func backwards(quarterTurns, length int) offset {
	return offset{0, 0, -length}.turned(quarterTurns)
}

// extent returns the lowest and the highest corner of the blocks that the piece may touch.
func (p *piece) extent() (lo, hi world.Pos) {
	bounds := p.plan.bounds.turned(p.quarterTurns)
	return p.origin.Add(bounds.lo.pos()), p.origin.Add(bounds.hi.pos())
}

// placed yields those of some strokes of the plan that the piece's coins allow, stretched and turned.
func (p *piece) placed(strokes []stroke) iter.Seq[stroke] {
	return func(yield func(stroke) bool) {
		for _, s := range strokes {
			if p.heads&s.ifHeads != s.ifHeads || p.heads&s.ifTails != 0 {
				continue
			}
			if s.bottomRises {
				s.lo[axisY] += p.stretch
			}
			if s.topRises {
				s.hi[axisY] += p.stretch
			}
			if !yield(s.turned(p.quarterTurns)) {
				return
			}
		}
	}
}
