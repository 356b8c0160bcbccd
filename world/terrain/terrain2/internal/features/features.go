// Package features places what stands on the land of terrain 2 and is no tree or building: boulders, formations of rock,
// wonders and wrecks. It also has the pools and streams of caves.
//
// Each sort has a grid with room for one in each cell, and a list of kinds in features.toml. A kind names a form,
// which is a function that rolls dice and adds shapes to a sculpt.Model.
package features

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/relief"
	"voxelcade/world/terrain/terrain2/internal/sculpt"
)

// These tell this package's uses of chance apart.
const (
	saltBoulder = chance.SaltOfAVersion + 48 + iota
	saltFormation
	saltWonder
	saltWreck
	saltStream
	saltStreamWall
	saltPool
)

// Each cache holds the cells that the levels which draw its sort reach, more than once over.
const (
	cachedFormations = 16384
	cachedWonders    = 32
	cachedWrecks     = 256
	cachedStreams    = 256
)

// Land is what features need to know beyond the relief.
type Land interface {
	// CoverAt returns the block at each height of the cliffs of the biome at a point, and the biome's top block.
	CoverAt(land *relief.Point) (beds func(y int64) canvas.Block, top canvas.Ref)
	// IsCrowded reports whether a site lies within a radius of a point.
	IsCrowded(at world.Pos, radius int64) bool
	// RockAt returns the rock of the stratum at a height.
	RockAt(y int64) canvas.Block
}

// Map places the features of one world.
type Map struct {
	seed   chance.Seed
	tables *Tables
	relief *relief.Relief
	land   Land
	grains *sculpt.Grains

	// The X and Z of a key are a cell of the grid. A cell with nothing in it holds nil.
	formations *cache.Cache[*Rock]
	wonders    *cache.Cache[[]*Wonder]
	wrecks     *cache.Cache[*sunken]
	streams    *cache.Cache[[]*stream]
}

// NewMap returns the features of a seed.
func NewMap(seed chance.Seed, t *Tables, r *relief.Relief, land Land) *Map {
	m := &Map{seed: seed, tables: t, relief: r, land: land, grains: sculpt.NewGrains(seed)}
	m.formations = cacheOfCells(cachedFormations, m.placeFormation)
	m.wonders = cacheOfCells(cachedWonders, m.placeWonders)
	m.wrecks = cacheOfCells(cachedWrecks, m.placeWreck)
	m.streams = cacheOfCells(cachedStreams, m.placeStreams)
	return m
}

func cacheOfCells[V any](size int, place func(geometry.Cell) V) *cache.Cache[V] {
	return cache.New(size, func(k world.Key) V { return place(geometry.Cell{X: k.X, Z: k.Z}) })
}

func keyOf(cell geometry.Cell) world.Key { return world.Key{X: cell.X, Z: cell.Z} }

// Column is the features that reach into one column of chunks.
type Column struct {
	// Highest is the top of its rocks and wrecks, and Deepest the bottom of the hollows that they open.
	Highest, Deepest int64

	// These are in the order of drawing. Like a sky island, a wonder does not count towards the column's height.
	grounded, wonders []*sculpt.Part
	streams           []*stream
	level             int
}

// In returns the features of k's column.
func (m *Map) In(k world.Key) Column {
	c := Column{Highest: -world.Limit, Deepest: world.Limit, level: k.Level}
	covered := geometry.AreaOfColumn(k)
	for _, r := range m.RocksIn(covered, k.Level) {
		c.addGrounded(r.Model, covered)
	}
	m.addWrecks(&c, covered)
	m.addWonders(&c, covered)
	if k.Level == 0 {
		c.streams = m.streamsIn(covered)
	}
	return c
}

// ClearGlades removes the trees that stand too close to a formation from those of k's column.
func (m *Map) ClearGlades(k world.Key, trees []forest.Tree) []forest.Tree {
	if k.Level > forest.LastSmallTreeLevel {
		return trees
	}
	// A tree that is far above the formation is on a sky island, or on a cliff.
	const highestInGlade = 100
	for cell := range geometry.AreaOfColumn(k).Grown(forest.SmallTreeReach + 2*largestFormation).Cells(formationCell) {
		if r := m.formations.Get(keyOf(cell)); r != nil && r.glade > 0 {
			trees = slices.DeleteFunc(trees, func(t forest.Tree) bool {
				return geometry.Within(t.Base, r.Origin, r.glade) && t.Base.Y < r.Origin.Y+highestInGlade
			})
		}
	}
	return trees
}

func (c *Column) isReachedBy(part *sculpt.Part, covered geometry.Area) bool {
	return geometry.AreaBetween(part.Extent(c.level)).Overlaps(covered)
}

func (c *Column) addGrounded(model *sculpt.Model, covered geometry.Area) {
	for _, part := range model.Parts {
		if !c.isReachedBy(part, covered) {
			continue
		}
		c.grounded = append(c.grounded, part)
		c.Highest = max(c.Highest, part.Hi.Y)
		if part.Digs {
			c.Deepest = min(c.Deepest, part.Lo.Y)
		}
	}
}

// HasWonderBetween reports whether a part of a wonder may lie between two heights, at the column's level or a finer one.
func (c *Column) HasWonderBetween(bottom, top int64) bool {
	for _, part := range c.wonders {
		if lo, hi := part.Extent(c.level); hi.Y >= bottom && lo.Y < top {
			return true
		}
	}
	return false
}

// Draw draws a column's features into one of its chunks, whose caves must have been carved. It reports whether any reaches it.
func (m *Map) Draw(chunk *canvas.Canvas, c *Column, surface sculpt.Surface) (reached bool) {
	for _, s := range c.streams {
		reached = m.drawStream(chunk, s) || reached
	}
	reached = sculpt.Draw(chunk, c.grounded, m.grains, surface) || reached
	return sculpt.Draw(chunk, c.wonders, m.grains, surface) || reached
}

// Places returns the wonders, volcanoes and wrecks within a radius of (x, z).
func (m *Map) Places(x, z, radius int64) []terrain.Place {
	centre := world.Pos{X: x, Z: z}
	wanted := geometry.AreaAround(centre, radius)
	var places []terrain.Place
	add := func(place terrain.Place) {
		if geometry.Within(place.At, centre, radius) {
			places = append(places, place)
		}
	}
	for _, w := range m.WondersNear(wanted) {
		add(w.built().place)
	}
	for _, cell := range continent.CellsIn(wanted) {
		if crater, found := m.craterIn(cell, wanted); found {
			add(crater)
		}
	}
	for cell := range wanted.Cells(wreckCell) {
		if s := m.wrecks.Get(keyOf(cell)); s != nil {
			add(s.place)
		}
	}
	return places
}

// craterIn returns a place on the floor of the crater of a continent's volcano, if it has one near an area.
func (m *Map) craterIn(cell geometry.Cell, wanted geometry.Area) (terrain.Place, bool) {
	const step, steps, stepsFromLava = 4, 48, 4
	layout := m.relief.Continents.Layout(cell)
	var middle world.Pos
	middle.X, middle.Z = layout.Block(layout.Volcano)
	if !layout.HasVolcano || !wanted.Grown(step*steps).Contains(middle) {
		return terrain.Place{}, false
	}
	line := make([]world.Pos, steps)
	for i := range line {
		line[i] = middle.Add(world.Pos{X: int64(i * step)})
	}
	land := m.relief.AtEach(line)
	chosen := 0
	for i := range steps - stepsFromLava {
		if land[i].Lava {
			chosen = i + stepsFromLava
		}
	}
	at := standingOn(line[chosen], &land[chosen])
	return terrain.Place{Kind: terrain.Volcano, At: at, Entrance: at}, true
}
