package versions_test

import (
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/terraintest"
	"voxelcade/world/terrain/versions"
)

// Streaming drops what Survey calls void or buried, so a wrong answer would be a hole or a missing tree.
func TestSurveyNeverHidesASurface(t *testing.T) {
	for version := 1; version <= versions.Latest; version++ {
		for seed := range int64(terraintest.SeedCount(10) / 10) {
			checkSurveys(t, terraintest.Open(version, seed+3))
		}
	}
}

func checkSurveys(t *testing.T, g terrain.Generator) {
	t.Helper()
	const skyHeight = 700
	random := rand.New(rand.NewPCG(3, 0))
	for range 150 {
		at := world.Pos{X: random.Int64N(16000) - 4000, Z: 4000 - random.Int64N(16000)}
		ground := g.Ground(at.X, at.Z)
		surface := terrain.Surface(g, at.X, at.Z)

		at.Y = ground
		checkSurveyIsNever(t, g, at, world.Underground)
		if ground < surface {
			checkSurveyIsNever(t, g, at, world.Empty)
		}
		at.Y = surface - 1
		checkSurveyIsNever(t, g, at, world.Underground)
		checkSurveyIsNever(t, g, at, world.Empty)

		for at.Y = ground + random.Int64N(world.ChunkSize); at.Y < ground+skyHeight; at.Y += world.ChunkSize {
			if g.Chunk(at.Key(0)) != nil {
				checkSurveyIsNever(t, g, at, world.Empty)
			}
		}
	}
}

func checkSurveyIsNever(t *testing.T, g terrain.Generator, at world.Pos, wrong world.Occupancy) {
	t.Helper()
	for level := range terrain.Levels {
		if g.Survey(at.Key(level)) == wrong {
			t.Fatalf("%+v holds a surface near %+v, and is called %d", at.Key(level), at, wrong)
		}
	}
}

func TestAskingForOneKindOfPlaceMissesNone(t *testing.T) {
	const radius, nearby = 3000, 2
	for version := 1; version <= versions.Latest; version++ {
		g := terraintest.Open(version, 1)
		x, z := g.Start()
		byKind := map[terrain.PlaceKind][]terrain.Place{}
		for _, place := range g.Places(x, z, radius) {
			byKind[place.Kind] = append(byKind[place.Kind], place)
		}
		for kind, want := range byKind {
			if got := g.Places(x, z, radius, kind); !slices.Equal(got, want) {
				t.Errorf("terrain %d lists %d of %q alone, and %d among the rest", version, len(got), kind, len(want))
			}
			for _, place := range want {
				if !slices.Contains(g.Places(place.At.X, place.At.Z, nearby, kind), place) {
					t.Errorf("terrain %d does not list %+v from beside it", version, place)
				}
			}
		}
	}
}

func TestNoMultiplyIsFusedOnArm64(t *testing.T) {
	plainMultiply := regexp.MustCompile(`\bFMULS\b`)
	fusedMultiply := regexp.MustCompile(`(\w+\.go:\d+)\)\s+FN?M(ADD|SUB)[SD]\b`)
	assembly, err := terraintest.GoForArm64("build", "-gcflags=-S", "../...", "../../noise")
	if err != nil || !plainMultiply.Match(assembly) {
		t.Fatalf("no assembly: %v\n%.2000s", err, assembly)
	}
	var lines []string
	for _, match := range fusedMultiply.FindAllSubmatch(assembly, -1) {
		lines = append(lines, string(match[1]))
	}
	slices.Sort(lines)
	if len(lines) > 0 {
		t.Errorf("a product feeds a sum without a conversion at %v", slices.Compact(lines))
	}
}

// The caches are all that a generator keeps, so once they are full, going further must add nothing.
func TestALongFlightDoesNotGrowMemory(t *testing.T) {
	if !terraintest.IsSoak() {
		t.Skip("make soak runs this")
	}
	// Each leg is an hour at 60 m/s, with a column of each level for every 100 m.
	const leg, step, coarsest = 216_000, 100, 9
	g := terraintest.Open(versions.Latest, 1)
	fly := func(number int64) (heapBytes float64) {
		for x := number * leg; x < (number+1)*leg; x += step {
			for level := range coarsest + 1 {
				g.Survey(world.Pos{X: x, Z: x / 3}.Key(level))
			}
		}
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc)
	}
	var early, late float64
	for number := range int64(4) {
		early = max(early, fly(number))
	}
	for number := range int64(4) {
		late = max(late, fly(4+number))
	}
	t.Logf("the heap holds at most %.0f MB in the first four hours, and %.0f MB in the next four", early/1e6, late/1e6)
	if late > early*1.25 {
		t.Error("it grows")
	}
	runtime.KeepAlive(g)
}
