// Package terrain1 is the first version of the terrain. Saved worlds depend on every bit that it generates,
// so it holds its own tables, and takes nothing from the game but the materials that its blocks are named after.
//
// It shares the packages in ../internal with later versions, so no change to those may alter what it makes.
//
// Climate and relief come from two-dimensional noise (relief.go), and are kept for each column of chunks
// (column.go). Overhangs and caves come from three-dimensional noise on a coarse lattice. Trees, sky islands and
// sites stand on hashed grids that every level of detail shares. A site levels its ground, and is built from plans.
// chunk.go lists the steps that fill a chunk.
//
// A block is a metre wide. Lengths are in metres unless they are said to be in voxels or layers, which at
// level n are 2^n metres.
package terrain1

import (
	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/internal/skyisland"
	"voxelcade/world/terrain/internal/underground"
)

// seaLevel is the y of the first block above the sea. Lakes and rivers are land that dips below it too.
const seaLevel = 0

// cachedColumns holds the columns of a few rings of chunks, at about 16 kB each.
const cachedColumns = 2048

// Generator is the terrain.Generator of version 1, and that interface describes what each method promises.
type Generator struct {
	seed      chance.Seed
	tables    *tables
	materials *world.ChunkPalette

	nearBlocks, farBlocks *world.BlockTable

	relief    *relief
	overhangs field.Squashed
	caves     *underground.Caves
	islands   *skyisland.Map
	sites     *siting.Map
	columns   *cache.Cache[*column]
}

// New returns the generator for a seed. It returns an error if the game lacks a block that the terrain places.
func New(seed int64, gameBlocks *world.BlockTable) (terrain.Generator, error) {
	materials, err := frozenTables().blocks.FindMaterials(1, gameBlocks)
	if err != nil {
		return nil, err
	}
	g := &Generator{
		seed:       chance.Seed(seed),
		tables:     frozenTables(),
		materials:  materials,
		nearBlocks: gameBlocks,
		farBlocks:  gameBlocks.Distant(),
	}
	g.relief = newRelief(g.seed)
	g.overhangs = field.Squashed{Noise: g.seed.NumberedNoise(0), Wavelength: 34, Squash: 1.5}
	g.caves = underground.NewCaves(g.seed, &g.tables.Geology)
	g.islands = &skyisland.Map{
		Seed:      g.seed,
		LastLevel: 8,
		GroundAt:  func(x, z int64) float32 { return g.relief.at(x, z).height },
		Coast:     g.relief.islandCoast,
		Spikes:    g.relief.mottle,
	}
	grids := []siting.Grid{siting.Lairs(g.caves), siting.GiantTrees(), siting.Shrines(g.islands), siting.Ruins()}
	g.sites = siting.NewMap(g.seed, siteLand{g}, &g.tables.Library, grids...)
	g.columns = cache.New(cachedColumns, g.makeColumn)
	return g, nil
}

// Chunk generates the voxels at k.
func (g *Generator) Chunk(k world.Key) *world.Chunk {
	// A coarse chunk that lies this many of its voxels under the lowest ground is all rock.
	const solidDepth = 4
	column := g.column(k)
	bottom := k.Origin().Y
	top := bottom + k.Span()
	if bottom > column.highest && !skyisland.AnyBetween(column.islands, bottom, top) {
		return nil
	}
	if k.Level > 0 && top <= column.lowestGround-solidDepth<<k.Level {
		return world.Uniform(g.farBlocks, g.Rock())
	}
	return g.buildChunk(k, column)
}

// Survey says what k and the finer chunks inside it may hold.
func (g *Generator) Survey(k world.Key) world.Occupancy {
	column := g.column(k)
	bottom := k.Origin().Y
	top := bottom + k.Span()
	above, below := surveySlack(k.Level)
	if top <= column.lowestGround-below {
		return world.Underground
	}
	if bottom > column.highest+above && !skyisland.AnyBetween(column.islands, bottom, top) {
		return world.Empty
	}
	return world.Mixed
}

// surveySlack returns how far the finest terrain may reach above and below what a column of some level found.
// A coarse column misses what lies between its samples, and the trees that are too small for it.
func surveySlack(level int) (above, below int64) {
	const surfaceDepth, missedVoxels = 6, 3
	if level == 0 {
		return 0, surfaceDepth
	}
	above = missedVoxels<<level + maxOverhang
	if level > forest.LastSmallTreeLevel {
		above += forest.TallestSmallTree
	}
	if level > forest.LastGiantTreeLevel {
		above += forest.TallestGiantTree
	}
	return above, surfaceDepth + missedVoxels<<level
}

// Roof returns the Y of the highest level-0 chunk that holds ground, sea, trees or buildings in k's column.
func (g *Generator) Roof(k world.Key) int64 { return g.column(k).highest >> world.ChunkShift }

// Blocks returns the table of blocks for the chunks of a level.
func (g *Generator) Blocks(level int) *world.BlockTable {
	if level == 0 {
		return g.nearBlocks
	}
	return g.farBlocks
}

// Version returns 1.
func (g *Generator) Version() int { return 1 }

// Rock returns the material that stands for buried chunks.
func (g *Generator) Rock() world.Material { return g.materials[g.tables.TopRock()] }

// Ground returns the height of the land at (x, z), leaving out overhangs, caves, trees, buildings and islands.
func (g *Generator) Ground(x, z int64) int64 { return exact.Round(g.levelledLand(x, z).height) }

// WaterLevel returns the level of the sea, which is also that of every lake and river.
func (g *Generator) WaterLevel(_, _ int64) int64 { return seaLevel }

// Current returns no motion, since all the water lies level.
func (g *Generator) Current(_, _ int64) terrain.Current { return terrain.Current{} }

// Climate returns the usual weather at (x, z).
func (g *Generator) Climate(x, z int64) terrain.Climate {
	return terrain.Climate{
		Warmth:   g.relief.warmth.SumAt(float64(x), float64(z), 1),
		Lapse:    1.0 / lapseHeight,
		Moisture: g.relief.moisture.SumAt(float64(x), float64(z), 1),
	}
}

// Biome returns the name of the biome at (x, z).
func (g *Generator) Biome(x, z int64) string {
	land := g.levelledLand(x, z)
	return g.tables.biomeAt(&land).Name
}

// Stratum returns the layer of the underground at a height.
func (g *Generator) Stratum(y int64) terrain.Stratum { return g.tables.StratumAt(y).Summary() }

// Places returns the places within a radius of (x, z), at any height.
func (g *Generator) Places(x, z, radius int64, kinds ...terrain.PlaceKind) []terrain.Place {
	return terrain.OnlyOfKinds(g.sites.Places(x, z, radius), kinds)
}

// column returns the column that k lies in, at k's level.
func (g *Generator) column(k world.Key) *column {
	k.Y = 0
	return g.columns.Get(k)
}
