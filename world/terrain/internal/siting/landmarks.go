package siting

import (
	"cmp"
	"math"
	"slices"

	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/masonry"
	"voxelcade/world/terrain/internal/skyisland"
)

// ruinCell is the width of a cell of the grid that has room for one ruin in each.
const ruinCell = 272

// unfitPenalty is added to the roughness of a plot that is to be taken only if there is no other.
const unfitPenalty = 1000

// candidate is a point that a site might be placed at, and the land there.
type candidate struct {
	at   world.Pos
	land Spot
}

// rollCandidates returns some random points of a cell, which are at least inset blocks from its edges.
func (m *Map) rollCandidates(d *chance.Dice, count int, cell geometry.Cell, cellSize, inset int64) []candidate {
	points := make([]world.Pos, count)
	for i := range points {
		points[i] = d.PointInCell(cell, cellSize, inset)
	}
	candidates := make([]candidate, count)
	for i, land := range m.land.SpotsAt(points) {
		candidates[i] = candidate{at: points[i], land: land}
	}
	return candidates
}

// Ruins has a ruin on most cells of dry land.
func Ruins() Grid {
	return Grid{cellSize: ruinCell, lastLevel: 3, place: (*Map).placeRuin}
}

// placeRuin sets a ruin on the highest of a few spots that is nearly level, where it shows from afar.
func (m *Map) placeRuin(cell geometry.Cell) *Site {
	const spots, maxRoughness = 10, 5.5
	const inset = masonry.WidestClearing + 2*narrowestSkirt
	d := m.seed.CellDice(chance.SaltRuin, cell)
	candidates := m.rollCandidates(&d, spots, cell, ruinCell, inset)
	planRoll := d.Roll()
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.land.Height, a.land.Height) })
	for _, spot := range candidates {
		if spot.land.Wet {
			return nil
		}
		suitable := spot.land.Style.Ruins
		ruin := suitable[int(planRoll*float32(len(suitable)))]
		ground := m.surveyPlot(spot.at, ruin.Clearing)
		if ground.roughness < maxRoughness && !m.IsCrowded(spot.at, ground.Radius()) {
			quarterTurns := d.QuarterTurns()
			ground.pieces = []*masonry.Piece{masonry.NewPiece(ruin, ground.localStyle, ground.Centre, quarterTurns, &d)}
			return &ground.Site
		}
	}
	return nil
}

// GiantTrees has the giant trees.
func GiantTrees() Grid {
	return Grid{
		cellSize:  forest.GiantTreeCell,
		overreach: forest.GiantTreeReach,
		lastLevel: forest.LastGiantTreeLevel,
		place:     (*Map).placeGiantTree,
	}
}

// placeGiantTree may grow a giant tree, with a tree house and a hoard in it.
func (m *Map) placeGiantTree(cell geometry.Cell) *Site {
	const maxRoughness = 8
	s := forest.NewSapling(m.seed.CellDice(chance.SaltGiantTree, cell), cell, forest.GiantTreeCell)
	// The house takes its own copy of the dice, and the tree goes on with the sapling's.
	houseDice := s.Dice
	choices := m.land.GiantsFor(&s)
	if s.Roll >= forest.TotalChance(choices) {
		return nil
	}
	housePlan := m.plans.PickPlan(masonry.UseGiantTree, &houseDice)
	ground := m.surveyPlot(s.At, housePlan.Clearing)
	if ground.roughness >= maxRoughness || m.IsCrowded(s.At, forest.GiantTreeReach) {
		return nil
	}
	giant, grown := s.Grow(choices, ground.Centre)
	if !grown {
		return nil
	}
	quarterTurns := houseDice.QuarterTurns()
	house := masonry.NewPiece(housePlan, ground.localStyle, ground.Centre, quarterTurns, &houseDice)
	house.Stretch = exact.Clamp(treeHouseStretch(&giant), 0, housePlan.Stretch)
	ground.GiantTree = &giant
	ground.pieces = []*masonry.Piece{house}
	return &ground.Site
}

// treeHouseStretch returns the stretch that keeps a house just under the lowest bough of a giant tree.
func treeHouseStretch(giant *forest.Tree) int {
	const shortestGiant, risePerMetreOfTree = 44, 0.3
	return exact.Floor(exact.Mul(giant.Height-shortestGiant, risePerMetreOfTree))
}

// Shrines has a shrine and a wind stone for each sky island.
func Shrines(islands *skyisland.Map) Grid {
	place := func(m *Map, cell geometry.Cell) *Site { return m.placeShrine(islands, cell) }
	return Grid{cellSize: skyisland.CellSize, overreach: 96, lastLevel: 3, place: place}
}

// placeShrine builds the shrine of a cell's sky island, and on the ground the wind stone that leads there.
func (m *Map) placeShrine(islands *skyisland.Map, cell geometry.Cell) *Site {
	is, found := islands.InCell(cell, cell.Area(skyisland.CellSize))
	if !found {
		return nil
	}
	d := m.seed.CellDice(chance.SaltShrine, cell)
	stonePlan := m.plans.PickPlan(masonry.UseWindStone, &d)
	firstDirection := d.Below(len(geometry.Compass))
	ground := m.findWindStonePlot(islands, is, stonePlan.Clearing, firstDirection)

	shrinePlan := m.plans.PickPlan(masonry.UseShrine, &d)
	summit, _ := islands.SurfaceAt(is, is.Centre.X, is.Centre.Z)
	shrineTurns := d.QuarterTurns()
	shrine := masonry.NewPiece(shrinePlan, ground.localStyle, summit, shrineTurns, &d)
	shrine.OnIsland = true
	shrine.Doorstep, _ = islands.SurfaceAt(is, shrine.Doorstep.X, shrine.Doorstep.Z)

	stoneTurns := d.QuarterTurns()
	stone := masonry.NewPiece(stonePlan, ground.localStyle, ground.Centre, stoneTurns, &d)
	ground.pieces = []*masonry.Piece{shrine, stone}
	return &ground.Site
}

// findWindStonePlot goes round the ground off an island's coast, and returns the first good plot or else the best.
func (m *Map) findWindStonePlot(islands *skyisland.Map, is skyisland.Island, clearing int64, firstDirection int) Plot {
	const offshore, updraftHeight, goodRoughness = 20, 600, 3
	best := Plot{roughness: math.MaxFloat32}
	for direction := firstDirection; direction < firstDirection+len(geometry.Compass); direction++ {
		distance := islands.DistanceToCoast(is, direction) + offshore
		ground := m.surveyPlot(geometry.Towards(is.Centre, direction, distance), clearing)
		shortfall := is.Centre.Y - ground.Centre.Y - updraftHeight
		ground.roughness += float32(max(shortfall, 0))
		if m.IsCrowded(ground.Centre, ground.Radius()) || islands.BlocksGlider(is, ground.Centre) {
			ground.roughness += unfitPenalty
		}
		if ground.roughness < best.roughness {
			best = ground
		}
		if best.roughness < goodRoughness {
			break
		}
	}
	return best
}
