package terrain2_test

import (
	"fmt"
	"slices"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/terraintest"
	"voxelcade/world/terrain/terrain2"
	"voxelcade/world/terrain/terrain2/internal/continent"
	"voxelcade/world/terrain/terrain2/internal/features"
)

// featuresOfKind returns the wonders, wrecks or volcanoes of the continent at the origin, without the cost of placing its ruins.
func featuresOfKind(g terrain.Generator, kinds ...terrain.PlaceKind) []terrain.Place {
	places := terrain2.FeaturesOf(g).Places(0, 0, continent.Width/2-1)
	return slices.DeleteFunc(places, func(p terrain.Place) bool { return !slices.Contains(kinds, p.Kind) })
}

func TestAContinentHasOneOrTwoWonders(t *testing.T) {
	for seed := range int64(terraintest.SeedCount(3)) {
		wonders := terrain2.FeaturesOf(terraintest.Open(2, seed)).WondersNear(continent.AreaOf(geometry.Cell{}))
		if len(wonders) < 1 || len(wonders) > 2 {
			t.Errorf("seed %d has %d", seed, len(wonders))
		}
	}
}

// A soak climbs three of every kind, and a short run the lowest kind.
func TestAWonderCanBeClimbedAndShowsFromAfar(t *testing.T) {
	wanted, ofAKind := 1, 1
	if terraintest.IsSoak() {
		wanted, ofAKind = 3*len(terrain2.FeatureTables().Wonders), 3
	}
	counts := map[string]int{}
	for seed := int64(3); wanted > 0; seed++ {
		if seed == 100 {
			t.Fatalf("there are only %v", counts)
		}
		r := terraintest.NewReader(2, seed)
		for _, wonder := range featuresOfKind(r.Generator, terrain.Wonder) {
			isTooLong := !terraintest.IsSoak() && wonder.At.Y-wonder.Entrance.Y > 400
			if counts[wonder.Name] < ofAKind && wanted > 0 && !isTooLong {
				counts[wonder.Name]++
				wanted--
				t.Run(fmt.Sprint(wonder.Name, " of seed ", seed), func(t *testing.T) { checkWonder(t, r, wonder) })
			}
		}
	}
}

func checkWonder(t *testing.T, r terraintest.Reader, wonder terrain.Place) {
	if got := r.At(wonder.At).Name; got != "wonder chest" || wonder.At.Y-wonder.Entrance.Y < 280 {
		t.Errorf("%v has %s on its top", wonder, got)
	}
	paving := []string{"planks", "slab", "stone bricks", "stone slab", "bone"}
	isOnPath := func(feet world.Pos) bool {
		return slices.Contains(paving, r.At(feet).Name) || slices.Contains(paving, r.At(terraintest.Below(feet)).Name)
	}
	if !isOnPath(wonder.Entrance) || r.Ground(wonder.Entrance.X, wonder.Entrance.Z) != wonder.Entrance.Y {
		t.Errorf("the path of %v does not begin on the ground", wonder)
	}
	if !r.CanWalk(wonder.Entrance, wonder.At, isOnPath) {
		t.Errorf("the path of %v does not lead to its chest", wonder)
	}
	// At 10 km, medium quality draws level 6.
	for level := range terrain.Levels {
		if r.Survey(wonder.At.Key(level)) == world.Empty {
			t.Errorf("level %d takes the top of %v for a void", level, wonder)
		}
		if level <= 6 && !hasSolidNear(r, wonder.At, level) {
			t.Errorf("level %d has nothing at the top of %v", level, wonder)
		}
	}
}

func hasSolidNear(r terraintest.Reader, at world.Pos, level int) bool {
	for step := range world.Between(world.Pos{X: -1, Y: -2, Z: -1}, world.Pos{X: 1, Z: 1}) {
		if r.AtLevel(at.Add(world.Pos{X: step.X << level, Y: step.Y << level, Z: step.Z << level}), level).Solid {
			return true
		}
	}
	return false
}

func TestEveryKindOfWreckHasAChestThatADiverCanReach(t *testing.T) {
	counts := map[string]int{}
	for seed := int64(1); len(counts) < len(terrain2.FeatureTables().Wrecks); seed++ {
		if seed == 10 {
			t.Fatalf("there are only %v", counts)
		}
		r := terraintest.NewReader(2, seed)
		for _, wreck := range featuresOfKind(r.Generator, terrain.Wreck, terrain.SunkenShrine) {
			counts[wreck.Name]++
			if counts[wreck.Name] > terraintest.CaseCount(1) {
				continue
			}
			r.ForgetChunks()
			if r.At(wreck.At).Name != "sunken chest" || !canSwimAway(r, wreck.At, 40) {
				t.Errorf("seed %d: %v has %s, which may be shut in", seed, wreck, r.At(wreck.At).Name)
			}
			checkWatertight(t, r, wreck.At)
		}
	}
}

// canSwimAway reports whether a body that is two blocks high can get from on top of a block to some distance from it.
func canSwimAway(r terraintest.Reader, from world.Pos, distance float64) bool {
	reached := map[world.Pos]bool{}
	for pending := []world.Pos{terraintest.Above(from)}; len(pending) > 0; {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if reached[at] || r.At(at).Solid || r.At(terraintest.Above(at)).Solid || at.Y > from.Y+int64(distance) {
			continue
		}
		if terraintest.MapDistance(at, from) > distance {
			return true
		}
		reached[at] = true
		for face := range world.Faces {
			pending = append(pending, at.Add(face.Normal()))
		}
	}
	return false
}

// sampleRocks returns some rocks of each kind, from squares ever further from the origin. A short run does without the rarest.
func sampleRocks(t *testing.T, g terrain.Generator, ofAKind int) map[string][]*features.Rock {
	t.Helper()
	const square, apart, rings = 200, 900, 45
	tables := terrain2.FeatureTables()
	rocks := map[string][]*features.Rock{}
	kindsFull := 0
	kindsWanted := len(tables.Boulders) + len(tables.Formations)
	if !terraintest.IsSoak() {
		kindsWanted /= 2
	}
	for ring := range int64(rings) {
		for _, cell := range geometry.SquareRing(ring) {
			area := geometry.AreaAround(world.Pos{X: cell.X * apart, Z: cell.Z * apart}, square)
			// Boulders are far commoner than formations.
			found := append(terrain2.FeaturesOf(g).RocksIn(area, 3), terrain2.FeaturesOf(g).RocksIn(area.Grown(30-square), 0)...)
			for _, rock := range found {
				if len(rocks[rock.Name]) < ofAKind && !slices.Contains(rocks[rock.Name], rock) {
					rocks[rock.Name] = append(rocks[rock.Name], rock)
					kindsFull += len(rocks[rock.Name]) / ofAKind
				}
			}
			if kindsFull >= kindsWanted {
				return rocks
			}
		}
	}
	t.Fatalf("only %d kinds have %d rocks each", kindsFull, ofAKind)
	return nil
}

func TestRocksOfEveryKindDifferAndAreSurveyed(t *testing.T) {
	r := terraintest.NewReader(2, 1)
	for name, rocks := range sampleRocks(t, r.Generator, terraintest.CaseCount(1)+1) {
		shapes := map[string]bool{}
		for _, rock := range rocks {
			r.ForgetChunks()
			shape := ""
			for _, part := range rock.Parts {
				shape += fmt.Sprint(part.Lo.Sub(rock.Origin), part.Hi.Sub(rock.Origin))
				checkSurveyed(t, r, name, part.Lo, part.Hi)
			}
			shapes[shape] = true
			if name == "sea cave" {
				checkSeaCave(t, r, rock)
			}
		}
		if len(shapes) <= len(rocks)/2 {
			t.Errorf("%d of %s have %d shapes", len(rocks), name, len(shapes))
		}
	}
}

// checkSurveyed makes sure that no level takes the highest solid block in the middle of a box for a void.
func checkSurveyed(t *testing.T, r terraintest.Reader, name string, lo, hi world.Pos) {
	t.Helper()
	top := world.Pos{X: (lo.X + hi.X) / 2, Y: hi.Y, Z: (lo.Z + hi.Z) / 2}
	for top.Y > lo.Y && !r.At(top).Solid {
		top.Y--
	}
	for level := 0; level <= 6 && r.At(top).Solid; level++ {
		if r.Survey(top.Key(level)) == world.Empty {
			t.Errorf("level %d takes the %s at %v for a void", level, name, top)
		}
	}
}

func checkSeaCave(t *testing.T, r terraintest.Reader, cave *features.Rock) {
	t.Helper()
	chest := cave.Parts[len(cave.Parts)-1].Lo
	if r.At(chest).Name != "sunken chest" || !canSwimAway(r, chest, 60) {
		t.Errorf("the sea cave at %v has %s, which may be shut in", chest, r.At(chest).Name)
	}
	for cell := range cave.Area.Cells(world.ChunkSize) {
		checkWatertight(t, r, world.Pos{X: cell.X * world.ChunkSize, Z: cell.Z * world.ChunkSize})
	}
}

func TestCavesHoldWatertightPoolsAndStreams(t *testing.T) {
	across := int64(3)
	if terraintest.IsSoak() {
		across = 7
	}
	for seed := range int64(terraintest.CaseCount(1)) {
		r := terraintest.NewReader(2, seed)
		start := startOf(r)
		var pools, falls int
		for column := range terraintest.SquareGrid(across) {
			r.ForgetChunks()
			at := start.Add(world.Pos{X: column.X * world.ChunkSize, Z: column.Z * world.ChunkSize})
			for at.Y = r.Ground(at.X, at.Z) - world.ChunkSize; at.Y > -380; at.Y -= world.ChunkSize {
				if chunk := r.Chunk(at.Key(0)); chunk == nil || !chunk.Any(world.IsTranslucent) {
					continue
				}
				_, openSides := checkWatertight(t, r, at)
				pools++
				falls += min(openSides, 1)
			}
		}
		t.Logf("seed %d: %d chunks have water, and %d have steps", seed, pools, falls)
		if pools-falls < int(across) {
			t.Errorf("seed %d: %d chunks have water, and %d of those have steps", seed, pools, falls)
		}
	}
}

func TestACraterIsSafeToStandIn(t *testing.T) {
	craters := 0
	for seed := int64(1); craters < terraintest.CaseCount(1); seed++ {
		r := terraintest.NewReader(2, seed)
		for _, crater := range featuresOfKind(r.Generator, terrain.Volcano) {
			craters++
			for at := range world.Between(crater.At.Add(world.Pos{X: -2, Y: -1, Z: -2}), crater.At.Add(world.Pos{X: 2, Y: 1, Z: 2})) {
				if block := r.At(at); block.Liquid || block.Name == "magma" || at.Y < crater.At.Y && at.X == crater.At.X && !block.Solid {
					t.Errorf("seed %d has %s at %v", seed, block.Name, at)
				}
			}
			// The lava lies to the west.
			if lava, _ := checkWatertight(t, r, crater.At.Add(world.Pos{X: -world.ChunkSize})); lava == 0 {
				t.Errorf("seed %d has no lava near %v", seed, crater.At)
			}
		}
	}
}
