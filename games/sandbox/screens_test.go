package sandbox

import (
	"maps"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
)

func TestThePointerDragsSplitsSendsSortsAndDropsAtAnySize(t *testing.T) {
	const bag = sim.HotbarSlots
	some := func(count int, name string) content.Stack {
		return content.Stack{Item: contenttest.Item(name), Count: count}
	}
	for _, size := range [][2]float64{{800, 600}, {1280, 720}, {2560, 1440}, {480, 800}} {
		b := newBot(t, games.Start{Seed: 1})
		b.queue.Add(input.Event{Kind: input.Resize, X: size[0], Y: size[1]})
		b.game.Inventory[0], b.game.Inventory[1], b.game.Inventory[2] = some(9, "stone"), some(4, "coal"), some(1, "copper helm")
		before := b.game.holdings()
		onto := func(slot int, keys ...string) { b.point(ui.ID{Name: "slot", N: slot}, 0.5, keys...) }
		expect := func(after string, want map[int]content.Stack) {
			t.Helper()
			for slot, got := range b.game.Inventory {
				if got != want[slot] {
					t.Fatalf("%v: after %s, slot %d has %v, want %v", size, after, slot, got, want[slot])
				}
			}
		}
		b.tap("e")
		onto(0)
		b.tick("mouse-left")
		onto(bag+5, "mouse-left")
		b.tick()
		onto(2)
		b.tap("left-shift", "mouse-left")
		expect("a drag and a shift click", map[int]content.Stack{bag + 5: some(9, "stone"), 1: some(4, "coal"), sim.HeadSlot: some(1, "copper helm")})

		onto(bag + 5)
		b.tap("mouse-right")
		onto(bag + 9)
		b.tap("mouse-right")
		expect("two splits", map[int]content.Stack{bag + 5: some(4, "stone"), bag + 9: some(1, "stone"), sim.CursorSlot: some(4, "stone"), 1: some(4, "coal"), sim.HeadSlot: some(1, "copper helm")})

		b.click("slot", bag+20)
		b.click("Sort", 0)
		onto(1)
		b.tap("q")
		expect("sorting and dropping", map[int]content.Stack{bag: some(9, "stone"), 1: some(3, "coal"), sim.HeadSlot: some(1, "copper helm")})

		b.click("slot", bag)
		b.tap("escape")
		if b.game.Screen != sim.NoScreen || b.count("stone") != 9 || !maps.Equal(b.game.holdings(), before) {
			t.Errorf("%v: closing with a stack on the cursor left %v", size, b.game.holdings())
		}
	}
}
