package terrain

import (
	"cmp"

	"voxelcade/world"
)

// column is what all the chunks above one square of the map share.
type column struct {
	cells [size * size]cell
	// In metres: the lowest surface, the top of the ground, and the top of ground, sea and trees.
	lowest, highestGround, highest int
	craggy                         bool
	islands                        []island
	trees                          []tree
}

// cell is one column of voxels.
type cell struct {
	height    float32 // in voxels of the column's level
	crag      float32 // likewise
	biome     uint8
	top, soil world.Material // Air means the biome's cliff
	wobble    int8           // moves the borders of strata and bands, in metres
	depth     uint8          // of the water, as an index into Sea.Distant
	mouth     bool
}

const (
	cliffSlope = 1.05 // rise over run at which soil gives way to rock, unless the biome says
	// canopyHeight is how far a forest lifts the surface where its trees are too small to draw.
	canopyHeight = 7
)

// biomeAt returns the index of the biome of a place.
func (t *Tables) biomeAt(p place) uint8 {
	height := p.height + mul(p.mottle, 0.5+mul(max(p.height, 0), 0.05))
	for i := range t.Biomes {
		b := &t.Biomes[i]
		if b.Height.holds(height) && b.Warmth.holds(p.warmth) && b.Moisture.holds(p.moisture) && (p.mesa || !b.Mesa) {
			return uint8(i)
		}
	}
	return uint8(len(t.Biomes) - 1)
}

func (g *Generator) makeColumn(k world.Key) *column {
	c := new(column)
	origin, step := k.Origin(), float64(int64(1)<<k.Level)
	survey := func(z int) [rowLength]place {
		s := row(origin.X-1<<k.Level, origin.Z+int64(z)<<k.Level, k.Level, rowLength)
		return g.fields.survey(&s)
	}
	lowest, highest := float32(world.Limit), float32(-world.Limit)
	before, here := survey(-1), survey(0)
	for z := range size {
		after := survey(z + 1)
		for x := range size {
			p := here[x+1]
			dx, dz := here[x+2].height-here[x].height, after[x+1].height-before[x+1].height
			cell := g.makeCell(p, k.Level, float32(sqrt(mul(dx, dx)+mul(dz, dz))/float32(2*step)))
			c.cells[z*size+x], c.craggy = cell, c.craggy || cell.crag > 0
			lowest = min(lowest, p.height-p.crag, here[x].height, here[x+2].height, before[x+1].height, after[x+1].height)
			highest = max(highest, mul(cell.height+cell.crag, float32(step)))
		}
		before, here = here, after
	}
	c.lowest, c.highestGround = floor(lowest)-1, floor(highest)+1
	c.highest = max(c.highestGround, 0) + 1<<k.Level // plants stand on top
	c.islands = g.islandsNear(k)
	g.plantTrees(c, k)
	return c
}

func (g *Generator) makeCell(p place, level int, slope float32) cell {
	c := cell{biome: g.tables.biomeAt(p), wobble: int8(mul(p.mottle, 2.5)), mouth: p.mouth}
	b := &g.tables.Biomes[c.biome]
	steep := slope > cmp.Or(b.Steepest, cliffSlope)+mul(p.mottle, 0.12)
	switch {
	case steep:
	case b.Patch.material != world.Air && p.mottle > 0.55 && level < 3:
		c.top, c.soil = b.Patch.material, b.Soil.material
	default:
		c.top, c.soil = b.Top.material, b.Soil.material
	}
	if level > smallTrees.lastLevel && !steep && p.height > 0 && p.crag < treeCrag && b.cover*p.grove > 0.3 {
		c.top, c.soil = b.canopy, b.canopy
		p.height += canopyHeight
	}
	voxel := 1 / float32(int64(1)<<level)
	c.height, c.crag = p.height*voxel, p.crag*voxel
	if p.height < -0.5 { // however shallow, water must not round to land
		c.height = min(c.height, -1)
		c.depth = uint8(max(mul(sqrt(-p.height), 1.2)-1, 0))
	}
	if level > lastCragLevel {
		c.crag = 0
	}
	return c
}
