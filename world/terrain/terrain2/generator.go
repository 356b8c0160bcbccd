// Package terrain2 is the second version of the terrain: eroded continents, with water that runs downhill.
// Saved worlds depend on every bit that it generates, so it holds its own tables.
//
// Package continent erodes the land and routes its rivers, and package relief adds all that is finer. A column of chunks
// samples that once (column.go), and chooses what covers it (biomes.go). Caves, trees, islands and buildings come from the
// packages that the versions share, and rocks, wonders and wrecks from package features. chunk.go lists the steps that fill a chunk.
//
// Lengths are in metres unless they are said to be in voxels or layers, which at level n are 2^n metres.
package terrain2

import (
	"slices"
	"sync"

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
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/features"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

// cachedColumns holds the columns of a few rings of chunks, at about 20 kB each.
const cachedColumns = 2048

// Generator is the terrain.Generator of version 2, and that interface describes what each method promises.
type Generator struct {
	seed      chance.Seed
	tables    *tables
	materials *world.ChunkPalette

	nearBlocks, farBlocks *world.BlockTable

	relief    *relief.Relief
	overhangs field.Squashed
	grain     grainNoise
	caves     *underground.Caves
	islands   *skyisland.Map
	sites     *siting.Map
	features  *features.Map
	columns   *cache.Cache[*column]
	start     func() world.Pos
}

// New returns the generator for a seed. It returns an error if the game lacks a block that the terrain places.
func New(seed int64, gameBlocks *world.BlockTable) (terrain.Generator, error) {
	g := &Generator{seed: chance.Seed(seed), tables: frozenTables(), nearBlocks: gameBlocks, farBlocks: gameBlocks.Distant()}
	var err error
	g.materials, err = g.tables.blocks.FindMaterials(g.Version(), gameBlocks)
	if err != nil {
		return nil, err
	}
	g.relief = relief.New(g.seed)
	g.overhangs = field.Squashed{Noise: g.seed.NumberedNoise(0), Wavelength: 26, Squash: 1.8}
	g.grain = newGrainNoise(g.seed)
	g.caves = underground.NewCaves(g.seed, &g.tables.Geology)
	g.islands = &skyisland.Map{
		Seed:     g.seed,
		GroundAt: g.groundUnderIsland,
		Coast:    g.relief.IslandCoast,
		Spikes:   g.relief.Mottle,
		// Finding the ground under an island erodes its continent, which coarser levels must not do.
		LastLevel: 7,
	}
	g.features = features.NewMap(g.seed, &g.tables.Tables, g.relief, featureLand{g})
	g.sites = g.newSites()
	g.start = sync.OnceValue(g.findStart)
	g.columns = cache.New(cachedColumns, g.makeColumn)
	return g, nil
}

// Version returns 2.
func (g *Generator) Version() int { return 2 }

// Chunk generates the voxels at k.
func (g *Generator) Chunk(k world.Key) *world.Chunk {
	// A coarse chunk that lies this many of its voxels under the lowest ground is all rock.
	const solidDepth = 4
	column := g.column(k)
	bottom := k.Origin().Y
	switch {
	case column.isEmptyFrom(bottom, k.Span(), 0):
		return nil
	case k.Level > 0 && bottom+k.Span() <= column.lowestGround-solidDepth<<k.Level:
		return world.Uniform(g.farBlocks, g.Rock())
	default:
		return g.buildChunk(k, column)
	}
}

// Survey says what k and the finer chunks inside it may hold.
func (g *Generator) Survey(k world.Key) world.Occupancy {
	column := g.column(k)
	bottom := k.Origin().Y
	above, below := surveySlack(k.Level)
	switch {
	case bottom+k.Span() <= column.lowestGround-below:
		return world.Underground
	case column.isEmptyFrom(bottom, k.Span(), above):
		return world.Empty
	default:
		return world.Mixed
	}
}

// surveySlack returns how far the finest terrain may reach above and below what a column of some level found.
// A coarse column misses what lies between its samples, and the trees that are too small for it.
func surveySlack(level int) (above, below int64) {
	const surfaceDepth, missedVoxels = 6, 3
	if level == 0 {
		return 0, surfaceDepth
	}
	missed := missedVoxels<<level + int64(relief.MaxOverhang)
	above = missed
	if level > forest.LastSmallTreeLevel {
		above += forest.TallestSmallTree
	}
	if level > forest.LastGiantTreeLevel {
		above += forest.TallestGiantTree
	}
	return above, surfaceDepth + missed
}

// Roof returns the Y of the highest level-0 chunk that holds ground, water, trees or buildings in k's column.
func (g *Generator) Roof(k world.Key) int64 { return g.column(k).highest >> world.ChunkShift }

// Blocks returns the table of blocks for the chunks of a level.
func (g *Generator) Blocks(level int) *world.BlockTable {
	if level == 0 {
		return g.nearBlocks
	}
	return g.farBlocks
}

// Rock returns the material that stands for buried chunks.
func (g *Generator) Rock() world.Material { return g.materials[g.tables.TopRock()] }

// Ground returns the height of the land at (x, z), leaving out overhangs, caves, puddles, trees, buildings and islands.
func (g *Generator) Ground(x, z int64) int64 { return exact.Round(g.levelledLand(x, z).Height) }

// WaterLevel returns that of the river or the lake at (x, z), or else that of the sea.
func (g *Generator) WaterLevel(x, z int64) int64 { return int64(g.relief.At(x, z).Water) }

// Current returns how the river at (x, z) moves.
func (g *Generator) Current(x, z int64) terrain.Current { return g.relief.Current(x, z) }

// Climate returns the usual weather at (x, z).
func (g *Generator) Climate(x, z int64) terrain.Climate {
	warmth, moisture := g.relief.Climate(x, z)
	return terrain.Climate{Warmth: warmth, Lapse: continent.Lapse, Moisture: moisture}
}

// Biome returns the name of the biome at (x, z).
func (g *Generator) Biome(x, z int64) string {
	land := g.levelledLand(x, z)
	return g.tables.biomeAt(&land).Name
}

// Stratum returns the layer of the underground at a height.
func (g *Generator) Stratum(y int64) terrain.Stratum { return g.tables.StratumAt(y).Summary() }

// These kinds of place come from the features and from the relief. All the others are marks in the plans of sites.
var (
	featureKinds = []terrain.PlaceKind{terrain.Wonder, terrain.Volcano, terrain.Wreck, terrain.SunkenShrine}
	waterKinds   = []terrain.PlaceKind{terrain.Lake, terrain.Waterfall}
)

// Places returns the places within a radius of (x, z), at any height. It asks only what can have the kinds that are wanted.
func (g *Generator) Places(x, z, radius int64, kinds ...terrain.PlaceKind) []terrain.Place {
	isFeature := func(kind terrain.PlaceKind) bool { return slices.Contains(featureKinds, kind) }
	isWater := func(kind terrain.PlaceKind) bool { return slices.Contains(waterKinds, kind) }
	isSite := func(kind terrain.PlaceKind) bool { return !isFeature(kind) && !isWater(kind) }
	wantsAll := len(kinds) == 0

	var places []terrain.Place
	if wantsAll || slices.ContainsFunc(kinds, isSite) {
		places = g.sites.Places(x, z, radius)
	}
	if wantsAll || slices.ContainsFunc(kinds, isFeature) {
		places = append(places, g.features.Places(x, z, radius)...)
	}
	if wantsAll || slices.ContainsFunc(kinds, isWater) {
		places = append(places, g.relief.WaterPlaces(x, z, radius)...)
	}
	return terrain.OnlyOfKinds(places, kinds)
}

// column returns the column that k lies in, at k's level.
func (g *Generator) column(k world.Key) *column {
	k.Y = 0
	return g.columns.Get(k)
}
