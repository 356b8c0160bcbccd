package world

import "iter"

// Raised returns the position some blocks above p, or below it for a negative number.
func (p Pos) Raised(blocks int64) Pos { return Pos{X: p.X, Y: p.Y + blocks, Z: p.Z} }

// Between visits every position from lo to hi, both included. X runs fastest, then Z, then Y.
func Between(lo, hi Pos) iter.Seq[Pos] {
	return func(yield func(Pos) bool) {
		for y := lo.Y; y <= hi.Y; y++ {
			for z := lo.Z; z <= hi.Z; z++ {
				for x := lo.X; x <= hi.X; x++ {
					if !yield(Pos{X: x, Y: y, Z: z}) {
						return
					}
				}
			}
		}
	}
}
