package terrain2

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/skyisland"
	"voxelcade/world/terrain/internal/underground"
)

// chunkBuilder is one chunk in the making.
type chunkBuilder struct {
	*canvas.Canvas
	tables *tables
	column *column
}

// buildChunk runs every step of generation. Each may replace what the steps before it made.
func (g *Generator) buildChunk(k world.Key, column *column) *world.Chunk {
	b := &chunkBuilder{Canvas: canvas.New(g.seed, g.tables.blocks, k), tables: g.tables, column: column}
	bottom := b.Origin.Y
	hasCaves := k.Level == 0 && bottom < column.highestGround

	if bottom <= column.highest {
		b.fillGround(g.overhangs)
	}
	var ground underground.Overburden
	if hasCaves {
		column.describeOverburden(&ground)
		g.caves.Carve(b.Canvas, &ground)
	}
	if skyisland.AnyBetween(column.islands, bottom, bottom+k.Span()) {
		biome := &g.tables.Island
		cover := skyisland.Cover{Top: biome.Top.Block, Soil: biome.Soil.Block, Cliff: biome.Cliff, Plants: biome.Plants}
		g.islands.Fill(b.Canvas, column.islands, &cover)
	}
	forest.Draw(b.Canvas, column.trees)
	hasFeatures := g.features.Draw(b.Canvas, &column.features, column.surfaceOf)
	hasBuildings := masonry.BuildPieces(b.Canvas, column.pieces, g.tables.RockAt)
	if hasCaves && !hasBuildings && !hasFeatures {
		hasVault := g.caves.AddVaultOrPeril(b.Canvas, &ground, &g.tables.Library)
		if !hasVault {
			g.features.AddPool(b.Canvas, &ground)
		}
	}
	return b.Finish(g.materials, g.Blocks(k.Level))
}

// surfaceOf returns the first layer above a cell's ground, and the first above any water on it.
func (c *column) surfaceOf(cellIndex int) (ground, water int64) {
	return exact.Round(c.cells[cellIndex].height), int64(c.cells[cellIndex].water)
}

// describeOverburden tells the caves about the ground above them.
func (c *column) describeOverburden(ground *underground.Overburden) {
	ground.Lowest = c.lowestGround
	for i := range c.cells {
		cell := &c.cells[i]
		ground.Cells[i] = underground.OverburdenCell{SolidBelow: int64(cell.caveRoof), Wobble: cell.wobble, CaveMouth: cell.caveMouth}
	}
}
