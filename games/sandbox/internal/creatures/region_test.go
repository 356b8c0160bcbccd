package creatures

import (
	"slices"
	"testing"
)

// within returns the creatures that are within some metres of the middle.
func (tr *trial) within(metres float64) (near []*Creature) {
	for i := range tr.Crowd {
		if c := &tr.Crowd[i]; c.distanceTo(tr.point(0, 0, 0)) < metres {
			near = append(near, c)
		}
	}
	return near
}

func TestAClearedCaveStaysEmpty(t *testing.T) {
	// A margin is cleared too, from which a monster might prowl in.
	const caveMetres, clearedMetres = 60, 75
	tr := newCaveTrial(t, at(5000, -160, 5000))
	tr.player().Absent = true
	if !soak {
		tr.daySeconds = 10
	}
	if count := len(tr.within(caveMetres)); count < 3 {
		t.Fatalf("only %d lived in the cave", count)
	}
	for _, c := range tr.within(clearedMetres) {
		tr.Hit(c, Blow{Damage: 1000})
	}
	tr.tick()
	tr = tr.reload()
	survivors := tr.census()

	tr.movePlayer(tr.point(600, 0, 0))
	tr.run(5 * tr.daySeconds)
	tr.movePlayer(tr.point(0, 0, 0))
	tr.run(5 * tr.daySeconds)
	tr = tr.reload()

	if count := len(tr.within(caveMetres)); count > 0 {
		t.Errorf("%d are in the cave", count)
	}
	for _, c := range tr.within(clearedMetres) {
		if survivors[c.ID] == "" {
			t.Errorf("a %s has appeared", c.Species.Name)
		}
	}
	if len(survivors) == 0 || len(tr.Crowd) == 0 {
		t.Error("the caves about it should still be lived in")
	}
}

func TestACreatureIsSavedOnceWhereverItGoes(t *testing.T) {
	tr := newArena(t, 6)
	tr.fill(at(100, -1, -2), at(124, -1, 2), "stone")
	id := tr.spawn("yak", at(106, 0, 0))
	tr.agent(id).Health = 31
	tr.tick()
	tr.Save()
	tr.agent(id).goTo(tr.point(120, 0, 0), 1, 5)
	tr.agent(id).setIntent(wandering, 20)
	if !tr.runUntil(20, func() bool { return tr.Crowd.Find(id) == nil }) {
		t.Fatal("it should fall asleep as it leaves")
	}
	tr.movePlayer(tr.point(60, 0, 0))
	tr.run(1)

	reloaded := tr.reload()
	if reloaded.countAlive("yak") != 1 {
		t.Fatalf("there are %v", reloaded.census())
	}
	before := tr.Crowd.Find(id)
	after := reloaded.Crowd.Find(id)
	hasLeftItsChunk := after.Feet[0] >= tr.point(111, 0, 0)[0]
	if after.Feet != before.Feet || after.Health != before.Health || !hasLeftItsChunk {
		t.Errorf("it was saved as %+v, and woke as %+v", before, after)
	}
}

func TestACreatureWhoseModIsMissingStaysInItsRecord(t *testing.T) {
	tr := newArena(t, 8)
	stranger := SavedCreature{Species: "zoo:okapi", ID: 7, Herd: 7, Feet: tr.point(2, 0, 0), Health: 5}
	corner := chunkOf(stranger.Feet).Origin()
	tr.region.records.Store(corner, []SavedCreature{stranger})
	tr = tr.reload()
	tr.spawn("hare", at(-2, 0, 0))
	tr.run(1)
	tr.Save()
	record, _ := tr.region.records.Load(corner)
	if len(tr.Crowd) != 1 || len(record) != 2 || !slices.Contains(record, stranger) {
		t.Errorf("%d creatures are awake, and the record holds %+v", len(tr.Crowd), record)
	}
}
