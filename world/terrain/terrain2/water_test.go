package terrain2_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/terraintest"
)

// This reads finished chunks, so it also covers what caves, trees, rocks and buildings do beside water.
func TestWaterHasAirBesideItOnlyAtAFall(t *testing.T) {
	const placesTried, shoresTried = 4, 3
	for seed := range int64(terraintest.SeedCount(1)) {
		r := terraintest.NewReader(2, seed)
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		isOther := func(p terrain.Place) bool { return p.Kind != terrain.Lake && p.Kind != terrain.Waterfall }
		places := slices.DeleteFunc(r.Places(0, 0, 5000), isOther)
		var water, sides int
		check := func(at world.Pos) {
			moreWater, moreSides := checkWatertight(t, r, at)
			water += moreWater
			sides += moreSides
		}
		for range placesTried {
			check(walkToShore(r, places[random.IntN(len(places))].At, random))
		}
		for range shoresTried {
			check(walkToShore(r, findSea(r, random), random))
		}
		if water == 0 {
			t.Errorf("seed %d: no water was looked at", seed)
		}
		t.Logf("seed %d: %d blocks of water, with %d open sides", seed, water, sides)
	}
}

func isWet(g terrain.Generator, at world.Pos) bool {
	return g.Ground(at.X, at.Z) < g.WaterLevel(at.X, at.Z)
}

func findSea(g terrain.Generator, random *rand.Rand) world.Pos {
	for {
		at := world.Pos{X: random.Int64N(20000) - 10000, Z: random.Int64N(20000) - 10000}
		if ground := g.Ground(at.X, at.Z); ground < 0 && ground > -8 {
			return at
		}
	}
}

// walkToShore goes a short way in one direction, and stops where the water ends.
func walkToShore(g terrain.Generator, at world.Pos, random *rand.Rand) world.Pos {
	step := world.Pos{X: random.Int64N(17) - 8, Z: random.Int64N(17) - 8}
	for range 60 {
		if !isWet(g, at.Add(step)) {
			break
		}
		at = at.Add(step)
	}
	at.Y = g.WaterLevel(at.X, at.Z) - 1
	return at
}

// checkWatertight looks at the chunk of a point and the one under it. It counts their water, and its sides that are falls.
func checkWatertight(t *testing.T, r terraintest.Reader, around world.Pos) (water, openSides int) {
	t.Helper()
	corner := around.Key(0).Origin()
	lo := corner.Add(world.Pos{X: 1, Y: 1 - world.ChunkSize, Z: 1})
	hi := corner.Add(world.Pos{X: world.ChunkSize - 2, Y: world.ChunkSize - 1, Z: world.ChunkSize - 2})
	isOpen := func(at world.Pos) bool { return !r.At(at).Solid && !r.At(at).Liquid }
	for at := range world.Between(lo, hi) {
		if !r.At(at).Liquid {
			continue
		}
		water++
		for face := range world.Faces {
			beside := at.Add(face.Normal())
			if face == world.PosY || !isOpen(beside) {
				continue
			}
			// At a fall, lower water lies under the air, unless a rock stands in it.
			underBeside := beside
			for isOpen(underBeside) {
				underBeside.Y--
			}
			isFall := face != world.NegY && (r.At(underBeside).Liquid || isWet(r, beside) && r.WaterLevel(beside.X, beside.Z) <= beside.Y)
			if !isFall {
				t.Errorf("%s at %v has %s at %v", r.At(at).Name, at, r.At(beside).Name, beside)
				return water, openSides
			}
			openSides++
		}
	}
	return water, openSides
}
