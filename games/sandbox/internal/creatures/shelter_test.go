package creatures

import (
	"testing"

	"voxelcade/physics"
	"voxelcade/world/weather"
)

// newStormTrial has a herd of four deer in the middle of an arena, unwatched, as a storm breaks.
func newStormTrial(t *testing.T) *trial {
	tr := newArena(t, 24)
	tr.player().Absent = true
	leader := tr.spawn("deer", at(0, 0, 3))
	for x := range int64(3) {
		tr.agent(tr.spawn("deer", at(2*x-2, 0, 6))).Herd = leader
	}
	tr.env.sky.Fix(weather.Storm)
	return tr
}

func (tr *trial) countCovered() (count int) {
	for i := range tr.Crowd {
		if tr.env.walkMap.isCovered(physics.BlockAt(tr.Crowd[i].Centre())) {
			count++
		}
	}
	return count
}

func TestAHerdSheltersWhereItCanGetToAndComesOutAfterTheStorm(t *testing.T) {
	for _, cover := range []string{"oak leaves", "planks"} {
		tr := newStormTrial(t)
		tr.fill(at(-20, 4, 0), at(-15, 4, 5), cover)
		// A shut hut is nearer.
		tr.fill(at(5, 0, 2), at(9, 3, 6), "stone")
		tr.fill(at(6, 0, 3), at(8, 2, 5), "air")
		if !tr.runUntil(60, func() bool { return tr.countCovered() == 4 }) {
			t.Fatalf("%d of 4 are under the %s", tr.countCovered(), cover)
		}
		tr.run(10)
		if tr.runUntil(30, func() bool { return tr.countCovered() < 4 }) {
			t.Errorf("one has left the %s in the storm", cover)
		}
		tr.env.sky.Fix(weather.Rain)
		if !tr.runUntil(60, func() bool { return tr.countCovered() == 0 }) {
			t.Errorf("%d are still under the %s in mere rain", tr.countCovered(), cover)
		}
	}
}

func TestWithNoCoverAHerdHuddlesAndStillFleesAHunter(t *testing.T) {
	tr := newStormTrial(t)
	tr.run(25)
	leader := tr.env.index.leaderOf(&tr.Crowd[0])
	for i := range tr.Crowd {
		if c := &tr.Crowd[i]; c.distanceTo(leader.Feet) > 2.5 || c.Intent != sheltering {
			t.Errorf("one is %.1f m from its leader, with the intent %d", c.distanceTo(leader.Feet), c.Intent)
		}
	}
	tr.player().Absent = false
	if !tr.runUntil(10, func() bool { return tr.Crowd[0].Intent == fleeing }) {
		t.Error("they take no notice of a player beside them")
	}
}
