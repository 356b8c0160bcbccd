package terrain1

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"voxelcade/world/table"
)

// resolver follows the names in the tables, and collects every fault that it finds.
type resolver struct {
	*tables
	speciesByName map[string]*species
	stylesByName  map[string]*style
	plansByName   map[string]*plan

	check table.Checker
}

// resolve looks every name up, checks the tables, and fills in their unexported fields.
func (t *tables) resolve() error {
	if len(t.Biomes) == 0 || len(t.Biomes) > math.MaxUint8 || len(t.Strata) == 0 || len(t.Styles) == 0 {
		return errors.New("a world needs from 1 to 255 biomes, a stratum and a style")
	}
	r := resolver{
		tables:        t,
		speciesByName: map[string]*species{},
		stylesByName:  map[string]*style{},
		plansByName:   map[string]*plan{},
	}
	r.resolveSingleBlocks()
	r.resolveSpecies()
	r.resolveStyles()
	r.resolvePlans()
	r.resolveRuins()
	r.resolveBiomes()
	r.resolveStrata()
	return r.check.Err()
}

func (r *resolver) requiredBlock(ref *blockRef) {
	found, known := r.blocks.byName[ref.name]
	if !known {
		r.check.Fail(fmt.Sprintf("no block is named %q", ref.name))
	}
	ref.block = found
}

func (r *resolver) optionalBlock(ref *blockRef) {
	if ref.name != "" {
		r.requiredBlock(ref)
	}
}

func (r *resolver) requiredBlocks(key string, refs []blockRef) {
	if len(refs) == 0 {
		r.check.Fail(key + " needs a block")
	}
	for i := range refs {
		r.requiredBlock(&refs[i])
	}
}

func (r *resolver) blockChances(lists ...[]blockChance) {
	for _, list := range lists {
		for i := range list {
			r.requiredBlock(&list[i].Ref)
		}
	}
}

// optionalStyle finds a style by its name, and returns nil for the empty name.
func (r *resolver) optionalStyle(name string) *style {
	if name != "" && r.stylesByName[name] == nil {
		r.check.Fail(fmt.Sprintf("no style is named %q", name))
	}
	return r.stylesByName[name]
}

func (r *resolver) resolveSingleBlocks() {
	r.check.At(terrainSource, "sea")
	r.requiredBlock(&r.Sea.Water)
	r.requiredBlocks("distant", r.Sea.Distant)
	r.check.At(terrainSource, "coal")
	r.requiredBlock(&r.Coal.Ore)
	r.requiredBlock(&r.Coal.Sign)
	r.check.At(terrainSource, "bridge")
	r.requiredBlock(&r.Bridge)
}

func (r *resolver) resolveSpecies() {
	for i := range r.Trees {
		tree := &r.Trees[i]
		r.check.At(terrainSource, "tree "+tree.Name)
		r.speciesByName[tree.Name] = tree
		r.requiredBlock(&tree.Wood)
		r.requiredBlock(&tree.Leaves)
		if treeForms[tree.Form] == nil {
			r.check.Fail(fmt.Sprintf("no form is named %q", tree.Form))
		}
	}
}

func (r *resolver) resolveStyles() {
	for i := range r.Styles {
		s := &r.Styles[i]
		r.check.At(placesSource, "style "+s.Name)
		r.stylesByName[s.Name] = s
		r.blockChances(s.Wall, s.Trim, s.Floor, s.Crest)
		if min(len(s.Wall), len(s.Trim), len(s.Floor)) == 0 {
			r.check.Fail("wall, trim and floor each need a block")
		}
	}
}

func (r *resolver) resolvePlans() {
	r.plansByUse = map[planUse][]*plan{}
	for i := range r.Plans {
		p := &r.Plans[i]
		r.check.At(placesSource, "plan "+p.Name)
		r.resolvePlan(p)
		r.plansByName[p.Name] = p
		r.plansByUse[p.Use] = append(r.plansByUse[p.Use], p)
	}
	for _, use := range planUses {
		r.check.At(placesSource, "use "+string(use))
		if r.plansByUse[use] == nil {
			r.check.Fail("it needs a plan")
		}
	}
}

func (r *resolver) resolvePlan(p *plan) {
	if p.Use != "" && !slices.Contains(planUses, p.Use) {
		r.check.Fail(fmt.Sprintf("no use is named %q", p.Use))
	}
	if p.Clearing < 0 || p.Clearing > widestClearing || p.Stretch < 0 {
		r.check.Fail(fmt.Sprintf("its clearing may be from 0 to %d m, and its stretch no less than 0", widestClearing))
	}
	p.style = r.optionalStyle(p.StyleName)
	for _, name := range p.Suits {
		r.optionalStyle(name)
	}

	strokes, err := parseDrawing(p.Drawing, r.blocks, r.plansByName)
	if err != nil {
		r.check.Fail(err.Error())
	}
	p.setStrokes(strokes)
	lo, hi := p.bounds.lo, p.bounds.hi
	sideways, up := p.Use.reachLimits()
	if max(-lo[axisX], hi[axisX], -lo[axisZ], hi[axisZ]) > sideways || hi[axisY] > up || -lo[axisY] > maxPlanReach {
		r.check.Fail(fmt.Sprintf("it may reach %d m sideways, %d m up and %d m down", sideways, up, maxPlanReach))
	}
}

// resolveRuins lists the ruins that suit each style.
func (r *resolver) resolveRuins() {
	for i := range r.Styles {
		s := &r.Styles[i]
		r.check.At(placesSource, "style "+s.Name)
		for _, ruin := range r.plansByUse[useRuin] {
			if ruin.Suits == nil || slices.Contains(ruin.Suits, s.Name) {
				s.ruins = append(s.ruins, ruin)
			}
		}
		if len(s.ruins) == 0 {
			r.check.Fail("no ruin suits it")
		}
	}
}

func (r *resolver) resolveBiomes() {
	for i := range r.Biomes {
		b := &r.Biomes[i]
		r.resolveBiome(b)
		r.climates = append(r.climates, climate{
			Height:   b.Height.orUnlimited(),
			Warmth:   b.Warmth.orUnlimited(),
			Moisture: b.Moisture.orUnlimited(),
			Mesa:     b.Mesa,
		})
		r.maxTreeChance = max(r.maxTreeChance, totalChance(b.Trees))
		r.maxGiantTreeChance = max(r.maxGiantTreeChance, totalChance(b.Giants))
	}
	r.resolveBiome(&r.Island)
}

func (r *resolver) resolveBiome(b *biome) {
	r.check.At(terrainSource, "biome "+b.Name)
	r.requiredBlock(&b.Top)
	r.requiredBlock(&b.Soil)
	r.optionalBlock(&b.Patch)
	r.optionalBlock(&b.WaterTop)
	r.requiredBlocks("cliff", b.Cliff)
	r.blockChances(b.Plants, b.Floating)
	r.speciesChances(b.Trees, tallestSmallTree, widestSmallTree)
	r.speciesChances(b.Giants, tallestGiantTree, widestGiantTree)
	b.style = r.optionalStyle(b.StyleName)
	if b.style == nil {
		b.style = &r.Styles[0]
	}
	if b.Steepest == 0 {
		b.Steepest = usualCliffSlope
	}
	for i, choice := range b.Trees {
		if choice.species == nil {
			continue
		}
		if i == 0 {
			b.canopy = choice.species.Leaves.block
		}
		const pi = 3.14
		radius := choice.species.CrownRadius.at(0.5)
		b.treeCover += choice.Chance * pi * radius * radius / (smallTreeCell * smallTreeCell)
	}
}

func (r *resolver) speciesChances(choices []speciesChance, tallest, widest float32) {
	for i := range choices {
		choice := &choices[i]
		choice.species = r.speciesByName[choice.Name]
		switch {
		case choice.species == nil:
			r.check.Fail(fmt.Sprintf("no tree is named %q", choice.Name))
		case choice.species.Height[1] > tallest || choice.species.CrownRadius[1] > widest:
			r.check.Fail(fmt.Sprintf("tree %q may be %v m tall and %v m in radius here", choice.Name, tallest, widest))
		}
	}
}

func (r *resolver) resolveStrata() {
	for i := range r.Strata {
		s := &r.Strata[i]
		r.check.At(terrainSource, "stratum "+s.Name)
		r.requiredBlock(&s.Rock)
		r.optionalBlock(&s.Floor)
		r.optionalBlock(&s.Flood)
		r.blockChances(s.Plants, s.Hanging, s.Spires, s.Ores)
		if i > 1 && s.Below >= r.Strata[i-1].Below {
			r.check.Fail("it must start below the stratum before it")
		}
	}
}
