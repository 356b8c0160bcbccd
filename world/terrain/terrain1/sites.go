package terrain1

import (
	"iter"

	"voxelcade/world"
	"voxelcade/world/internal/cache"
)

const (
	// lowestSite is the least height of a site. Lower ground is raised to it.
	lowestSite = seaLevel + 3
	// A site's skirt is the ring over which its level ground meets the land. Rougher land needs a wider one.
	narrowestSkirt = 10
	widestSkirt    = 56
)

// site is a patch of level ground with something on it.
type site struct {
	// centre is the first block above the middle of the level ground.
	centre world.Pos
	// clearing is the radius that is level, and the skirt lies outside it.
	clearing, skirt int64
	// bounds holds all that the site changes.
	bounds area

	pieces    []*piece
	giantTree *tree
	// Only a lair has this. It returns all the pieces, including those underground, which only level 0 needs.
	piecesInFull func() []*piece
}

func (s *site) radius() int64 { return s.clearing + s.skirt }

// piecesAt returns the pieces that a level draws, in the order of drawing.
func (s *site) piecesAt(level int) []*piece {
	if s.piecesInFull != nil && level == 0 {
		return s.piecesInFull()
	}
	return s.pieces
}

// levelLand brings the land at a point towards the site's height. The point is measured from the site's centre.
func (s *site) levelLand(land *landPoint, dx, dz float32) {
	share := smoothstep(float32(s.radius()), float32(s.clearing), sqrt(sumOfSquares(dx, dz)))
	if share > 0 {
		land.height = lerp(land.height, float32(s.centre.Y), share)
		land.overhang = mul(land.overhang, 1-share)
		land.caveMouth = false
		land.treeDensity = 0
	}
}

func (s *site) findBounds() area {
	reach := s.radius()
	if s.giantTree != nil {
		crown, _ := s.giantTree.reach()
		reach = max(reach, crown)
	}
	if s.piecesInFull != nil {
		reach = lairReach
	}
	bounds := areaAround(s.centre, reach)
	for _, p := range s.pieces {
		bounds = bounds.union(areaBetween(p.extent()))
	}
	return bounds
}

// siteGrid is a division of the map with room for one site in each cell.
// The sites of a grid keep clear of those of the grids before it.
type siteGrid int64

const (
	lairGrid siteGrid = iota
	giantTreeGrid
	islandGrid
	ruinGrid
	// Every grid comes before this one, which is no grid.
	allGrids
)

var siteGrids = [allGrids]struct {
	cellSize int64
	// overreach is how far a site may extend out of its cell.
	overreach int64
	// lastLevel is the coarsest level that draws its sites.
	lastLevel int
}{
	lairGrid:      {cellSize: lairCell, lastLevel: 4},
	giantTreeGrid: {cellSize: giantTreeCell, overreach: giantTreeReach, lastLevel: lastGiantTreeLevel},
	islandGrid:    {cellSize: islandCell, overreach: 96, lastLevel: 3},
	ruinGrid:      {cellSize: ruinCell, lastLevel: 3},
}

// cachedSites holds the cells of every grid out to its last level, several times over.
const cachedSites = 8192

// siteMap places the sites of one world.
type siteMap struct {
	seed    worldSeed
	tables  *tables
	relief  *relief
	caves   *caveNoise
	islands *islandMap
	// The X and Z of a key of the cache are a cell, and its Y is the grid.
	cache *cache.Cache[*site]
}

// makeSite returns the site for a key of the cache, or nil if that cell has none.
func (m *siteMap) makeSite(k world.Key) *site {
	cell := gridCell{x: k.X, z: k.Z}
	var made *site
	switch siteGrid(k.Y) {
	case lairGrid:
		made = m.placeLair(cell)
	case giantTreeGrid:
		made = m.placeGiantTree(cell)
	case islandGrid:
		made = m.placeShrine(cell)
	default:
		made = m.placeRuin(cell)
	}
	if made != nil {
		made.bounds = made.findBounds()
	}
	return made
}

// touching yields the sites that a level draws in an area, always in the same order.
// It looks only at the grids that come before the given one.
func (m *siteMap) touching(wanted area, level int, before siteGrid) iter.Seq[*site] {
	return func(yield func(*site) bool) {
		for number, grid := range siteGrids[:before] {
			if level > grid.lastLevel {
				continue
			}
			for cell := range wanted.grown(grid.overreach).cells(grid.cellSize) {
				s := m.cache.Get(world.Key{X: cell.x, Y: int64(number), Z: cell.z})
				if s != nil && s.bounds.overlaps(wanted) && !yield(s) {
					return
				}
			}
		}
	}
}

// isCrowded reports whether a site has its ground, or the crown of its tree, within a radius of a point.
// It looks only at the grids that come before the given one.
func (m *siteMap) isCrowded(at world.Pos, radius int64, before siteGrid) bool {
	for s := range m.touching(areaAround(at, radius), 0, before) {
		if s.giantTree != nil || within(s.centre, at, s.radius()+radius) {
			return true
		}
	}
	return false
}

// levelledLand returns the land at (x, z), as the sites have left it.
func (m *siteMap) levelledLand(x, z int64) landPoint {
	land := m.relief.at(x, z)
	for s := range m.touching(areaAround(world.Pos{X: x, Z: z}, 0), 0, allGrids) {
		s.levelLand(&land, float32(x-s.centre.X), float32(z-s.centre.Z))
	}
	return land
}

// plot is a site that is being considered.
type plot struct {
	site
	localStyle *style
	// roughness is the most that levelling the plot moves the ground, with more for water, overhangs and caves.
	roughness float32
}

// surveyPlot looks at the ground at a point, and at six points just outside a clearing around it.
func (m *siteMap) surveyPlot(at world.Pos, clearing int64) plot {
	const outsideClearing, skirtPerMetreMoved = 4, 1.5
	points := []world.Pos{at}
	for direction := 0; direction < len(compass); direction += sixthTurn {
		points = append(points, towards(at, direction, float32(clearing+outsideClearing)))
	}
	samples := m.relief.atEach(points)
	at.Y = max(round(samples[0].height), lowestSite)

	var mostMoved, worstFlaw float32
	for i := range samples {
		mostMoved = fastMax(mostMoved, abs(samples[i].height-float32(at.Y)))
		worstFlaw = fastMax(worstFlaw, flawOf(&samples[i]))
	}
	skirt := min(narrowestSkirt+int64(mul(mostMoved, skirtPerMetreMoved)), widestSkirt)
	return plot{
		site:       site{centre: at, clearing: clearing, skirt: skirt},
		localStyle: m.tables.biomeAt(&samples[0]).style,
		roughness:  mostMoved + worstFlaw,
	}
}

// flawOf returns how much roughness the overhangs, caves and water at a point are worth.
func flawOf(land *landPoint) float32 {
	const forCaveMouth, forWater = 2, 3
	var penalty float32
	if land.caveMouth {
		penalty += forCaveMouth
	}
	if land.belowSea() {
		penalty += forWater
	}
	return land.overhang + penalty
}
