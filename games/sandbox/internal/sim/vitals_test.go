package sim

import (
	"fmt"
	"math"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
)

func TestAFallHurtsByItsHeightUnlessWaterBreaksIt(t *testing.T) {
	for _, c := range []struct {
		height                  float64
		intoWater               bool
		leastHealth, mostHealth float64
	}{
		{height: 4, leastHealth: Full, mostHealth: Full},
		{height: 10, leastHealth: 64, mostHealth: 72},
		{height: 24, leastHealth: 0, mostHealth: 0},
		{height: 60, intoWater: true, leastHealth: Full, mostHealth: Full},
	} {
		t.Run(fmt.Sprint(c.height, " m"), func(t *testing.T) {
			g := newGame(t)
			if c.intoWater {
				g.floodWithPool()
			}
			g.moveTo(0, c.height, 0)
			g.run(4 * games.TickRate)
			expectBetween(t, "the health", g.Vitals.Health, c.leastHealth, c.mostHealth)
			expectEqual(t, "whether the player is dead", g.Vitals.Dead(), c.mostHealth == 0)
		})
	}
}

func TestEachHazardKillsThroughTheBestGear(t *testing.T) {
	for cause, endanger := range map[string]func(*testGame){
		"drowned": (*testGame).floodWithPool,
		"lava":    func(g *testGame) { g.set(at(0, 0, 0), "lava") },
		"fall":    func(g *testGame) { g.moveTo(0, 90, 0) },
		"trap":    func(g *testGame) { g.set(at(0, -1, 0), "fire trap") },
	} {
		g := newGame(t)
		g.Inventory = Inventory{
			HeadSlot:        stackOf(1, "star helm"),
			BodySlot:        stackOf(1, "star mail"),
			FeetSlot:        stackOf(1, "star boots"),
			FirstCharmSlot:  stackOf(1, "ember ring"),
			SecondCharmSlot: stackOf(1, "diver's shell"),
		}
		endanger(g)
		g.runUntil(100, func() bool { return g.Vitals.Dead() })
		if !g.Vitals.Dead() {
			t.Errorf("%s: the player lives, with %+v", cause, g.Vitals)
		}
		// The last wound may come from the trap or from the fire that it sets.
		if cause != "trap" {
			expectEqual(t, "the cause of death", g.Vitals.Fate.Key, "fate."+cause)
		}
	}
}

// allOutfits returns every way of wearing a helm, a coat, boots and two charms.
func allOutfits() []Inventory {
	outfits := []Inventory{{}}
	for _, slot := range []int{HeadSlot, BodySlot, FeetSlot, FirstCharmSlot, SecondCharmSlot} {
		var withSlotFilled []Inventory
		for _, outfit := range outfits {
			for _, item := range contenttest.Base().Items {
				stack := content.Stack{Item: item, Count: 1}
				if outfit.accepts(slot, stack) {
					outfit[slot] = stack
					withSlotFilled = append(withSlotFilled, outfit)
				}
			}
		}
		outfits = withSlotFilled
	}
	return outfits
}

// wear gives the player an outfit and full health, and forgets what has happened.
func (g *testGame) wear(outfit Inventory) {
	g.Inventory = outfit
	g.Vitals = freshVitals()
	g.modifiers = outfit.Modifiers()
	g.world.pending = nil
}

func TestArmourHelpsAndWearsAndNoOutfitStopsFourFifths(t *testing.T) {
	const points = 50
	g := newGame(t)
	leastDamage := math.Inf(1)
	for _, outfit := range allOutfits() {
		for kind := range content.DamageKinds {
			g.wear(outfit)
			g.Hurt(Wound{Points: points, Kind: kind, Fate: fate("fate.unknown")})
			leastDamage = min(leastDamage, Full-g.Vitals.Health)
			if kind == content.Blunt && g.Inventory[BodySlot].Worn == 0 {
				t.Fatalf("the %s did not wear", outfit[BodySlot].ID())
			}
		}
	}
	expectBetween(t, "the damage that the best outfit lets through", leastDamage, 0.18*points, 0.5*points)
}

func TestHealingSpendsEnergyAndFoodRestoresIt(t *testing.T) {
	g := newGame(t)
	g.Vitals.Health = 30
	g.Vitals.Energy = Weary + 3
	g.Inventory[0] = stackOf(2, "bread")
	g.run(60 * games.TickRate)
	expectBetween(t, "the health after a minute on little energy", g.Vitals.Health, 35, 41)
	expectBetween(t, "the energy after that minute", g.Vitals.Energy, 0, Weary)

	// The first meal is broken off, and only the second counts.
	g.run(mealTicks/2, use)
	g.run(1)
	g.run(mealTicks+2, use)
	g.expectCarries(1, "bread")
	expectBetween(t, "the energy after one loaf", g.Vitals.Energy, Weary+24, Full)
}

func TestWithoutEnergyThePlayerCannotSprintAndStarvesButLives(t *testing.T) {
	g := newGame(t)
	g.Vitals.Health = 40
	g.Vitals.Energy = 0
	g.run(games.TickRate, forward, sprint)
	if metres := g.feet().Len(); metres > movement.WalkSpeed {
		t.Errorf("the player sprinted %.2f m in a second", metres)
	}
	g.run(300 * games.TickRate)
	expectEqual(t, "the health after starving", math.Round(g.Vitals.Health), starvedHealth)
}

// crossTraps goes forward over a field of traps, in a stance or upright. It reports whether they hurt the player or let them fall.
func crossTraps(t *testing.T, trap string, y int64, stance ...control) (caught bool) {
	g := newGame(t)
	g.fill(at(-2, y, -9), at(2, y, -2), trap)
	going := append([]control{forward}, stance...)
	g.run(games.TickRate/2, going...)
	// The game is reloaded with the fuse alight.
	g = g.reload()
	g.run(games.TickRate, going...)
	g.run(games.TickRate, stance...)
	return g.Vitals.Health < Full || g.feet().Y() < -2
}

func TestTrapsGoOffUnderAStepButNotUnderACrouch(t *testing.T) {
	const inTheFloor, onTheFloor = -1, 0
	for trap, y := range map[string]int64{"cracked bricks": inTheFloor, "fire trap": inTheFloor, "spikes": onTheFloor} {
		if !crossTraps(t, trap, y) {
			t.Errorf("a player walked safely over %s", trap)
		}
		if crossTraps(t, trap, y, crouch) {
			t.Errorf("a crouching player was caught by %s", trap)
		}
	}
}
