package content

import "voxelcade/world"

// Age is one stage of the workstation.
type Age struct {
	Name    string
	Station ID
}

// Recipe is one row of recipes.toml, which explains the keys.
type Recipe struct {
	Makes         Amount
	Needs         []Amount
	Age           int
	Fire, Upgrade bool
}

// AgeOf returns the age of a station, or 0 for any other block.
func (c *Catalogue) AgeOf(m world.Material) int {
	for age := 1; age < len(c.Ages); age++ {
		if c.Ages[age].Station == c.byBlock[m] {
			return age
		}
	}
	return 0
}

func (c *compiler) addRecipes(stations, ages []string, rows []Recipe) {
	c.at("recipes", "stations")
	c.require(len(stations) == len(ages), "each age needs one")
	c.Ages = []Age{{}}
	for i := range min(len(stations), len(ages)) {
		c.block(stations[i])
		c.Ages = append(c.Ages, Age{ages[i], c.item(stations[i])})
	}
	for _, r := range rows {
		c.at("recipes", r.Makes.Name)
		c.yield(&r.Makes)
		c.require(len(r.Needs) > 0 && len(r.Needs) <= MostNeeds, "it needs from one to four things")
		c.require(r.Makes.Chance == 1 && r.Makes.Count == r.Makes.Most, "it must make an exact count")
		c.require(r.Age >= 0 && r.Age < len(c.Ages), "there is no such age")
		c.require(r.Upgrade == (c.AgeOf(c.Items[r.Makes.Items[0]].Block) == r.Age+1 && r.Age > 0), "an upgrade, and nothing else, makes the next station")
		for i := range r.Needs {
			c.need(&r.Needs[i])
		}
		c.Recipes = append(c.Recipes, r)
	}
}

// MostNeeds is how many different things a recipe may take.
const MostNeeds = 4
