// Package content is what Wilds is made of: blocks, items, recipes, the parts of tools, loot, species and wordings.
//
// Content is a value, which Load reads from layers of files. The base game is the first layer, and a mod is another.
// An ID is mod:name, and a bare name is the base game's. Saves hold IDs, and what a player reads is a name or a message.
package content

import (
	"io/fs"

	"voxelcade/assets"
	"voxelcade/games/kit/message"
	"voxelcade/world"
)

// Content is all the tables of one world, with their references resolved.
// Nothing in it may be changed, so any goroutine may read it.
type Content struct {
	// Layers is where it was read from. Sprites, models and voices are read from the same place by those who show them.
	Layers []fs.FS
	Blocks *assets.Blocks

	// Items is in the order of a sorted inventory: tools, the rows of items.toml, and then the other blocks.
	Items   []*Item
	Recipes []Recipe
	// Ages starts with that of bare hands, which has no station.
	Ages  []Age
	Forms []*ToolForm
	Parts [PartKinds][]*Part

	Species  []*Species
	Invasion Invasion

	Fish []*Fish
	// BiomeWaters gives the kind of the still water in those biomes that have their own.
	BiomeWaters map[string]Water

	Basics   Basics
	Messages *message.Catalogue

	digest      uint64
	itemsByID   map[string]*Item
	speciesByID map[string]*Species
	// blockRules is indexed by material.
	blockRules []BlockRules
}

// Basics is the things that the rules themselves name. Load fails if one is missing.
type Basics struct {
	Water, Lava, Basalt, Nightrock, Gravel, Chest world.Material

	Arrow *Item
	// CreativeHotbar is what a player holds at first in creative.
	CreativeHotbar []*Item

	// Warden is the boss of every lair.
	Warden *Species
	// FirstHerds are placed in view when a world begins.
	FirstHerds []*Species
}

// FindItem returns the item with an ID, if there is one.
func (c *Content) FindItem(id string) (*Item, bool) {
	item, known := c.itemsByID[id]
	return item, known
}

// Item returns the item with an ID, or a placeholder if there is none.
func (c *Content) Item(id string) *Item {
	if item, known := c.itemsByID[id]; known {
		return item
	}
	return newPlaceholder(id)
}

// FindSpecies returns the species with an ID, if there is one.
func (c *Content) FindSpecies(id string) (*Species, bool) {
	species, known := c.speciesByID[id]
	return species, known
}

// Block returns what the mesher, the light and the physics know of a material.
func (c *Content) Block(m world.Material) *world.Block {
	return c.Blocks.Table.Block(m)
}

// IsWater reports whether a material is water, or a plant that stands in it.
func (c *Content) IsWater(m world.Material) bool { return c.Blocks.Table.LiquidIn(m) == c.Basics.Water }

// Rules returns how a block is dug, what it gives and what it does.
func (c *Content) Rules(m world.Material) *BlockRules {
	if int(m) >= len(c.blockRules) {
		return &placeholderRules
	}
	return &c.blockRules[m]
}
