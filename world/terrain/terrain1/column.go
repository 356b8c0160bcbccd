package terrain1

import "voxelcade/world"

const (
	// usualCliffSlope is the rise over run at which soil gives way to rock, unless the biome has its own.
	usualCliffSlope = 1.05
	// canopyHeight is how far a forest lifts the surface where its trees are too small to draw.
	canopyHeight = 7
	// These are the coarsest levels that show overhangs, and a biome's patches.
	lastOverhangLevel = 2
	lastPatchLevel    = 2
)

// column is what all the chunks of one level above one square of the map share.
type column struct {
	// The cell at (x, z) is at z*chunkSize + x.
	cells [layerSize]cell
	// The surface of the ground lies between these two heights.
	lowestGround, highestGround int64
	// highest is the top of the ground, the sea, and the trees and buildings that stand on them.
	highest      int64
	hasOverhangs bool

	// These list what reaches into the column, in the order of drawing.
	islands []island
	trees   []tree
	pieces  []*piece
}

// cell is one stack of voxels in a column.
type cell struct {
	// These two are in voxels of the column's level.
	height, overhang float32

	biomeIndex uint8
	// These two are air where the ground is a cliff.
	top, soil block
	// wobble is how far the borders of strata and of bands are moved here.
	wobble int8
	// waterDepth chooses among the blocks that stand for distant water.
	waterDepth uint8
	caveMouth  bool
}

func (c *cell) isCliff() bool { return c.top == air }

// solidBelow returns the layer under which the cell is ground, whatever its overhangs do.
func (c *cell) solidBelow() int64 { return int64(floor(c.height - c.overhang)) }

// paddedSize is the width of a column with a ring of cells around it, which gives its edges their slopes.
const paddedSize = chunkSize + 2

// paddedLand is the land at the centre of each cell of a column and of its ring, as z*paddedSize + x.
type paddedLand [paddedSize * paddedSize]landPoint

func (g *Generator) makeColumn(k world.Key) *column {
	// A site matters to the column if it moves the ring, or clears trees that would have reached in.
	voxelSize := int64(1) << k.Level
	var sites []*site
	for s := range g.sites.touching(areaOfColumn(k).grown(voxelSize+smallTreeReach), k.Level, allGrids) {
		sites = append(sites, s)
	}

	var land paddedLand
	land.sample(g.relief, k)
	for _, s := range sites {
		land.levelFor(s, k)
	}

	c := new(column)
	c.makeCells(g.tables, &land, k.Level)
	c.islands = g.islands.over(k)
	g.plantTrees(c, k, sites)
	c.addPieces(k, sites)
	return c
}

// sample fills in the land. It leaves out the first and the last corner of the ring, which no slope needs.
func (l *paddedLand) sample(r *relief, k world.Key) {
	origin := k.Origin()
	points := pointBatch{voxelSize: float64(int64(1) << k.Level)}
	halfVoxel := float64(points.voxelSize * 0.5)
	const first, end = 1, len(l) - 1
	for start := first; start < end; start += maxBatch {
		points.count = 0
		for i := start; i < min(start+maxBatch, end); i++ {
			x := origin.X + int64(i%paddedSize-1)<<k.Level
			z := origin.Z + int64(i/paddedSize-1)<<k.Level
			points.add(float64(x)+halfVoxel, float64(z)+halfVoxel)
		}
		r.evaluate(&points, l[start:])
	}
}

// levelFor levels the land around a site.
func (l *paddedLand) levelFor(s *site, k world.Key) {
	siteX := s.centre.X - k.Origin().X
	siteZ := s.centre.Z - k.Origin().Z
	// These two work along one axis, on which the site's centre is the given distance from the column's origin.
	indicesNear := func(centre int64) (from, to int) {
		from = int(max((centre-s.radius())>>k.Level+1, 0))
		to = int(min((centre+s.radius())>>k.Level+2, paddedSize))
		return from, to
	}
	distanceFrom := func(centre int64, index int) float32 {
		toFirstBlock := int64(index-1)<<k.Level - centre
		return float32(toFirstBlock) + mul(float32(int64(1)<<k.Level-1), 0.5)
	}
	fromX, toX := indicesNear(siteX)
	fromZ, toZ := indicesNear(siteZ)
	for z := fromZ; z < toZ; z++ {
		for x := fromX; x < toX; x++ {
			s.levelLand(&l[z*paddedSize+x], distanceFrom(siteX, x), distanceFrom(siteZ, z))
		}
	}
}

// makeCells fills in the column's cells, and finds how high and how low they reach.
func (c *column) makeCells(t *tables, land *paddedLand, level int) {
	voxelSize := float32(int64(1) << level)
	lowest := float32(world.Limit)
	highest := float32(-world.Limit)
	for i := range c.cells {
		padded := (i/chunkSize+1)*paddedSize + i%chunkSize + 1
		here := &land[padded]
		west := land[padded-1].height
		east := land[padded+1].height
		north := land[padded-paddedSize].height
		south := land[padded+paddedSize].height
		slope := float32(sqrt(sumOfSquares(east-west, south-north)) / (2 * voxelSize))

		made := &c.cells[i]
		made.describe(t, here, slope, level)
		if made.overhang > 0 {
			c.hasOverhangs = true
		}
		// A cell shows its side down to the height of its lowest neighbour.
		for _, height := range [...]float32{here.height - here.overhang, west, east, north, south} {
			lowest = fastMin(height, lowest)
		}
		highest = fastMax(mul(made.height+made.overhang, voxelSize), highest)
	}
	c.lowestGround = int64(floor(lowest)) - 1
	c.highestGround = int64(floor(highest)) + 1
	// One more voxel is for the plants that stand on top.
	c.highest = max(c.highestGround, seaLevel) + 1<<level
}

// describe fills in an empty cell for the land at its centre.
func (c *cell) describe(t *tables, land *landPoint, slope float32, level int) {
	const wobbleScale, patchMottle, forestCover = 2.5, 0.55, 0.3
	c.biomeIndex = t.biomeIndexAt(land)
	c.wobble = int8(mul(land.mottle, wobbleScale))
	c.caveMouth = land.caveMouth

	b := &t.Biomes[c.biomeIndex]
	height := land.height
	isCliff := slope > b.Steepest+mul(land.mottle, 0.12)
	isDistantForest := level > lastSmallTreeLevel &&
		land.height > seaLevel && land.overhang < maxTreeOverhang && b.treeCover*land.treeDensity > forestCover
	switch {
	case isCliff:
		c.top = air
		c.soil = air
	case isDistantForest:
		c.top = b.canopy
		c.soil = b.canopy
		height += canopyHeight
	case level <= lastPatchLevel && b.Patch.block != air && land.mottle > patchMottle:
		c.top = b.Patch.block
		c.soil = b.Soil.block
	default:
		c.top = b.Top.block
		c.soil = b.Soil.block
	}

	voxelsPerMetre := 1 / float32(int64(1)<<level)
	c.height = height * voxelsPerMetre
	if level <= lastOverhangLevel {
		c.overhang = land.overhang * voxelsPerMetre
	}
	if land.submerged() {
		// However shallow the water and however large the voxels, water must not round to land.
		c.height = min(c.height, seaLevel-1)
		c.waterDepth = uint8(max(mul(sqrt(-height), 1.2)-1, 0))
	}
}

// addPieces lists the pieces of some sites that reach into the column.
func (c *column) addPieces(k world.Key, sites []*site) {
	covered := areaOfColumn(k)
	for _, s := range sites {
		for _, p := range s.piecesAt(k.Level) {
			lo, hi := p.extent()
			if !areaBetween(lo, hi).overlaps(covered) {
				continue
			}
			c.pieces = append(c.pieces, p)
			if !p.onIsland {
				c.highest = max(c.highest, hi.Y)
			}
		}
	}
}
