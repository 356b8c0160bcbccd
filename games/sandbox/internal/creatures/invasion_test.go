package creatures

import (
	"testing"

	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
)

// newIdolArena returns an arena with an invasion of the block in its middle, which nobody defends.
func newIdolArena(t *testing.T) *trial {
	tr := newArena(t, 34)
	tr.player().Absent = true
	tr.fill(world.Pos{}, world.Pos{}, "nightrock")
	tr.StartInvasion(tr.middle)
	return tr
}

// buildRing builds a square wall about the middle.
func (tr *trial) buildRing(blockID string, radius, height int64) {
	for _, side := range []int64{-radius, radius} {
		tr.fill(at(-radius, 0, side), at(radius, height-1, side), blockID)
		tr.fill(at(side, 0, -radius), at(side, height-1, radius), blockID)
	}
}

// runInvasion returns the seconds from the first wave to the end.
func (tr *trial) runInvasion() (seconds float64) {
	tr.runUntil(500, func() bool { return !tr.Invasion.Active() })
	return float64(tr.env.now.Ticks-firstWaveTicks) * dt
}

func TestDefencesOutlastAnOpenBase(t *testing.T) {
	tr := newIdolArena(t)
	open := tr.runInvasion()
	if !tr.saw(InvasionLost) {
		t.Fatal("an open base should fall")
	}
	tr.run(3)
	if len(tr.Crowd) > 0 || tr.saw(LootDropped) {
		t.Errorf("invaders should go with the invasion, and leave nothing: %v", tr.census())
	}

	tr = newIdolArena(t)
	tr.buildRing("planks", 4, 3)
	planks := tr.runInvasion()
	if !tr.saw(BlockBroken) || !tr.saw(InvasionLost) {
		t.Error("planks should be broken through")
	}

	tr = newIdolArena(t)
	tr.buildRing("stone bricks", 4, 3)
	bricks := tr.runInvasion()

	tr = newIdolArena(t)
	tr.buildRing("stone bricks", 4, 3)
	doorway := tr.middle.Add(at(0, 0, 4))
	const facingZ = 2
	for up := range int64(2) {
		tr.env.blocks.Set(doorway.Raised(up), contenttest.Item("door").Block, facingZ)
	}
	door := tr.runInvasion()
	if first := firstOfKind(tr.history, BlockBroken); first == nil || first.Block.X != doorway.X || first.Block.Z != doorway.Z {
		t.Error("invaders should go for the door")
	}

	tr = newIdolArena(t)
	tr.buildRing("spikes", 5, 1)
	tr.buildRing("spikes", 6, 1)
	spikes := tr.runInvasion()

	tr = newIdolArena(t)
	tr.fill(at(2, 0, 2), at(2, 0, 2), "torch")
	tr.fill(at(-2, 0, -2), at(-2, 0, -2), "torch")
	lamps := tr.runInvasion()

	t.Logf("open %.0f s, planks %.0f, bricks with a door %.0f, bricks %.0f, spikes %.0f, lamps %.0f",
		open, planks, door, bricks, spikes, lamps)
	if min(planks, door, spikes, lamps) < 1.25*open || bricks < 1.5*planks {
		t.Error("each defence should count")
	}
}

func TestNoBaseWinsByWaiting(t *testing.T) {
	plan := &contenttest.Base().Invasion
	for name, build := range map[string]func(*trial){
		"a basalt wall": func(tr *trial) { tr.buildRing("basalt", 4, 3) },
		"a chasm": func(tr *trial) {
			tr.fill(at(-6, -1, -6), at(6, -1, 6), "air")
			tr.fill(at(-3, -1, -3), at(3, -1, 3), "stone")
		},
	} {
		for _, killsInvaders := range []bool{false, true} {
			tr := newIdolArena(t)
			build(tr)
			tr.Invasion.Wave = len(plan.Waves) - 1
			tr.Invasion.WaitTicks = 1
			tr.await(WaveArrived, 1)
			tr.Invasion.WaitTicks = ticksIn(10)
			withers := tr.runUntil(11, func() bool { return tr.Invasion.Withering(plan) })
			if !withers || tr.Invasion.IdolHealth < 0.99 {
				t.Fatalf("%s should hold until time is up: %+v", name, tr.Invasion)
			}
			if killsInvaders {
				tr.killAll()
			}
			tr.runUntil(60, func() bool { return !tr.Invasion.Active() })
			if tr.saw(InvasionWon) != killsInvaders || tr.saw(InvasionLost) == killsInvaders {
				t.Errorf("%s, with invaders killed %v: won is %v, with %+v", name, killsInvaders, tr.saw(InvasionWon), tr.Invasion)
			}
		}
	}
}

func TestAnInvasionIsWonWaveByWaveAndSurvivesAReload(t *testing.T) {
	tr := newIdolArena(t)
	tr.player().Absent = false
	for i, wave := range contenttest.Base().Invasion.Waves {
		if !tr.await(WaveArrived, 21) || len(tr.Crowd) != len(wave.Invaders) {
			t.Fatalf("wave %d brought %v", i+1, tr.census())
		}
		tr = tr.reload()
		tr.run(1)
		tr.killAll()
	}
	if !tr.await(InvasionWon, 2) || tr.Invasion.Active() {
		t.Errorf("it goes on: %+v", tr.Invasion)
	}
}
