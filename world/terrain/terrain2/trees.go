package terrain2

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

// maxTreeDensity is how many times as thickly trees stand in the heart of a grove as their biome says.
const maxTreeDensity = 1.45

func treeDensityAt(land *relief.Point) float32 {
	return exact.Mul(exact.Smoothstep(-0.75, 0.35, land.Grove), maxTreeDensity)
}

func canRoot(land *relief.Point) bool {
	return !land.IsWet() && land.Outcrop == 0 && land.Overhang < forest.MaxTreeOverhang && !land.CaveMouth
}

// feltBiome returns the biome whose trees a sapling chooses from. Each tree feels a slightly
// different climate, so that forests on the same soil mingle where they meet.
func (t *tables) feltBiome(s *forest.Sapling, land relief.Point) *biome {
	actual := t.biomeAt(&land)
	land.Warmth += s.Dice.Between(-0.05, 0.05)
	land.Moisture += s.Dice.Between(-0.06, 0.06)
	felt := t.biomeAt(&land)
	if felt.Soil.Block != actual.Soil.Block {
		return actual
	}
	return felt
}

// plantTrees lists the trees that reach into a column. Every column lists the
// trees that it shares with another in the same order, so they overlap alike.
func (g *Generator) plantTrees(c *column, k world.Key, sites []*siting.Site) {
	for _, s := range sites {
		if s.GiantTree != nil {
			c.addGroundTree(*s.GiantTree)
		}
	}
	if k.Level > forest.LastSmallTreeLevel {
		return
	}
	nearby := geometry.AreaOfColumn(k).Grown(forest.SmallTreeReach)

	var onGround []forest.Sapling
	for cell := range nearby.Cells(forest.SmallTreeCell) {
		s := forest.NewSapling(g.seed.CellDice(chance.SaltTree, cell), cell, forest.SmallTreeCell)
		if !nearby.Contains(s.At) {
			continue
		}
		couldGrow := s.Roll < g.tables.maxTreeChance*maxTreeDensity
		if couldGrow && !siting.IsInClearing(s.At, sites) {
			onGround = append(onGround, s)
		}
		for _, is := range c.islands {
			if grown, ok := g.islands.Plant(is, s, g.tables.Island.Trees); ok {
				c.trees = append(c.trees, grown)
			}
		}
	}
	g.plantOnGround(c, onGround)
}

// plantOnGround grows the saplings whose land suits them.
// It asks for the land in two large batches, and for slopes only where a tree would otherwise grow.
func (g *Generator) plantOnGround(c *column, saplings []forest.Sapling) {
	const leastDensity = 0.04
	type rootedSapling struct {
		forest.Sapling
		choices []forest.Choice
		ground  float32
	}
	points := make([]world.Pos, len(saplings))
	for i, s := range saplings {
		points[i] = s.At
	}
	var rooted []rootedSapling
	var eastAndSouth []world.Pos
	for i, land := range g.relief.AtEach(points) {
		if !canRoot(&land) {
			continue
		}
		s := saplings[i]
		choices := g.tables.feltBiome(&s, land).Trees
		s.Roll /= max(treeDensityAt(&land), leastDensity)
		if s.Roll < forest.TotalChance(choices) {
			rooted = append(rooted, rootedSapling{Sapling: s, choices: choices, ground: land.Height})
			eastAndSouth = append(eastAndSouth, s.At.Add(world.Pos{X: 1}), s.At.Add(world.Pos{Z: 1}))
		}
	}

	neighbours := g.relief.AtEach(eastAndSouth)
	for i, s := range rooted {
		riseEast := neighbours[2*i].Height - s.ground
		riseSouth := neighbours[2*i+1].Height - s.ground
		if exact.SumOfSquares(riseEast, riseSouth) > usualCliffSlope*usualCliffSlope {
			continue
		}
		base := world.Pos{X: s.At.X, Y: exact.Round(s.ground), Z: s.At.Z}
		if grown, ok := s.Grow(s.choices, base); ok {
			c.addGroundTree(grown)
		}
	}
}

// addGroundTree adds a tree that counts towards the column's height, as a tree on an island does not.
func (c *column) addGroundTree(t forest.Tree) {
	_, up := t.Reach()
	c.trees = append(c.trees, t)
	c.highest = max(c.highest, t.Base.Y+up)
}
