package sim

import (
	"maps"
	"testing"

	"pgregory.net/rapid"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
)

func TestNoHandlingOrSaveMakesOrLosesAnItem(t *testing.T) {
	g := newGame(t)
	g.set(ahead, "chest")
	anyStack := rapid.SampledFrom([]content.Stack{
		{},
		stackOf(99, "coal"),
		stackOf(40, "coal"),
		stackOf(7, "stick"),
		stackOf(1, "iron helm"),
		stackOf(1, "ember ring"),
		toolOf("iron", "axe"),
	})
	anyInventory := rapid.SliceOfN(anyStack, CarriedSlots, CarriedSlots)
	// A client may name any number at all, so these go past both ends.
	anySlot := rapid.IntRange(-1, FirstChestSlot+content.ChestSlots)

	rapid.Check(t, func(t *rapid.T) {
		g.Inventory = Inventory{}
		g.world.Drops.Awake = nil
		copy(g.Inventory[:], anyInventory.Draw(t, "inventory"))
		g.openChest(g.inWorld(ahead))
		want := g.holdings()

		t.Repeat(map[string]func(*rapid.T){
			"click": func(t *rapid.T) { g.do(ClickSlot{anySlot.Draw(t, "slot")}) },
			"drag":  func(t *rapid.T) { g.do(EndDrag{anySlot.Draw(t, "from"), anySlot.Draw(t, "to")}) },
			"split": func(t *rapid.T) { g.do(SplitSlot{anySlot.Draw(t, "slot")}) },
			"shift": func(t *rapid.T) { g.do(QuickMove{anySlot.Draw(t, "slot")}) },
			"swap":  func(t *rapid.T) { g.do(SwapSlots{anySlot.Draw(t, "first"), anySlot.Draw(t, "second")}) },
			"throw": func(t *rapid.T) { g.do(DropItems{Slot: anySlot.Draw(t, "slot"), Count: 3}) },
			"sort":  func(*rapid.T) { g.do(SortSlots{}) },
			"take":  func(*rapid.T) { g.do(TakeAll{}) },
			"store": func(*rapid.T) { g.do(TopUpChest{}) },
			// The save is made with the chest open, and with whatever is on the cursor.
			"reload": func(*rapid.T) {
				g = g.reload()
				g.openChest(g.inWorld(ahead))
			},
			// Rapid runs the function without a name after each of the others.
			"": func(t *rapid.T) {
				if got := g.holdings(); !maps.Equal(got, want) {
					t.Fatalf("there are %v, want %v", got, want)
				}
				for slot, stack := range g.Inventory {
					if !g.Inventory.accepts(slot, stack) {
						t.Fatalf("slot %d has a %s, which cannot be worn there", slot, stack.ID())
					}
				}
			},
		})
		clear(g.Chest.Slots[:])
		g.do(CloseScreen{})
	})
}

func TestAChestShutsOnAPlayerWhoFallsAwayFromIt(t *testing.T) {
	g := newGame(t)
	g.set(ahead, "chest")
	g.openChest(g.inWorld(ahead))
	g.run(10)
	expectEqual(t, "the screen beside the chest", g.Screen, ChestScreen)
	g.set(at(0, -1, 0), "air")
	g.run(90)
	expectEqual(t, "the screen after the fall", g.Screen, NoScreen)
}

func TestAChestWhoseModIsMissingSpillsWhenItIsDug(t *testing.T) {
	g := newGame(t)
	placeholder := world.Material(g.world.Content.Blocks.Table.Len())
	g.world.Blocks.Set(g.inWorld(ahead), placeholder, 0)
	writeRecord(g.world, chestRecord, g.inWorld(ahead), content.Slots{stackOf(4, "coal")})
	g.breakAtOnce(ahead)
	g.expectHoldings(map[string]int{"coal": 4})
}
