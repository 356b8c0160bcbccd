package screens

import (
	"math"
	"slices"
	"testing"

	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
	"voxelcade/world"
)

func (h *harness) chosenTab() string {
	inventory := h.screens.inventory
	return inventory.tabs(h.player)[inventory.chosenTab].title
}

func TestEveryRecipeShowsWithoutScrolling(t *testing.T) {
	h := newHarness(t)
	h.tap("e")
	locate := func(recipe content.Recipe) (draw.Rect, bool) {
		return h.ui.Locate(ui.ID{Name: "recipe", N: recipe.Makes.Stack().Item.Index})
	}
	recipes := contenttest.Base().Recipes
	first, _ := locate(recipes[0])
	for _, recipe := range recipes {
		cell, found := locate(recipe)
		if recipe.Heading != "" {
			if found {
				t.Errorf("%s shows to a player who has no fish", recipe.Makes.ID)
			}
		} else if !found || cell.H <= 0 || math.Abs(float64(cell.H-first.H)) > 0.01 {
			t.Errorf("%s is at %v", recipe.Makes.Stack().Name(), cell)
		}
	}
}

func TestTheRecipesForFishStayFirstWhileTheLastIsCooked(t *testing.T) {
	groups := groupRecipes(contenttest.Base())
	fish := &groups[len(groups)-1]
	for name, want := range map[string]bool{"trout": true, "grilled fish": true, "carrot": false} {
		if got := fish.concerns(&sim.Inventory{contenttest.Stack(1, name)}); got != want || !fish.isOccasional {
			t.Errorf("with %s, that %q is listed is %v", name, fish.title, got)
		}
	}
}

func TestTheInventoryReopensAtCraftingOrToolsAndNeverAtPickups(t *testing.T) {
	h := newHarness(t)
	h.tap("e")
	for _, want := range [][2]string{{"Tools", "Tools"}, {pickupsTitle, "Craft"}} {
		h.tap("page-down")
		leftAt := h.chosenTab()
		h.tap("e", "e")
		if got := [2]string{leftAt, h.chosenTab()}; got != want {
			t.Errorf("it was left and reopened at %v, want %v", got, want)
		}
	}
}

func TestAToolIsWeighedAgainstTheDesign(t *testing.T) {
	stats := statsOf(contenttest.Base(), contenttest.Tool("stone", "pick"), contenttest.Tool("wood", "pick"))
	colors := map[string]draw.Color{}
	for _, s := range stats {
		colors[s.label] = s.color
	}
	if colors["Digs up to"] != art.Good || colors["Weight"] != art.Bad {
		t.Errorf("stone should dig more than wood, and weigh more: %v", stats)
	}
}

func TestAPlaceholderItemIsShownAndDescribed(t *testing.T) {
	h := newHarness(t)
	h.tap("e")
	inBagAndOnCursor := func(stack content.Stack) int {
		h.player.Inventory[sim.HotbarSlots] = stack
		h.player.Inventory[sim.CursorSlot] = stack
		return h.paint()
	}
	// It was saved as a tool, so it has parts and wear.
	unknown := contenttest.Tool("wood", "pick")
	unknown.Item = contenttest.Base().Item("mod:drill")
	unknown.Worn = 3
	if inBagAndOnCursor(unknown) == inBagAndOnCursor(content.Stack{}) {
		t.Error("the screen looks the same without it")
	}
	stats := statsOf(contenttest.Base(), unknown, content.Stack{})
	if description := describe(unknown); description != unknown.Item.About || len(stats) > 0 {
		t.Errorf("it is described as %q, with %v", description, stats)
	}
}

func TestAChestWhoseBlockHasNoItemOpens(t *testing.T) {
	h := newHarness(t)
	chest := &sim.Chest{Material: world.Material(contenttest.Base().Blocks.Table.Len() + 1)}
	h.player.Screen = sim.ChestScreen
	h.player.Chest = chest
	h.ui.Tick(&h.input, func() { h.screens.Run(h.ui) })
	h.ui.Tick(&h.input, func() { h.screens.Run(h.ui) })
	_, hasSlots := h.ui.Locate(ui.ID{Name: "slot", N: sim.FirstChestSlot})
	if title := chestTitle(contenttest.Base(), chest); title != "Chest" || !hasSlots || h.paint() == 0 {
		t.Errorf("it is titled %q, and that it has slots is %t", title, hasSlots)
	}
}

func TestALaterBlockMovesNoCellOfTheCatalogue(t *testing.T) {
	items := catalogueItems(contenttest.Base())
	indexOf := func(id string) int { return slices.Index(items, contenttest.Base().Item(id)) }
	if indexOf("stick") < indexOf("planks") || indexOf("gold coral") < indexOf("chowder") {
		t.Error("the catalogue does not list the early blocks, the other items and the later blocks, in that order")
	}
}
