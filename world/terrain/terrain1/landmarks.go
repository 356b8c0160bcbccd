package terrain1

import (
	"cmp"
	"math"
	"slices"

	"voxelcade/world"
)

// ruinCell is the width of a cell of the grid that has room for one ruin in each.
const ruinCell = 272

// unfitPenalty is added to the roughness of a plot that is to be taken only if there is no other.
const unfitPenalty = 1000

// candidate is a point that a site might be placed at, and the land there.
type candidate struct {
	at   world.Pos
	land landPoint
}

// rollCandidates returns some random points of a cell, which are at least inset blocks from its edges.
func (m *siteMap) rollCandidates(d *dice, count int, cell gridCell, cellSize, inset int64) []candidate {
	points := make([]world.Pos, count)
	for i := range points {
		points[i] = d.pointInCell(cell, cellSize, inset)
	}
	candidates := make([]candidate, count)
	for i, land := range m.relief.atEach(points) {
		candidates[i] = candidate{at: points[i], land: land}
	}
	return candidates
}

// placeRuin sets a ruin on the highest of a few spots that is nearly level, where it shows from afar.
func (m *siteMap) placeRuin(cell gridCell) *site {
	const spots, maxRoughness = 10, 5.5
	const inset = widestClearing + 2*narrowestSkirt
	d := m.seed.cellDice(saltRuin, cell)
	candidates := m.rollCandidates(&d, spots, cell, ruinCell, inset)
	planRoll := d.roll()
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.land.height, a.land.height) })
	for _, spot := range candidates {
		if spot.land.belowSea() {
			return nil
		}
		suitable := m.tables.biomeAt(&spot.land).style.ruins
		ruin := suitable[int(planRoll*float32(len(suitable)))]
		ground := m.surveyPlot(spot.at, ruin.Clearing)
		if ground.roughness < maxRoughness && !m.isCrowded(spot.at, ground.radius(), ruinGrid) {
			quarterTurns := d.quarterTurns()
			ground.pieces = []*piece{newPiece(ruin, ground.localStyle, ground.centre, quarterTurns, &d)}
			return &ground.site
		}
	}
	return nil
}

// placeGiantTree may grow a giant tree, with a tree house and a hoard in it.
func (m *siteMap) placeGiantTree(cell gridCell) *site {
	const maxRoughness = 8
	s := newSapling(m.seed.cellDice(saltGiantTree, cell), cell, giantTreeCell)
	if s.roll >= m.tables.maxGiantTreeChance {
		return nil
	}
	// The house takes its own copy of the dice, and the tree goes on with the sapling's.
	houseDice := s.dice
	land := m.relief.at(s.at.X, s.at.Z)
	if !canRoot(&land) {
		return nil
	}
	choices := s.feltBiome(m.tables, land).Giants
	if s.roll >= totalChance(choices) {
		return nil
	}
	housePlan := m.tables.pickPlan(useGiantTree, &houseDice)
	ground := m.surveyPlot(s.at, housePlan.Clearing)
	if ground.roughness >= maxRoughness || m.isCrowded(s.at, giantTreeReach, giantTreeGrid) {
		return nil
	}
	giant, grown := s.grow(choices, ground.centre)
	if !grown {
		return nil
	}
	quarterTurns := houseDice.quarterTurns()
	house := newPiece(housePlan, ground.localStyle, ground.centre, quarterTurns, &houseDice)
	house.stretch = clamp(treeHouseStretch(&giant), 0, housePlan.Stretch)
	ground.giantTree = &giant
	ground.pieces = []*piece{house}
	return &ground.site
}

// treeHouseStretch returns the stretch that keeps a house just under the lowest bough of a giant tree.
func treeHouseStretch(giant *tree) int {
	const shortestGiant, risePerMetreOfTree = 44, 0.3
	return floor(mul(giant.height-shortestGiant, risePerMetreOfTree))
}

// placeShrine builds the shrine of a cell's sky island, and on the ground the wind stone that leads there.
func (m *siteMap) placeShrine(cell gridCell) *site {
	is, found := m.islands.inCell(cell, cell.area(islandCell))
	if !found {
		return nil
	}
	d := m.seed.cellDice(saltShrine, cell)
	stonePlan := m.tables.pickPlan(useWindStone, &d)
	firstDirection := d.below(len(compass))
	ground := m.findWindStonePlot(is, stonePlan.Clearing, firstDirection)

	shrinePlan := m.tables.pickPlan(useShrine, &d)
	summit, _ := m.islands.surfaceAt(is, is.centre.X, is.centre.Z)
	shrineTurns := d.quarterTurns()
	shrine := newPiece(shrinePlan, ground.localStyle, summit, shrineTurns, &d)
	shrine.onIsland = true

	stoneTurns := d.quarterTurns()
	stone := newPiece(stonePlan, ground.localStyle, ground.centre, stoneTurns, &d)
	ground.pieces = []*piece{shrine, stone}
	return &ground.site
}

// findWindStonePlot goes round the ground off an island's coast, and returns the first good plot or else the best.
func (m *siteMap) findWindStonePlot(is island, clearing int64, firstDirection int) plot {
	const offshore, updraftHeight, goodRoughness = 20, 600, 3
	best := plot{roughness: math.MaxFloat32}
	for direction := firstDirection; direction < firstDirection+len(compass); direction++ {
		distance := m.islands.distanceToCoast(is, direction) + offshore
		ground := m.surveyPlot(towards(is.centre, direction, distance), clearing)
		shortfall := is.centre.Y - ground.centre.Y - updraftHeight
		ground.roughness += float32(max(shortfall, 0))
		if m.isCrowded(ground.centre, ground.radius(), islandGrid) || m.islands.blocksGlider(is, ground.centre) {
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
