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

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/message"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/store"
	"voxelcade/world/terrain/versions"
)

var remakeFixture = flag.Bool("remake", false, "make the saved world of this format and terrain afresh; never for a version that has been released")

// The places of a fixture, from where its player began.
var (
	fixtureChest = world.Pos{Z: -2}
	fixtureTower = world.Pos{X: -40, Y: 150, Z: 40}
	fixturePond  = world.Pos{X: 12, Y: 20}
	fixtureTrip  = world.Pos{X: 2000, Y: 2000}
	fixtureGrave = world.Pos{X: -12, Y: 20}
	fixtureIdol  = world.Pos{X: 5, Y: 2}
)

const fixtureSight = 40 // metres within which its creatures are listed

// makeFixture plays a little of everything that is saved, and writes the world and a list of what is in it.
func makeFixture(t *testing.T, path string) {
	dir := t.TempDir()
	s := must(sit(dir))
	home := s.world.Origin
	s.fill(home, 2, 0, 2, "air")
	s.fill(home, 2, -1, -1, "planks")
	s.fill(home, 0, -4, -3, "air")
	s.fill(home.Add(fixtureTower), 1, 0, 2, "bricks")
	for _, b := range []struct {
		name string
		at   world.Pos
	}{{"chest", fixtureChest}, {"bed", world.Pos{X: 1}}, {"door", world.Pos{X: -2}}, {"slab", world.Pos{Z: 2}}, {"torch", world.Pos{X: -1, Z: 2}}, {"workbench", world.Pos{X: 2, Z: 2}}} {
		s.Inventory[0] = contenttest.Stack(1, b.name)
		s.use(home.Add(b.at))
		if s.nameAt(home.Add(b.at)) != b.name {
			t.Fatalf("no %s was built", b.name)
		}
	}
	s.use(home.Add(world.Pos{X: 1}))

	s.Body.Feet = mgl64.Vec3(feetIn(home.Add(fixtureTrip)))
	s.run(25, "")
	s.Body.Velocity = mgl64.Vec3{}
	s.fill(home.Add(fixtureGrave), 0, 0, 1, "air")
	s.fill(home.Add(fixtureGrave), 0, -1, -1, "stone")
	s.Body.Feet, s.Inventory[2] = mgl64.Vec3(feetIn(home.Add(fixtureGrave))), contenttest.Stack(3, "gold")
	s.Hurt(sim.Wound{Points: 1000, Fate: sim.Fate{Message: message.New("fate.unknown")}, IgnoresArmour: true})
	s.do(sim.Respawn{})
	s.Body.Feet = mgl64.Vec3(feetIn(home))
	s.run(30, "")

	pick := contenttest.Stack(1, "pick")
	parts := &contenttest.Base().Parts
	pick.Parts = [content.PartKinds]*content.Part{parts[content.Head][3], parts[content.Handle][1], parts[content.Binding][1]}
	pick.Worn = 12.5
	s.Inventory[0], s.Inventory[4], s.Inventory[20], s.Inventory[sim.HeadSlot] = contenttest.Stack(7, "torch"), pick, contenttest.Stack(40, "coal"), contenttest.Stack(1, "copper helm")
	s.Selected, s.Vitals.Health = 4, 62
	s.do(sim.TogglePickup{Item: "gravel"})
	s.do(sim.DropItems{Slot: 20, Count: 6})
	s.use(home.Add(fixtureChest))
	s.Chest.Slots[5], s.Chest.Slots[6] = contenttest.Stack(11, "iron"), pick
	s.do(sim.SplitSlot{Slot: sim.FirstChestSlot + 5})
	s.fill(home.Add(fixturePond), 2, -1, 0, "stone")
	s.fill(home.Add(fixturePond), 1, 0, 0, "air")
	s.fill(home.Add(fixturePond), 0, 0, 0, "water")
	herd := slices.IndexFunc(s.world.Creatures.Crowd, func(c creatures.Creature) bool { return c.Feet.Sub(s.Body.Feet).Len() < fixtureSight })
	s.world.Creatures.Hit(&s.world.Creatures.Crowd[herd], creatures.Blow{Damage: 1000})
	s.world.Creatures.Hit(&s.world.Creatures.Crowd[herd+1], creatures.Blow{Damage: 1})
	s.fill(home.Add(fixtureIdol), 0, 0, 0, "idol")
	s.world.Creatures.StartInvasion(home.Add(fixtureIdol))
	s.world.Creatures.Launch(creatures.Missile{At: physics.CentreOf(home.Add(fixtureTower)).Sub(mgl64.Vec3{0, 120, 0}), Velocity: mgl64.Vec3{9, 9, 0}, Damage: 13, DamageKind: content.Sharp})
	s.run(1, "")
	s.outer.Rest() // which saves, with the chest open, iron on the cursor and the water about to spread
	os.Remove(path + ".db")
	if err := s.world.Blocks.Wait(); err != nil {
		t.Fatal(err)
	}
	must(worldsIn(dir).Backup("w", path+".db"))

	// Opening the world will put away what is on the cursor, so it is listed as put away.
	s.Inventory.Carried().Add(&s.Inventory[sim.CursorSlot])
	s.client.Do(sim.CloseScreen{})
	if err := os.WriteFile(path+".txt", []byte(strings.Join(s.inventory(), "\n")+"\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	s.quit(t)
}

// inventory lists what a fixture holds, one fact to a line. Lines may be added, and none may be reworded.
// It names things as a player would, and asks the game rather than the file.
func (s *sitting) inventory() (facts []string) {
	note := func(format string, args ...any) { facts = append(facts, fmt.Sprintf(format, args...)) }
	stacks := func(where string, slots []content.Stack) {
		for i, stack := range slots {
			if stack.IsTool() {
				note("%s %d: %s, handle %s, binding %s, worn %g", where, i, stack.Name(), stack.Parts[content.Handle].Name, stack.Parts[content.Binding].Name, stack.Worn)
			} else if !stack.Empty() {
				note("%s %d: %d %s", where, i, stack.Count, stack.Name())
			}
		}
	}
	home, p := s.world.Origin, &s.Body
	note("seed %d, creative %t, tick %d, hour %.4f", s.world.Seed, s.Creative, s.world.Clock.Ticks, s.world.Clock.Hours)
	note("feet %.3f, look %.3f %.3f", p.Feet, p.Yaw, p.Pitch)
	note("health %.2f, energy %.2f", s.Vitals.Health, s.Vitals.Energy)
	note("began at %v, beds %v, fell at %v", home, s.Beds, s.LostPacks)
	note("wants gravel %t, coal %t", s.Wants(contenttest.Item("gravel")), s.Wants(contenttest.Item("coal")))
	note("has seen the land 2 km east %t, and west %t", s.client.Replica.HasSeen(home.X+fixtureTrip.X, home.Z), s.client.Replica.HasSeen(home.X-fixtureTrip.X, home.Z))
	note("holds %s", s.Held().Name())
	stacks("carries", s.Inventory.Carried())
	stacks("wears", s.Inventory[sim.HeadSlot:sim.HeadSlot+1])
	for _, d := range s.world.Drops.Awake {
		note("dropped at %.2f: %d %s", d.At, d.Stack.Count, d.Stack.Name())
	}
	var seen int
	for _, c := range s.world.Creatures.Crowd {
		if c.Alive() && c.Feet.Sub(p.Feet).Len() < fixtureSight {
			seen++
			note("a %s at %.2f, young %t, with %.1f health", c.Species.Name, c.Feet, c.Young, c.Health)
		}
	}
	raid := &s.world.Creatures.Invasion
	note("%d creatures are near", seen)
	note("an idol at %v is %.2f whole, with wave %d due in %d ticks", raid.Idol, raid.IdolHealth, raid.Wave+1, raid.WaitTicks)
	for _, m := range s.world.Creatures.Missiles {
		note("in flight at %.2f: %g %v", m.At, m.Damage, m.DamageKind)
	}
	within(home, 2, -4, 2, func(p world.Pos) {
		if s.world.Blocks.Edited(p) {
			note("block %v: %s, state %d", p, s.nameAt(p), s.world.Blocks.State(p))
		}
	})

	land := s.world.Blocks.Land()
	names := func(k world.Key) uint64 {
		sum := fnv.New64a()
		chunk := land.Chunk(k)
		palette := land.Palette(k.Level)
		for i := range world.ChunkVolume {
			sum.Write([]byte(palette.Block(chunk.At(i)).Name))
		}
		return sum.Sum64()
	}
	for _, far := range []int64{100, -700, 5000} {
		ground := world.Pos{X: far, Y: land.Ground(far, far), Z: far}
		note("land at %v: %016x, and 300 m below: %016x", ground, names(ground.Key(0)), names(ground.Add(world.Pos{Y: -300}).Key(0)))
	}
	tower := home.Add(fixtureTower)
	halved := world.Pos{X: tower.X >> 1, Y: (tower.Y + 1) >> 1, Z: tower.Z >> 1}
	note("the tower from afar: %s", land.Palette(1).Block(land.Chunk(tower.Add(world.Pos{Y: 1}).Key(1)).At(halved.Index())).Name)

	// The rest takes some play.
	s.use(home.Add(fixtureChest))
	stacks("chest", s.Chest.Slots[:])
	s.client.Do(sim.CloseScreen{})
	p.Feet = mgl64.Vec3(feetIn(home.Add(fixtureGrave)))
	s.run(120, "")
	note("from the fallen pack: %d gold", s.Inventory.Carried().Count(contenttest.Item("gold")))
	note("beside the spring: %s", s.nameAt(home.Add(fixturePond).Add(world.Pos{X: 1})))
	return facts
}

// Each release that changes the format or the terrain adds a world to testdata, and every later one must open them all.
func TestSavedWorldsOfEveryReleaseOpenAsTheyWere(t *testing.T) {
	t.Parallel()
	current := filepath.Join("testdata", fmt.Sprintf("format-%d-terrain-%d", store.Format, versions.Latest))
	if *remakeFixture {
		makeFixture(t, current)
	}
	const cure = "go test ./games/sandbox -run TestSavedWorlds -remake"
	paths := must(filepath.Glob(filepath.Join("testdata", "format-*.db")))
	if !slices.Contains(paths, current+".db") {
		t.Errorf("there is no %s.db; `%s` makes it", current, cure)
	}
	for _, path := range paths {
		dir := t.TempDir()
		must(worldsIn(dir).Restore("w", path))
		must(sit(dir)).quit(t) // so that it is also read as this release writes it
		s := must(sit(dir))
		got := s.inventory()
		s.quit(t)
		must(worldsIn(dir).Check("w"))
		for line := range strings.Lines(string(must(os.ReadFile(strings.TrimSuffix(path, ".db") + ".txt")))) {
			if fact := strings.TrimSpace(line); !slices.Contains(got, fact) {
				t.Errorf("%s no longer has: %s", path, fact)
			}
		}
		if t.Failed() {
			t.Fatalf("it has:\n%s\nIf its version has not been released, `%s` makes it again.", strings.Join(got, "\n"), cure)
		}
	}
}
