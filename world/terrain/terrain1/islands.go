package terrain1

import "voxelcade/world"

// Sky islands, in metres.
const (
	islandCell   = 1300
	islandChance = 0.3
	// islandBulge is how far a ragged coast can reach past the island's radius.
	islandBulge = 1.45
	islandDome  = 9 // the rise from coast to middle
	islandDepth = 1.7
	shrineGlade = 14 // no tree stands nearer to the middle
	// lastIslandLevel is the coarsest level at which an island is as wide as a voxel.
	lastIslandLevel = 8
)

var (
	islandRadius    = Span{38, 135}
	islandClearance = Span{330, 560} // above the ground at its middle
)

// island is one rock in the sky.
type island struct {
	at        world.Pos // the middle, level with the coast
	radius    float32
	clearance float32
}

func (is island) reach() int64 { return int64(mul(is.radius, islandBulge) + smallTrees.widest + 2) }

// islandIn returns the island that a cell may have, which has no height until it is launched.
func (g *Generator) islandIn(cx, cz int64) (island, bool) {
	d := g.dice(saltIsland, cx, 0, cz)
	if d.roll() >= islandChance {
		return island{}, false
	}
	is := island{radius: lerp(islandRadius[0], islandRadius[1], d.roll()*d.roll())}
	is.at = d.somewhere(islandGrid, cx, cz, is.reach())
	is.clearance = d.within(islandClearance)
	return is, true
}

// launch gives an island its height, unless the ground under it is too high for one.
func (g *Generator) launch(is *island) bool {
	ground := g.fields.at(is.at.X, is.at.Z).height
	is.at.Y = int64(max(ground, 0) + is.clearance)
	return ground < 120
}

// covers reports whether an island lies over a point that is measured from its middle.
func (g *Generator) covers(is island, v vec) bool {
	_, _, inland := g.profile(is, float64(is.at.X)+float64(v[0]), float64(is.at.Z)+float64(v[2]), 1)
	return inland >= 0
}

// coast returns how far an island reaches in a direction of the compass.
func (g *Generator) coast(is island, direction int) float32 {
	distance := mul(is.radius, 1.3)
	for distance > 0 && !g.covers(is, out(direction, distance, 0)) {
		distance -= 4
	}
	return distance
}

// overhangs reports whether an island is in the way of a glider that circles up from p.
func (g *Generator) overhangs(is island, p world.Pos) bool {
	const circle = 9 // metres
	for direction := range compass {
		if g.covers(is, out(direction, circle, 0).add(vec{float32(p.X - is.at.X), 0, float32(p.Z - is.at.Z)})) {
			return true
		}
	}
	return false
}

// islandsNear returns the islands that may reach into k's column.
func (g *Generator) islandsNear(k world.Key) []island {
	if k.Level > lastIslandLevel {
		// Too many to list, and too small to draw: one that spans every height they fly at.
		return []island{{at: world.Pos{Y: 1200}, radius: 700}}
	}
	var found []island
	o := k.Origin()
	for cz := floorDiv(o.Z, islandCell); cz <= floorDiv(o.Z+k.Span()-1, islandCell); cz++ {
		for cx := floorDiv(o.X, islandCell); cx <= floorDiv(o.X+k.Span()-1, islandCell); cx++ {
			is, ok := g.islandIn(cx, cz)
			if lo, hi := around(is.at, is.reach()); ok && overlap(lo, hi, o, o.Add(world.Pos{X: k.Span() - 1, Z: k.Span() - 1})) && g.launch(&is) {
				found = append(found, is)
			}
		}
	}
	return found
}

func (c *column) islandsBetween(bottom, top int64) bool {
	for _, is := range c.islands {
		if bottom <= is.at.Y+2*islandDome+int64(smallTrees.tallest) && top > is.at.Y-int64(is.radius*islandDepth)-8 {
			return true
		}
	}
	return false
}

// profile returns the underside and top of the island at a point, measured
// from its coast, and how far inland that is, from 0 to 1. Outside, that is negative.
func (g *Generator) profile(is island, x, z, step float64) (under, top, inland float32) {
	dx := float32(x - float64(is.at.X))
	dz := float32(z - float64(is.at.Z))
	away := sqrt(mul(dx, dx)+mul(dz, dz)) / is.radius
	if away > islandBulge {
		return 0, 0, -1
	}
	point := strip{step: step}
	point.add(x, z)
	coast := max(min(g.fields.coast.sum(&point)[0], 1), -1)
	inland = min(1-away+mul(coast, 0.3), 1)
	if inland <= 0 {
		return 0, 0, -1
	}
	point.xs[0] = float64(x * 3)
	point.zs[0] = float64(z * 3)
	fangs := max(min(g.fields.mottle.sum(&point)[0], 1), -1)
	keel := mul(sqrt(inland), 0.3) + mul(inland*inland, 0.85)
	return -2 - mul(keel*is.radius, 1+mul(fangs, 0.3)), mul(ramp(0, 0.8, inland), islandDome+mul(coast, 5)), inland
}

// fillIslands adds the islands' rock, soil and plants.
func (b *builder) fillIslands() {
	level := b.key.Level
	origin := b.key.Origin()
	biome := &b.tables.Island
	if level > lastIslandLevel {
		return
	}
	step := float64(int64(1) << level)
	half := float64(step * 0.5)
	layer := func(is island, metres float32) int { // the first layer whose centre is above
		return floor(mul(float32(is.at.Y-origin.Y)+metres, float32(1/step)) + 0.5)
	}
	for _, is := range b.column.islands {
		for i := range size * size {
			under, top, inland := b.profile(is, float64(origin.X+int64(i%size)<<level)+half, float64(origin.Z+int64(i/size)<<level)+half, step)
			if inland < 0 {
				continue
			}
			end, soil := layer(is, top), layer(is, top-soilDepth)
			for y := max(layer(is, under), 0); y < min(end, size); y++ {
				m := biome.Top.material
				if y < end-1 && y >= soil {
					m = biome.Soil.material
				} else if y < end-1 {
					m = b.band(biome, origin.Y+int64(y)<<level)
				}
				b.voxels[y*layerStride+i] = m
			}
			if level == 0 && end >= 0 && end < size {
				b.voxels[end*layerStride+i] = b.scatter(biome.Plants, i, end)
			}
		}
	}
}
