// Package terrain1 is the first version of the terrain. Saved worlds depend on every bit that it generates,
// so it holds its own tables, and takes nothing from the game but the materials that its blocks are named after.
//
// Climate and relief come from two-dimensional noise and are kept by column.
// Overhangs and caves come from three-dimensional noise on a coarse lattice.
// Trees, sky islands and sites stand on hashed grids that every level shares. A
// site levels its ground, and is built from plans. The sea is at y = 0.
package terrain1

import (
	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/noise"
	"voxelcade/world/terrain"
)

const size = world.ChunkSize

// cachedColumns holds the columns of a few rings of chunks, at about 14 kB each.
const cachedColumns = 2048

// Generator makes chunks. It is safe for any number of goroutines.
type Generator struct {
	seed      uint64
	tables    *Tables
	materials *world.ChunkPalette
	near, far *world.BlockTable
	fields    fields
	depths    depths
	columns   *cache.Cache[*column]
	sites     *cache.Cache[*site]
}

// New returns the generator for a seed. It returns an error if the palette lacks a block that the terrain places.
func New(seed int64, palette *world.BlockTable) (terrain.Generator, error) {
	t := frozenTables()
	materials, err := t.blocks.findMaterials(palette)
	if err != nil {
		return nil, err
	}
	g := &Generator{seed: uint64(seed), tables: t, materials: materials, near: palette, far: palette.Distant()}
	g.fields = newFields(seed)
	g.depths = newDepths(seed)
	g.columns = cache.New(cachedColumns, g.makeColumn)
	g.sites = cache.New(cachedSites, g.makeSite)
	return g, nil
}

// Each use of chance has its own salt, so that no two are correlated.
type salt uint64

const (
	saltTree salt = iota + 1
	saltGiant
	saltIsland
	saltPlant
	saltDrift
	saltLeaf
	saltOre
	saltSpire
	saltBand
	saltSeam
	saltOutcrop
	saltRuin
	saltShrine
	saltLair
	saltVault
	saltMason
	saltBlotch
	saltWear
)

func (g *Generator) dice(s salt, x, y, z int64) dice {
	return dice(noise.Hash(g.seed<<8^g.seed>>56^uint64(s), x, y, z))
}

// Palette returns the palette of the chunks of a level.
func (g *Generator) Palette(level int) *world.BlockTable {
	if level == 0 {
		return g.near
	}
	return g.far
}

// Rock returns the material that stands for buried chunks.
func (g *Generator) Rock() world.Material { return g.materials[g.tables.Strata[0].Rock.material] }

// WaterLevel returns 0, since the sea, the lakes and the rivers all fill the land to that height.
func (g *Generator) WaterLevel(_, _ int64) int64 { return 0 }

// Ground returns the height of the land at (x, z), leaving out overhangs, caves, trees, buildings and islands.
func (g *Generator) Ground(x, z int64) int64 { return int64(floor(g.land(x, z).height + 0.5)) }

// Biome returns the name of the biome at (x, z).
func (g *Generator) Biome(x, z int64) string {
	return g.tables.Biomes[g.tables.biomeAt(g.land(x, z))].Name
}

// Roof returns the Y of the highest level-0 chunk that holds ground, sea, trees or buildings in k's column.
func (g *Generator) Roof(k world.Key) int64 { return int64(g.column(k).highest) >> world.ChunkShift }

func (g *Generator) column(k world.Key) *column {
	k.Y = 0
	return g.columns.Get(k)
}

// Survey says what k and the finer chunks inside it may hold.
func (g *Generator) Survey(k world.Key) world.Content {
	c, bottom := g.column(k), k.Origin().Y
	top := bottom + k.Span()
	// A coarse column can miss what lies between its samples.
	var above, below int64 = 0, 6
	if k.Level > 0 {
		above = 3<<k.Level + maxCrag
		below = below + 3<<k.Level
		if k.Level > smallTrees.lastLevel {
			above += int64(smallTrees.tallest)
		}
		if k.Level > giantTrees.lastLevel {
			above += int64(giantTrees.tallest)
		}
	}
	switch {
	case top <= int64(c.lowest)-below:
		return world.Buried
	case bottom > int64(c.highest)+above && !c.islandsBetween(bottom, top):
		return world.Void
	}
	return world.Mixed
}

// Chunk generates the voxels at k.
func (g *Generator) Chunk(k world.Key) *world.Chunk {
	c, bottom := g.column(k), k.Origin().Y
	top := bottom + k.Span()
	ground := bottom <= int64(c.highest)
	islands := c.islandsBetween(bottom, top)
	if !ground && !islands {
		return nil
	}
	if k.Level > 0 && top <= int64(c.lowest)-4<<k.Level {
		return world.Uniform(g.far, g.Rock())
	}
	b := builder{Generator: g, key: k, column: c, voxels: new(blockVoxels)}
	caves := k.Level == 0 && bottom < int64(c.highestGround)
	if ground {
		b.fillGround()
		if caves {
			b.addOres()
			b.addSeam()
			b.carveCaves()
		}
	}
	if islands {
		b.fillIslands()
	}
	b.growTrees()
	if !b.buildPieces() && caves {
		b.addVault()
	}
	return b.finish()
}

// builder is one chunk in the making.
type builder struct {
	*Generator
	key    world.Key
	column *column
	voxels *blockVoxels
	states []world.Voxel
}
