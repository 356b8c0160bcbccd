package creatures

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"voxelcade/assets"
	"voxelcade/games/internal/dice"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
	"voxelcade/world/terrain/versions"
)

// newWorldStart returns a trial where a new world begins, with its first herds.
func newWorldStart(t *testing.T, version int, seed int64) *trial {
	blocks := live.New(assets.BaseBlocks().NewTerrainOf(version, seed))
	start := blocks.Start()
	tr := newTrial(t, blocks, seed, start, start)
	// The outlook counts twelfths of a turn.
	tr.player().Look = directionOf(float64(blocks.Terrain().Outlook(start.X, start.Z)+3) * math.Pi / 6)
	tr.PlaceFirstHerds(*tr.player())
	return tr
}

// newCaveTrial returns one at some place of a world whose safe zone is about the origin.
func newCaveTrial(t *testing.T, middle world.Pos) *trial {
	return newTrial(t, newWorld(2), 2, world.Pos{}, middle)
}

func TestEveryStartHasAnimalsInSightAndNothingDeadly(t *testing.T) {
	for _, seed := range seeds(5, 200) {
		tr := newWorldStart(t, versions.Latest, seed)
		player := tr.player()
		inSight := 0
		for i := range tr.Crowd {
			c := &tr.Crowd[i]
			metres := c.distanceTo(player.Feet)
			if c.Species.Deadly() && metres < safeZoneMetres-1 {
				t.Errorf("seed %d: a %s is %.0f m from the start", seed, c.Species.Name, metres)
			}
			if c.Species.Role == content.Animal && metres < 30 && tr.env.isClear(player.Eye, c.Centre()) {
				inSight++
			}
		}
		if inSight < 3 {
			t.Errorf("seed %d: %d animals are in sight", seed, inSight)
		}
	}
}

func TestEachStratumHasItsMonsters(t *testing.T) {
	for y, want := range map[int64]string{-60: "skitter", -160: "sporeling", -360: "shardback", -650: "cinderhound", -1000: "watcher"} {
		if tr := newCaveTrial(t, at(5000, y, 5000)); tr.countAlive(want) == 0 {
			t.Errorf("no %s lives at %d: %v", want, y, tr.census())
		}
	}
}

func TestTheSeedAlonePlacesCreatures(t *testing.T) {
	cave := at(5000, -160, 5000)
	direct := newCaveTrial(t, cave)
	roundabout := newCaveTrial(t, cave.Add(at(200, 40, -90)))
	roundabout.movePlayer(direct.player().Feet)
	roundabout.env.awake.Move(roundabout.anchor, direct.player().Feet)
	roundabout.WakeAll(roundabout.env.now)
	if len(direct.Crowd) == 0 || !maps.Equal(direct.census(), roundabout.census()) {
		t.Errorf("coming from elsewhere finds %v, not %v", roundabout.census(), direct.census())
	}
}

func TestEachLairHasOneBossAndNoMonsters(t *testing.T) {
	for version := 1; version <= versions.Latest; version++ {
		for _, seed := range seeds(1, 10) {
			t.Run(fmt.Sprintf("terrain %d seed %d", version, seed), func(t *testing.T) { checkALair(t, version, seed) })
		}
	}
}

func checkALair(t *testing.T, version int, seed int64) {
	blocks := live.New(assets.BaseBlocks().NewTerrainOf(version, seed))
	start := blocks.Start()
	places := blocks.Terrain().Places(start.X, start.Z, 4000)
	i := slices.IndexFunc(places, func(place terrain.Place) bool { return place.Kind == terrain.Lair })
	if i < 0 {
		t.Fatal("there is no lair")
	}
	lair := places[i].At
	tr := newTrial(t, blocks, seed, world.Pos{}, lair.Add(at(38, 0, 0)))
	tr.player().Absent = true
	tr.run(1)
	for _, c := range tr.Crowd {
		inHall := c.distanceTo(physics.Corner(lair)) < hallRadiusMetres
		if inHall != c.isBoss() {
			t.Errorf("a %s is at %v, and the lair at %v", c.Species.Name, c.Feet, lair)
		}
		if inHall && (c.Action != Sleep || c.collisionBox().Blocked(blocks)) {
			t.Errorf("the %s should sleep in the open: %+v", c.Species.Name, c)
		}
	}
	if count := tr.countAlive("warden"); count != 1 {
		t.Errorf("the lair at %v has %d wardens", lair, count)
	}
}

func TestEveryBiomeOnLandHasAnimals(t *testing.T) {
	waters := []string{"ocean", "shallows", "reef", "frozen sea", "kelp forest", "trench", "river", "lake", "frozen lake"}
	for _, biome := range versions.BiomeNames() {
		livesThere := func(s *content.Species) bool { return slices.Contains(s.Habitats, biome) }
		if !slices.Contains(waters, biome) && !slices.ContainsFunc(contenttest.Base().Species, livesThere) {
			t.Errorf("no animal lives in %s", biome)
		}
	}
}

// densities returns how many animals a thousand columns of chunks on dry land have, and how many monsters a thousand chunks under them.
func densities(t *testing.T, version int) (animals, monsters float64) {
	const columnsPerSeed, cavesEvery, spreadMetres, deepestY = 1000, 3, 20_000, -1100
	var columns, caves float64
	for _, seed := range seeds(0, 4) {
		blocks := live.New(assets.BaseBlocks().NewTerrainOf(version, seed))
		tr := newTrial(t, blocks, seed, at(0, 9000, 0), at(0, 9000, 0))
		d := dice.New(seed, 0, 0)
		for found := 0; found < columnsPerSeed; {
			column := at(int64(d.Between(-spreadMetres, spreadMetres)), 0, int64(d.Between(-spreadMetres, spreadMetres)))
			site, _, _ := tr.spawner.herdSite(column.Key(0))
			ground, dry := tr.env.walkMap.landSurface(site)
			if !dry {
				continue
			}
			found++
			columns++
			herd, _ := tr.spawner.surfaceHerd(ground.Key(0))
			animals += float64(len(herd))
			if found%cavesEvery == 0 {
				column.Y = int64(d.Between(deepestY, 0))
				pack, _ := tr.spawner.caveMonsters(column.Key(0))
				monsters += float64(len(pack))
				caves++
			}
		}
	}
	return 1000 * animals / columns, 1000 * monsters / caves
}

func TestEveryTerrainHasAboutAsManyCreatures(t *testing.T) {
	if !soak {
		t.Skip("it generates thousands of chunks")
	}
	firstAnimals, firstMonsters := densities(t, 1)
	animals, monsters := densities(t, versions.Latest)
	t.Logf("terrain 1 has %.0f animals and %.0f monsters, and the latest %.0f and %.0f", firstAnimals, firstMonsters, animals, monsters)
	if math.Abs(animals/firstAnimals-1) > 0.2 || math.Abs(monsters/firstMonsters-1) > 0.25 {
		t.Error("they differ too much")
	}
}

func TestThereAreAnimalsAndMonstersEnoughAndOneWeakToEachDamage(t *testing.T) {
	var roles [content.Boss + 1]int
	var weaknesses [content.DamageKinds]int
	for _, species := range contenttest.Base().Species {
		roles[species.Role]++
		if species.Role == content.Monster {
			factors := species.DamageFactors[0][:]
			weaknesses[slices.Index(factors, slices.Max(factors))]++
		}
	}
	if roles[content.Animal] < 5 || roles[content.Monster] < 5 || slices.Min(weaknesses[:]) == 0 {
		t.Errorf("roles %v, weaknesses %v", roles, weaknesses)
	}
}
