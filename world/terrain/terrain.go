// Package terrain generates an endless world as a pure function of seed,
// position and level of detail: the same bits on every CPU, in any order.
//
// Climate and relief come from two-dimensional noise and are kept by column.
// Overhangs and caves come from three-dimensional noise on a coarse lattice.
// Trees, sky islands and sites stand on hashed grids that every level shares. A
// site levels its ground, and is built from plans. The sea is at y = 0.
package terrain

import (
	"fmt"

	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/noise"
)

const size = world.ChunkSize

// Version names what a seed generates. A saved world holds only its edits, so once a version is
// released its terrain never changes: other terrain takes a new version, beside this one.
const Version = 1

// Levels is how many levels of detail a Generator can make.
const Levels = 14

// cachedColumns holds the columns of a few rings of chunks, at about 14 kB each.
const cachedColumns = 2048

// Generator makes chunks. It is safe for any number of goroutines.
type Generator struct {
	seed      uint64
	tables    *Tables
	near, far *world.Palette
	fields    fields
	depths    depths
	columns   *cache.Cache[*column]
	sites     *cache.Cache[*site]
}

// OfVersion returns the generator of a saved world. Every released version keeps its case here.
func OfVersion(version int, seed int64, t *Tables, p *world.Palette) (*Generator, error) {
	switch version {
	case 1:
		return New(seed, t, p), nil
	default:
		return nil, fmt.Errorf("its terrain is version %d, which this release does not make", version)
	}
}

// New returns the generator of the current Version for a seed. The tables must have been resolved against p.
func New(seed int64, t *Tables, p *world.Palette) *Generator {
	g := &Generator{seed: uint64(seed), tables: t, near: p, far: p.Distant(), fields: newFields(seed), depths: newDepths(seed)}
	g.columns, g.sites = cache.New(cachedColumns, g.makeColumn), cache.New(cachedSites, g.makeSite)
	return g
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
func (g *Generator) Palette(level int) *world.Palette {
	if level == 0 {
		return g.near
	}
	return g.far
}

// Rock returns the material that stands for buried chunks.
func (g *Generator) Rock() world.Material { return g.tables.Strata[0].Rock.material }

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
	b := builder{Generator: g, key: k, column: c, voxels: new(world.Voxels)}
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
	voxels *world.Voxels
	states []world.Voxel
}
