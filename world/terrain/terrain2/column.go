package terrain2

import (
	"slices"
	"sync"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/internal/skyisland"
	"voxelcade/world/terrain/terrain2/internal/features"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

// lastOverhangLevel is the coarsest level that shows overhangs.
const lastOverhangLevel = 2

// column is what all the chunks of one level above one square of the map share.
type column struct {
	// The cell at (x, z) is at z*world.ChunkSize + x.
	cells [canvas.LayerSize]cell
	// The surface of the ground lies between these two heights.
	lowestGround, highestGround int64
	// highest is the top of the ground, the water, and the trees and buildings that stand on them.
	highest      int64
	hasOverhangs bool
	// treeChance is the greatest that the cover of any cell has.
	treeChance float32

	// These list what reaches into the column, in the order of drawing.
	islands  []skyisland.Island
	trees    []forest.Tree
	pieces   []*masonry.Piece
	features features.Column
}

// cell is one stack of voxels in a column.
type cell struct {
	// These two are in voxels of the column's level.
	height, overhang float32
	// water is the first layer above any water. On dry land it is that of the sea.
	water int16
	// caveRoof is the height, in metres, that caves keep under. Beside lower ground it is lower than the cell's
	// own, so that no cave opens into water from the side.
	caveRoof int16

	cover
	// wobble is how far the borders of strata are moved here.
	wobble int8
	// waterDepth chooses among the blocks that stand for distant water.
	waterDepth uint8
	caveMouth  bool
}

// solidBelow returns the layer under which the cell is ground, whatever its overhangs do.
func (c *cell) solidBelow() int64 { return int64(exact.Floor(c.height - c.overhang)) }

// isEmptyFrom reports whether some height of the column is all air, if what stands on the ground may be higher by a slack.
func (c *column) isEmptyFrom(bottom, height, slack int64) bool {
	top := bottom + height
	return bottom > c.highest+slack && !skyisland.AnyBetween(c.islands, bottom, top) && !c.features.HasWonderBetween(bottom, top)
}

// paddedSize is the width of a column with a ring of cells around it, which gives its edges their slopes.
const paddedSize = relief.GridSize

// paddedLand is the land at the centre of each cell of a column and of its ring.
type paddedLand relief.Grid

// spareLand saves clearing and collecting a paddedLand for each column.
var spareLand = sync.Pool{New: func() any { return new(paddedLand) }}

func (g *Generator) makeColumn(k world.Key) *column {
	// A site matters to the column if it moves the ring, or clears trees that would have reached in.
	nearby := geometry.AreaOfColumn(k).Grown(int64(1)<<k.Level + forest.SmallTreeReach)
	sites := slices.Collect(g.sites.Touching(nearby, k.Level))

	land := spareLand.Get().(*paddedLand)
	defer spareLand.Put(land)
	g.relief.SampleGrid(k, (*relief.Grid)(land))
	for _, s := range sites {
		land.levelFor(s, k)
	}

	c := new(column)
	c.makeCells(land, k.Level)
	g.coverColumn(c, k, land, sites)
	c.islands = g.islands.Over(k)
	g.plantTrees(c, k, sites)
	c.addPieces(k, sites)
	c.features = g.features.In(k)
	c.trees = g.features.ClearGlades(k, c.trees)
	c.highest = max(c.highest, c.features.Highest)
	c.lowestGround = min(c.lowestGround, c.features.Deepest)
	return c
}

// makeCells fills in the column's cells, and finds how high and how low they reach.
func (c *column) makeCells(land *paddedLand, level int) {
	voxelSize := float32(int64(1) << level)
	lowest := float32(world.Limit)
	highest := float32(-world.Limit)
	var highestWater float32
	for i := range c.cells {
		padded := (i/world.ChunkSize+1)*paddedSize + i%world.ChunkSize + 1
		here := &land[padded]
		west := land[padded-1].Height
		east := land[padded+1].Height
		north := land[padded-paddedSize].Height
		south := land[padded+paddedSize].Height

		made := &c.cells[i]
		made.describe(here, level)
		if level > 0 && here.Water > 0 {
			made.height = min(made.height, exact.Mul(land.footOfFall(padded), 1/voxelSize))
		}
		c.hasOverhangs = c.hasOverhangs || made.overhang > 0
		// A cell shows its side down to the height of its lowest neighbour.
		foot := exact.Min(exact.Min(west, east), exact.Min(north, south))
		foot = exact.Min(foot, here.Height-here.Overhang)
		made.caveRoof = int16(exact.Floor(foot))
		// The mouth of a cave on the edge of a sea cliff would let the sea in.
		made.caveMouth = made.caveMouth && foot >= 0
		if made.caveMouth {
			made.caveRoof = int16(made.solidBelow())
		}
		lowest = exact.Min(exact.Min(foot, exact.Mul(made.height, voxelSize)), lowest)
		highest = exact.Max(exact.Mul(made.height+made.overhang, voxelSize), highest)
		highestWater = exact.Max(here.Water, highestWater)
	}
	c.lowestGround = int64(exact.Floor(lowest)) - 1
	c.highestGround = int64(exact.Floor(highest)) + 1
	// One more voxel is for the plants that stand on top.
	c.highest = max(c.highestGround, int64(highestWater)) + 1<<level
}

// footOfFall returns the lowest water beside a point. From afar, the point is water down to there, so that a fall shows.
func (l *paddedLand) footOfFall(index int) float32 {
	foot := l[index].Water
	for _, row := range [...]int{index - paddedSize, index, index + paddedSize} {
		for i := row - 1; i <= row+1; i++ {
			if l[i].IsWet() {
				foot = exact.Min(foot, l[i].Water)
			}
		}
	}
	return foot
}

// describe fills in an empty cell for the land at its centre, all but its cover.
func (c *cell) describe(land *relief.Point, level int) {
	const wobbleScale = 2.5
	c.wobble = int8(exact.Mul(land.Mottle, wobbleScale))
	c.caveMouth = land.CaveMouth

	voxelsPerMetre := 1 / float32(int64(1)<<level)
	c.height = exact.Mul(land.Height, voxelsPerMetre)
	if level <= lastOverhangLevel {
		c.overhang = exact.Mul(land.Overhang, voxelsPerMetre)
	}
	if land.IsWet() {
		c.water = int16(exact.Round(exact.Mul(land.Water, voxelsPerMetre)))
		// However shallow the water and however large the voxels, water must not round to land.
		c.height = min(c.height, float32(c.water-1))
		c.waterDepth = uint8(max(exact.Mul(exact.Sqrt(land.Water-land.Height), 1.2)-1, 0))
	}
}

// addPieces lists the pieces of some sites that reach into the column.
func (c *column) addPieces(k world.Key, sites []*siting.Site) {
	var highest int64
	c.pieces, highest = siting.PiecesIn(k, sites)
	c.highest = max(c.highest, highest)
}
