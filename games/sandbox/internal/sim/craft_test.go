package sim

import (
	"slices"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
)

// orderFor returns what the first recipe for an item takes and gives.
func orderFor(name string) *content.Order {
	recipes := contenttest.Base().Recipes
	i := slices.IndexFunc(recipes, func(r content.Recipe) bool { return r.Makes.ID == name })
	return new(recipes[i].Order())
}

func hasRecipe(item *content.Item) bool {
	return slices.ContainsFunc(contenttest.Base().Recipes, func(r content.Recipe) bool { return r.Makes.Items[0] == item })
}

func TestCraftingTakesFromAnyOfAGroupAndNeedsItsStation(t *testing.T) {
	g := newGame(t)
	g.Inventory = Inventory{stackOf(1, "oak log"), stackOf(2, "pine log")}
	g.craft(orderFor("chest"), 1)
	g.craft(orderFor("planks"), 99)
	g.expectHoldings(map[string]int{"planks": 12})

	// There are now planks enough for a chest, but there is no workbench.
	g.craft(orderFor("chest"), 1)
	g.expectHoldings(map[string]int{"planks": 12})
}

func TestCraftingLosesNothingToAFullInventory(t *testing.T) {
	g := newGame(t)
	g.Inventory[0] = stackOf(12, "planks")
	for slot := 1; slot < CarriedSlots; slot++ {
		g.Inventory[slot] = stackOf(1, "flint")
	}
	g.craft(orderFor("stick"), 99)
	g.expectHoldings(map[string]int{"planks": 11, "stick": 4, "flint": CarriedSlots - 1})
}

func TestTheStationIsUpgradedWhereItStandsAndOnlyWithWhatExploringBrings(t *testing.T) {
	g := newGame(t)
	g.set(ahead, "workbench")
	for _, upgrade := range []struct {
		station string
		age     int
	}{{"forge", 2}, {"star forge", 3}} {
		order := orderFor(upgrade.station)
		for slot, need := range order.Needs {
			g.Inventory[slot] = need.Stack()
		}
		lastNeed := g.Inventory[len(order.Needs)-1]
		if hasRecipe(lastNeed.Item) {
			t.Errorf("%s can be made, so the %s takes no exploring", lastNeed.Name(), upgrade.station)
		}

		g.run(surveyTicks)
		g.craft(order, 1)
		g.expectBlock(ahead, upgrade.station)
		g.expectHoldings(nil)
		expectEqual(t, "the age beside the "+upgrade.station, g.Near.Age, upgrade.age)
		if g.CanCraft(order) {
			t.Errorf("the %s can be made again", upgrade.station)
		}
	}
}
