package sandbox

import (
	"fmt"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
)

// expectSlots checks the whole inventory, and ends the test if it is wrong.
func (b *bot) expectSlots(after string, want sim.Inventory) {
	b.t.Helper()
	for slot, got := range b.Inventory {
		if got != want[slot] {
			b.t.Fatalf("after %s, slot %d has %v, want %v", after, slot, got, want[slot])
		}
	}
}

func TestThePointerDragsSplitsSendsSortsAndDropsAtAnySize(t *testing.T) {
	for _, size := range [][2]float64{{800, 600}, {1280, 720}, {2560, 1440}, {480, 800}} {
		t.Run(fmt.Sprint(size[0], "x", size[1]), func(t *testing.T) {
			b := newBot(t, 1)
			b.resizeWindow(size[0], size[1])
			b.handleItemsWithThePointer()
		})
	}
}

func (b *bot) handleItemsWithThePointer() {
	const firstBagSlot = sim.HotbarSlots
	stones := func(count int) content.Stack { return contenttest.Stack(count, "stone") }
	coals := func(count int) content.Stack { return contenttest.Stack(count, "coal") }
	helm := contenttest.Stack(1, "copper helm")
	b.Inventory = sim.Inventory{stones(9), coals(4), helm}
	holdingsBefore := b.holdings()
	b.tap("e")

	b.pointAtSlot(0)
	b.tick("mouse-left")
	b.pointAtSlot(firstBagSlot+5, "mouse-left")
	b.tick()
	b.pointAtSlot(2)
	b.tap("left-shift", "mouse-left")
	b.expectSlots("a drag and a shift click", sim.Inventory{1: coals(4), firstBagSlot + 5: stones(9), sim.HeadSlot: helm})

	b.pointAtSlot(firstBagSlot + 5)
	b.tap("mouse-right")
	b.pointAtSlot(firstBagSlot + 9)
	b.tap("mouse-right")
	b.expectSlots("two right clicks", sim.Inventory{
		1:                coals(4),
		firstBagSlot + 5: stones(4),
		firstBagSlot + 9: stones(1),
		sim.CursorSlot:   stones(4),
		sim.HeadSlot:     helm,
	})

	b.click("slot", firstBagSlot+20)
	b.click("Sort", 0)
	b.pointAtSlot(1)
	b.tap("q")
	b.expectSlots("sorting and dropping", sim.Inventory{1: coals(3), firstBagSlot: stones(9), sim.HeadSlot: helm})

	b.click("slot", firstBagSlot)
	b.tap("escape")
	if b.Screen != sim.NoScreen {
		b.t.Error("escape does not close the screen")
	}
	if carried := b.carries("stone"); carried != 9 {
		b.t.Errorf("%d of the 9 stones on the cursor were put back", carried)
	}
	b.expectHoldings(b.t, "after closing the screen", holdingsBefore)
}
