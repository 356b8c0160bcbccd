package terrain2

import (
	"cmp"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

// These are the furthest that each thing lies from a start.
const (
	startToTree      = 60
	startToCaveMouth = 240
	startToRuin      = 300
	startToAltar     = 580
)

// A start lies this far from the edge of a river or a lake, and at least startToLair from a lair.
var startToWater = [...]float32{26, 42, 62}

const (
	startToLair = 200
	// lowestStart keeps it off beaches and marshes.
	lowestStart = 4
)

// startCandidate is a point where a world might begin, and a guess at how fine its view is.
type startCandidate struct {
	at      world.Pos
	promise float32
}

// Start returns a place to begin: level meadow beside fresh water, with a view,
// and with a tree, a ruin, the mouths of caves and an altar within reach.
func (g *Generator) Start() (x, z int64) {
	start := g.start()
	return start.X, start.Z
}

// findStart searches the continent at the origin, and then ever further ones. Each step of the search
// costs more than the last and looks at fewer points: river banks, meadows, views, and then places and trees.
func (g *Generator) findStart() world.Pos {
	// No seed is known that needs more than the first ring, but the search must end.
	const rings = 4
	for radius := range int64(rings) {
		for _, cell := range geometry.SquareRing(radius) {
			c := g.relief.Continents.Continent(cell)
			for banks := g.promisingBanks(c); len(banks) > 0; {
				var meadows []startCandidate
				meadows, banks = g.meadowsBeside(c, banks)
				if start, found := g.bestStart(g.shortlistStarts(meadows)); found {
					return start
				}
			}
		}
	}
	return world.Pos{}
}

// bank is the middle of a reach of a river, and a guess at how fine the view is from beside it.
type bank struct {
	reach   *continent.Reach
	promise float32
}

// promisingBanks returns the reaches of a continent whose climate may have meadows, the most promising first.
func (g *Generator) promisingBanks(c *continent.Continent) []bank {
	// Of two views that are alike, the one nearer the origin wins, since the climate is mildest there.
	const lakeBonus, penaltyPerMetre = 4, 1.0 / 3000
	// No sky island floats over the highlands, and no sea is near.
	const highlandPenalty, lowland, highland = 6, 70, 150
	wonders := g.features.WondersNear(c.Area)
	var banks []bank
	for i := range c.Reaches {
		middle := &c.Reaches[i].Stations[continent.Segments/2]
		if !g.mayBeMeadow(c, middle) {
			continue
		}
		x, z := c.Block(middle.Point)
		fromOrigin := exact.Sqrt(exact.SumOfSquares(float32(x), float32(z)))
		promise := roughViewScore(c, middle.Point, wonders) + exact.Min(exact.Mul(middle.HalfWidth, 0.25), lakeBonus)
		promise -= exact.Mul(exact.Smoothstep(lowland, highland, middle.Level), highlandPenalty)
		banks = append(banks, bank{reach: &c.Reaches[i], promise: promise - exact.Mul(fromOrigin, penaltyPerMetre)})
	}
	slices.SortStableFunc(banks, func(a, b bank) int { return cmp.Compare(b.promise, a.promise) })
	return banks
}

// mayBeMeadow judges the land beside a station by its climate alone, which the finer noises move a little either way.
func (g *Generator) mayBeMeadow(c *continent.Continent, station *continent.Station) bool {
	const aboveWater, leeway = 6, 0.05
	land := relief.Point{Height: station.Level + aboveWater, FromWater: continent.BankWidth}
	c.RegionAt(station.X, station.Z, &land.Region)
	land.Warmth -= exact.Mul(land.Height, continent.Lapse)
	land.Moisture -= leeway
	isMeadowIfDrier := g.tables.biomeAt(&land).Start
	land.Moisture += 2 * leeway
	return isMeadowIfDrier || g.tables.biomeAt(&land).Start
}

// meadowsBeside returns the points of open meadow beside the first of some banks, the most promising first, and the other banks.
func (g *Generator) meadowsBeside(c *continent.Continent, banks []bank) (meadows []startCandidate, rest []bank) {
	// A start that lies some metres above the water looks down on it, and out over what is beyond.
	const wanted, bestHeight, heightBonus = 500, 10, 5
	for ; len(banks) > 0 && len(meadows) < wanted; banks = banks[1:] {
		middle := &banks[0].reach.Stations[continent.Segments/2]
		across := banks[0].reach.Stations[continent.Segments/2+1].Sub(middle.Point).Unit().Across()
		var points []world.Pos
		for _, fromWater := range startToWater {
			for _, out := range []float32{middle.HalfWidth + fromWater, -middle.HalfWidth - fromWater} {
				x, z := c.Block(continent.Point{X: middle.X + exact.Mul(across.X, out), Z: middle.Z + exact.Mul(across.Z, out)})
				points = append(points, world.Pos{X: x, Z: z})
			}
		}
		for i, land := range g.relief.Roughly(points) {
			if land.Height >= lowestStart && g.isOpenMeadow(&land) {
				bonus := exact.Mul(exact.Smoothstep(0, bestHeight, land.Height-middle.Level), heightBonus)
				meadows = append(meadows, startCandidate{at: points[i], promise: banks[0].promise + bonus})
			}
		}
	}
	sortByPromise(meadows)
	return meadows, banks
}

// shortlistStarts returns the first few candidates that are safe and have caves near, the finest view first.
func (g *Generator) shortlistStarts(candidates []startCandidate) (shortlist []startCandidate) {
	const wanted = 28
	for _, c := range candidates {
		if !g.isGentle(c.at) || !g.hasCaveMouthsNear(c.at) {
			continue
		}
		_, c.promise = g.finestView(c.at, nil)
		shortlist = append(shortlist, c)
		if len(shortlist) == wanted {
			break
		}
	}
	sortByPromise(shortlist)
	return shortlist
}

// bestStart returns the finest view, with its trees in the way, among the first few of a shortlist that have everything.
func (g *Generator) bestStart(shortlist []startCandidate) (best world.Pos, found bool) {
	const finalists = 3
	bestScore := float32(-world.Limit)
	compared := 0
	for _, c := range shortlist {
		// Trees can only make a view worse.
		if compared == finalists || c.promise <= bestScore {
			break
		}
		if !g.hasPlacesNear(c.at) || !g.isOpenGround(c.at) {
			continue
		}
		trees := g.treesAround(c.at)
		if !g.hasTreeNear(c.at, trees) {
			continue
		}
		compared++
		if _, score := g.finestView(c.at, trees); score > bestScore {
			best = c.at
			bestScore = score
		}
	}
	return best, compared > 0
}

func sortByPromise(candidates []startCandidate) {
	slices.SortStableFunc(candidates, func(a, b startCandidate) int { return cmp.Compare(b.promise, a.promise) })
}

// ringsAround returns the land in each direction of the compass, at some distances from a point.
func (g *Generator) ringsAround(at world.Pos, distances ...float32) []relief.Point {
	var points []world.Pos
	for _, distance := range distances {
		for direction := range geometry.Compass {
			points = append(points, geometry.Towards(at, direction, distance))
		}
	}
	return g.relief.Roughly(points)
}

func (g *Generator) isOpenMeadow(land *relief.Point) bool {
	return canRoot(land) && !land.CaveMouth && g.tables.biomeAt(land).Start
}

// isGentle reports whether all that lies a few steps from a point is dry, whole and nearly level.
func (g *Generator) isGentle(at world.Pos) bool {
	const near, further, steepest = 6, 14, 0.28
	height := g.relief.Roughly([]world.Pos{at})[0].Height
	for _, distance := range []float32{near, further} {
		for _, land := range g.ringsAround(at, distance) {
			if !canRoot(&land) || land.CaveMouth || exact.Abs(land.Height-height) > steepest*distance {
				return false
			}
		}
	}
	return true
}

// hasCaveMouthsNear reports whether tunnels may break through over a fair share of the land around a point.
func (g *Generator) hasCaveMouthsNear(at world.Pos) bool {
	const enough = 3
	mouths := 0
	for _, land := range g.ringsAround(at, startToCaveMouth/2, startToCaveMouth) {
		if land.CaveMouth {
			mouths++
		}
	}
	return mouths >= enough
}

// hasPlacesNear reports whether a point has a ruin and an altar within reach, and is neither on a site nor near a lair.
func (g *Generator) hasPlacesNear(at world.Pos) bool {
	has := func(kind terrain.PlaceKind, radius int64) bool {
		return slices.ContainsFunc(g.sites.Places(at.X, at.Z, radius), func(p terrain.Place) bool { return p.Kind == kind })
	}
	return !g.sites.IsCrowded(at, startToTree/2) &&
		!has(terrain.Monument, startToLair) &&
		has(terrain.Ruin, startToRuin) &&
		has(terrain.Altar, startToAltar)
}

// isOpenGround reports whether no rock or shrub stands within a few steps of a point.
func (g *Generator) isOpenGround(at world.Pos) bool {
	const fromRocks, fromShrubs = 9, 5
	if len(g.features.RocksIn(geometry.AreaAround(at, fromRocks), 0)) > 0 {
		return false
	}
	reach := world.Pos{X: fromShrubs, Z: fromShrubs}
	for p := range world.Between(at.Sub(reach), at.Add(reach)) {
		if g.column(p.Key(0)).cells[p.Index()%canvas.LayerSize].growth != canvas.Air {
			return false
		}
	}
	return true
}

// hasTreeNear reports whether any of some trees is near a point and not on an island, and none stands over it.
func (g *Generator) hasTreeNear(at world.Pos, trees []forest.Tree) bool {
	const shortestWithWood, elbowRoom = 5, 6
	highest := g.Ground(at.X, at.Z) + startToTree
	isNear := func(t forest.Tree) bool {
		return t.Height >= shortestWithWood && geometry.Within(t.Base, at, startToTree) && t.Base.Y < highest
	}
	isInTheWay := func(t forest.Tree) bool { return geometry.Within(t.Base, at, elbowRoom) }
	return slices.ContainsFunc(trees, isNear) && !slices.ContainsFunc(trees, isInTheWay)
}

// treesAround returns the trees of the four columns of chunks that are nearest to a point. Some may be listed more than once.
func (g *Generator) treesAround(at world.Pos) []forest.Tree {
	const half = world.ChunkSize / 2
	first := at.Sub(world.Pos{X: half, Z: half}).Key(0)
	var trees []forest.Tree
	for i := range int64(4) {
		trees = append(trees, g.column(first.Offset(i%2, 0, i/2)).trees...)
	}
	return trees
}
