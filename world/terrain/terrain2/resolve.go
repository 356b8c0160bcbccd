package terrain2

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/forest"
	"voxelcade/world/terrain/terrain2/internal/growth"
)

// resolver follows the names in the tables, and collects every fault that it finds.
type resolver struct {
	*tables
	*canvas.Resolver
}

// resolve looks every name up, checks the tables, and fills in their unexported fields.
func (t *tables) resolve() error {
	if len(t.Biomes) == 0 || len(t.Biomes) > math.MaxUint8 || len(t.Strata) == 0 || len(t.Styles) == 0 {
		return errors.New("a world needs from 1 to 255 biomes, a stratum and a style")
	}
	r := resolver{tables: t, Resolver: &canvas.Resolver{Blocks: t.blocks}}
	r.resolveSea()
	t.ResolveSpecies(r.Resolver, biomesSource, growth.Forms)
	t.ResolvePlans(r.Resolver, placesSource)
	for i := range t.Rocks {
		r.resolveRock(&t.Rocks[i])
	}
	t.ResolveFeatures(r.Resolver, featuresSource)
	r.resolveBiomes()
	t.ResolveStrata(r.Resolver, terrainSource)
	return r.Check.Err()
}

func (r *resolver) resolveSea() {
	r.Check.At(terrainSource, "sea")
	r.Required(&r.Sea.Water)
	r.RequiredList("distant", r.Sea.Distant)
}

// resolveRock lays the beds. They are the same in every world, which folds them in its own way.
func (r *resolver) resolveRock(stone *rock) {
	r.Check.At(biomesSource, "rock "+stone.Name)
	r.RequiredList("beds", stone.Beds)
	stone.Depth = max(stone.Depth, soilDepth)
	d := chance.Seed(0).Dice(saltBeds, 0, 0, 0)
	for y := 0; y < bedCycle && len(stone.Beds) > 0; {
		bed := stone.Beds[d.Below(len(stone.Beds))].Block
		for top := min(y+max(int(stone.Thickness.At(d.Roll())), 1), bedCycle); y < top; y++ {
			stone.byHeight[y] = bed
		}
	}
}

func (r *resolver) resolveBiomes() {
	r.warmestIce = -math.MaxFloat32
	for i := range r.Biomes {
		b := &r.Biomes[i]
		r.resolveBiome(b)
		rule := biomeRule{when: r.resolveConditions(b.When), index: uint8(i)}
		for _, name := range measureNames[slope : basin+1] {
			_, asks := b.When[name]
			r.Check.Require(!asks, "only a cover may ask for "+name)
		}
		if slices.ContainsFunc(b.covers, func(c coverRow) bool { return c.WaterTop.Block != canvas.Air }) {
			r.warmestIce = max(r.warmestIce, b.When["warmth"].OrUnlimited()[1])
		}
		if len(b.In) == 0 {
			b.In = []string{"land"}
		}
		for _, name := range b.In {
			waterway, known := waterwayNames[name]
			r.Check.RequireKnown(known, "waterway", name)
			r.biomeRules[waterway] = append(r.biomeRules[waterway], rule)
		}
		r.maxGiantTreeChance = max(r.maxGiantTreeChance, forest.TotalChance(b.Giants))
	}
	r.resolveBiome(&r.Island)
	for _, rules := range r.biomeRules {
		r.Check.Require(len(rules) > 0, "the land, the sea, rivers and lakes each need a biome")
	}
}

func (r *resolver) resolveBiome(b *biome) {
	r.Check.At(biomesSource, "biome "+b.Name)
	r.Check.Require(b.Top.Name != "" && b.Soil.Name != "", "it needs a top and a soil")
	r.Check.Require(len(b.CoverNames) < math.MaxUint8, "it has too many covers")
	r.resolveCover(&b.coverRow)
	r.ResolveChoices(r.Resolver, b.Giants, forest.TallestGiantTree, forest.WidestGiantTree)
	b.style = cmp.Or(r.OptionalStyle(r.Resolver, b.StyleName), &r.Styles[0])

	rockIndex := slices.IndexFunc(r.Rocks, func(stone rock) bool { return stone.Name == b.RockName })
	r.Check.RequireKnown(rockIndex >= 0, "rock", b.RockName)
	if rockIndex >= 0 {
		b.rock = &r.Rocks[rockIndex]
		b.Cliff = b.rock.Beds
	}

	known := slices.Concat(b.Patches, r.Covers)
	for _, name := range b.CoverNames {
		found := slices.IndexFunc(known, func(c coverRow) bool { return c.Name == name })
		r.Check.RequireKnown(found >= 0, "cover", name)
		if found >= 0 {
			r.addCover(b, known[found])
		}
	}
	b.covers = append(b.covers, b.coverRow)
	for i := range b.covers {
		b.covers[i].index = uint8(i)
	}
}

// addCover gives a biome its copy of a cover, which takes from the biome whatever it leaves out.
func (r *resolver) addCover(b *biome, c coverRow) {
	c.when = r.resolveConditions(c.When)
	c.Top = cmp.Or(c.Top, b.Top)
	c.Soil = cmp.Or(c.Soil, b.Soil)
	c.WaterTop = cmp.Or(c.WaterTop, b.WaterTop)
	if !c.Bare {
		inherit(&c.Plants, b.Plants)
		inherit(&c.Floating, b.Floating)
		inherit(&c.Trees, b.Trees)
		inherit(&c.Undergrowth, b.Undergrowth)
		c.Stalks = cmp.Or(c.Stalks, b.Stalks)
		c.Closed = c.Closed || b.Closed
		if c.Shrubs.Blocks == nil {
			c.Shrubs = b.Shrubs
		}
	}
	r.resolveCover(&c)

	needsBasin := c.When["basin"][0] > 0
	r.Check.Require(needsBasin || c.Top.Block != r.Sea.Water.Block, "water can lie only in a basin")
	b.hasPuddles = b.hasPuddles || needsBasin
	b.covers = append(b.covers, c)
}

// inherit fills in a list that the table has left out. An empty one stays empty.
func inherit[T any](list *[]T, from []T) {
	if *list == nil {
		*list = from
	}
}

func (r *resolver) resolveCover(c *coverRow) {
	r.Optional(&c.Top)
	r.Optional(&c.Soil)
	r.Optional(&c.Face)
	r.Optional(&c.WaterTop)
	r.Optional(&c.Stalks.Ref)
	for i := range c.Shrubs.Blocks {
		r.Required(&c.Shrubs.Blocks[i])
	}
	r.Choices(c.Plants, c.Floating)
	r.ResolveChoices(r.Resolver, c.Trees, forest.TallestSmallTree, forest.WidestSmallTree)
	r.ResolveChoices(r.Resolver, c.Undergrowth, forest.TallestSmallTree, forest.WidestSmallTree)
	c.treeChance = forest.TotalChance(c.Trees)
	for _, choice := range c.Trees {
		if choice.Species != nil {
			const piPerCell = math.Pi / (forest.SmallTreeCell * forest.SmallTreeCell)
			radius := choice.Species.CrownRadius.At(0.5)
			c.crownArea += exact.Mul(choice.Chance*radius*radius, piPerCell)
		}
	}
}
