package terrain1

import (
	"cmp"

	"voxelcade/world"
)

// column is what all the chunks above one square of the map share.
type column struct {
	cells [size * size]cell
	// In metres: the lowest surface, the top of the ground, and the top of ground, sea, trees and buildings.
	lowest, highestGround, highest int
	craggy                         bool
	islands                        []island
	trees                          []tree
	pieces                         []*piece
}

// cell is one column of voxels.
type cell struct {
	height    float32 // in voxels of the column's level
	crag      float32 // likewise
	biome     uint8
	top, soil block // Air means the biome's cliff
	wobble    int8  // moves the borders of strata and bands, in metres
	depth     uint8 // of the water, as an index into Sea.Distant
	mouth     bool
}

const (
	cliffSlope = 1.05 // rise over run at which soil gives way to rock, unless the biome says
	// canopyHeight is how far a forest lifts the surface where its trees are too small to draw.
	canopyHeight = 7
)

// biomeAt returns the index of the biome of a place.
func (t *Tables) biomeAt(p place) uint8 {
	height := p.height + mul(p.mottle, 0.5+mul(larger(p.height, 0), 0.05))
	for i := range t.climates {
		b := &t.climates[i]
		if b.height.holds(height) && b.warmth.holds(p.warmth) && b.moisture.holds(p.moisture) && (p.mesa || !b.mesa) {
			return uint8(i)
		}
	}
	return uint8(len(t.Biomes) - 1)
}

// The land is surveyed over a column's cells and the ring around them, for slopes.
const ring = size + 2

// surveyRing fills places as [z*ring+x], but for two of its corners.
func (g *Generator) surveyRing(k world.Key, places *[ring * ring]place) {
	origin := k.Origin()
	s := strip{step: float64(int64(1) << k.Level)}
	centre := func(first int64, i int) float64 { return float64(first+int64(i-1)<<k.Level) + float64(s.step*0.5) }
	for i := 1; i < len(places)-1; i++ {
		s.add(centre(origin.X, i%ring), centre(origin.Z, i/ring))
		if s.n == stripLength || i == len(places)-2 {
			g.fields.survey(&s, places[i+1-s.n:])
			s.n = 0
		}
	}
}

func (g *Generator) makeColumn(k world.Key) *column {
	c, step := new(column), float32(int64(1)<<k.Level)
	var places [ring * ring]place
	g.surveyRing(k, &places)
	sites := g.settle(c, k, &places)
	lowest := float32(world.Limit)
	highest := float32(-world.Limit)
	for i := range c.cells {
		at := (i/size+1)*ring + i%size + 1
		p := &places[at]
		west := places[at-1].height
		east := places[at+1].height
		north := places[at-ring].height
		south := places[at+ring].height
		dx, dz := east-west, south-north
		cell := &c.cells[i]
		g.makeCell(cell, *p, k.Level, float32(sqrt(mul(dx, dx)+mul(dz, dz))/(2*step)))
		c.craggy = c.craggy || cell.crag > 0
		for _, h := range [...]float32{p.height - p.crag, west, east, north, south} {
			lowest = smaller(h, lowest)
		}
		highest = larger(mul(cell.height+cell.crag, step), highest)
	}
	c.lowest, c.highestGround = floor(lowest)-1, floor(highest)+1
	c.highest = max(c.highestGround, 0) + 1<<k.Level // plants stand on top
	c.islands = g.islandsNear(k)
	g.plantTrees(c, k, sites)
	for _, p := range c.pieces {
		if _, hi := p.extent(); !p.aloft {
			c.highest = max(c.highest, int(hi.Y))
		}
	}
	return c
}

func (g *Generator) makeCell(c *cell, p place, level int, slope float32) {
	*c = cell{biome: g.tables.biomeAt(p), wobble: int8(mul(p.mottle, 2.5)), mouth: p.mouth}
	b := &g.tables.Biomes[c.biome]
	steep := slope > cmp.Or(b.Steepest, cliffSlope)+mul(p.mottle, 0.12)
	switch {
	case steep:
	case b.Patch.material != air && p.mottle > 0.55 && level < 3:
		c.top = b.Patch.material
		c.soil = b.Soil.material
	default:
		c.top = b.Top.material
		c.soil = b.Soil.material
	}
	if level > smallTrees.lastLevel && !steep && p.height > 0 && p.crag < treeCrag && b.cover*p.grove > 0.3 {
		c.top, c.soil = b.canopy, b.canopy
		p.height += canopyHeight
	}
	voxel := 1 / float32(int64(1)<<level)
	c.height = p.height * voxel
	c.crag = p.crag * voxel
	if p.height < -0.5 { // however shallow, water must not round to land
		c.height = min(c.height, -1)
		c.depth = uint8(max(mul(sqrt(-p.height), 1.2)-1, 0))
	}
	if level > lastCragLevel {
		c.crag = 0
	}
}
