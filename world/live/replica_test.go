package live

import (
	"math/rand/v2"
	"testing"

	"voxelcade/world"
)

// passOn tells a replica of what has been set in a world, and of what some events have changed.
func passOn(w *World, events []Event, replica *Replica) {
	var edits, flowed []Change
	for _, p := range w.Changes() {
		edits = append(edits, w.ChangeAt(p))
	}
	for _, event := range events {
		flowed = append(flowed, w.ChangeAt(event.At))
	}
	replica.Apply(edits, flowed)
}

func TestAReplicaMatchesItsWorldAtEveryLevelWheneverItJoined(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	y := newYard(newStore())
	var replicas []*Replica
	for step := range 90 {
		if step%30 == 0 {
			replicas = append(replicas, NewReplica(y.Terrain().Unedited(), y.Terrain().Edits()))
		}
		corner := at(random.Int64N(24)-12, random.Int64N(8), random.Int64N(24)-12)
		material := []world.Material{bricks, bricks, sand, water, world.Air}[random.IntN(5)]
		y.fill(corner, corner.Add(world.Pos{X: 2, Y: 2, Z: 2}), material)
		events := y.tick()
		changes := y.Changes()
		for _, replica := range replicas {
			y.changes = append(y.changes, changes...)
			passOn(y.World, events, replica)
			expectSameChunks(t, y.Terrain(), replica.Terrain(), corner)
			if replica.At(corner) != y.At(corner) || replica.State(corner) != y.State(corner) {
				t.Fatalf("step %d: the replica has material %d, want %d", step, replica.At(corner), y.At(corner))
			}
		}
		if step%7 == 0 {
			y.Save()
		}
	}
	if err := y.Wait(); err != nil {
		t.Fatal(err)
	}
	for _, replica := range replicas {
		if held := len(replica.Terrain().unsaved); held > 0 {
			t.Errorf("a replica holds on to %d edited chunks", held)
		}
	}
}

func expectSameChunks(t *testing.T, original, replica *EditedTerrain, about world.Pos) {
	t.Helper()
	for _, level := range []int{0, 1, lastEditedLevel} {
		k := about.Key(level)
		want := original.Chunk(k)
		got := replica.Chunk(k)
		for i := range world.ChunkVolume {
			if voxelOf(got, i) != voxelOf(want, i) {
				t.Fatalf("the replica's %v has %v, want %v", k, voxelOf(got, i), voxelOf(want, i))
			}
		}
		if replica.Survey(k) != original.Survey(k) {
			t.Fatalf("the replica's survey of %v differs", k)
		}
	}
}
