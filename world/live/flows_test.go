package live

import (
	"math/rand/v2"
	"slices"
	"testing"

	"voxelcade/world"
)

// expectPuddle checks for the diamond that a source in the middle of the floor makes.
func (y *yard) expectPuddle(t *testing.T, liquid world.Material, dropPerBlock int64) {
	t.Helper()
	for offset := range world.Between(world.Pos{X: -9, Z: -9}, world.Pos{X: 9, Y: 1, Z: 9}) {
		p := yardMiddle.Add(offset)
		distance := max(offset.X, -offset.X) + max(offset.Z, -offset.Z)
		wantDrop := distance * dropPerBlock
		wantWet := offset.Y == 0 && wantDrop <= world.MaxDrop
		isWet := y.At(p) == liquid
		if isWet != wantWet {
			t.Fatalf("at %+v from the source, wet is %t", offset, isWet)
		}
		if isWet && int64(y.State(p)) != wantDrop {
			t.Fatalf("at %+v from the source, the state is %d, want %d", offset, y.State(p), wantDrop)
		}
	}
}

func TestALiquidSpreadsToItsReachAndDrainsAway(t *testing.T) {
	ticksToSpread := map[world.Material]int{}
	for liquid, dropPerBlock := range map[world.Material]int64{water: waterDropPerBlock, lava: lavaDropPerBlock} {
		y := newYard(nil)
		y.Set(at(0, 0, 0), liquid, source)
		ticksToSpread[liquid] = y.settle(t)
		y.expectPuddle(t, liquid, dropPerBlock)

		y.Set(at(0, 0, 0), world.Air, 0)
		y.settle(t)
		y.expectCount(t, liquid, 0)
		if edits := y.slot(yardMiddle.Key(0)).patch.voxels; len(edits) != 0 {
			t.Errorf("the drained chunk keeps %d edits", len(edits))
		}
		if y.eventCounts[Drained] == 0 {
			t.Error("no event says that the liquid drained")
		}
	}
	if ticksToSpread[lava] < 2*ticksToSpread[water] {
		t.Errorf("lava took %d ticks, and water %d", ticksToSpread[lava], ticksToSpread[water])
	}
}

func TestAFlowMakesForAnEdgeAndSweepsWhatIsFrail(t *testing.T) {
	// The source is on a ledge, with a wall behind it and a torch between it and the edge.
	y := newYard(nil)
	y.fill(at(-8, 4, -8), at(3, 4, 8), bricks)
	y.fill(at(-1, 5, -8), at(-1, 5, 8), bricks)
	y.Set(at(2, 5, 0), torch, 0)
	y.Set(at(0, 5, 0), water, source)
	y.settle(t)

	if state := y.State(at(4, 2, 0)); state != pouring {
		t.Errorf("the waterfall's state is %d, want %d", state, pouring)
	}
	y.expectBlock(t, "the foot of the waterfall", at(4, 0, 0), water)
	y.expectBlock(t, "the block beside the waterfall", at(5, 2, 0), world.Air)
	y.expectBlock(t, "the far end of the puddle below", at(11, 0, 0), water)
	y.expectBlock(t, "the ledge beside the way to the edge", at(2, 5, 2), world.Air)
	y.expectCount(t, torch, 0)
	if swept := y.eventCounts[Swept]; swept != 1 {
		t.Errorf("%d blocks were swept away, want the one torch", swept)
	}
}

func TestLavaHardensAgainstWater(t *testing.T) {
	y := newYard(nil)
	y.Set(at(0, 0, 0), lava, source)
	y.settle(t)
	y.Set(at(6, 0, 0), water, source)
	y.settle(t)
	y.expectBlock(t, "the wetted end of the flow", at(3, 0, 0), basalt)
	y.expectBlock(t, "the dry source", at(0, 0, 0), lava)

	y.Set(at(0, 3, 0), water, source)
	y.settle(t)
	y.expectBlock(t, "the wetted source", at(0, 0, 0), nightrock)
	y.expectCount(t, lava, 0)
	if y.eventCounts[Hardened] == 0 {
		t.Error("no event says that the lava hardened")
	}
}

func TestSandFallsAsAColumnAndWaitsForABody(t *testing.T) {
	y := newYard(nil)
	body := at(0, 1, 0)
	y.rules.Occupied = func(p world.Pos) bool { return p == body }
	y.fill(at(0, 15, 0), at(0, 19, 0), sand)
	y.run(600)
	y.expectBlock(t, "the body's block", body, world.Air)
	y.expectBlock(t, "the block above the body", body.Add(up), sand)

	body = at(9, 1, 9)
	y.settle(t)
	y.expectStill(t, sand, 5)
	y.expectBlock(t, "the foot of the column", at(0, 0, 0), sand)
	y.expectBlock(t, "the top of the column", at(0, 4, 0), sand)
	if landings := y.eventCounts[Landed]; landings != 5 {
		t.Errorf("5 blocks made %d landings", landings)
	}
}

func TestSandSinksThroughAPondAndTakesOnlyItsOwnPlace(t *testing.T) {
	const pondBlocks, sandBlocks = 3 * 6 * 3, 2
	y := newYard(nil)
	y.fill(at(-2, 0, -2), at(2, 5, 2), bricks)
	y.fill(at(-1, 0, -1), at(1, 5, 1), water)
	y.fill(at(0, 12, 0), at(0, 13, 0), sand)
	y.settle(t)
	y.expectStill(t, water, pondBlocks-sandBlocks)
	y.expectBlock(t, "the second block from the bottom", at(0, 1, 0), sand)
}

// findDeepSea returns a block at the surface of water that is at least two blocks deep.
func findDeepSea(w *World) world.Pos {
	for p := (world.Pos{Y: -1}); ; p.X += 64 {
		if w.At(p) == water && w.At(p.Add(down)) == water && land().Ground(p.X, 0) <= -3 {
			return p
		}
	}
}

func TestGeneratedWaterRestsUntilDisturbed(t *testing.T) {
	y := yardOn(New(land()))
	y.playerAt = findDeepSea(y.World)
	y.run(200)
	if len(y.eventCounts) != 0 {
		t.Fatalf("the sea moved by itself: %v", y.eventCounts)
	}

	hole := y.playerAt.Add(down)
	y.Set(hole, world.Air, 0)
	y.settle(t)
	y.expectBlock(t, "the hole", hole, water)
	if flowed := y.eventCounts[Flowed]; flowed > 2 {
		t.Errorf("filling one hole took %d flows", flowed)
	}
}

func TestFlowsSleepBeyondTheRadiusEvenThroughASave(t *testing.T) {
	const puddleBlocks = 113
	store := newStore()
	y := newYard(store)
	y.Set(at(0, 0, 0), water, source)
	y.Set(at(15, 20, 15), sand, atRest)
	y.run(2 * waterTicks)

	before := y.Hash()
	y.playerAt = at((Radius+1)*world.ChunkSize, 0, 0)
	y.settle(t)
	if y.Hash() != before {
		t.Error("something moved beyond the radius")
	}

	y.Save()
	if err := y.Wait(); err != nil {
		t.Fatal(err)
	}
	y = yardOn(Open(land(), store))
	y.run(60)
	y.settle(t)
	y.expectCount(t, water, puddleBlocks)
	y.expectBlock(t, "the floor under the sand", at(15, 0, 15), sand)
}

func TestATickLooksAtNoMoreThanItsBudget(t *testing.T) {
	const eventsPerFall = 2
	y := newYard(nil)
	y.fill(at(-20, 3, -20), at(20, 3, 20), sand)
	for range 200 {
		events := y.tick()
		if len(events) > eventsPerFall*maxUpdatesPerTick {
			t.Fatalf("one tick had %d events", len(events))
		}
	}
	y.expectStill(t, sand, 41*41)
	y.expectBlock(t, "the last corner of the floor", at(20, 0, 20), sand)
}

// Blocks are put at random into a world and into its twin, which is saved and opened again all the while.
func TestNothingIsDuplicatedAndReloadingChangesNothing(t *testing.T) {
	materials := []world.Material{sand, sand, sand, water, water, lava, bricks, torch}
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 1))
		store := newStore()
		y := newYard(nil)
		twin := newYard(store)
		placed := map[world.Material]int{}
		for range 120 {
			p := at(random.Int64N(8)-4, random.Int64N(12), random.Int64N(8)-4)
			m := materials[random.IntN(len(materials))]
			if y.At(p) == world.Air {
				y.Set(p, m, 0)
				twin.Set(p, m, 0)
				placed[m]++
			}
			for range 1 + random.IntN(12) {
				if !slices.Equal(y.tick(), twin.tick()) {
					t.Fatalf("seed %d: the twin had other events", seed)
				}
			}
			twin.Save()
			if random.IntN(4) == 0 {
				twin = twin.reopen(t, store)
			}
		}
		y.settle(t)
		y.expectStill(t, sand, placed[sand])
		if _, sources := y.count(water); sources > placed[water] {
			t.Errorf("seed %d: %d sources of water became %d", seed, placed[water], sources)
		}
	}
}

// reopen returns the yard that was last saved. It follows up edits at once, like one that has been ticking.
func (y *yard) reopen(t *testing.T, store Store) *yard {
	t.Helper()
	if err := y.Wait(); err != nil {
		t.Fatal(err)
	}
	reopened := yardOn(Open(land(), store))
	reopened.flows.rules = &reopened.rules
	return reopened
}

func TestAWaterPlantFlowsAsASourceAndGoesWithItsSand(t *testing.T) {
	kelp := material("kelp")
	y := newYard(nil)
	y.Set(at(0, 0, 0), kelp, 0)
	y.settle(t)
	y.expectBlock(t, "the plant", at(0, 0, 0), kelp)
	y.expectBlock(t, "the edge of its puddle", at(world.MaxDrop, 0, 0), water)

	// A stalk in a shaft stands on sand, which falls.
	y.fill(at(9, 0, 9), at(11, 5, 11), bricks)
	y.fill(at(10, 2, 10), at(10, 5, 10), kelp)
	y.Set(at(10, 1, 10), sand, 0)
	y.Set(at(10, 0, 10), world.Air, 0)
	y.settle(t)
	y.expectCount(t, kelp, 1)
	y.expectBlock(t, "the top of the shaft", at(10, 5, 10), water)
}
