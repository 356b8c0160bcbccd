package continent

import (
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
)

const (
	// widestLake is the greatest half width of one reach of a lake. A large lake is several reaches.
	widestLake = 210
	// narrowestLake is the least half width that is worth making.
	narrowestLake = 22
	// LeastFall is the least drop that counts as a waterfall.
	LeastFall = 4
)

// addLakes widens some reaches into lakes, and gathers the descent of others into a waterfall.
func (g *grid) addLakes(c *Continent) {
	const pondChance, tarnChance, fallChance = 0.03, 0.09, 0.42
	const lakeland, deepestLakeDrop, lowestTarn, leastDropForFall = 0.5, 9, 200, 7
	runDownhill(c.Reaches)
	c.bins.fill(c.Reaches, func(r *Reach) Rectangle { return r.Bounds })
	for i := range c.Reaches {
		r := &c.Reaches[i]
		d := g.dice(saltLake, int(r.node))
		roll := d.Roll()
		level := r.Stations[Segments].Level
		drop := r.Stations[0].Level - level
		sketch := &g.sketches[r.node]
		canHoldLake := level >= 2 && sketch.Badlands < 0.3
		wetness := sketch.lakeland + exact.Mul(exact.Min(sketch.Moisture, 0.2), 0.8)
		switch {
		case canHoldLake && drop < deepestLakeDrop && wetness > lakeland:
			c.flood(i, 0, Segments, d.Between(widestLake/2, widestLake), 0.7)
		case canHoldLake && drop < 2*deepestLakeDrop && roll < pondChance:
			c.flood(i, 2, Segments-2, d.Between(40, 100), 0.3)
		case canHoldLake && level > lowestTarn && roll < tarnChance:
			c.flood(i, Segments/4+1, Segments*3/4, d.Between(40, 85), 0.5)
			r.addFall(Segments/4, r.Stations[Segments/4].Level-r.Stations[Segments*3/4].Level)
		case drop >= leastDropForFall && roll > 1-fallChance:
			r.rollFall(&d)
		}
		r.findBounds()
	}
}

// flood makes a lake of the stations of a reach from first to last. Its ends have a share of its middle's half width.
// It keeps clear of any water that lies much higher or lower, and does not flow into it.
func (c *Continent) flood(index, first, last int, halfWidth, atEnds float32) {
	r := &c.Reaches[index]
	level := r.Stations[last].Level
	var widths [Segments + 1]float32
	for i := first; i <= last; i++ {
		share := float32(i-first) / float32(last-first)
		widths[i] = exact.Mul(halfWidth, exact.Lerp(atEnds, 1, exact.Mul(4*share, 1-share)))
		// Its own river may lie higher, and must not cross the uneven shore more than once.
		for _, inlet := range r.Stations[:first] {
			widths[i] = exact.Min(widths[i], inlet.Sub(r.Stations[i].Point).Length())
		}
	}
	c.bins.visit(c.Reaches, r.Bounds.Grown(halfWidth), func(other *Reach) {
		feedsIt := other == r || c.flowsInto(other, index)
		for j := range other.Stations {
			const levelTolerance, dam = 7, 45
			s := &other.Stations[j]
			if s.Level > level-levelTolerance && (feedsIt || s.Level < level+levelTolerance) {
				continue
			}
			for i := first; i <= last; i++ {
				room := s.Sub(r.Stations[i].Point).Length() - s.HalfWidth
				if other != r {
					room -= dam
				}
				widths[i] = exact.Min(widths[i], room)
			}
		}
	})
	if widths[(first+last)/2] < narrowestLake {
		return
	}
	for i := first; i <= last; i++ {
		s := &r.Stations[i]
		s.HalfWidth = exact.Max(s.HalfWidth, widths[i])
		s.Still = true
	}
}

// flowsInto reports whether a reach leads to another within a few steps, or joins it at its end.
func (c *Continent) flowsInto(r *Reach, index int) bool {
	const steps = 3
	if r.Next == c.Reaches[index].Next {
		return true
	}
	for range steps {
		if r.Next == NoReach {
			return false
		}
		if int(r.Next) == index {
			return true
		}
		r = &c.Reaches[r.Next]
	}
	return false
}

// rollFall takes much of what a reach has left to descend in one drop.
func (r *Reach) rollFall(d *chance.Dice) {
	const highestFall = 70
	lip := Segments / 4 * (1 + d.Below(2))
	left := r.Stations[lip].Level - r.Stations[Segments].Level
	r.addFall(lip, exact.Min(exact.Mul(left, d.Between(0.55, 1)), highestFall))
}

// addFall lowers the river under a station. The stations further down follow when the levels are settled.
func (r *Reach) addFall(lip int, height float32) {
	if height < LeastFall {
		return
	}
	r.Stations[lip].Falls = true
	r.Stations[lip+1].Level = exact.Min(r.Stations[lip+1].Level, r.Stations[lip].Level-height)
	// The river spreads over the lip of a high fall, which makes that a landmark.
	const spreadPerMetre, widestSpread = 0.11, 5.5
	spread := exact.Min(exact.Mul(height, spreadPerMetre), widestSpread)
	r.Stations[lip].HalfWidth += spread
	r.Stations[lip-1].HalfWidth += exact.Mul(spread, 0.6)
}
