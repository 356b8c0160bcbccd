package forest

import (
	"fmt"
	"slices"

	"voxelcade/world/table"
	"voxelcade/world/terrain/internal/canvas"
	"voxelcade/world/terrain/internal/exact"
)

// Choice is a kind of tree in a biome, and its chance in each cell of the planting grid.
type Choice struct {
	Name   string  `toml:"tree"`
	Chance float32 `toml:"chance"`

	Species *species
}

// TotalChance returns the chance that any of some trees grows in a cell.
func TotalChance(choices []Choice) float32 {
	var total float32
	for _, choice := range choices {
		total += choice.Chance
	}
	return total
}

// Pick returns one of some trees, each as often as its share of their chances, given a roll from 0 to 1.
func Pick(choices []Choice, roll float32) Choice {
	left := exact.Mul(roll, TotalChance(choices))
	for _, choice := range choices {
		left -= choice.Chance
		if left < 0 {
			return choice
		}
	}
	return choices[len(choices)-1]
}

// species is one kind of tree.
type species struct {
	Name string `toml:"name"`
	// Form names the function that draws it.
	Form        string         `toml:"form"`
	Wood        canvas.Ref     `toml:"wood"`
	Leaves      canvas.Ref     `toml:"leaves"`
	Height      exact.Interval `toml:"height"`
	CrownRadius exact.Interval `toml:"radius"`
	// Vine hangs from its crown.
	Vine canvas.Ref `toml:"vine"`
	// Aquatic keeps all of it under water.
	Aquatic bool `toml:"aquatic"`

	draw func(*Painter)
}

// Catalogue is the trees that a terrain's tables list.
type Catalogue struct {
	Trees []species `toml:"tree"`
}

// ResolveSpecies looks up each tree's blocks, and its form among some. The source is the file that the table came from.
func (t *Catalogue) ResolveSpecies(r *canvas.Resolver, source table.Source, forms map[string]func(*Painter)) {
	for i := range t.Trees {
		s := &t.Trees[i]
		r.Check.At(source, "tree "+s.Name)
		r.Required(&s.Wood)
		r.Required(&s.Leaves)
		r.Optional(&s.Vine)
		s.draw = forms[s.Form]
		if s.draw == nil {
			r.Check.Fail(fmt.Sprintf("no form is named %q", s.Form))
		}
	}
}

// ResolveChoices looks up the trees of a list, and checks that none is too large for the grid that they stand on.
func (t *Catalogue) ResolveChoices(r *canvas.Resolver, choices []Choice, tallest, widest float32) {
	for i := range choices {
		choice := &choices[i]
		index := slices.IndexFunc(t.Trees, func(s species) bool { return s.Name == choice.Name })
		if index < 0 {
			r.Check.Fail(fmt.Sprintf("no tree is named %q", choice.Name))
			continue
		}
		choice.Species = &t.Trees[index]
		if choice.Species.Height[1] > tallest || choice.Species.CrownRadius[1] > widest {
			r.Check.Fail(fmt.Sprintf("tree %q may be %v m tall and %v m in radius here", choice.Name, tallest, widest))
		}
	}
}
