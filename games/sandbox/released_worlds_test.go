package sandbox

import (
	"flag"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/store"
	"voxelcade/world/terrain/versions"
)

var remakeFixture = flag.Bool("remake", false,
	"make the saved world of this format and terrain afresh; never for a version that has been released")

const remakeCommand = "go test ./games/sandbox -run TestSavedWorlds -remake"

// Each release that changes the format or the terrain adds a world to testdata, and every later one must open them all.
func TestSavedWorldsOfEveryReleaseOpenAsTheyWere(t *testing.T) {
	t.Parallel()
	current := filepath.Join("testdata", fmt.Sprintf("format-%d-terrain-%d", store.Format, versions.Latest))
	if *remakeFixture {
		makeFixture(t, current)
	}
	backups := must(filepath.Glob(filepath.Join("testdata", "format-*.db")))
	if !slices.Contains(backups, current+".db") {
		t.Errorf("there is no %s.db; `%s` makes it", current, remakeCommand)
	}
	for _, backup := range backups {
		t.Run(filepath.Base(backup), func(t *testing.T) { expectFixture(t, strings.TrimSuffix(backup, ".db")) })
	}
}

// expectFixture checks that the world in path.db has every fact that path.txt lists.
func expectFixture(t *testing.T, path string) {
	dir := t.TempDir()
	must(worldsIn(dir).Restore(worldName, path+".db"))
	// The world is opened twice, so that it is also read as this release writes it.
	must(openGame(dir)).quit(t)
	g := must(openGame(dir))
	got := g.listFacts()
	g.quit(t)
	must(worldsIn(dir).Check(worldName))

	for line := range strings.Lines(string(must(os.ReadFile(path + ".txt")))) {
		fact := strings.TrimSpace(line)
		if !slices.Contains(got, fact) {
			t.Errorf("the world no longer has: %s", fact)
		}
	}
	if t.Failed() {
		t.Logf("it has:\n%s\nIf its version has not been released, `%s` makes it again.", strings.Join(got, "\n"), remakeCommand)
	}
}

// factList is what a fixture holds, one fact to a line. Lines may be added, and none may be reworded.
// It names things as a player would, and comes from asking the game rather than the file.
type factList []string

func (f *factList) addf(format string, args ...any) { *f = append(*f, fmt.Sprintf(format, args...)) }

// listFacts plays on for the last of the facts, so it can be called only once.
func (g *savedGame) listFacts() factList {
	var list factList
	list.addPlayer(g)
	list.addItems(g)
	list.addCreatures(g)
	list.addEdits(g)
	list.addLand(g)
	list.addWhatTakesPlay(g)
	return list
}

func (f *factList) addPlayer(g *savedGame) {
	home := g.world.Origin
	clock := &g.world.Clock
	f.addf("seed %d, creative %t, tick %d, hour %.4f", g.world.Seed, g.Creative, clock.Ticks, clock.Hours)
	f.addf("feet %.3f, look %.3f %.3f", g.Body.Feet, g.Body.Yaw, g.Body.Pitch)
	f.addf("health %.2f, energy %.2f", g.Vitals.Health, g.Vitals.Energy)
	f.addf("began at %v, beds %v, fell at %v", home, g.Beds, g.LostPacks)
	f.addf("wants gravel %t, coal %t", g.Wants(contenttest.Item("gravel")), g.Wants(contenttest.Item("coal")))

	seenEast := g.client.Replica.HasSeen(home.X+fixtureJourney.X, home.Z)
	seenWest := g.client.Replica.HasSeen(home.X-fixtureJourney.X, home.Z)
	f.addf("has seen the land 2 km east %t, and west %t", seenEast, seenWest)
}

func (f *factList) addItems(g *savedGame) {
	f.addf("holds %s", g.Held().Name())
	f.addStacks("carries", g.Inventory.Carried())
	f.addStacks("wears", g.Inventory[sim.HeadSlot:sim.HeadSlot+1])
	for _, drop := range g.world.Drops.Awake {
		f.addf("dropped at %.2f: %d %s", drop.At, drop.Stack.Count, drop.Stack.Name())
	}
}

func (f *factList) addStacks(where string, slots []content.Stack) {
	for slot, stack := range slots {
		if stack.IsTool() {
			handle := stack.Parts[content.Handle].Name
			binding := stack.Parts[content.Binding].Name
			f.addf("%s %d: %s, handle %s, binding %s, worn %g", where, slot, stack.Name(), handle, binding, stack.Worn)
		} else if !stack.Empty() {
			f.addf("%s %d: %d %s", where, slot, stack.Count, stack.Name())
		}
	}
}

func (f *factList) addCreatures(g *savedGame) {
	near := 0
	for _, c := range g.world.Creatures.Crowd {
		if c.Alive() && g.isNear(c) {
			near++
			f.addf("a %s at %.2f, young %t, with %.1f health", c.Species.Name, c.Feet, c.Young, c.Health)
		}
	}
	f.addf("%d creatures are near", near)

	invasion := &g.world.Creatures.Invasion
	f.addf("an idol at %v is %.2f whole, with wave %d due in %d ticks",
		invasion.Idol, invasion.IdolHealth, invasion.Wave+1, invasion.WaitTicks)
	for _, missile := range g.world.Creatures.Missiles {
		f.addf("in flight at %.2f: %g %v", missile.At, missile.Damage, missile.DamageKind)
	}
}

func (f *factList) addEdits(g *savedGame) {
	for p := range around(g.world.Origin, 2, -4, 2) {
		if g.world.Blocks.Edited(p) {
			f.addf("block %v: %s, state %d", p, g.nameAt(p), g.world.Blocks.State(p))
		}
	}
}

// addLand lists samples of the generated terrain, and how the tower looks in the chunks of the next coarser level.
func (f *factList) addLand(g *savedGame) {
	land := g.world.Blocks.Terrain()
	for _, coordinate := range []int64{100, -700, 5000} {
		ground := world.Pos{X: coordinate, Y: land.Ground(coordinate, coordinate), Z: coordinate}
		f.addf("land at %v: %016x, and 300 m below: %016x", ground, hashOfChunkAt(land, ground), hashOfChunkAt(land, ground.Raised(-300)))
	}

	const level = 1
	towerMiddle := g.fromHome(fixtureTower).Raised(1)
	inCoarseVoxels := world.Pos{X: towerMiddle.X >> level, Y: towerMiddle.Y >> level, Z: towerMiddle.Z >> level}
	material := land.Chunk(towerMiddle.Key(level)).At(inCoarseVoxels.Index())
	f.addf("the tower from afar: %s", land.Blocks(level).Block(material).Name)
}

// hashOfChunkAt hashes the names of a chunk's blocks, since their numbers may change between releases.
func hashOfChunkAt(land *live.EditedTerrain, p world.Pos) uint64 {
	chunk := land.Chunk(p.Key(0))
	palette := land.Blocks(0)
	hash := fnv.New64a()
	for index := range world.ChunkVolume {
		hash.Write([]byte(palette.Block(chunk.At(index)).Name))
	}
	return hash.Sum64()
}

func (f *factList) addWhatTakesPlay(g *savedGame) {
	g.useFloorOf(g.fromHome(fixtureChest))
	f.addStacks("chest", g.Chest.Slots[:])
	g.client.Do(sim.CloseScreen{})

	g.putPlayerAt(g.fromHome(fixtureDeath))
	g.wait(120)
	f.addf("from the fallen pack: %d gold", g.carries("gold"))
	besideSpring := g.fromHome(fixturePond).Add(world.Pos{X: 1})
	f.addf("beside the spring: %s", g.nameAt(besideSpring))
}
