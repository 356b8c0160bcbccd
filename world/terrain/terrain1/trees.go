package terrain1

import (
	"slices"

	"voxelcade/world"
)

// Small trees and giant trees each stand on a grid that has room for one in each cell. The tables may hold no tree
// that is taller or has a wider crown than these say, so none extends further sideways than the reach.
const (
	smallTreeCell      = 7
	tallestSmallTree   = 26
	widestSmallTree    = 7
	smallTreeReach     = widestSmallTree*5/4 + 3
	lastSmallTreeLevel = 2

	giantTreeCell      = 210
	tallestGiantTree   = 96
	widestGiantTree    = 36
	giantTreeReach     = widestGiantTree*5/4 + 3
	lastGiantTreeLevel = 4
)

// maxTreeOverhang is the deepest overhang on which a tree can still find the ground.
const maxTreeOverhang = 1.5

// tree is one tree, from which its whole shape follows.
type tree struct {
	species *species
	// base is the first block of the trunk.
	base           world.Pos
	height, radius float32
	dice           dice
}

// reach returns how far the tree can extend sideways and upwards.
func (t *tree) reach() (sideways, up int64) { return int64(t.radius*1.25) + 3, int64(t.height) + 2 }

// sapling is a cell of a planting grid, which may get a tree.
type sapling struct {
	at world.Pos
	// roll chooses the species, or that there is no tree.
	roll float32
	dice dice
}

// newSapling rolls for a point in a cell, and for what grows there.
func newSapling(d dice, cell gridCell, cellSize int64) sapling {
	// The last row and column of a cell stay empty, so that no two trunks touch.
	at := d.pointNear(cell.x*cellSize, cell.z*cellSize, cellSize-1)
	roll := d.roll()
	return sapling{at: at, roll: roll, dice: d}
}

func canRoot(land *landPoint) bool {
	return !land.submerged() && land.overhang < maxTreeOverhang && !land.caveMouth
}

// feltBiome returns the biome whose trees the sapling chooses from. Each tree feels a slightly
// different climate, so that forests on the same soil mingle where they meet.
func (s *sapling) feltBiome(t *tables, land landPoint) *biome {
	actual := t.biomeAt(&land)
	land.warmth += s.dice.between(-0.05, 0.05)
	land.moisture += s.dice.between(-0.06, 0.06)
	felt := t.biomeAt(&land)
	if felt.Soil.block != actual.Soil.block {
		return actual
	}
	return felt
}

// grow returns the tree that the sapling's roll chooses, if it chooses one.
func (s sapling) grow(choices []speciesChance, base world.Pos) (tree, bool) {
	for _, choice := range choices {
		s.roll -= choice.Chance
		if s.roll >= 0 {
			continue
		}
		age := s.dice.roll()
		return tree{
			species: choice.species,
			base:    base,
			height:  choice.species.Height.at(age),
			radius:  choice.species.CrownRadius.at(age),
			dice:    s.dice,
		}, true
	}
	return tree{}, false
}

// plantTrees lists the trees that reach into a column. Every column lists the
// trees that it shares with another in the same order, so they overlap alike.
func (g *Generator) plantTrees(c *column, k world.Key, sites []*site) {
	for _, s := range sites {
		if s.giantTree != nil {
			c.addGroundTree(*s.giantTree)
		}
	}
	if k.Level > lastSmallTreeLevel {
		return
	}
	// The area reaches one block further to the east and the south than it need.
	nearby := areaOfColumn(k).grown(smallTreeReach)
	nearby.east++
	nearby.south++

	var onGround []sapling
	for cell := range nearby.cells(smallTreeCell) {
		s := newSapling(g.seed.cellDice(saltTree, cell), cell, smallTreeCell)
		if !nearby.contains(s.at) {
			continue
		}
		couldGrow := s.roll < g.tables.maxTreeChance*maxTreeDensity
		if couldGrow && !isInClearing(s.at, sites) {
			onGround = append(onGround, s)
		}
		for _, is := range c.islands {
			g.plantOnIsland(c, is, s)
		}
	}
	g.plantOnGround(c, onGround)
}

func isInClearing(at world.Pos, sites []*site) bool {
	return slices.ContainsFunc(sites, func(s *site) bool { return within(s.centre, at, s.radius()) })
}

func (g *Generator) plantOnIsland(c *column, is island, s sapling) {
	const leastInland = 0.12
	base, inland := g.islands.surfaceAt(is, s.at.X, s.at.Z)
	if inland <= leastInland || within(is.centre, s.at, shrineGlade) {
		return
	}
	if grown, ok := s.grow(g.tables.Island.Trees, base); ok {
		c.trees = append(c.trees, grown)
	}
}

// plantOnGround grows the saplings whose land suits them.
// It asks for the land in two large batches, and for slopes only where a tree would otherwise grow.
func (g *Generator) plantOnGround(c *column, saplings []sapling) {
	const leastDensity = 0.04
	type rootedSapling struct {
		sapling
		choices []speciesChance
		ground  float32
	}
	points := make([]world.Pos, len(saplings))
	for i, s := range saplings {
		points[i] = s.at
	}
	var rooted []rootedSapling
	var eastAndSouth []world.Pos
	for i, land := range g.relief.atEach(points) {
		if !canRoot(&land) {
			continue
		}
		s := saplings[i]
		choices := s.feltBiome(g.tables, land).Trees
		s.roll /= max(land.treeDensity, leastDensity)
		if s.roll < totalChance(choices) {
			rooted = append(rooted, rootedSapling{sapling: s, choices: choices, ground: land.height})
			eastAndSouth = append(eastAndSouth, s.at.Add(world.Pos{X: 1}), s.at.Add(world.Pos{Z: 1}))
		}
	}

	neighbours := g.relief.atEach(eastAndSouth)
	for i, s := range rooted {
		riseEast := neighbours[2*i].height - s.ground
		riseSouth := neighbours[2*i+1].height - s.ground
		if sumOfSquares(riseEast, riseSouth) > usualCliffSlope*usualCliffSlope {
			continue
		}
		base := world.Pos{X: s.at.X, Y: round(s.ground), Z: s.at.Z}
		if grown, ok := s.grow(s.choices, base); ok {
			c.addGroundTree(grown)
		}
	}
}

// addGroundTree adds a tree that counts towards the column's height, as a tree on an island does not.
func (c *column) addGroundTree(t tree) {
	_, up := t.reach()
	c.trees = append(c.trees, t)
	c.highest = max(c.highest, t.base.Y+up)
}
