// Package contenttest gives tests the base game's content, and short ways to name what is in it.
package contenttest

import (
	"sync"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

// Base returns the base game's content, which is loaded once.
var Base = sync.OnceValue(func() *content.Content {
	base, err := content.Load(assets.Base)
	if err != nil {
		panic(err)
	}
	return base
})

func must[T any](found T, known bool) func(id string) T {
	return func(id string) T {
		if !known {
			panic("the base game has nothing of that kind named " + id)
		}
		return found
	}
}

// Block returns the material with an ID.
func Block(id string) world.Material { return must(Base().Blocks.Table.Find(id))(id) }

// Item returns the item with an ID.
func Item(id string) *content.Item { return must(Base().FindItem(id))(id) }

// Species returns the species with an ID.
func Species(id string) *content.Species { return must(Base().FindSpecies(id))(id) }

// Stack returns some of an item. A tool is made of the first part of each kind.
func Stack(count int, id string) content.Stack { return Base().One(Item(id)).WithCount(count) }

// Tool returns a tool with some head, and the first handle and binding.
func Tool(head, form string) content.Stack {
	tool := Stack(1, form)
	tool.Parts[content.Head] = must(Base().FindPart(content.Head, head))(head)
	return tool
}
