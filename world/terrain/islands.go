package terrain

import "voxelcade/world"

// Sky islands, in metres.
const (
	islandCell   = 1300
	islandChance = 0.3
	// islandBulge is how far a ragged coast can reach past the island's radius.
	islandBulge = 1.45
	islandDome  = 9 // the rise from coast to middle
	islandDepth = 1.7
	// lastIslandLevel is the coarsest level at which an island is as wide as a voxel.
	lastIslandLevel = 8
)

var (
	islandRadius    = Span{38, 135}
	islandClearance = Span{330, 560} // above the ground at its middle
)

// island is one rock in the sky.
type island struct {
	at     world.Pos // the middle, level with the coast
	radius float32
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
			d := g.dice(saltIsland, cx, 0, cz)
			if d.roll() >= islandChance {
				continue
			}
			is := island{radius: lerp(islandRadius[0], islandRadius[1], d.roll()*d.roll())}
			reach := int64(mul(is.radius, islandBulge) + smallTrees.widest + 2)
			is.at.X = cx*islandCell + reach + int64(d.below(islandCell-2*int(reach)))
			is.at.Z = cz*islandCell + reach + int64(d.below(islandCell-2*int(reach)))
			if is.at.X+reach < o.X || is.at.X-reach >= o.X+k.Span() || is.at.Z+reach < o.Z || is.at.Z-reach >= o.Z+k.Span() {
				continue
			}
			if ground := g.fields.at(is.at.X, is.at.Z).height; ground < 120 {
				is.at.Y = int64(max(ground, 0) + d.within(islandClearance))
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
	dx, dz := float32(x-float64(is.at.X)), float32(z-float64(is.at.Z))
	away := sqrt(mul(dx, dx)+mul(dz, dz)) / is.radius
	if away > islandBulge {
		return 0, 0, -1
	}
	point := strip{step: step}
	point.add(x, z)
	coast := max(min(g.fields.coast.sum(&point)[0], 1), -1)
	if inland = min(1-away+mul(coast, 0.3), 1); inland <= 0 {
		return 0, 0, -1
	}
	point.xs[0], point.zs[0] = float64(x*3), float64(z*3)
	fangs := max(min(g.fields.mottle.sum(&point)[0], 1), -1)
	keel := mul(sqrt(inland), 0.3) + mul(inland*inland, 0.85)
	return -2 - mul(keel*is.radius, 1+mul(fangs, 0.3)), mul(ramp(0, 0.8, inland), islandDome+mul(coast, 5)), inland
}

// fillIslands adds the islands' rock, soil and plants.
func (b *builder) fillIslands() {
	level, origin, biome := b.key.Level, b.key.Origin(), &b.tables.Island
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
