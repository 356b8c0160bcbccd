// Package siting finds level ground for ruins, giant trees, shrines and lairs, on hashed grids that every level shares.
package siting

import (
	"iter"

	"voxelcade/world"
	"voxelcade/world/internal/cache"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
)

// Land is what sites need to know of a version's land, as it is before they have levelled it.
type Land interface {
	// SpotsAt returns the ground at some points of the map.
	SpotsAt(points []world.Pos) []Spot
	// FlawAround looks closely at the land round a plot that seems good, and returns how much more roughness that is worth.
	FlawAround(centre world.Pos, clearing int64) float32
	// GiantsFor returns the giant trees that a sapling chooses from, which may be none. It may roll the sapling's dice.
	GiantsFor(s *forest.Sapling) []forest.Choice
}

// Spot is the ground at one point of the map.
type Spot struct {
	Height float32
	Wet    bool
	// Flaw is how many metres of roughness its overhangs, caves and water are worth.
	Flaw float32
	// Style is what is built there.
	Style *masonry.Style
}

// Grid is a division of the map with room for one site in each cell.
type Grid struct {
	cellSize int64
	// overreach is how far a site may extend out of its cell.
	overreach int64
	// lastLevel is the coarsest level that draws its sites.
	lastLevel int
	// place returns the site of a cell, or nil. The map that it is given has only the grids before this one.
	place func(m *Map, cell geometry.Cell) *Site
}

// Clearings returns a grid of sites that have only their level ground. Each must lie inside its cell, which may have none.
func Clearings(cellSize int64, lastLevel int, find func(geometry.Cell) *Site) Grid {
	return Grid{cellSize: cellSize, lastLevel: lastLevel, place: func(_ *Map, cell geometry.Cell) *Site { return find(cell) }}
}

// cachedSites holds the cells of every grid out to its last level, several times over.
const cachedSites = 8192

// Map places the sites of one world.
type Map struct {
	seed  chance.Seed
	land  Land
	plans *masonry.Library

	grids []Grid
	// The X and Z of a key of the cache are a cell, and its Y is the grid.
	cache *cache.Cache[*Site]
}

// NewMap returns the sites of some grids. Those of each grid keep clear of those of the grids before it.
func NewMap(seed chance.Seed, land Land, plans *masonry.Library, grids ...Grid) *Map {
	m := &Map{seed: seed, land: land, plans: plans, grids: grids}
	m.cache = cache.New(cachedSites, m.makeSite)
	return m
}

// makeSite returns the site for a key of the cache, or nil if that cell has none.
func (m *Map) makeSite(k world.Key) *Site {
	earlier := *m
	earlier.grids = m.grids[:k.Y]
	made := m.grids[k.Y].place(&earlier, geometry.Cell{X: k.X, Z: k.Z})
	if made != nil {
		made.bounds = made.findBounds()
	}
	return made
}

// Touching yields the sites that a level draws in an area, always in the same order.
func (m *Map) Touching(wanted geometry.Area, level int) iter.Seq[*Site] {
	return func(yield func(*Site) bool) {
		for number, grid := range m.grids {
			if level > grid.lastLevel {
				continue
			}
			for cell := range wanted.Grown(grid.overreach).Cells(grid.cellSize) {
				s := m.cache.Get(world.Key{X: cell.X, Y: int64(number), Z: cell.Z})
				if s != nil && s.bounds.Overlaps(wanted) && !yield(s) {
					return
				}
			}
		}
	}
}

// IsCrowded reports whether a site has its ground, or the crown of its tree, within a radius of a point.
func (m *Map) IsCrowded(at world.Pos, radius int64) bool {
	for s := range m.Touching(geometry.AreaAround(at, radius), 0) {
		if s.GiantTree != nil || geometry.Within(s.Centre, at, s.Radius()+radius) {
			return true
		}
	}
	return false
}

// Places returns what the plans of the sites mark within a radius of (x, z).
func (m *Map) Places(x, z, radius int64) []terrain.Place {
	var places []terrain.Place
	centre := world.Pos{X: x, Z: z}
	for site := range m.Touching(geometry.AreaAround(centre, radius), 0) {
		for _, piece := range site.PiecesAt(0) {
			for mark := range piece.Placed(piece.Plan.Marks) {
				at := piece.Origin.Add(mark.Lo.Pos())
				if geometry.Within(at, centre, radius) {
					places = append(places, terrain.Place{Kind: mark.PlaceKind, At: at, Entrance: site.entranceOf(piece)})
				}
			}
		}
	}
	return places
}

// Plot is a site that is being considered.
type Plot struct {
	Site
	localStyle *masonry.Style
	// roughness is the most that levelling the plot moves the ground, with more for water, overhangs and caves.
	roughness float32
}

// surveyPlot looks at the ground at a point, and at six points just outside a clearing around it.
func (m *Map) surveyPlot(at world.Pos, clearing int64) Plot {
	const outsideClearing, skirtPerMetreMoved, seemsGood = 4, 1.5, 8
	points := []world.Pos{at}
	for direction := 0; direction < len(geometry.Compass); direction += geometry.SixthTurn {
		points = append(points, geometry.Towards(at, direction, float32(clearing+outsideClearing)))
	}
	spots := m.land.SpotsAt(points)
	at.Y = max(exact.Round(spots[0].Height), lowestSite)

	var mostMoved, worstFlaw float32
	for _, spot := range spots {
		mostMoved = exact.Max(mostMoved, exact.Abs(spot.Height-float32(at.Y)))
		worstFlaw = exact.Max(worstFlaw, spot.Flaw)
	}
	skirt := min(narrowestSkirt+int64(exact.Mul(mostMoved, skirtPerMetreMoved)), widestSkirt)
	roughness := mostMoved + worstFlaw
	if roughness < seemsGood {
		roughness += m.land.FlawAround(at, clearing)
	}
	return Plot{
		Site:       Site{Centre: at, clearing: clearing, skirt: skirt},
		localStyle: spots[0].Style,
		roughness:  roughness,
	}
}
