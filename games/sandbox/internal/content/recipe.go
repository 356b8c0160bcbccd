package content

import (
	"fmt"

	"voxelcade/world/table"
)

// Age is one stage of the crafting station.
type Age struct {
	Name    string
	Station *Item
}

// Recipe is one row of recipes.toml, which explains the keys.
type Recipe struct {
	Makes     Amount
	Needs     []Amount
	Age       int
	NeedsFire bool `toml:"fire"`
	Upgrade   bool
	Heading   string

	// Index is its place in Content.Recipes.
	Index int `toml:"-"`
}

// maxNeeds is how many different things a recipe may take. The crafting screen has room for no more.
const maxNeeds = 4

// recipesFile is recipes.toml.
type recipesFile struct {
	Stations, Ages []string
	Recipes        []Recipe
}

// addAges reads the stations and their ages from the last layer that lists them.
func (l *loader) addAges(files []table.File[recipesFile]) {
	file := table.Last(files, func(f *recipesFile) bool { return len(f.Stations)+len(f.Ages) > 0 })
	stations := file.Value.Stations
	names := file.Value.Ages
	l.check.At(file.SourceOf("stations", 0), "stations")
	l.Ages = []Age{{}}
	if !l.check.Require(len(stations) == len(names), "each age needs one") {
		return
	}
	for i, id := range stations {
		l.blockRules[l.block(id)].StationAge = len(l.Ages)
		l.Ages = append(l.Ages, Age{Name: names[i], Station: l.survivalItem(id)})
	}
}

func (l *loader) addRecipes(files []table.File[recipesFile]) {
	for _, row := range table.Rows(files, "recipes", func(f *recipesFile) []Recipe { return f.Recipes }) {
		recipe := row.Value
		l.check.At(row.Source, recipe.Makes.ID)
		l.resolveYield(&recipe.Makes)
		for i := range recipe.Needs {
			l.resolveNeed(&recipe.Needs[i])
		}
		l.check.Require(len(recipe.Needs) > 0 && len(recipe.Needs) <= maxNeeds, fmt.Sprintf("it needs from 1 to %d things", maxNeeds))
		l.check.Require(recipe.Makes.exact(), "it must make an exact count")
		l.check.Require(recipe.Age >= 0 && recipe.Age < len(l.Ages), "there is no such age")
		makesNextStation := recipe.Age > 0 && l.Rules(recipe.Makes.Stack().Block()).StationAge == recipe.Age+1
		l.check.Require(recipe.Upgrade == makesNextStation, "an upgrade, and nothing else, makes the next station")
		recipe.Index = len(l.Recipes)
		l.Recipes = append(l.Recipes, recipe)
	}
}
