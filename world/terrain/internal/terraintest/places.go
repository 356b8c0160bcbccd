package terraintest

import (
	"math"
	"slices"
	"strings"
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
)

func (v Version) checkEveryKindOfPlaceOccursWhereItIsListed(t *testing.T) {
	const radius = 5000
	for seed, centre := range []world.Pos{{}, {X: -1e9, Z: 1e9}} {
		r := NewReader(v.Number, int64(seed))
		centre = centre.Add(v.Lowland(r.Generator))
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
			places := PlacesOfKind(r, want.kind, centre, radius)
			if spacing := math.Sqrt(dryArea / float64(len(places))); spacing > max(want.spacing, v.Spacings[want.kind]) {
				t.Errorf("seed %d has a %s every %.0f m", seed, want.kind, spacing)
			}
			for _, place := range places[:min(len(places), CaseCount(12))] {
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
	for sample := range world.Between(world.Pos{X: -steps, Z: -steps}, world.Pos{X: steps, Z: steps}) {
		inCircle := MapDistance(sample, world.Pos{}) <= steps
		if inCircle && g.Ground(centre.X+sample.X*step, centre.Z+sample.Z*step) > 0 {
			dryArea += float64(step * step)
		}
	}
	return dryArea
}

func checkPlace(t *testing.T, r Reader, place terrain.Place, wantBlock string) {
	t.Helper()
	if got := r.At(place.At).Name; got != wantBlock {
		t.Errorf("%v is %s", place, got)
	}
	if !r.At(Below(place.At)).Solid || r.At(Above(place.At)).Solid {
		t.Errorf("%v hangs in the air, or is covered", place)
	}
	fiftyAway := place.At.Add(world.Pos{X: 30, Z: -40})
	isListedWithin := func(radius int64) bool { return slices.Contains(r.Places(fiftyAway.X, fiftyAway.Z, radius), place) }
	if !isListedWithin(50) || isListedWithin(49) {
		t.Errorf("%v is not listed at just 50 m", place)
	}
}

func (v Version) checkEveryPlanIsBuilt(t *testing.T) {
	buildings := v.Buildings(Open(v.Number, 1), v.Reach)
	for _, name := range v.sitePlanNames() {
		if !slices.ContainsFunc(buildings, func(b Building) bool { return b.Plan == name }) {
			t.Errorf("there is no %s", name)
		}
	}
}

func (v Version) checkEveryChestAndAltarCanBeReachedAndLeft(t *testing.T) {
	r := NewReader(v.Number, 1)
	for _, building := range v.ExampleBuildings(r.Generator, CaseCount(3), "ruin", "giant tree", "shrine") {
		r.ForgetChunks()
		reached := r.walk(stanceInFrontOf(r, building), jumpHeight, withinRadius(building.Origin, 28))
		has := map[string]bool{}
		for at := range world.Between(building.Lo, building.Hi) {
			name := r.At(at).Name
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
func stanceInFrontOf(r Reader, building Building) stance {
	distance := max(building.Clearing, 12)
	feet := building.Origin.Add(world.Pos{X: building.Front.X * distance, Y: 2, Z: building.Front.Z * distance})
	for !r.At(Below(feet)).Solid {
		feet.Y--
	}
	return stanceAt(feet)
}

func (v Version) checkAWindStoneHasOpenSkyToAboveItsIsland(t *testing.T) {
	const updraftHeight = 640
	r := NewReader(v.Number, 1)
	for _, building := range v.ExampleBuildings(r.Generator, CaseCount(6), "wind stone") {
		stone := building.Origin
		islands := PlacesOfKind(r, terrain.SkyIsland, stone, 220)
		if !slices.ContainsFunc(islands, func(p terrain.Place) bool { return p.At.Y < stone.Y+updraftHeight-10 }) {
			t.Errorf("the stone at %v leads to none of %v", stone, islands)
		}
		for at := range world.Between(stone.Add(world.Pos{X: -4, Y: 1, Z: -4}), stone.Add(world.Pos{X: 4, Y: updraftHeight, Z: 4})) {
			if r.At(at).Solid {
				t.Fatalf("%s at %v is over the stone at %v", r.At(at).Name, at, stone)
			}
		}
	}
}

func (v Version) checkALandmarkShowsAtEveryLevel(t *testing.T) {
	lastLevels := map[string]int{"ruin": 3, "shrine": 3, "monument": 4}
	r := NewReader(v.Number, 1)
	for _, building := range v.ExampleBuildings(r.Generator, CaseCount(2), "ruin", "monument", "shrine") {
		r.ForgetChunks()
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
func measureHeight(t *testing.T, r Reader, building Building, level int) int64 {
	t.Helper()
	voxelSize := int64(1) << level
	var height int64
	for at := range world.Between(building.Lo.Add(world.Pos{X: 1 - voxelSize, Z: 1 - voxelSize}), building.Hi) {
		isCornerOfVoxel := (at.X|at.Y|at.Z)&(voxelSize-1) == 0
		if !isCornerOfVoxel {
			continue
		}
		block := r.AtLevel(at, level)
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

func (v Version) checkALairsStairCanBeWalkedToItsDais(t *testing.T) {
	for seed := range int64(CaseCount(3)) {
		r := NewReader(v.Number, seed)
		head := PlacesOfKind(r, terrain.Monument, v.Lowland(r.Generator), 3000)[0].At
		dais := PlacesOfKind(r, terrain.Lair, head, 60)[0].At
		reached := r.walk(stanceAt(head), stepHeight, withinRadius(head, 64))
		hasWayOut := false
		for s := range reached {
			if s.block().Y >= head.Y && MapDistance(s.block(), head) > 30 {
				hasWayOut = true
			}
		}
		hasWayDown := reached[stanceAt(dais)]
		if !hasWayOut || !hasWayDown || head.Y-dais.Y < 500 {
			t.Errorf("seed %d: from %v, the way out is %v and that to %v is %v", seed, head, hasWayOut, dais, hasWayDown)
		}
		checkHall(t, r, Below(dais))
	}
}

// checkHall holds a hall to the sizes in docs/places.md.
func checkHall(t *testing.T, r Reader, centre world.Pos) {
	t.Helper()
	const clearRadius = 19
	for p := range world.Between(world.Pos{X: -clearRadius, Y: -1, Z: -clearRadius}, world.Pos{X: clearRadius, Y: 11, Z: clearRadius}) {
		radius := MapDistance(p, world.Pos{})
		if radius >= clearRadius {
			continue
		}
		further := max(p.X, -p.X, p.Z, -p.Z)
		nearer := min(max(p.X, -p.X), max(p.Z, -p.Z))
		inFloor := p.Y < 0
		inDais := p.Y == 0 && radius < 4.5
		inPillar := further >= 11 && further <= 13 && nearer >= 4 && nearer <= 6
		block := r.At(centre.Add(p))
		burns := block.Liquid || inFloor && block.Name == "magma"
		if burns || block.Solid != (inFloor || inDais || inPillar) {
			t.Fatalf("the hall at %v has %s at %v", centre, block.Name, p)
		}
	}
}

func (v Version) checkCavesHoldVaultsAndMorePerilsWithDepth(t *testing.T) {
	r := NewReader(v.Number, 4)
	perilousAbove := 0
	for _, chunkY := range []int64{-2, -11, -30} {
		var chestCount, perilous int
		for sample := range world.Between(world.Pos{Y: chunkY - 1}, world.Pos{X: 13, Y: chunkY, Z: 13}) {
			r.ForgetChunks()
			chests, hasPeril := searchChunk(r, world.Key{X: 3 * sample.X, Y: sample.Y, Z: 3 * sample.Z})
			for _, chest := range chests {
				if !v.leadsToACave(r, chest) {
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
		switch g.Blocks(0).Block(chunk.At(index)).Name {
		case "loose rock", "spikes", "fire trap":
			hasPeril = true
		case "cave chest":
			chests = append(chests, PositionOf(k, index))
		}
	}
	return chests, hasPeril
}

// leadsToACave reports whether one can walk from a chest on to a floor that was not built.
func (v Version) leadsToACave(r Reader, chest world.Pos) bool {
	naturalFloors := v.caveFloorNames()
	for _, side := range sideways {
		start := stanceAt(chest.Add(side))
		if !r.canRise(start, start.halfY) {
			continue
		}
		for s := range r.walk(start, jumpHeight, withinRadius(chest, 14)) {
			if slices.Contains(naturalFloors, r.At(Below(s.block())).Name) {
				return true
			}
		}
	}
	return false
}
