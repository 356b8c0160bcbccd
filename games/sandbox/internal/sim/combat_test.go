package sim

import (
	"math"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/world"
)

// meet wakes a creature at a place, facing +Z, and returns a way to find it.
func (g *trial) meet(name string, p world.Pos) func() *creatures.Creature {
	id := uint64(len(g.world.Creatures.Crowd) + 1)
	feet := physics.FloorOf(g.origin.Add(p))
	g.world.Creatures.Add(creatures.SavedCreature{Species: name, ID: id, Herd: id, Feet: feet, Home: feet, Yaw: math.Pi, Health: math.MaxInt32})
	return func() *creatures.Creature { return g.world.Creatures.Crowd.Find(id) }
}

// until waits for up to some seconds for something to come to be.
func (g *trial) until(seconds int, done func() bool) {
	for tick := 0; tick < seconds*games.TickRate && !done(); tick++ {
		g.run(1)
	}
}

func TestABlowWindsUpPausesAndKnocksBack(t *testing.T) {
	g := newTrial(t)
	g.Inventory[0] = tool("iron", "hammer")
	beast := g.meet("shardback", at(0, 0, -2))
	beast().Alarm = creatures.WaryAlarm
	g.run(1, dig)
	windUp := 1
	for ; beast().Health == beast().FullHealth() && windUp < games.TickRate; windUp++ {
		g.run(1)
	}
	swing, feet := g.Hands.SwingTick, beast().Feet
	g.run(creatures.HitPauseTicks - 1)
	if windUp < 12 || windUp > 30 || g.Hands.SwingTick != swing || beast().Feet != feet {
		t.Errorf("it landed after %d ticks, and the swing went from %d to %d in the pause", windUp, swing, g.Hands.SwingTick)
	}
	g.run(15)
	if beast().Feet[2] > feet[2]-0.5 || math.Abs(beast().FullHealth()-beast().Health-9*2.4*1.6) > 1e-9 || g.Inventory[0].Worn == 0 {
		t.Errorf("it is at %v with %v health, and the hammer has worn by %v", beast().Feet.Sub(feet), beast().Health, g.Inventory[0].Worn)
	}
}

func TestATorchSetsFireAndAKillLeavesItsSpoils(t *testing.T) {
	g := newTrial(t)
	g.Inventory[0] = some(1, "torch")
	beast := g.meet("sporeling", at(0, 0, -2))
	g.face(at(0, 0, -2), 0.3, 0)
	g.run(20, dig)
	if beast().BurningTicks == 0 {
		t.Error("it is not burning")
	}
	beast().Health = 1
	g.until(5, func() bool { return beast() == nil })
	if beast() != nil || g.holdings()["glow cap"] < 2 {
		t.Errorf("it left %v", g.holdings())
	}
}

func TestThePlayerGoesRoundALargeCreatureAndNotThroughIt(t *testing.T) {
	for _, start := range []world.Pos{at(0, 0, -3), at(1, 0, -3), at(0, 0, 0)} {
		g := newTrial(t)
		boss := g.meet("warden", start)
		g.run(20)
		for range games.TickRate {
			g.run(1, forward, sprint)
			if away := g.Body.Feet.Sub(boss().Feet); math.Hypot(away[0], away[2]) < boss().Species.Size[0]/2 {
				t.Fatalf("with it at %v, the player is inside, %v from its feet", start, away)
			}
		}
		if passed := g.Body.Feet[2] < boss().Feet[2]-1; start.X == 1 && !passed {
			t.Errorf("a glancing run stuck at %v", g.Body.Feet.Sub(boss().Feet))
		}
	}
}

func TestEachDefenceHelpsAndNoneStopsABlow(t *testing.T) {
	lost := map[string]float64{}
	for _, defence := range []string{"none", "guard", "parry", "guard with the back turned", "dodge"} {
		g := newTrial(t)
		g.Inventory[0] = tool("flint", "sword")
		beast := g.meet("wolf", at(0, 0, -2))
		g.until(9, func() bool { return beast().Action == creatures.WindUp })
		switch left := beast().ActionLength - beast().ActionTicks; defence {
		case "none":
			g.run(left + 2)
		case "guard with the back turned":
			g.Body.Yaw = math.Pi
			fallthrough
		case "guard":
			g.run(left+2, use)
		case "parry":
			g.run(left - 5)
			g.run(7, use)
		case "dodge":
			g.run(left - 10)
			g.run(12, dodge)
		}
		lost[defence] = math.Round(100 * (Full - g.Vitals.Health) / 10)
		if (beast().Action == creatures.Stunned) != (defence == "parry") {
			t.Errorf("after %s, the wolf is in act %d", defence, beast().Action)
		}
	}
	if lost["none"] != 100 || lost["guard with the back turned"] != 100 || lost["guard"] != 35 || lost["parry"] != 15 || lost["dodge"] != 0 {
		t.Errorf("the percent of a bite that was taken: %v", lost)
	}
}

// Every set of armour and charms, on the easiest setting, parries the weakest attack of each kind of damage.
func TestNoGearMakesThePlayerImmune(t *testing.T) {
	const points, easiest = 10, 25
	g := newTrial(t)
	g.world.rules.Damage = easiest
	least := math.Inf(1)
	outfits := allOutfits()
	for _, outfit := range outfits {
		outfit[0] = tool("star", "sword")
		for kind := range content.DamageKinds {
			g.wear(outfit)
			g.Hands.GuardTicks = 1
			blow := creatures.Blow{Damage: points, DamageKind: kind, From: g.Body.Feet.Add(g.Body.Forward())}
			// One wound gives no shelter from the next.
			for range 2 {
				before := g.Vitals.Health
				g.takeBlow(&creatures.Event{Species: contenttest.Species("wolf"), Blow: blow})
				least = min(least, (before-g.Vitals.Health)/(points*parriedShare*easiest/100))
			}
		}
	}
	if least < 0.05 || least > 0.5 || len(outfits) < 1000 {
		t.Errorf("the best of %d sets lets %.2f through", len(outfits), least)
	}
}

func TestABowDrawsShootsAndSpendsArrows(t *testing.T) {
	g := newTrial(t)
	g.Inventory[0] = tool("flint", "bow")
	g.run(60, use)
	if !g.saw(Refused) || g.Hands.BowDraw > 0 {
		t.Error("it should need an arrow")
	}
	g.Inventory[20] = some(3, "arrow")
	g.run(5, use)
	g.run(2)
	if g.carries("arrow") != 3 {
		t.Error("a slight draw should keep its arrow")
	}
	g.fill(at(-3, -1, -30), at(3, -1, -22), "stone")
	deer := g.meet("deer", at(0, 0, -26))
	g.run(60, use)
	eye, _ := g.Body.Eye()
	way := creatures.LaunchVelocity(content.Arrow, eye, deer().Centre(), fastestArrow)
	g.Body.Yaw, g.Body.Pitch = math.Atan2(way[0], -way[2]), math.Asin(way[1]/way.Len())
	g.run(3)
	g = g.reload()
	if len(g.world.Creatures.Missiles) != 1 {
		t.Fatal("an arrow in flight should be saved")
	}
	g.run(50)
	if g.carries("arrow") != 2 || g.world.Creatures.Crowd[0].Alive() {
		t.Errorf("there are %d arrows, and the deer has %v health", g.carries("arrow"), g.world.Creatures.Crowd[0].Health)
	}
}

func TestNothingIsBuiltInACreatureAndNobodySleepsBesideAMonster(t *testing.T) {
	g := newTrial(t)
	g.Inventory[0] = some(1, "planks")
	g.meet("sporeling", at(0, 0, -3))
	g.place(at(0, 0, -3))
	if g.carries("planks") != 1 {
		t.Error("a block was placed in it")
	}
	g.world.Clock.Hours = 23
	g.until(5, func() bool { return g.Threatened(g.world.Creatures.Crowd, &g.world.Creatures.Invasion) })
	g.set(at(2, 0, 0), "bed")
	g.useBed(g.origin.Add(at(2, 0, 0)))
	if g.TicksAsleep > 0 {
		t.Error("the player sleeps")
	}
}

// withIdol returns a trial where seed 1 starts, with an idol just ahead.
func withIdol(t *testing.T) (g *trial, idol world.Pos) {
	x, z := generator(1).Start()
	g, idol = trialAt(t, at(x, generator(1).Ground(x, z)+1, z), false), at(0, 0, -2)
	g.fill(at(-3, 0, -3), at(3, 3, 3), "air")
	g.set(idol, "idol")
	g.face(idol, 0, 0)
	return g, idol
}

func (g *trial) touch() {
	g.run(1, use)
	g.run(40)
}

func TestAnInvasionIsSetOffKnowingly(t *testing.T) {
	g, idol := withIdol(t)
	g.run(1, use)
	g.run(3)
	g.run(200, use)
	if g.world.Creatures.Invasion.Active() || !g.wasTold("invasion.warning") {
		t.Fatal("a double click, or a held one, should only warn")
	}
	g.run(latestWakingTicks)
	g.touch()
	if g.world.Creatures.Invasion.Active() {
		t.Fatal("an old warning should be given again")
	}
	g.touch()
	if !g.reload().world.Creatures.Invasion.Active() || g.digOut(idol) >= 0 {
		t.Error("it should be under way, saved, and rooted")
	}

	high := newTrial(t)
	high.set(idol, "idol")
	high.face(idol, 0, 0)
	high.touch()
	high.touch()
	if high.world.Creatures.Invasion.Active() || high.digOut(idol) < 0 || high.holdings()["idol"] != 1 {
		t.Error("an idol in the sky should sleep, and can be dug up")
	}
}

func TestAnIdolIsSpentWhetherItStandsOrFalls(t *testing.T) {
	for _, defended := range []bool{true, false} {
		g, idol := withIdol(t)
		g.touch()
		g.touch()
		g.until(200, func() bool {
			for i := range g.world.Creatures.Crowd {
				if c := &g.world.Creatures.Crowd[i]; defended && c.Species.Role == content.Invader {
					g.world.Creatures.Hit(c, creatures.Blow{Player: Owner, Damage: 1000})
				}
			}
			return !g.world.Creatures.Invasion.Active()
		})
		if held := g.holdings(); g.nameAt(idol) != "air" || held["idol"] > 0 || (held["husk mask"] == 1) != defended || (len(g.Leads) == 1) != defended {
			t.Errorf("defended is %v: there is %s, and %v, with leads %v", defended, g.nameAt(idol), held, g.Leads)
		}
	}
}
