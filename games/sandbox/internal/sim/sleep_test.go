package sim

import (
	"testing"

	"voxelcade/world"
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

// lieDown builds a bed just ahead of the player, and lies in it at ten in the evening until the night could pass.
func (g *testGame) lieDown(bed world.Pos) {
	g.Inventory[0] = stackOf(1, "bed")
	g.place(bed)
	g.world.Clock.Hours = 22
	g.run(1, use)
	g.run(deepSleepTick + 1)
}

func TestTheNightWaitsOnlyForThoseWhoCouldSleep(t *testing.T) {
	for name, excuse := range map[string]func(bo *testGame){
		"sleeps":       func(bo *testGame) { bo.lieDown(at(4, 0, 0)) },
		"is a visitor": func(bo *testGame) { bo.Visitor = true },
		"is away":      func(bo *testGame) { bo.Away = true },
		"is dead":      func(bo *testGame) { bo.Player.die(fate("fate.fall")) },
		"leaves":       func(bo *testGame) { bo.world.Leave(bo.Player) },
	} {
		t.Run(name, func(t *testing.T) {
			ada, bo := newPair(t)
			bo.moveTo(4, 0, 2)
			ada.lieDown(ahead)
			expectEqual(t, "whether she waits", ada.WaitsForSleepers() && ada.world.Clock.Night(), true)
			excuse(bo)
			ada.run(1)
			expectEqual(t, "whether it is night", ada.world.Clock.Night(), false)
		})
	}
}

func TestABedHoldsOneSleeperWhoWakesIfItIsBroken(t *testing.T) {
	ada, bo := newPair(t)
	ada.lieDown(ahead)
	bo.useBed(ada.inWorld(at(0, 0, -3)))
	bo.run(1)
	bo.expectTold("refusal.bed-taken")
	expectEqual(t, "his ticks asleep", bo.TicksAsleep, 0)

	bo.breakAtOnce(at(0, 0, -3))
	expectEqual(t, "her ticks asleep", ada.TicksAsleep, 0)
}
