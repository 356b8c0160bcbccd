package terrain

import (
	"math/bits"

	"voxelcade/world"
)

// Start returns a place to begin: open, dry ground near the origin, with a view.
func (g *Generator) Start() (x, z int64) {
	const spacing, enough = 128, 160 // metres between candidates; how many to compare
	best, found := float32(-world.Limit), 0
	for ring := int64(0); found < enough && ring*spacing < world.Limit; ring++ {
		for i := range max(8*ring, 1) {
			side, along := i/max(2*ring, 1), i%max(2*ring, 1)-ring
			cx, cz := [4]int64{along, ring, -along, -ring}[side]*spacing, [4]int64{-ring, along, ring, -along}[side]*spacing
			p := g.fields.at(cx, cz)
			if p.height < 4 || p.crag > 0 || p.mouth || !g.tables.Biomes[g.tables.biomeAt(p)].Start {
				continue
			}
			found++
			if _, score := g.Outlook(cx, cz); score > best {
				best, x, z = score, cx, cz
			}
		}
	}
	return x, z
}

// Outlook returns the direction of the finest view from (x, z), in twelfths of
// a turn from +X towards +Z, and how fine it is. That is a gentle fall at the
// feet, many kinds of land and some water beyond it, and mountains behind them.
func (g *Generator) Outlook(x, z int64) (direction int, score float32) {
	eye := g.fields.at(x, z).height + 2
	var scores [len(compass)]float32
	for i, heading := range compass {
		var biomes uint64
		var foot, wet, relief float32
		skyline := float32(-1) // the steepest rise over run so far
		for _, distance := range [...]float32{14, 50, 130, 280, 500, 850, 1400, 2200, 3300, 5000} {
			p := g.fields.at(x+int64(heading[0]*distance), z+int64(heading[1]*distance))
			rise := float32((max(p.height, 0) - eye) / distance)
			if skyline == -1 {
				foot = abs(rise + 0.24)
			}
			if distance < 100 && !g.tables.Biomes[g.tables.biomeAt(p)].Start { // trees may stand in the way
				foot += 0.12
			}
			if rise < skyline {
				continue
			}
			skyline, biomes = rise, biomes|1<<(g.tables.biomeAt(p)%64)
			if p.height < 0 {
				wet = 1.5
			}
			if distance > 1000 {
				relief = mul(min(rise, 0.2), 22)
			} else {
				foot += max(rise, 0)
			}
		}
		scores[i] = mul(float32(bits.OnesCount64(biomes)), 0.6) + wet + relief + mul(min(eye, 70), 0.06) - mul(foot, 16)
	}
	score = -world.Limit
	for i, ahead := range scores {
		if wide := ahead + mul(scores[(i+1)%len(scores)]+scores[(i+len(scores)-1)%len(scores)], 0.6); wide > score {
			direction, score = i, wide
		}
	}
	return direction, score
}
