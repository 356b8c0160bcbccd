package terrain1_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/terrain1"
)

func TestEveryKindOfPlaceOccursWhereItIsListed(t *testing.T) {
	const radius = 5000
	for seed, centre := range []world.Pos{{}, {X: -1e9, Z: 1e9}} {
		r := newBlockReader(int64(seed))
		dryArea := measureDryArea(r, centre, radius)
		for _, want := range []struct {
			kind  terrain.PlaceKind
			block string
			// There is one in each square of land this many metres wide, or more.
			spacing float64
		}{
			{terrain.Ruin, "ruin chest", 360},
			{terrain.Altar, "idol", 750},
			{terrain.GiantTree, "tree chest", 1100},
			{terrain.SkyIsland, "sky chest", 3500},
			{terrain.WindStone, "wind stone", 3500},
			{terrain.Monument, "air", 2200},
			{terrain.Lair, "air", 2200},
		} {
			places := placesOfKind(r, want.kind, centre, radius)
			if spacing := math.Sqrt(dryArea / float64(len(places))); spacing > want.spacing {
				t.Errorf("seed %d has a %s every %.0f m", seed, want.kind, spacing)
			}
			for _, place := range places[:min(len(places), caseCount(12))] {
				checkPlace(t, r, place, want.block)
			}
		}
	}
}

// measureDryArea returns about how many square metres of a circle are land.
func measureDryArea(g terrain.Generator, centre world.Pos, radius int64) float64 {
	const steps = 20
	step := radius / steps
	dryArea := 0.0
	for sample := range pointsBetween(world.Pos{X: -steps, Z: -steps}, world.Pos{X: steps, Z: steps}) {
		inCircle := mapDistance(sample, world.Pos{}) <= steps
		if inCircle && g.Ground(centre.X+sample.X*step, centre.Z+sample.Z*step) > 0 {
			dryArea += float64(step * step)
		}
	}
	return dryArea
}

func checkPlace(t *testing.T, r blockReader, place terrain.Place, wantBlock string) {
	t.Helper()
	if got := r.at(place.At).Name; got != wantBlock {
		t.Errorf("%v is %s", place, got)
	}
	if !r.at(below(place.At)).Solid || r.at(above(place.At)).Solid {
		t.Errorf("%v hangs in the air, or is covered", place)
	}
	fiftyAway := place.At.Add(world.Pos{X: 30, Z: -40})
	isListedWithin := func(radius int64) bool { return slices.Contains(r.Places(fiftyAway.X, fiftyAway.Z, radius), place) }
	if !isListedWithin(50) || isListedWithin(49) {
		t.Errorf("%v is not listed at just 50 m", place)
	}
}

func TestEveryPlanIsBuilt(t *testing.T) {
	buildings := newGenerator(1).Buildings(exampleReach)
	for _, name := range terrain1.SitePlanNames() {
		if !slices.ContainsFunc(buildings, func(b terrain1.Building) bool { return b.Plan == name }) {
			t.Errorf("there is no %s", name)
		}
	}
}

func TestEveryChestAndAltarCanBeReachedAndLeft(t *testing.T) {
	r := newBlockReader(1)
	for _, building := range exampleBuildings(r.Generator, caseCount(3), "ruin", "giant tree", "shrine") {
		r.forgetChunks()
		reached := r.walk(stanceInFrontOf(r, building), jumpHeight, withinRadius(building.Origin, 28))
		has := map[string]bool{}
		for at := range pointsBetween(building.Lo, building.Hi) {
			name := r.at(at).Name
			// A rune stone counts only if it can be read.
			if name != "rune stone" || isAtHand(at, reached) {
				has[name] = true
			}
			isPrize := strings.HasSuffix(name, "chest") || name == "idol"
			if isPrize && !isAtHand(at, reached) {
				t.Errorf("%s at %v: no way to the %s at %v", building.Plan, building.Origin, name, at)
			}
		}
		for _, name := range []string{"ruin chest", "rune stone", "cracked bricks", "spikes", "fire trap"} {
			if building.Use == "ruin" && !has[name] {
				t.Errorf("%s at %v has no %s", building.Plan, building.Origin, name)
			}
		}
	}
}

// stanceInFrontOf returns a stance on the ground, at the edge of a building's clearing.
func stanceInFrontOf(r blockReader, building terrain1.Building) stance {
	distance := max(building.Clearing, 12)
	feet := building.Origin.Add(world.Pos{X: building.Front.X * distance, Y: 2, Z: building.Front.Z * distance})
	for !r.at(below(feet)).Solid {
		feet.Y--
	}
	return stanceAt(feet)
}

func TestAWindStoneHasOpenSkyToAboveItsIsland(t *testing.T) {
	const updraftHeight = 640
	r := newBlockReader(1)
	for _, building := range exampleBuildings(r.Generator, caseCount(6), "wind stone") {
		stone := building.Origin
		islands := placesOfKind(r, terrain.SkyIsland, stone, 220)
		if !slices.ContainsFunc(islands, func(p terrain.Place) bool { return p.At.Y < stone.Y+updraftHeight-10 }) {
			t.Errorf("the stone at %v leads to none of %v", stone, islands)
		}
		for at := range pointsBetween(stone.Add(world.Pos{X: -4, Y: 1, Z: -4}), stone.Add(world.Pos{X: 4, Y: updraftHeight, Z: 4})) {
			if r.at(at).Solid {
				t.Fatalf("%s at %v is over the stone at %v", r.at(at).Name, at, stone)
			}
		}
	}
}

func TestALandmarkShowsAtEveryLevel(t *testing.T) {
	lastLevels := map[string]int{"ruin": 3, "shrine": 3, "monument": 4}
	r := newBlockReader(1)
	for _, building := range exampleBuildings(r.Generator, caseCount(2), "ruin", "monument", "shrine") {
		r.forgetChunks()
		var heights []int64
		for level := range lastLevels[building.Use] + 1 {
			heights = append(heights, measureHeight(t, r, building, level))
		}
		if heights[0] < 18 || slices.Min(heights) < heights[0]*6/10 {
			t.Errorf("%s at %v is %v m tall at each level", building.Plan, building.Origin, heights)
		}
	}
}

// measureHeight returns how tall a building is at a level, and checks that Survey hides none of it.
func measureHeight(t *testing.T, r blockReader, building terrain1.Building, level int) int64 {
	t.Helper()
	voxelSize := int64(1) << level
	var height int64
	for at := range pointsBetween(building.Lo.Add(world.Pos{X: 1 - voxelSize, Z: 1 - voxelSize}), building.Hi) {
		isCornerOfVoxel := (at.X|at.Y|at.Z)&(voxelSize-1) == 0
		if !isCornerOfVoxel {
			continue
		}
		block := r.atLevel(at, level)
		if !block.Solid || block.Class == world.Cutout {
			continue
		}
		height = at.Y + voxelSize - building.Origin.Y
		if r.Survey(at.Key(level)) == world.Empty {
			t.Fatalf("%s at %v is in a void at level %d", building.Plan, building.Origin, level)
		}
	}
	return height
}

func TestALairsStairCanBeWalkedToItsDais(t *testing.T) {
	for seed := range int64(caseCount(3)) {
		r := newBlockReader(seed)
		head := placesOfKind(r, terrain.Monument, world.Pos{}, 3000)[0].At
		dais := placesOfKind(r, terrain.Lair, head, 60)[0].At
		reached := r.walk(stanceAt(head), stepHeight, withinRadius(head, 64))
		hasWayOut := false
		for s := range reached {
			if s.block().Y >= head.Y && mapDistance(s.block(), head) > 30 {
				hasWayOut = true
			}
		}
		hasWayDown := reached[stanceAt(dais)]
		if !hasWayOut || !hasWayDown || head.Y-dais.Y < 500 {
			t.Errorf("seed %d: from %v, the way out is %v and that to %v is %v", seed, head, hasWayOut, dais, hasWayDown)
		}
		checkHall(t, r, below(dais))
	}
}

// checkHall holds a hall to the sizes in docs/places.md.
func checkHall(t *testing.T, r blockReader, centre world.Pos) {
	t.Helper()
	const clearRadius = 19
	for p := range pointsBetween(world.Pos{X: -clearRadius, Y: -1, Z: -clearRadius}, world.Pos{X: clearRadius, Y: 11, Z: clearRadius}) {
		radius := mapDistance(p, world.Pos{})
		if radius >= clearRadius {
			continue
		}
		further := max(p.X, -p.X, p.Z, -p.Z)
		nearer := min(max(p.X, -p.X), max(p.Z, -p.Z))
		inFloor := p.Y < 0
		inDais := p.Y == 0 && radius < 4.5
		inPillar := further >= 11 && further <= 13 && nearer >= 4 && nearer <= 6
		block := r.at(centre.Add(p))
		burns := block.Liquid || inFloor && block.Name == "magma"
		if burns || block.Solid != (inFloor || inDais || inPillar) {
			t.Fatalf("the hall at %v has %s at %v", centre, block.Name, p)
		}
	}
}

func TestCavesHoldVaultsAndMorePerilsWithDepth(t *testing.T) {
	r := newBlockReader(4)
	perilousAbove := 0
	for _, chunkY := range []int64{-2, -11, -30} {
		var chestCount, perilous int
		for sample := range pointsBetween(world.Pos{Y: chunkY - 1}, world.Pos{X: 13, Y: chunkY, Z: 13}) {
			r.forgetChunks()
			chests, hasPeril := searchChunk(r, world.Key{X: 3 * sample.X, Y: sample.Y, Z: 3 * sample.Z})
			for _, chest := range chests {
				if !leadsToACave(r, chest) {
					t.Errorf("the chest at %v is shut in", chest)
				}
			}
			chestCount += len(chests)
			if hasPeril {
				perilous++
			}
		}
		if chestCount < 5 || perilous <= perilousAbove {
			t.Errorf("y = %d: %d chests, and perils in %d chunks, under %d", chunkY*world.ChunkSize, chestCount, perilous, perilousAbove)
		}
		perilousAbove = perilous
	}
}

func searchChunk(g terrain.Generator, k world.Key) (chests []world.Pos, hasPeril bool) {
	chunk := g.Chunk(k)
	for index := range world.ChunkVolume {
		switch blockIn(chunk, index).Name {
		case "loose rock", "spikes", "fire trap":
			hasPeril = true
		case "cave chest":
			chests = append(chests, positionOf(k, index))
		}
	}
	return chests, hasPeril
}

// leadsToACave reports whether one can walk from a chest on to a floor that was not built.
func leadsToACave(r blockReader, chest world.Pos) bool {
	naturalFloors := terrain1.CaveFloorNames()
	for _, side := range sideways {
		start := stanceAt(chest.Add(side))
		if !r.canRise(start, start.halfY) {
			continue
		}
		for s := range r.walk(start, jumpHeight, withinRadius(chest, 14)) {
			if slices.Contains(naturalFloors, r.at(below(s.block())).Name) {
				return true
			}
		}
	}
	return false
}
