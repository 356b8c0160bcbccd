package sandbox

import (
	"errors"
	"os"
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
	"voxelcade/world/live"
)

// The places of a fixture are measured from where its player began.
var (
	fixtureChest   = world.Pos{Z: -2}
	fixtureBed     = world.Pos{X: 1}
	fixtureTower   = world.Pos{X: -40, Y: 150, Z: 40}
	fixturePond    = world.Pos{X: 12, Y: 20}
	fixtureJourney = world.Pos{X: 2000, Y: 2000}
	fixtureDeath   = world.Pos{X: -12, Y: 20}
	fixtureIdol    = world.Pos{X: 5, Y: 2}
)

// fromHome turns a place of a fixture into a position in the world.
func (g *savedGame) fromHome(place world.Pos) world.Pos { return g.world.Origin.Add(place) }

// putPlayerAt moves the feet and changes nothing else.
func (g *savedGame) putPlayerAt(p world.Pos) { g.Body.Feet = physics.FloorOf(p) }

// isNear reports whether a creature is one of those that a fixture's facts list.
func (g *savedGame) isNear(creature creatures.Creature) bool {
	const nearMetres = 40
	return creature.Feet.Sub(g.Body.Feet).Len() < nearMetres
}

// makeFixture plays a little of everything that is saved. It writes the world to path.db, and its facts to path.txt.
func makeFixture(t *testing.T, path string) {
	dir := t.TempDir()
	// The other tests make their worlds with terrain 1, but this one must have the latest.
	created := must(worldsIn(dir).Create(worldName, 7, false))
	if err := errors.Join(created.Commit(&live.Changes{}), created.Close()); err != nil {
		t.Fatal(err)
	}
	g := must(openGame(dir))
	defer g.quit(t)
	g.buildHome(t)
	g.exploreAndDie()
	g.fillInventoryAndChest()
	g.buildPond()
	g.stirUpCreatures()
	g.tick()

	// Resting saves, with the chest open, iron on the cursor and the water about to spread.
	g.outerScene.TickPaused()
	if err := g.world.Blocks.Wait(); err != nil {
		t.Fatal(err)
	}
	os.Remove(path + ".db")
	must(worldsIn(dir).Backup(worldName, path+".db"))

	// Opening the world will put away what is on the cursor, so it is listed as put away.
	g.Inventory.Carried().Add(&g.Inventory[sim.CursorSlot])
	g.client.Do(sim.CloseScreen{})
	text := strings.Join(g.listFacts(), "\n") + "\n"
	if err := os.WriteFile(path+".txt", []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// buildHome makes a furnished floor with a hollow under it and a tower in the distance, and uses the bed.
func (g *savedGame) buildHome(t *testing.T) {
	home := g.world.Origin
	g.fill(around(home, 2, 0, 2), "air")
	g.fill(around(home, 2, -1, -1), "planks")
	g.fill(around(home, 0, -4, -3), "air")
	g.fill(around(g.fromHome(fixtureTower), 1, 0, 2), "bricks")
	for _, furniture := range []struct {
		name  string
		place world.Pos
	}{
		{"chest", fixtureChest},
		{"bed", fixtureBed},
		{"door", world.Pos{X: -2}},
		{"slab", world.Pos{Z: 2}},
		{"torch", world.Pos{X: -1, Z: 2}},
		{"workbench", world.Pos{X: 2, Z: 2}},
	} {
		p := g.fromHome(furniture.place)
		g.Inventory[0] = contenttest.Stack(1, furniture.name)
		g.useFloorOf(p)
		if g.nameAt(p) != furniture.name {
			t.Fatalf("no %s was built", furniture.name)
		}
	}
	g.useFloorOf(g.fromHome(fixtureBed))
}

// exploreAndDie puts distant land on the map, leaves a pack of gold where the player dies, and comes home.
func (g *savedGame) exploreAndDie() {
	g.putPlayerAt(g.fromHome(fixtureJourney))
	g.wait(25)
	g.Body.Velocity = mgl64.Vec3{}

	death := g.fromHome(fixtureDeath)
	g.fill(around(death, 0, 0, 1), "air")
	g.layFloor(death, 0)
	g.putPlayerAt(death)
	g.Inventory[2] = contenttest.Stack(3, "gold")
	g.Hurt(sim.Wound{Points: 1000, Fate: sim.Fate{Message: message.New("fate.unknown")}, IgnoresArmour: true})
	g.do(sim.Respawn{})

	g.putPlayerAt(g.world.Origin)
	g.wait(30)
}

// fillInventoryAndChest also drops some coal, and leaves the chest open with half of its iron on the cursor.
func (g *savedGame) fillInventoryAndChest() {
	const pickSlot, coalSlot, ironSlot = 4, 20, 5
	parts := &contenttest.Base().Parts
	pick := contenttest.Stack(1, "pick")
	pick.Parts[content.Head] = parts[content.Head][3]
	pick.Parts[content.Handle] = parts[content.Handle][1]
	pick.Parts[content.Binding] = parts[content.Binding][1]
	pick.Worn = 12.5

	g.Inventory[0] = contenttest.Stack(7, "torch")
	g.Inventory[pickSlot] = pick
	g.Inventory[coalSlot] = contenttest.Stack(40, "coal")
	g.Inventory[sim.HeadSlot] = contenttest.Stack(1, "copper helm")
	g.Selected = pickSlot
	g.Vitals.Health = 62
	g.do(sim.TogglePickup{Item: "gravel"})
	g.do(sim.DropItems{Slot: coalSlot, Count: 6})

	g.useFloorOf(g.fromHome(fixtureChest))
	g.Chest.Slots[ironSlot] = contenttest.Stack(11, "iron")
	g.Chest.Slots[ironSlot+1] = pick
	g.do(sim.SplitSlot{Slot: sim.FirstChestSlot + ironSlot})
}

// buildPond makes a dry basin with a spring in the middle.
func (g *savedGame) buildPond() {
	pond := g.fromHome(fixturePond)
	g.fill(around(pond, 2, -1, 0), "stone")
	g.fill(around(pond, 1, 0, 0), "air")
	g.set(pond, "water")
}

// stirUpCreatures kills one creature and wounds another, starts an invasion, and puts an arrow in the air.
func (g *savedGame) stirUpCreatures() {
	population := g.world.Creatures
	firstNear := slices.IndexFunc(population.Crowd, g.isNear)
	population.Hit(&population.Crowd[firstNear], creatures.Blow{Damage: 1000})
	population.Hit(&population.Crowd[firstNear+1], creatures.Blow{Damage: 1})

	idol := g.fromHome(fixtureIdol)
	g.set(idol, "idol")
	population.StartInvasion(idol)

	population.Launch(creatures.Missile{
		At:         physics.CentreOf(g.fromHome(fixtureTower).Raised(-120)),
		Velocity:   mgl64.Vec3{9, 9, 0},
		Damage:     13,
		DamageKind: content.Sharp,
	})
}
