// Package content is what can be carried in Wilds and how it is come by: items, recipes, the parts of tools,
// what blocks give and what chests hold. It reads them from assets/tables/wilds and checks them.
package content

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"voxelcade/assets"
	"voxelcade/world"
)

// Catalogue is all the tables, with their names resolved. Nothing in it may be changed.
type Catalogue struct {
	Items   []Item // by ID
	Recipes []Recipe
	Ages    []Age // the first is bare hands
	Forms   []Form
	Parts   [Places][]Part
	Ground  [256]Ground // by material
	Loot    []Loot

	byName  map[string]ID
	byBlock [256]ID
}

// tables is the files as they are written.
type tables struct {
	items struct {
		Items  []Item
		Groups map[string][]string
	}
	recipes struct {
		Stations, Ages []string
		Recipes        []Recipe
	}
	parts struct {
		Forms                    []Form
		Heads, Handles, Bindings []Part
	}
	gathering struct{ Ground []Ground }
	loot      struct{ Loot []Loot }
}

func read[T any](into *T, name string) { *into = assets.Table[T]("wilds/" + name) }

func readTables() *tables {
	t := new(tables)
	read(&t.items, "items")
	read(&t.recipes, "recipes")
	read(&t.parts, "parts")
	read(&t.gathering, "gathering")
	read(&t.loot, "loot")
	return t
}

// All returns the catalogue. The tables are compiled in and tested, so a fault in them panics.
var All = sync.OnceValue(func() *Catalogue {
	c, err := compile(readTables(), assets.Endless())
	if err != nil {
		panic(err)
	}
	return c
})

// compiler resolves names, and remembers every fault along with where it was.
type compiler struct {
	*Catalogue
	content *assets.World
	groups  map[string][]string
	where   string
	faults  []error
}

func compile(t *tables, content *assets.World) (*Catalogue, error) {
	c := &compiler{Catalogue: &Catalogue{Items: []Item{{}}, byName: map[string]ID{}}, content: content, groups: t.items.Groups}
	c.addItems(t.items.Items, t.parts.Forms)
	c.addRecipes(t.recipes.Stations, t.recipes.Ages, t.recipes.Recipes)
	c.addParts(t.parts.Forms, [Places][]Part{t.parts.Heads, t.parts.Handles, t.parts.Bindings})
	c.addGround(t.gathering.Ground)
	c.addLoot(t.loot.Loot)
	return c.Catalogue, errors.Join(c.faults...)
}

func (c *compiler) at(file, row string) { c.where = fmt.Sprintf("tables/wilds/%s.toml: %s", file, row) }

func (c *compiler) require(holds bool, fault string) {
	if !holds {
		c.faults = append(c.faults, errors.New(c.where+": "+fault))
	}
}

func (c *compiler) block(name string) world.Material {
	m, known := c.content.Palette.Find(name)
	c.require(known, fmt.Sprintf("no block is named %q", name))
	return m
}

// item finds an item that a table names, which makes it part of survival.
func (c *compiler) item(name string) ID {
	id, known := c.Find(name)
	c.require(known, fmt.Sprintf("no item is named %q", name))
	c.Items[id].Creative = false
	return id
}

// Find returns the item with a name.
func (c *Catalogue) Find(name string) (ID, bool) {
	id, known := c.byName[name]
	return id, known
}

// Named returns an item that the program itself names, and panics if there is none.
func Named(name string) ID {
	id, known := All().Find(name)
	if !known {
		panic("goods: no item is named " + name)
	}
	return id
}

// Placing returns the item that places a block, or None.
func Placing(m world.Material) ID { return All().byBlock[m] }

// Capital returns a name as it starts a line.
func Capital(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

// choose reads one of a list of words as its place in the list.
func choose[T ~uint8](into *T, text []byte, words []string) error {
	for i, word := range words {
		if word == string(text) {
			*into = T(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not one of %q", text, words)
}
