package terrain2_test

import (
	"testing"

	"voxelcade/world"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/internal/terraintest"
	"voxelcade/world/terrain/terrain2"
)

var version = terraintest.Version{
	Number:  2,
	Sites:   terrain2.SitesOf,
	Library: terrain2.Library(),
	Geology: terrain2.Geology(),
	Lowland: startOf,
	Reach:   1500,
	// Rivers and mountains leave less room for ruins and islands, and a climate with no giant trees can be tens of kilometres wide.
	Spacings: map[terrain.PlaceKind]float64{
		terrain.Ruin: 450, terrain.Altar: 900, terrain.GiantTree: 3000, terrain.SkyIsland: 4500, terrain.WindStone: 4500,
	},
}

func startOf(g terrain.Generator) world.Pos {
	x, z := g.Start()
	return world.Pos{X: x, Y: g.Ground(x, z), Z: z}
}

func TestPlaces(t *testing.T) {
	if !terraintest.IsSoak() {
		version.CheckBuildings(t)
		return
	}
	// Some plans are built only in climates that lie far from a start.
	wide := version
	wide.Reach = 16000
	wide.CheckPlaces(t)
}

// The origin is often in the mountains, where level ground is hardest to find.
func TestEverySiteStandsOnLevelDryGround(t *testing.T) {
	const beyondClearing, highestEdge = 5, 12
	mountains := version
	mountains.Lowland = func(terrain.Generator) world.Pos { return world.Pos{} }
	for seed := range int64(terraintest.CaseCount(1)) {
		g := terraintest.Open(2, seed)
		for _, building := range mountains.Buildings(g, int64(2000+terraintest.CaseCount(600))) {
			if building.Clearing == 0 {
				continue
			}
			for direction := range geometry.Compass {
				inside := geometry.Towards(building.Origin, direction, float32(building.Clearing-1))
				outside := geometry.Towards(building.Origin, direction, float32(building.Clearing+beyondClearing))
				edge := g.Ground(outside.X, outside.Z) - building.Origin.Y
				isByRiver := isWet(g, outside) && g.WaterLevel(outside.X, outside.Z) > 0
				if g.Ground(inside.X, inside.Z) != building.Origin.Y || isWet(g, inside) || isByRiver || max(edge, -edge) > highestEdge {
					t.Errorf("seed %d: the %s at %v is not level and dry towards %v", seed, building.Plan, building.Origin, outside)
					break
				}
			}
		}
	}
}

func TestNoSkyIslandMeetsAMountainOrAWonder(t *testing.T) {
	// The largest island reaches this far sideways, and its keel this far under its shrine.
	const reach, deepestKeel, step = 200, 245, 40
	for seed, checked := int64(1), 0; checked < terraintest.CaseCount(4); seed++ {
		if seed == 100 {
			t.Fatalf("there are only %d islands", checked)
		}
		g := terraintest.Open(2, seed)
		for _, island := range terraintest.PlacesOfKind(g, terrain.SkyIsland, startOf(g), 3500) {
			checked++
			if terrain2.FeaturesOf(g).HasWonderOver(geometry.AreaAround(island.At, reach)) {
				t.Errorf("seed %d: the island at %v is over a wonder", seed, island.At)
			}
			for cell := range geometry.AreaAround(island.At, reach/2).Cells(step) {
				if ground := g.Ground(cell.X*step, cell.Z*step); ground > island.At.Y-deepestKeel {
					t.Errorf("seed %d: the island at %v has ground at y = %d under it", seed, island.At, ground)
				}
			}
		}
	}
}

func TestAStartIsSafeAndHasItsFirstNeedsNear(t *testing.T) {
	for seed := range int64(terraintest.SeedCount(2)) {
		r := terraintest.NewReader(2, seed)
		start := startOf(r)
		checkFooting(t, r, seed, start)
		for kind, radius := range map[terrain.PlaceKind]int64{terrain.Ruin: 300, terrain.Altar: 600} {
			if len(terraintest.PlacesOfKind(r, kind, start, radius)) == 0 {
				t.Errorf("seed %d has no %s within %d m of %v", seed, kind, radius, start)
			}
		}
		if len(terraintest.PlacesOfKind(r, terrain.Monument, start, 200)) > 0 {
			t.Errorf("seed %d starts beside a lair", seed)
		}
		found := blocksAround(r, start, 72)
		for need, names := range map[string][]string{
			"wood":        {"oak log", "birch log", "pine log", "palm log"},
			"flints":      {"flints"},
			"food":        {"berry bush", "wild carrot"},
			"fresh water": {"water"},
		} {
			if !found.hasAny(names) {
				t.Errorf("seed %d has no %s near %v", seed, need, start)
			}
		}
		if !hasCaveMouth(r, start, 280) {
			t.Errorf("seed %d has no cave mouth near %v", seed, start)
		}
	}
}

// checkFooting makes sure that a player can stand at a start, and cannot fall or get wet in a few steps.
func checkFooting(t *testing.T, r terraintest.Reader, seed int64, start world.Pos) {
	t.Helper()
	const steps, mostUneven = 8, 3
	if r.At(start).Solid || r.At(terraintest.Above(start)).Solid {
		t.Errorf("seed %d has %s at its start, %v", seed, r.At(start).Name, start)
	}
	for at := range world.Between(start.Add(world.Pos{X: -steps, Z: -steps}), start.Add(world.Pos{X: steps, Z: steps})) {
		at.Y = r.Ground(at.X, at.Z)
		if max(at.Y-start.Y, start.Y-at.Y) > mostUneven || !r.At(terraintest.Below(at)).Solid || r.At(at).Liquid {
			t.Errorf("seed %d is not safe at %v, beside %v", seed, at, start)
			return
		}
	}
}

type nameSet map[string]bool

func (s nameSet) hasAny(names []string) bool {
	for _, name := range names {
		if s[name] {
			return true
		}
	}
	return false
}

// blocksAround names the blocks of the chunks that lie within a radius of a point, and at about its height.
func blocksAround(g terrain.Generator, centre world.Pos, radius int64) nameSet {
	var found [world.MaterialCount]bool
	lo, hi := centre.Add(world.Pos{X: -radius, Y: -12, Z: -radius}).Key(0), centre.Add(world.Pos{X: radius, Y: 12, Z: radius}).Key(0)
	for at := range world.Between(world.Pos{X: lo.X, Y: lo.Y, Z: lo.Z}, world.Pos{X: hi.X, Y: hi.Y, Z: hi.Z}) {
		chunk := g.Chunk(world.Key{X: at.X, Y: at.Y, Z: at.Z})
		for index := range world.ChunkVolume {
			found[chunk.At(index)] = true
		}
	}
	names := nameSet{}
	for material := range world.Material(g.Blocks(0).Len()) {
		names[g.Blocks(0).Block(material).Name] = found[material]
	}
	return names
}

// hasCaveMouth reports whether the ground is open to some depth anywhere within a radius. It looks outwards from the centre.
func hasCaveMouth(r terraintest.Reader, centre world.Pos, radius int64) bool {
	const step, depth = 4, 4
	for ring := range radius / step {
		for _, cell := range geometry.SquareRing(ring) {
			at := centre.Add(world.Pos{X: cell.X * step, Z: cell.Z * step})
			at.Y = r.Ground(at.X, at.Z) - 1
			if r.At(at).Name == "air" && r.At(at.Add(world.Pos{Y: -depth})).Name == "air" {
				return true
			}
		}
	}
	return false
}
