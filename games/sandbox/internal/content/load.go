package content

import (
	"errors"
	"io/fs"
	"slices"

	"voxelcade/assets"
	"voxelcade/games/kit/message"
	"voxelcade/world"
	"voxelcade/world/table"
)

// Load reads the content of some layers, of which the first is the base game.
// An error names the file and the line of each fault.
func Load(layers ...fs.FS) (*Content, error) {
	blocks, err := assets.LoadBlocks(layers...)
	if err != nil {
		return nil, err
	}
	files, err := readFiles(layers)
	if err != nil {
		return nil, err
	}

	l := &loader{Content: &Content{
		Layers:      slices.Clone(layers),
		Blocks:      blocks,
		itemsByID:   map[string]*Item{},
		speciesByID: map[string]*Species{},
		blockRules:  make([]BlockRules, blocks.Table.Len()),
	}}
	// Each step may refer to what the steps before it have added.
	l.addForms(files.parts)
	l.addItems(files.items)
	l.addGroups(files.items)
	l.addAges(files.recipes)
	l.addRecipes(files.recipes)
	l.addParts(files.parts)
	l.addBlockRules(files.gathering)
	l.addLoot(files.loot)
	l.addSpecies(files.creatures)
	l.addInvasion(files.creatures)
	l.addFish(files.fish)
	l.findBasics()
	if err := l.check.Err(); err != nil {
		return nil, err
	}

	l.Messages, err = message.Load(layers, l.names())
	if err != nil {
		return nil, err
	}
	l.digest = l.computeDigest()
	return l.Content, nil
}

// files is every layer's copy of each table.
type files struct {
	items     []table.File[itemsFile]
	recipes   []table.File[recipesFile]
	parts     []table.File[partsFile]
	gathering []table.File[gatheringFile]
	loot      []table.File[lootFile]
	creatures []table.File[creaturesFile]
	fish      []table.File[fishFile]
}

const tablesFolder = "tables/wilds/"

func readFiles(layers []fs.FS) (*files, error) {
	f := new(files)
	return f, errors.Join(
		readTable(&f.items, layers, "items.toml"),
		readTable(&f.recipes, layers, "recipes.toml"),
		readTable(&f.parts, layers, "parts.toml"),
		readTable(&f.gathering, layers, "gathering.toml"),
		readTable(&f.loot, layers, "loot.toml"),
		readTable(&f.creatures, layers, "creatures.toml"),
		readTable(&f.fish, layers, "fish.toml"),
	)
}

func readTable[T any](into *[]table.File[T], layers []fs.FS, name string) (err error) {
	*into, err = table.Read[T](layers, tablesFolder+name)
	return err
}

// loader builds content from its files. It carries on after a fault, so that all of them are reported at once.
type loader struct {
	*Content
	check table.Checker
	// groups holds the items that a recipe may take for a name such as "any log".
	groups map[string][]*Item
}

// block returns the material that the current row names, or air after noting a fault.
func (l *loader) block(id string) world.Material {
	m, known := l.Blocks.Table.Find(id)
	l.check.RequireKnown(known, "block", id)
	return m
}

// item returns the item that the current row names, or a placeholder after noting a fault.
func (l *loader) item(id string) *Item {
	item := l.Item(id)
	l.check.RequireKnown(!item.Placeholder, "item", id)
	return item
}

// survivalItem is item for a row that makes it part of survival.
func (l *loader) survivalItem(id string) *Item {
	item := l.item(id)
	item.CreativeOnly = false
	return item
}

// species returns the species of some role that the current row names, or nil after noting a fault.
func (l *loader) species(id string, role SpeciesRole) *Species {
	species, known := l.FindSpecies(id)
	if !l.check.RequireKnown(known && species.Role == role, role.String(), id) {
		return nil
	}
	return species
}

func (l *loader) findBasics() {
	l.check.At(table.Source{Path: tablesFolder}, "the rules")
	l.Basics = Basics{
		Water:      l.block("water"),
		Lava:       l.block("lava"),
		Basalt:     l.block("basalt"),
		Nightrock:  l.block("nightrock"),
		Gravel:     l.block("gravel"),
		Chest:      l.block("chest"),
		Arrow:      l.item("arrow"),
		Warden:     l.species("warden", Boss),
		FirstHerds: []*Species{l.species("deer", Animal), l.species("hare", Animal)},
	}
	for _, id := range []string{"planks", "stone bricks", "slab", "glass", "torch", "door", "ladder", "amber lamp", "blue lamp"} {
		l.Basics.CreativeHotbar = append(l.Basics.CreativeHotbar, l.item(id))
	}
}
