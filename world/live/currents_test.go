package live

import (
	"math"
	"os"
	"slices"
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terraintest"
	"voxelcade/world/terrain/versions"
)

// fallsOf returns a world of the latest terrain, and the tops of some of its waterfalls.
func fallsOf(t *testing.T, seed int64, most int) (*World, []world.Pos) {
	w := New(assets.BaseBlocks().NewTerrainOf(versions.Latest, seed))
	var tops []world.Pos
	for _, place := range terraintest.Places(t, w.terrain, terrain.Waterfall, most) {
		tops = append(tops, place.At)
	}
	return w, tops
}

// downstreamOf follows the current for some metres, and returns the top block of water there.
func downstreamOf(w *World, from world.Pos, metres int) world.Pos {
	x, z := float64(from.X)+0.5, float64(from.Z)+0.5
	for range metres {
		current := w.terrain.Current(from.X, from.Z)
		speed := max(math.Hypot(float64(current.X), float64(current.Z)), 1e-9)
		x += float64(current.X) / speed
		z += float64(current.Z) / speed
		next := world.Pos{X: int64(math.Floor(x)), Z: int64(math.Floor(z))}
		if w.terrain.Ground(next.X, next.Z) >= w.terrain.WaterLevel(next.X, next.Z) {
			break
		}
		from = next
	}
	from.Y = w.terrain.WaterLevel(from.X, from.Z) - 1
	return from
}

// digBank cuts a trench of some length from the top block of water through the bank on one side. It returns where that begins.
func digBank(w *World, from, side world.Pos, length int) (bank world.Pos, found bool) {
	const widestRiver = 40
	bank = from
	for range widestRiver {
		// Ice or a boulder may stand where the water would.
		if w.liquidAt(bank) != water {
			break
		}
		bank = bank.Add(side)
		if block, _ := w.Block(bank); block.Solid {
			for at := bank; length > 0; length-- {
				w.Set(at, world.Air, 0)
				w.Set(at.Raised(1), world.Air, 0)
				at = at.Add(side)
			}
			return bank, true
		}
	}
	return bank, false
}

// flood runs until nothing moves. It returns how many blocks water came to, and the most metres over the ground from a place.
func flood(t *testing.T, w *World, from world.Pos) (blocks int, metres float64) {
	y := yardOn(w)
	y.awake.Move(y.anchor, pointAt(from))
	wetted := map[world.Pos]bool{}
	for ticks := 0; ticks == 0 || len(w.flows.queue) > 0; ticks++ {
		if ticks > 20_000 {
			t.Fatalf("the water at %v never settles", from)
		}
		for _, event := range w.Tick(&y.rules, y.awake) {
			if event.Kind == Flowed {
				wetted[event.At] = true
				metres = max(metres, math.Hypot(float64(event.At.X-from.X), float64(event.At.Z-from.Z)))
			}
		}
	}
	return len(wetted), metres
}

func TestDiggingABankFloodsOnlyABoundedArea(t *testing.T) {
	const mostBlocks, mostMetres = 2000, 36
	seeds, fallsPerSeed := int64(2), 2
	if os.Getenv("VOXELCADE_SOAK") != "" {
		seeds, fallsPerSeed = 100, 4
	}
	var sizes []int
	var furthest float64
	for seed := range seeds {
		w, tops := fallsOf(t, seed, fallsPerSeed)
		for _, top := range tops {
			for metresDownstream, length := range map[int]int{0: 4, 2: 1, 12: 4, 40: 1} {
				for _, side := range sides {
					// Each trench is dug in untouched land.
					w := New(w.terrain.Unedited())
					bank, found := digBank(w, downstreamOf(w, top, metresDownstream), side, length)
					if !found {
						continue
					}
					blocks, metres := flood(t, w, bank)
					if blocks == 0 || blocks > mostBlocks || metres > mostMetres {
						t.Errorf("seed %d: a trench at %v floods %d blocks, up to %.0f m away", seed, bank, blocks, metres)
					}
					sizes = append(sizes, blocks)
					furthest = max(furthest, metres)
				}
			}
		}
	}
	slices.Sort(sizes)
	t.Logf("%d trenches flood %d blocks at the median and %d at most, up to %.0f m away",
		len(sizes), sizes[len(sizes)/2], sizes[len(sizes)-1], furthest)
}

func TestAFallThatIsDisturbedKeepsItsShapeAndOnlyTheRiverRuns(t *testing.T) {
	w, tops := fallsOf(t, 1, 1)
	lip := tops[0].Raised(-1)
	if w.CurrentAt(lip) == (terrain.Current{}) || w.CurrentAt(lip.Raised(1)) != (terrain.Current{}) {
		t.Errorf("the current is %v at the lip, and %v above it", w.CurrentAt(lip), w.CurrentAt(lip.Raised(1)))
	}
	for at := range world.Between(lip.Add(world.Pos{X: -2, Y: -2, Z: -2}), lip.Add(world.Pos{X: 2, Y: 1, Z: 2})) {
		if w.At(at) == world.Air {
			w.Set(at, basalt, 0)
			w.Set(at, world.Air, 0)
		}
	}
	if blocks, _ := flood(t, w, lip); blocks != 0 {
		t.Errorf("building beside it and clearing that away floods %d blocks", blocks)
	}

	w.Set(lip, world.Air, 0)
	flood(t, w, lip)
	if w.At(lip) != water {
		t.Error("a bucketful from the lip leaves a hole")
	}
	underBed := world.Pos{X: lip.X, Y: w.terrain.Ground(lip.X, lip.Z) - 5, Z: lip.Z}
	w.Set(underBed, water, 0)
	if current := w.CurrentAt(underBed); current != (terrain.Current{}) {
		t.Errorf("water under the bed runs at %v", current)
	}
}

func TestWaterPlantsLetNoMoreWaterOutOfARiver(t *testing.T) {
	seaFan, _ := assets.BaseBlocks().Table.Find("sea fan")
	w, tops := fallsOf(t, 1, 1)
	lip := tops[0].Raised(-1)
	for at := range world.Between(lip.Add(world.Pos{X: -3, Y: -2, Z: -3}), lip.Add(world.Pos{X: 3, Z: 3})) {
		if w.At(at) == water {
			w.Set(at, seaFan, 0)
		}
	}
	if blocks, _ := flood(t, w, lip); blocks != 0 {
		t.Errorf("planting the lip of a fall floods %d blocks", blocks)
	}
}
