package sim

import (
	"testing"
)

// sleepInNewBed builds a bed just ahead, and sleeps in it from ten in the evening.
func (g *testGame) sleepInNewBed() {
	g.Inventory[0] = stackOf(1, "bed")
	g.place(ahead)
	g.world.Clock.Hours = 22
	g.run(1, use)
	g.run(SleepTicks)
}

func TestSleepLastsUntilTheNextMorning(t *testing.T) {
	g := newGame(t)
	g.sleepInNewBed()
	clock := &g.world.Clock
	if clock.Night() {
		t.Errorf("it is still night, at hour %v", clock.Hours)
	}
	expectEqual(t, "the count of days gone by", int(clock.Hours/24), 1)
	if g.Busy() {
		t.Error("the player has not got up")
	}
}

func TestNobodySleepsBesideAMonster(t *testing.T) {
	g := newGame(t)
	g.addCreature("sporeling", at(0, 0, -3))
	g.world.Clock.Hours = 23
	g.runUntil(5, func() bool { return g.Threatened(g.world.Creatures.Crowd, &g.world.Creatures.Invasion) })

	bed := at(2, 0, 0)
	g.set(bed, "bed")
	g.useBed(g.inWorld(bed))
	if g.TicksAsleep > 0 {
		t.Error("the player sleeps")
	}
}
