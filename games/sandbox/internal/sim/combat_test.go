package sim

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/world"
)

// addCreature wakes a creature at a place, facing +Z. Creatures move about
// in memory, so it returns a function that finds it, or nil once it is gone.
func (g *testGame) addCreature(species string, p world.Pos) func() *creatures.Creature {
	id := uint64(len(g.world.Creatures.Crowd) + 1)
	feet := physics.FloorOf(g.inWorld(p))
	g.world.Creatures.Add(creatures.SavedCreature{
		Species: species,
		ID:      id,
		Herd:    id,
		Feet:    feet,
		Home:    feet,
		Yaw:     math.Pi,
		Health:  math.MaxInt32,
	})
	return func() *creatures.Creature { return g.world.Creatures.Crowd.Find(id) }
}

func TestABlowWindsUpPausesAndKnocksBack(t *testing.T) {
	g := newGame(t)
	g.Inventory[0] = toolOf("iron", "hammer")
	target := g.addCreature("shardback", ahead)
	target().Alarm = creatures.WaryAlarm
	damageTaken := func() float64 { return target().FullHealth() - target().Health }

	start := g.world.Clock.Ticks
	g.run(1, dig)
	g.runUntil(1, func() bool { return damageTaken() != 0 })
	expectBetween(t, "the wind-up in ticks", int(g.world.Clock.Ticks-start), 12, 30)

	swingAtHit := g.Hands.SwingTick
	feetAtHit := target().Feet
	g.run(creatures.HitPauseTicks - 1)
	expectEqual(t, "the tick of the swing after the pause", g.Hands.SwingTick, swingAtHit)
	expectEqual(t, "the creature's place after the pause", target().Feet, feetAtHit)

	g.run(15)
	if knockback := feetAtHit.Z() - target().Feet.Z(); knockback < 0.5 {
		t.Errorf("the creature was knocked back only %.2f m", knockback)
	}
	expectNear(t, "the damage", damageTaken(), 9*2.4*1.6)
	if g.Inventory[0].Worn == 0 {
		t.Error("the hammer did not wear")
	}
}

func TestATorchSetsFireAndAKillLeavesItsSpoils(t *testing.T) {
	g := newGame(t)
	g.Inventory[0] = stackOf(1, "torch")
	target := g.addCreature("sporeling", ahead)
	g.lookNear(ahead, mgl64.Vec3{0, 0.3, 0})
	g.run(20, dig)
	if target().BurningTicks == 0 {
		t.Error("the creature is not burning")
	}

	target().Health = 1
	g.runUntil(5, func() bool { return target() == nil })
	if target() != nil {
		t.Error("the fire did not kill it")
	}
	if holdings := g.holdings(); holdings["glow cap"] < 2 {
		t.Errorf("there are %v, want at least 2 glow caps", holdings)
	}
}

func TestThePlayerGoesRoundALargeCreatureAndNotThroughIt(t *testing.T) {
	headOn := at(0, 0, -3)
	glancing := at(1, 0, -3)
	onTopOfThePlayer := at(0, 0, 0)
	for _, start := range []world.Pos{headOn, glancing, onTopOfThePlayer} {
		g := newGame(t)
		boss := g.addCreature("warden", start)
		fromBoss := func() mgl64.Vec3 { return g.Body.Feet.Sub(boss().Feet) }
		g.run(20)
		for range games.TickRate {
			g.run(1, forward, sprint)
			if math.Hypot(fromBoss().X(), fromBoss().Z()) < boss().Species.Size[0]/2 {
				t.Fatalf("with it at %v, the player is inside, %v from its feet", start, fromBoss())
			}
		}
		if start == glancing && fromBoss().Z() >= -1 {
			t.Errorf("a glancing run stuck at %v from its feet", fromBoss())
		}
	}
}

func TestEachDefenceHelpsAndNoneStopsABlow(t *testing.T) {
	const biteDamage = 10
	for _, c := range []struct {
		name string
		// defend plays from the start of the wolf's wind-up until two ticks after its bite.
		defend      func(g *testGame, ticksToBite int)
		wantPercent float64
		wantStunned bool
	}{
		{name: "none", wantPercent: 100, defend: func(g *testGame, ticksToBite int) {
			g.run(ticksToBite + 2)
		}},
		{name: "guard", wantPercent: 35, defend: func(g *testGame, ticksToBite int) {
			g.run(ticksToBite+2, use)
		}},
		{name: "guard with the back turned", wantPercent: 100, defend: func(g *testGame, ticksToBite int) {
			g.Body.Yaw = math.Pi
			g.run(ticksToBite+2, use)
		}},
		{name: "parry", wantPercent: 15, wantStunned: true, defend: func(g *testGame, ticksToBite int) {
			g.run(ticksToBite - 5)
			g.run(7, use)
		}},
		{name: "dodge", wantPercent: 0, defend: func(g *testGame, ticksToBite int) {
			g.run(ticksToBite - 10)
			g.run(12, dodge)
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := newGame(t)
			g.Inventory[0] = toolOf("flint", "sword")
			wolf := g.addCreature("wolf", ahead)
			g.runUntil(9, func() bool { return wolf().Action == creatures.WindUp })
			c.defend(g, wolf().ActionLength-wolf().ActionTicks)

			percent := math.Round(100 * (Full - g.Vitals.Health) / biteDamage)
			expectEqual(t, "the percentage of the bite that was taken", percent, c.wantPercent)
			expectEqual(t, "whether the wolf is stunned", wolf().Action == creatures.Stunned, c.wantStunned)
		})
	}
}

// Every set of armour and charms, on the easiest setting, parries an attack of each kind of damage.
func TestNoGearMakesThePlayerImmune(t *testing.T) {
	const damage, easiestPercent = 10, 25
	const damageWithoutGear = damage * parriedShare * easiestPercent / 100
	g := newGame(t)
	g.world.rules.Damage = easiestPercent
	outfits := allOutfits()
	if len(outfits) < 1000 {
		t.Errorf("there are only %d outfits", len(outfits))
	}

	leastShare := math.Inf(1)
	for _, outfit := range outfits {
		outfit[0] = toolOf("star", "sword")
		for kind := range content.DamageKinds {
			g.wear(outfit)
			g.Hands.GuardTicks = 1
			blow := creatures.Blow{Damage: damage, DamageKind: kind, From: g.Body.Feet.Add(g.Body.Forward())}
			// One wound gives no shelter from the next.
			for range 2 {
				before := g.Vitals.Health
				g.takeBlow(&creatures.Event{Species: contenttest.Species("wolf"), Blow: blow})
				leastShare = min(leastShare, (before-g.Vitals.Health)/damageWithoutGear)
			}
		}
	}
	expectBetween(t, "the share of a blow that the best outfit lets through", leastShare, 0.05, 0.5)
}

func TestABowDrawsShootsAndSpendsArrows(t *testing.T) {
	g := newGame(t)
	g.Inventory[0] = toolOf("flint", "bow")
	g.run(60, use)
	if !g.saw(Refused) {
		t.Error("no event says that a bow needs an arrow")
	}
	if g.Hands.BowDraw > 0 {
		t.Error("the bow is drawn without an arrow")
	}

	// A slight draw keeps its arrow.
	g.Inventory[20] = stackOf(3, "arrow")
	g.run(5, use)
	g.run(2)
	g.expectCarries(3, "arrow")

	g.fill(at(-3, -1, -30), at(3, -1, -22), "stone")
	deer := g.addCreature("deer", at(0, 0, -26))
	g.run(60, use)
	eye, _ := g.Body.Eye()
	g.lookAlong(creatures.LaunchVelocity(content.Arrow, eye, deer().Centre(), fastestArrow))
	g.run(3)
	g = g.reload()
	expectEqual(t, "the count of arrows in flight after a reload", len(g.world.Creatures.Missiles), 1)

	g.run(50)
	g.expectCarries(2, "arrow")
	if shot := &g.world.Creatures.Crowd[0]; shot.Alive() {
		t.Errorf("the deer lives, with %v health", shot.Health)
	}
}

func TestWhatATrapKillsLeavesItsLootEvenIfTheGameEndsInThatTick(t *testing.T) {
	g := newGame(t)
	trap := at(6, -1, 6)
	g.fill(at(3, -1, 3), at(9, -1, 9), "fire trap")
	victim := g.addCreature("sporeling", trap.Raised(1))
	victim().Health = 1
	g.runUntil(5, func() bool { return !victim().Alive() })
	if loot := g.reload().holdings(); loot["glow cap"] == 0 {
		t.Errorf("after a save there is %v", loot)
	}
}
