package terrain1

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/internal/skyisland"
)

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
	// The cell at (x, z) is at z*Size + x.
	cells [canvas.LayerSize]cell
	// The surface of the ground lies between these two heights.
	lowestGround, highestGround int64
	// highest is the top of the ground, the sea, and the trees and buildings that stand on them.
	highest      int64
	hasOverhangs bool

	// These list what reaches into the column, in the order of drawing.
	islands []skyisland.Island
	trees   []forest.Tree
	pieces  []*masonry.Piece
}

// cell is one stack of voxels in a column.
type cell struct {
	// These two are in voxels of the column's level.
	height, overhang float32

	biomeIndex uint8
	// These two are air where the ground is a cliff.
	top, soil canvas.Block
	// wobble is how far the borders of strata and of bands are moved here.
	wobble int8
	// waterDepth chooses among the blocks that stand for distant water.
	waterDepth uint8
	caveMouth  bool
}

func (c *cell) isCliff() bool { return c.top == canvas.Air }

// SolidBelow returns the layer under which the cell is ground, whatever its overhangs do.
func (c *cell) solidBelow() int64 { return int64(exact.Floor(c.height - c.overhang)) }

// paddedSize is the width of a column with a ring of cells around it, which gives its edges their slopes.
const paddedSize = world.ChunkSize + 2

// paddedLand is the land at the centre of each cell of a column and of its ring, as z*paddedSize + x.
type paddedLand [paddedSize * paddedSize]landPoint

func (g *Generator) makeColumn(k world.Key) *column {
	// A site matters to the column if it moves the ring, or clears trees that would have reached in.
	voxelSize := int64(1) << k.Level
	var sites []*siting.Site
	for s := range g.sites.Touching(geometry.AreaOfColumn(k).Grown(voxelSize+forest.SmallTreeReach), k.Level) {
		sites = append(sites, s)
	}

	var land paddedLand
	land.sample(g.relief, k)
	for _, s := range sites {
		land.levelFor(s, k)
	}

	c := new(column)
	c.makeCells(g.tables, &land, k.Level)
	c.islands = g.islands.Over(k)
	g.plantTrees(c, k, sites)
	c.addPieces(k, sites)
	return c
}

// sample fills in the land. It leaves out the first and the last corner of the ring, which no slope needs.
func (l *paddedLand) sample(r *relief, k world.Key) {
	origin := k.Origin()
	points := field.Batch{VoxelSize: float64(int64(1) << k.Level)}
	halfVoxel := float64(points.VoxelSize * 0.5)
	const first, end = 1, len(l) - 1
	for start := first; start < end; start += field.MaxBatch {
		points.Count = 0
		for i := start; i < min(start+field.MaxBatch, end); i++ {
			x := origin.X + int64(i%paddedSize-1)<<k.Level
			z := origin.Z + int64(i/paddedSize-1)<<k.Level
			points.Add(float64(x)+halfVoxel, float64(z)+halfVoxel)
		}
		r.evaluate(&points, l[start:])
	}
}

// levelFor levels the land around a site.
func (l *paddedLand) levelFor(s *siting.Site, k world.Key) {
	siteX := s.Centre.X - k.Origin().X
	siteZ := s.Centre.Z - k.Origin().Z
	// These two work along one axis, on which the site's centre is the given distance from the column's origin.
	indicesNear := func(centre int64) (from, to int) {
		from = int(max((centre-s.Radius())>>k.Level+1, 0))
		to = int(min((centre+s.Radius())>>k.Level+2, paddedSize))
		return from, to
	}
	distanceFrom := func(centre int64, index int) float32 {
		toFirstBlock := int64(index-1)<<k.Level - centre
		return float32(toFirstBlock) + exact.Mul(float32(int64(1)<<k.Level-1), 0.5)
	}
	fromX, toX := indicesNear(siteX)
	fromZ, toZ := indicesNear(siteZ)
	for z := fromZ; z < toZ; z++ {
		for x := fromX; x < toX; x++ {
			l[z*paddedSize+x].levelFor(s, distanceFrom(siteX, x), distanceFrom(siteZ, z))
		}
	}
}

// makeCells fills in the column's cells, and finds how high and how low they reach.
func (c *column) makeCells(t *tables, land *paddedLand, level int) {
	voxelSize := float32(int64(1) << level)
	lowest := float32(world.Limit)
	highest := float32(-world.Limit)
	for i := range c.cells {
		padded := (i/world.ChunkSize+1)*paddedSize + i%world.ChunkSize + 1
		here := &land[padded]
		west := land[padded-1].height
		east := land[padded+1].height
		north := land[padded-paddedSize].height
		south := land[padded+paddedSize].height
		slope := float32(exact.Sqrt(exact.SumOfSquares(east-west, south-north)) / (2 * voxelSize))

		made := &c.cells[i]
		made.describe(t, here, slope, level)
		if made.overhang > 0 {
			c.hasOverhangs = true
		}
		// A cell shows its side down to the height of its lowest neighbour.
		for _, height := range [...]float32{here.height - here.overhang, west, east, north, south} {
			lowest = exact.Min(height, lowest)
		}
		highest = exact.Max(exact.Mul(made.height+made.overhang, voxelSize), highest)
	}
	c.lowestGround = int64(exact.Floor(lowest)) - 1
	c.highestGround = int64(exact.Floor(highest)) + 1
	// One more voxel is for the plants that stand on top.
	c.highest = max(c.highestGround, seaLevel) + 1<<level
}

// describe fills in an empty cell for the land at its centre.
func (c *cell) describe(t *tables, land *landPoint, slope float32, level int) {
	const wobbleScale, patchMottle, forestCover = 2.5, 0.55, 0.3
	c.biomeIndex = t.biomeIndexAt(land)
	c.wobble = int8(exact.Mul(land.mottle, wobbleScale))
	c.caveMouth = land.caveMouth

	b := &t.Biomes[c.biomeIndex]
	height := land.height
	isCliff := slope > b.Steepest+exact.Mul(land.mottle, 0.12)
	isDistantForest := level > forest.LastSmallTreeLevel &&
		land.height > seaLevel && land.overhang < forest.MaxTreeOverhang && b.treeCover*land.treeDensity > forestCover
	switch {
	case isCliff:
		c.top = canvas.Air
		c.soil = canvas.Air
	case isDistantForest:
		c.top = b.canopy
		c.soil = b.canopy
		height += canopyHeight
	case level <= lastPatchLevel && b.Patch.Block != canvas.Air && land.mottle > patchMottle:
		c.top = b.Patch.Block
		c.soil = b.Soil.Block
	default:
		c.top = b.Top.Block
		c.soil = b.Soil.Block
	}

	voxelsPerMetre := 1 / float32(int64(1)<<level)
	c.height = height * voxelsPerMetre
	if level <= lastOverhangLevel {
		c.overhang = land.overhang * voxelsPerMetre
	}
	if land.submerged() {
		// However shallow the water and however large the voxels, water must not round to land.
		c.height = min(c.height, seaLevel-1)
		c.waterDepth = uint8(max(exact.Mul(exact.Sqrt(-height), 1.2)-1, 0))
	}
}

// addPieces lists the pieces of some sites that reach into the column.
func (c *column) addPieces(k world.Key, sites []*siting.Site) {
	var highest int64
	c.pieces, highest = siting.PiecesIn(k, sites)
	c.highest = max(c.highest, highest)
}
