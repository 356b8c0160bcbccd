package sim

import (
	"math"
	"slices"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

func (g *testGame) die() { g.Hurt(Wound{Points: 1000, Fate: fate("fate.unknown")}) }

func TestThePackWaitsWhereThePlayerFellAndTheBedIsWhereTheyWake(t *testing.T) {
	g := newGame(t)
	g.sleepInNewBed()
	g.Inventory = Inventory{3: toolOf("iron", "axe"), 20: stackOf(40, "coal"), BackSlot: stackOf(1, "glider")}
	inventoryBefore := g.Inventory

	g.moveTo(8, 40, 8)
	g.run(3 * games.TickRate)
	g = g.reload()
	if !g.Vitals.Dead() {
		t.Fatalf("the player lives after the fall, with %+v", g.Vitals)
	}
	g.expectHoldings(nil)
	if want := []world.Pos{g.inWorld(at(8, 0, 8))}; !slices.Equal(g.LostPacks, want) {
		t.Fatalf("the lost packs are at %v, want %v", g.LostPacks, want)
	}

	g.do(Respawn{})
	g.run(60)
	expectEqual(t, "the health after waking", g.Vitals.Health, Full)
	bed := physics.CentreOf(g.inWorld(ahead))
	expectBetween(t, "the distance from the bed", bed.Sub(g.Body.Feet).Len(), 0, 1.5)

	g.moveTo(7, 0, 7)
	g.run(20)
	expectEqual(t, "the inventory that was got back", g.Inventory, inventoryBefore)
	expectEqual(t, "the count of lost packs", len(g.LostPacks), 0)
}

func TestAPlayerWhoseBedIsBrokenWakesWhereTheWorldBegan(t *testing.T) {
	g := newGame(t)
	g.sleepInNewBed()
	g.moveTo(7, 0, 7)
	farEndOfBed := at(0, 0, -3)
	g.breakAtOnce(farEndOfBed)
	g.expectBlock(ahead, "air")

	g.die()
	g.do(Respawn{})
	expectBetween(t, "the distance from the origin", math.Hypot(g.feet().X(), g.feet().Z()), 0, 0.1)
}

func TestAPackTooFullToTakeKeepsTheRest(t *testing.T) {
	const fullLoad = CarriedSlots * content.MaxStack
	g := newGame(t)
	// The player dies twice in one place, with a full inventory each time.
	for _, name := range []string{"coal", "dirt"} {
		for slot := range CarriedSlots {
			g.Inventory[slot] = stackOf(content.MaxStack, name)
		}
		g.die()
		g.Vitals = freshVitals()
	}
	g.run(20)
	g.expectCarries(fullLoad, "coal")

	g.Inventory = Inventory{}
	g.run(20)
	g.expectCarries(fullLoad, "dirt")
	expectEqual(t, "the count of lost packs", len(g.LostPacks), 0)
}

func TestAPackPutsNoSecondOfOneCharmOn(t *testing.T) {
	g := newGame(t)
	g.Inventory[FirstCharmSlot] = stackOf(1, "ember ring")
	g.die()
	g.Vitals = freshVitals()
	g.Inventory[SecondCharmSlot] = stackOf(1, "ember ring")
	g.run(20)
	expectEqual(t, "the first charm", g.Inventory[FirstCharmSlot], content.Stack{})
	g.expectCarries(1, "ember ring")
}

func TestAPlayerWhoDiesOfAFallOpensNothingInThatTick(t *testing.T) {
	g := newGame(t)
	g.set(ahead, "chest")
	g.moveTo(0, 0.5, 0)
	g.lookAt(ahead)
	g.Body.Velocity[1] = -movement.TerminalSpeed
	g.run(1, use)
	expectEqual(t, "that the player is dead", g.Vitals.Dead(), true)
	expectEqual(t, "the screen", g.Screen, NoScreen)
}
