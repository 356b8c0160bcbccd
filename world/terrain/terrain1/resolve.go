package terrain1

import (
	"errors"
	"math"

	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/forest"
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
	t.ResolveSpecies(r.Resolver, terrainSource, treeForms)
	t.ResolvePlans(r.Resolver, placesSource)
	r.resolveBiomes()
	t.ResolveStrata(r.Resolver, terrainSource)
	return r.Check.Err()
}

func (r *resolver) resolveSea() {
	r.Check.At(terrainSource, "sea")
	r.Required(&r.Sea.Water)
	r.RequiredList("distant", r.Sea.Distant)
}

func (r *resolver) resolveBiomes() {
	for i := range r.Biomes {
		b := &r.Biomes[i]
		r.resolveBiome(b)
		r.climates = append(r.climates, climate{
			Height:   b.Height.OrUnlimited(),
			Warmth:   b.Warmth.OrUnlimited(),
			Moisture: b.Moisture.OrUnlimited(),
			Mesa:     b.Mesa,
		})
		r.maxTreeChance = max(r.maxTreeChance, forest.TotalChance(b.Trees))
		r.maxGiantTreeChance = max(r.maxGiantTreeChance, forest.TotalChance(b.Giants))
	}
	r.resolveBiome(&r.Island)
}

func (r *resolver) resolveBiome(b *biome) {
	r.Check.At(terrainSource, "biome "+b.Name)
	r.Required(&b.Top)
	r.Required(&b.Soil)
	r.Optional(&b.Patch)
	r.Optional(&b.WaterTop)
	r.RequiredList("cliff", b.Cliff)
	r.Choices(b.Plants, b.Floating)
	r.ResolveChoices(r.Resolver, b.Trees, forest.TallestSmallTree, forest.WidestSmallTree)
	r.ResolveChoices(r.Resolver, b.Giants, forest.TallestGiantTree, forest.WidestGiantTree)
	b.style = r.OptionalStyle(r.Resolver, b.StyleName)
	if b.style == nil {
		b.style = &r.Styles[0]
	}
	if b.Steepest == 0 {
		b.Steepest = usualCliffSlope
	}
	for i, choice := range b.Trees {
		if choice.Species == nil {
			continue
		}
		if i == 0 {
			b.canopy = choice.Species.Leaves.Block
		}
		const pi = 3.14
		radius := choice.Species.CrownRadius.At(0.5)
		b.treeCover += choice.Chance * pi * radius * radius / (forest.SmallTreeCell * forest.SmallTreeCell)
	}
}
