package terrain1

import (
	"cmp"
	"math/bits"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

// The furthest that these lie from a start, in metres.
const nearTree, nearRuin, nearMouth, nearAltar = 60, 300, 240, 580

// Start returns a place to begin: open, dry ground near the origin, with a view,
// and with a tree, a ruin, the mouths of caves and an altar within reach.
func (g *Generator) Start() (x, z int64) {
	const spacing, enough, finalists = 128, 200, 6 // metres between candidates; how many to compare, and how many closely
	type candidate struct {
		x, z  int64
		score float32
	}
	var found []candidate
	for ring := int64(0); len(found) < enough && ring*spacing < world.Limit; ring++ {
		for i := range max(8*ring, 1) {
			side, along := i/max(2*ring, 1), i%max(2*ring, 1)-ring
			cx := [4]int64{along, ring, -along, -ring}[side] * spacing
			cz := [4]int64{-ring, along, ring, -along}[side] * spacing
			p := g.fields.at(cx, cz)
			if p.height < 4 || p.crag > 0 || p.mouth || !g.tables.Biomes[g.tables.biomeAt(p)].Start {
				continue
			}
			_, score := g.outlook(cx, cz, nil)
			found = append(found, candidate{cx, cz, score})
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	best, compared := float32(-world.Limit), 0
	for i, c := range found {
		if i == 0 {
			x, z = c.x, c.z // should none have it all
		}
		at := world.Pos{X: c.x, Z: c.z}
		if !g.mouthsNear(at) || g.crowded(at, nearTree/2, gridCount) || !g.hasNear(at, terrain.Ruin, nearRuin) || !g.hasNear(at, terrain.Altar, nearAltar) {
			continue
		}
		trees := g.treesAround(c.x, c.z)
		if !slices.ContainsFunc(trees, func(t tree) bool { return within(t.base, at, nearTree) && t.base.Y < g.Ground(c.x, c.z)+nearTree }) {
			continue
		}
		if _, score := g.outlook(c.x, c.z, trees); score > best {
			best, x, z = score, c.x, c.z
		}
		compared++
		if compared == finalists {
			break
		}
	}
	return x, z
}

func (g *Generator) hasNear(at world.Pos, kind terrain.PlaceKind, radius int64) bool {
	return slices.ContainsFunc(g.Places(at.X, at.Z, radius), func(p terrain.Place) bool { return p.Kind == kind })
}

// mouthsNear reports whether tunnels may break through over a fair share of the land around a point.
func (g *Generator) mouthsNear(at world.Pos) bool {
	const rings, enough = 3, 4
	var samples []world.Pos
	for i := range rings * len(compass) {
		v := out(i, float32((i/len(compass)+1)*nearMouth/rings), 0)
		samples = append(samples, at.Add(world.Pos{X: int64(v[0]), Z: int64(v[2])}))
	}
	return len(slices.DeleteFunc(g.fields.atEach(samples), func(p place) bool { return !p.mouth })) >= enough
}

// Outlook returns the direction of the finest view from (x, z), in twelfths of a turn from +X towards +Z.
func (g *Generator) Outlook(x, z int64) int {
	direction, _ := g.outlook(x, z, g.treesAround(x, z))
	return direction
}

func (g *Generator) treesAround(x, z int64) (trees []tree) {
	for i := range int64(9) {
		trees = append(trees, g.column(world.Pos{X: x, Z: z}.Key(0).Offset(i%3-1, 0, i/3-1)).trees...)
	}
	return trees
}

// blocks reports whether a tree stands in the middle of the view from (x, z).
func (t *tree) blocks(x, z int64, heading [2]float32) bool {
	dx, dz := float32(t.base.X-x), float32(t.base.Z-z)
	ahead := mul(dx, heading[0]) + mul(dz, heading[1])
	aside := abs(mul(dx, heading[1]) - mul(dz, heading[0]))
	return ahead > -t.radius && aside < t.radius+mul(ahead, 0.3)
}

// outlook also scores the view. A fine one has a gentle fall at the feet, no tree
// in the way, many kinds of land and some water beyond, and mountains behind them.
func (g *Generator) outlook(x, z int64, trees []tree) (direction int, score float32) {
	eye := g.fields.at(x, z).height + 2
	distances := [...]float32{14, 50, 130, 280, 500, 850, 1400, 2200, 3300, 5000}
	var samples []world.Pos
	for _, heading := range compass {
		for _, distance := range distances {
			samples = append(samples, world.Pos{X: x + int64(heading[0]*distance), Z: z + int64(heading[1]*distance)})
		}
	}
	places := g.fields.atEach(samples)
	var scores [len(compass)]float32
	for i := range compass {
		var biomes uint64
		var foot, wet, relief float32
		skyline := float32(-1) // the steepest rise over run so far
		for k, distance := range distances {
			p := places[i*len(distances)+k]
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
				relief = mul(0.17-abs(rise-0.17), 28)
			} else {
				foot += max(rise, 0)
			}
		}
		scores[i] = mul(float32(bits.OnesCount64(biomes)), 0.6) + wet + relief + mul(min(eye, 70), 0.06) - mul(foot, 16)
	}
	score = -world.Limit
	for i, ahead := range scores {
		wide := ahead + mul(scores[(i+1)%len(scores)]+scores[(i+len(scores)-1)%len(scores)], 0.6)
		if slices.ContainsFunc(trees, func(t tree) bool { return t.blocks(x, z, compass[i]) }) {
			wide -= 6
		}
		if wide > score {
			direction, score = i, wide
		}
	}
	return direction, score
}
