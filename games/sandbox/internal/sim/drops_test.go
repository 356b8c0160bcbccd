package sim

import (
	"testing"
)

func TestDropsWaitInChunksThatAreLeftAndUnwantedOnesRot(t *testing.T) {
	g := newGame(t)
	g.Inventory = Inventory{stackOf(5, "coal"), stackOf(7, "dirt")}
	g.do(DropItems{Slot: 0, Count: 2})
	g.run(120)

	// From far off, the dropped coal is asleep.
	g.set(at(200, -1, 0), "stone")
	g.moveTo(200, 0, 0)
	g.run(1)
	g = g.reload()
	g.expectHoldings(map[string]int{"coal": 3, "dirt": 7})

	// Back again, the player walks over both the coal and some dirt that they no longer want.
	g.moveTo(0, 0, 0)
	g.do(TogglePickup{Item: "dirt"})
	g.do(DropItems{Slot: 1, Count: 7})
	g.run(150, forward, crouch)
	g.run(120)
	g.expectCarries(5, "coal")
	g.expectCarries(0, "dirt")

	g.run(despawnTicks)
	g.reload().expectHoldings(map[string]int{"coal": 5})
}

func TestWaterSweepsATorchAwayAndGivesItBack(t *testing.T) {
	g := newGame(t)
	g.set(at(5, 0, -5), "torch")
	g.set(at(6, 0, -5), "water")
	g.run(120)
	g.expectHoldings(map[string]int{"torch": 1})
}
