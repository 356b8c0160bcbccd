package terrain2

import (
	"voxelcade/world"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/siting"
	"voxelcade/world/terrain/terrain2/internal/relief"
)

const (
	// maxTreeDensity is how many times as thickly trees stand in the heart of a grove as their table says.
	maxTreeDensity = 1.45
	// leastTreeDensity is the same for a glade.
	leastTreeDensity = 0.1
)

// vigourIn returns the share of its height that a tree reaches. Trees dwindle towards the tree line.
func vigourIn(h *habitat) float32 {
	return 0.55 + exact.Mul(exact.Smoothstep(-0.92, -0.6, h[summer]), 0.45)
}

// treeDensityIn returns how many times as thickly trees stand as the table says.
func (c *coverRow) treeDensityIn(h *habitat) float32 {
	if c.Closed {
		return 1
	}
	return exact.Lerp(leastTreeDensity, maxTreeDensity, exact.Smoothstep(-0.8, 0.3, h[grove]))
}

// standRoll chooses the species that prevails at a point. It is spread about evenly from 0 to 1.
func standRoll(land *relief.Point) float32 {
	return exact.Smoothstep(-1.15, 1.15, exact.Mul(land.Mottle, 0.8)+exact.Mul(land.Grove, 0.3))
}

// speciesRoll chooses the species of one tree, which is often that of its stand.
func speciesRoll(land *relief.Point, d *chance.Dice) float32 {
	const ofItsStand = 0.5
	own := d.Roll()
	if d.Roll() < ofItsStand {
		return standRoll(land)
	}
	return own
}

// canRoot reports whether a point is dry, whole ground.
func canRoot(land *relief.Point) bool {
	return !land.IsWet() && land.Outcrop == 0 && land.Overhang < forest.MaxTreeOverhang && !land.CaveMouth
}

// isFirm reports whether a small tree would find the ground at a point of the map.
func (g *Generator) isFirm(at world.Pos, land *relief.Point) bool {
	return land.Overhang < forest.MaxTreeOverhang && (!land.CaveMouth || !g.isNearTunnel(at, land))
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
	covered := geometry.AreaOfColumn(k)
	nearby := covered.Grown(forest.SmallTreeReach)

	var onGround []forest.Sapling
	for cell := range nearby.Cells(forest.SmallTreeCell) {
		s := forest.NewSapling(g.seed.CellDice(chance.SaltTree, cell), cell, forest.SmallTreeCell)
		if !nearby.Contains(s.At) {
			continue
		}
		// Only level 0 has undergrowth. At the others, the column's own covers rule out most of what stands in it.
		isRuledOut := k.Level > 0 && s.Roll >= c.treeChance*maxTreeDensity && covered.Contains(s.At)
		if !isRuledOut && !siting.IsInClearing(s.At, sites) {
			onGround = append(onGround, s)
		}
		for _, is := range c.islands {
			if grown, ok := g.islands.Plant(is, s, g.tables.Island.Trees); ok {
				c.trees = append(c.trees, grown)
			}
		}
	}
	g.plantOnGround(c, k.Level, onGround)
}

// plot is the place of one sapling.
type plot struct {
	forest.Sapling
	land    *relief.Point
	habitat habitat
	biome   *biome
}

// plantOnGround grows the saplings whose land suits them.
// It asks for the land in two large batches, and for slopes only where something would grow on the level.
func (g *Generator) plantOnGround(c *column, level int, saplings []forest.Sapling) {
	points := make([]world.Pos, len(saplings))
	for i, s := range saplings {
		points[i] = s.At
	}
	lands := g.relief.Roughly(points)
	grains := g.grainsAt(points)
	var plots []plot
	var eastAndSouth []world.Pos
	for i, s := range saplings {
		p := plot{Sapling: s, land: &lands[i]}
		p.habitat.measure(p.land, grains[i])
		p.habitat.measureSlope(0, 0)
		p.biome = &g.tables.Biomes[g.tables.biomeIndexIn(p.land.Waterway, &p.habitat)]
		if _, grows := p.grow(level); grows && g.isFirm(s.At, p.land) {
			plots = append(plots, p)
			eastAndSouth = append(eastAndSouth, s.At.Add(world.Pos{X: 1}), s.At.Add(world.Pos{Z: 1}))
		}
	}

	neighbours := g.relief.Roughly(eastAndSouth)
	for i := range plots {
		p := &plots[i]
		p.habitat.measureSlope(neighbours[2*i].Height-p.land.Height, neighbours[2*i+1].Height-p.land.Height)
		if grown, grows := p.grow(level); grows {
			c.addGroundTree(grown)
		}
	}
}

func (g *Generator) grainsAt(columns []world.Pos) []grain {
	grains := make([]grain, len(columns))
	points := field.Batch{VoxelSize: 1}
	for first := 0; first < len(columns); first += field.MaxBatch {
		points.Count = 0
		for _, p := range columns[first:min(first+field.MaxBatch, len(columns))] {
			points.AddBlock(p.X, p.Z)
		}
		g.grain.sample(&points, grains[first:])
	}
	return grains
}

// grow returns the tree or the undergrowth that the plot's cover gives it, if there is any that shows at a level.
func (p *plot) grow(level int) (forest.Tree, bool) {
	row := p.biome.coverIn(&p.habitat)
	s := p.Sapling
	base := world.Pos{X: s.At.X, Y: exact.Round(p.land.Height), Z: s.At.Z}
	if s.Roll < row.treeChance*row.treeDensityIn(&p.habitat) {
		choice := forest.Pick(row.Trees, speciesRoll(p.land, &s.Dice))
		tree := s.GrowInto(choice, base)
		tree.Scale(vigourIn(&p.habitat))
		return tree, true
	}
	if level > 0 {
		return forest.Tree{}, false
	}
	s.Roll = s.Dice.Roll()
	tree, grows := s.Grow(row.Undergrowth, base)
	if grows && p.land.IsWet() {
		// It stays under water.
		tree.Scale(exact.Min((p.land.Water-float32(base.Y)-1)/tree.Height, 1))
	}
	return tree, grows && tree.Height >= 1
}

// addGroundTree adds a tree that counts towards the column's height, as a tree on an island does not.
func (c *column) addGroundTree(t forest.Tree) {
	_, up := t.Reach()
	c.trees = append(c.trees, t)
	c.highest = max(c.highest, t.Base.Y+up)
}
