package terrain2

import (
	"cmp"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain"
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

const startToLair = 200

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

// findStart searches the continent at the origin, and then ever further ones.
func (g *Generator) findStart() world.Pos {
	// No seed is known that needs even the first ring, but the search must end.
	const rings = 4
	for radius := range int64(rings) {
		for _, cell := range geometry.SquareRing(radius) {
			if start, found := g.bestStart(g.startCandidates(g.relief.Continents.Continent(cell))); found {
				return start
			}
		}
	}
	return world.Pos{}
}

// startCandidates returns points on both sides of each reach of a continent's rivers, the most promising first.
func (g *Generator) startCandidates(c *continent.Continent) []startCandidate {
	// Of two views that are alike, the one nearer the origin wins, since the climate is mildest there.
	const lakeBonus, penaltyPerMetre = 5, 1.0 / 3000
	wonders := g.features.WondersNear(c.Area)
	var candidates []startCandidate
	for i := range c.Reaches {
		stations := &c.Reaches[i].Stations
		middle := &stations[continent.Segments/2]
		var region continent.Region
		c.RegionAt(middle.X, middle.Z, &region)
		if region.Rugged > 0.45 || region.Badlands > 0.2 {
			continue
		}
		promise := roughViewScore(c, middle.Point, wonders) + exact.Min(exact.Mul(middle.HalfWidth, 0.3), lakeBonus)
		across := stations[continent.Segments/2+1].Sub(middle.Point).Unit().Across()
		for _, fromWater := range startToWater {
			for _, out := range []float32{middle.HalfWidth + fromWater, -middle.HalfWidth - fromWater} {
				var at world.Pos
				at.X, at.Z = c.Block(continent.Point{X: middle.X + exact.Mul(across.X, out), Z: middle.Z + exact.Mul(across.Z, out)})
				fromOrigin := exact.Sqrt(exact.SumOfSquares(float32(at.X), float32(at.Z)))
				candidates = append(candidates, startCandidate{at: at, promise: promise - exact.Mul(fromOrigin, penaltyPerMetre)})
			}
		}
	}
	sortByPromise(candidates)
	return candidates
}

// bestStart returns the finest view among the first candidates that have everything. It takes them a few at a time,
// and settles for less with each round.
func (g *Generator) bestStart(candidates []startCandidate) (best world.Pos, found bool) {
	const splendidView, patiencePerRound = 11, 1.5
	wanted := float32(splendidView)
	bestScore := float32(-world.Limit)
	for ; len(candidates) > 0 && bestScore < wanted; wanted -= patiencePerRound {
		var shortlist []startCandidate
		shortlist, candidates = g.shortlistStarts(candidates)
		for _, c := range shortlist {
			// Trees can only make a view worse, and the tests that follow are the costly ones.
			if c.promise <= max(bestScore, wanted-splendidView/2) {
				break
			}
			if !g.hasPlacesNear(c.at) || len(g.features.RocksIn(geometry.AreaAround(c.at, 4), 0)) > 0 {
				continue
			}
			trees := g.treesAround(c.at)
			if _, score := g.finestView(c.at, trees); score > bestScore && g.hasTreeNear(c.at, trees) {
				best = c.at
				bestScore = score
				found = true
			}
			if bestScore >= wanted {
				break
			}
		}
	}
	return best, found
}

// shortlistStarts returns the first few candidates whose land will do, the finest view first, and those that it did not try.
func (g *Generator) shortlistStarts(candidates []startCandidate) (shortlist, rest []startCandidate) {
	const wanted = 24
	for ; len(candidates) > 0 && len(shortlist) < wanted; candidates = candidates[1:] {
		if at := candidates[0].at; g.isGentleMeadow(at) && g.hasCaveMouthsNear(at) {
			_, score := g.finestView(at, nil)
			shortlist = append(shortlist, startCandidate{at: at, promise: score})
		}
	}
	sortByPromise(shortlist)
	return shortlist, candidates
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

// isGentleMeadow reports whether a point and all that lies a few steps from it is dry, whole and nearly level.
func (g *Generator) isGentleMeadow(at world.Pos) bool {
	const lowestStart, near, further, steepest = 5, 6, 15, 0.3
	isOpenMeadow := func(land *relief.Point) bool { return canRoot(land) && !land.CaveMouth && g.tables.biomeAt(land).Start }
	here := g.relief.Roughly([]world.Pos{at})[0]
	if here.Height < lowestStart || !isOpenMeadow(&here) {
		return false
	}
	for _, distance := range []float32{near, further} {
		for _, land := range g.ringsAround(at, distance) {
			if !isOpenMeadow(&land) || exact.Abs(land.Height-here.Height) > steepest*distance {
				return false
			}
		}
	}
	return true
}

// hasCaveMouthsNear reports whether tunnels may break through over a fair share of the land around a point.
func (g *Generator) hasCaveMouthsNear(at world.Pos) bool {
	const enough = 5
	mouths := 0
	for _, land := range g.ringsAround(at, startToCaveMouth/3, startToCaveMouth*2/3, startToCaveMouth) {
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

// treesAround returns the trees of the nine columns of chunks around a point. Some may be listed more than once.
func (g *Generator) treesAround(at world.Pos) []forest.Tree {
	var trees []forest.Tree
	for dz := int64(-1); dz <= 1; dz++ {
		for dx := int64(-1); dx <= 1; dx++ {
			trees = append(trees, g.column(at.Key(0).Offset(dx, 0, dz)).trees...)
		}
	}
	return trees
}
