package terrain1

import (
	"cmp"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
)

// These are the furthest that each thing lies from a start.
const (
	startToTree      = 60
	startToCaveMouth = 240
	startToRuin      = 300
	startToAltar     = 580
)

// startCandidate is a point where a world might begin, and how fine its view would be if there were no trees.
type startCandidate struct {
	at        world.Pos
	viewScore float32
}

// Start returns a place to begin: open, dry ground near the origin, with a view,
// and with a tree, a ruin, the mouths of caves and an altar within reach.
func (g *Generator) Start() (x, z int64) {
	// Finding a candidate's trees is costly, so only this many are compared with their trees in the way.
	const finalists = 6
	candidates := g.startCandidates()
	if len(candidates) == 0 {
		return 0, 0
	}
	slices.SortStableFunc(candidates, func(a, b startCandidate) int { return cmp.Compare(b.viewScore, a.viewScore) })

	// If no candidate has everything within reach, the one with the finest view will do.
	best := candidates[0].at
	bestScore := float32(-world.Limit)
	compared := 0
	for _, c := range candidates {
		if !g.hasPlacesNear(c.at) {
			continue
		}
		trees := g.treesAround(c.at)
		if !g.hasTreeNear(c.at, trees) {
			continue
		}
		if _, score := g.finestView(c.at, trees); score > bestScore {
			best = c.at
			bestScore = score
		}
		compared++
		if compared == finalists {
			break
		}
	}
	return best.X, best.Z
}

// startCandidates searches a grid in square rings, outwards from the origin, until it has found enough good ground.
func (g *Generator) startCandidates() []startCandidate {
	const spacing, enough, lowestStart = 128, 200, 4
	var candidates []startCandidate
	for radius := int64(0); len(candidates) < enough && radius*spacing < world.Limit; radius++ {
		for _, cell := range geometry.SquareRing(radius) {
			at := world.Pos{X: cell.X * spacing, Z: cell.Z * spacing}
			land := g.relief.at(at.X, at.Z)
			if land.height < lowestStart || land.overhang > 0 || land.caveMouth || !g.tables.biomeAt(&land).Start {
				continue
			}
			_, score := g.finestView(at, nil)
			candidates = append(candidates, startCandidate{at: at, viewScore: score})
		}
	}
	return candidates
}

// hasPlacesNear reports whether a point has caves, a ruin and an altar within reach, and is not itself on a site.
func (g *Generator) hasPlacesNear(at world.Pos) bool {
	return g.hasCaveMouthsNear(at) &&
		!g.sites.IsCrowded(at, startToTree/2) &&
		g.hasPlaceWithin(at, terrain.Ruin, startToRuin) &&
		g.hasPlaceWithin(at, terrain.Altar, startToAltar)
}

func (g *Generator) hasPlaceWithin(at world.Pos, kind terrain.PlaceKind, radius int64) bool {
	return slices.ContainsFunc(g.Places(at.X, at.Z, radius), func(p terrain.Place) bool { return p.Kind == kind })
}

// hasCaveMouthsNear reports whether tunnels may break through over a fair share of the land around a point.
func (g *Generator) hasCaveMouthsNear(at world.Pos) bool {
	const rings, enough = 3, 4
	var points []world.Pos
	for ring := 1; ring <= rings; ring++ {
		for direction := range geometry.Compass {
			points = append(points, geometry.Towards(at, direction, float32(ring*startToCaveMouth/rings)))
		}
	}
	mouths := 0
	for _, land := range g.relief.atEach(points) {
		if land.caveMouth {
			mouths++
		}
	}
	return mouths >= enough
}

// hasTreeNear reports whether any of some trees is near a point, and not far above it on an island.
func (g *Generator) hasTreeNear(at world.Pos, trees []forest.Tree) bool {
	highest := g.Ground(at.X, at.Z) + startToTree
	return slices.ContainsFunc(trees, func(t forest.Tree) bool { return geometry.Within(t.Base, at, startToTree) && t.Base.Y < highest })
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
