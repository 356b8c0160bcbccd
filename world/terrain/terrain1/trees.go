package terrain1

import (
	"slices"

	"voxelcade/world"
)

// plantation is a grid with room for one tree in each cell.
type plantation struct {
	salt            salt
	cell            int64   // metres
	tallest, widest float32 // the limits on its trees' height and radius
	lastLevel       int     // the coarsest level that draws them
	stands          func(*Biome) []Stand
}

var (
	smallTrees = plantation{saltTree, 7, 26, 7, 2, func(b *Biome) []Stand { return b.Trees }}
	giantTrees = plantation{saltGiant, grids[giantGrid].cell, 96, 36, grids[giantGrid].lastLevel, func(b *Biome) []Stand { return b.Giants }}
)

// reach returns how far any of its trees can extend sideways, in blocks.
func (p *plantation) reach() int64 { return int64(p.widest*1.25) + 3 }

// commonest returns the greatest chance of a tree in any biome.
func (p *plantation) commonest(t *Tables) (most float32) {
	for i := range t.Biomes {
		most = max(most, total(p.stands(&t.Biomes[i])))
	}
	return most
}

// treeCrag is the deepest overhang on which a tree can still find the ground.
const treeCrag = 1.5

// tree is one tree, from which its shape follows.
type tree struct {
	kind           *Tree
	base           world.Pos // the first block of the trunk
	height, radius float32
	dice           dice
}

// reach returns how far the tree can extend sideways and upwards, in blocks.
func (t *tree) reach() (side, up int64) { return int64(t.radius*1.25) + 3, int64(t.height) + 2 }

// plantTrees lists the trees that reach into a column. Every column lists the
// trees that it shares with another in the same order, so they overlap alike.
func (g *Generator) plantTrees(c *column, k world.Key, sites []*site) {
	for _, s := range sites {
		if s.tree != nil {
			c.stand(*s.tree)
		}
	}
	o, p := k.Origin(), &smallTrees
	if k.Level > p.lastLevel {
		return
	}
	var saplings []sapling
	var places []world.Pos
	most, reach := p.commonest(g.tables), p.reach()
	for cz := floorDiv(o.Z-reach, p.cell); cz <= floorDiv(o.Z+k.Span()+reach, p.cell); cz++ {
		for cx := floorDiv(o.X-reach, p.cell); cx <= floorDiv(o.X+k.Span()+reach, p.cell); cx++ {
			d := g.dice(p.salt, cx, 0, cz)
			x := cx*p.cell + int64(d.below(int(p.cell)-1))
			z := cz*p.cell + int64(d.below(int(p.cell)-1))
			roll := d.roll()
			if x < o.X-reach || x > o.X+k.Span()+reach || z < o.Z-reach || z > o.Z+k.Span()+reach {
				continue
			}
			at := world.Pos{X: x, Z: z}
			if roll < most*1.45 && !slices.ContainsFunc(sites, func(s *site) bool { return within(s.at, at, s.radius()) }) {
				saplings = append(saplings, sapling{roll: roll, dice: d})
				places = append(places, at)
			}
			for _, is := range c.islands {
				if _, top, inland := g.profile(is, float64(x)+0.5, float64(z)+0.5, 1); inland > 0.12 && !within(is.at, at, shrineGlade) {
					if t, ok := sprout(g.tables.Island.Trees, world.Pos{X: x, Y: is.at.Y + int64(floor(top+0.5)), Z: z}, roll, d); ok {
						c.trees = append(c.trees, t)
					}
				}
			}
		}
	}
	g.plantOnGround(c, saplings, places)
}

func total(stands []Stand) (chance float32) {
	for _, s := range stands {
		chance += s.Chance
	}
	return chance
}

// sapling is a cell of a plantation that may get a tree.
type sapling struct {
	roll   float32
	dice   dice
	stands []Stand
	height float32 // of the ground
}

// plantOnGround grows the saplings whose places suit them.
func (g *Generator) plantOnGround(c *column, saplings []sapling, places []world.Pos) {
	var rooted []sapling
	var beside []world.Pos // two for each, to tell the slope
	for i, at := range g.fields.atEach(places) {
		if s := saplings[i]; g.root(&s, &smallTrees, at) {
			rooted, beside = append(rooted, s), append(beside, places[i].Add(world.Pos{X: 1}), places[i].Add(world.Pos{Z: 1}))
		}
	}
	slopes := g.fields.atEach(beside)
	for i, s := range rooted {
		if dx, dz := slopes[2*i].height-s.height, slopes[2*i+1].height-s.height; mul(dx, dx)+mul(dz, dz) > cliffSlope*cliffSlope {
			continue
		}
		if t, ok := sprout(s.stands, beside[2*i].Add(world.Pos{X: -1, Y: int64(floor(s.height + 0.5))}), s.roll, s.dice); ok {
			c.stand(t)
		}
	}
}

// stand adds a tree that grows on the ground.
func (c *column) stand(t tree) {
	_, up := t.reach()
	c.trees = append(c.trees, t)
	c.highest = max(c.highest, int(t.base.Y+up))
}

// root fills in what a sapling may become, and reports whether that is anything.
func (g *Generator) root(s *sapling, p *plantation, at place) bool {
	if at.height < -0.5 || at.crag >= treeCrag || at.mouth {
		return false
	}
	// Each tree feels its own climate, so forests on the same soil mingle where they meet.
	biome := &g.tables.Biomes[g.tables.biomeAt(at)]
	at.warmth += s.dice.within(Span{-0.05, 0.05})
	at.moisture += s.dice.within(Span{-0.06, 0.06})
	if felt := &g.tables.Biomes[g.tables.biomeAt(at)]; felt.Soil == biome.Soil {
		biome = felt
	}
	s.stands = p.stands(biome)
	s.height = at.height
	if p == &smallTrees {
		s.roll /= max(at.grove, 0.04)
	}
	return s.roll < total(s.stands)
}

// sprout returns the tree that the roll picks, if it picks one.
func sprout(stands []Stand, base world.Pos, roll float32, d dice) (tree, bool) {
	for _, s := range stands {
		roll -= s.Chance
		if roll < 0 {
			age := d.roll()
			return tree{s.kind, base, lerp(s.kind.Height[0], s.kind.Height[1], age), lerp(s.kind.Radius[0], s.kind.Radius[1], age), d}, true
		}
	}
	return tree{}, false
}

// growTrees draws the column's trees into the chunk.
func (b *builder) growTrees() {
	o, span := b.key.Origin(), b.key.Span()
	for _, t := range b.column.trees {
		side, up := t.reach()
		at := world.Pos{X: t.base.X - o.X, Y: t.base.Y - o.Y, Z: t.base.Z - o.Z}
		if at.Y+up >= 0 && at.Y-side < span && at.X+side >= 0 && at.X-side < span && at.Z+side >= 0 && at.Z-side < span {
			forms[t.kind.Form](&brush{builder: b, tree: t, at: at})
		}
	}
}
