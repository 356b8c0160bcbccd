package sim

import (
	"math"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
)

func TestAFallHurtsByItsHeightUnlessWaterBreaksIt(t *testing.T) {
	for _, c := range []struct {
		height, least, most float64
		wet                 bool
	}{{4, 100, 100, false}, {10, 64, 72, false}, {24, 0, 0, false}, {60, 100, 100, true}} {
		g := newTrial(t)
		if c.wet {
			g.pool()
		}
		g.moveTo(0, c.height, 0)
		g.run(4 * games.TickRate)
		if g.Vitals.Health < c.least || g.Vitals.Health > c.most || g.Vitals.Dead() != (c.most == 0) {
			t.Errorf("%+v: %+v", c, g.Vitals)
		}
	}
}

func TestEachHazardKillsThroughTheBestGear(t *testing.T) {
	for cause, peril := range map[string]func(*trial){
		"drowned": func(g *trial) { g.pool() },
		"lava":    func(g *trial) { g.set(at(0, 0, 0), "lava") },
		"fall":    func(g *trial) { g.moveTo(0, 90, 0) },
		"trap":    func(g *trial) { g.set(at(0, -1, 0), "fire trap") },
	} {
		g := newTrial(t)
		copy(g.Inventory[HeadSlot:], []content.Stack{some(1, "star helm"), some(1, "star mail"), some(1, "star boots"), {}, some(1, "ember ring"), some(1, "diver's shell")})
		peril(g)
		for second := 0; second < 100 && !g.Vitals.Dead(); second++ {
			g.run(games.TickRate)
		}
		if !g.Vitals.Dead() || cause != "trap" && g.Vitals.Fate.Key != "fate."+cause {
			t.Errorf("%s: %+v", cause, g.Vitals)
		}
	}
}

// allOutfits returns every way of wearing a helm, a coat, boots and two charms.
func allOutfits() []Inventory {
	outfits := []Inventory{{}}
	for _, slot := range []int{HeadSlot, BodySlot, FeetSlot, FirstCharmSlot, SecondCharmSlot} {
		var dressed []Inventory
		for _, outfit := range outfits {
			for _, item := range contenttest.Base().Items {
				if stack := (content.Stack{Item: item, Count: 1}); outfit.accepts(slot, stack) {
					outfit[slot] = stack
					dressed = append(dressed, outfit)
				}
			}
		}
		outfits = dressed
	}
	return outfits
}

// wear gives the player an outfit and full health, and forgets what has happened.
func (g *trial) wear(outfit Inventory) {
	g.Inventory = outfit
	g.Vitals = freshVitals()
	g.modifiers = outfit.Modifiers()
	g.world.pending = nil
}

func TestArmourHelpsAndWearsAndNoOutfitStopsFourFifths(t *testing.T) {
	const points = 50
	g := newTrial(t)
	least := math.Inf(1)
	for _, outfit := range allOutfits() {
		for kind := range content.DamageKinds {
			g.wear(outfit)
			g.Hurt(Wound{Points: points, Kind: kind, Fate: fate("fate.unknown")})
			least = min(least, Full-g.Vitals.Health)
			if kind == content.Blunt && g.Inventory[BodySlot].Worn == 0 {
				t.Fatalf("the %s did not wear", outfit[BodySlot].ID())
			}
		}
	}
	if least < 0.18*points || least > 0.5*points {
		t.Errorf("the best outfit lets %.1f of %d through", least, points)
	}
}

func TestHealingSpendsEnergyAndFoodRestoresIt(t *testing.T) {
	g := newTrial(t)
	g.Vitals.Health, g.Vitals.Energy, g.Inventory[0] = 30, Weary+3, some(2, "bread")
	g.run(60 * games.TickRate)
	if g.Vitals.Health < 35 || g.Vitals.Health > 41 || g.Vitals.Energy > Weary {
		t.Errorf("a minute on little energy: %+v", g.Vitals)
	}
	g.run(mealTicks/2, use)
	g.run(1)
	g.run(mealTicks+2, use)
	if g.carries("bread") != 1 || g.Vitals.Energy < Weary+24 {
		t.Errorf("after one loaf: %+v", g.Vitals)
	}
	g.Vitals.Energy = 0
	g.run(games.TickRate, forward, sprint)
	if g.feet().Len() > movement.WalkSpeed {
		t.Error("sprinted with no energy")
	}
	g.run(300 * games.TickRate)
	if math.Round(g.Vitals.Health) != starvedHealth {
		t.Errorf("after starving: %+v", g.Vitals)
	}
}

func TestTrapsGoOffUnderAStepButNotUnderACrouch(t *testing.T) {
	for _, trap := range []string{"cracked bricks", "fire trap", "spikes"} {
		for _, keys := range [][]control{{forward}, {forward, crouch}} {
			g, y := newTrial(t), int64(-1)
			if trap == "spikes" {
				y = 0
			}
			g.fill(at(-2, y, -9), at(2, y, -2), trap)
			g.run(games.TickRate/2, keys...)
			g = g.reload() // with the fuse alight
			g.run(games.TickRate, keys...)
			g.run(games.TickRate, keys[1:]...)
			if (g.Vitals.Health < Full || g.feet()[1] < -2) != (len(keys) == 1) {
				t.Errorf("%s with %v: at %v with %+v", trap, keys, g.feet(), g.Vitals)
			}
		}
	}
}

func TestThePackWaitsWhereThePlayerFellAndTheBedIsWhereTheyWake(t *testing.T) {
	g, bed := newTrial(t), at(0, 0, -2)
	g.Inventory[0] = some(1, "bed")
	g.place(bed)
	g.world.Clock.Hours = 22
	g.run(1, use)
	g.run(SleepTicks)
	if g.world.Clock.Night() || int(g.world.Clock.Hours/24) != 1 || g.Busy() {
		t.Errorf("woke at %v", g.world.Clock.Hours)
	}

	g.Inventory = Inventory{3: tool("iron", "axe"), 20: some(40, "coal"), BackSlot: some(1, "glider")}
	had := g.Inventory
	g.moveTo(8, 40, 8)
	g.run(3 * games.TickRate)
	g = g.reload()
	if !g.Vitals.Dead() || len(g.holdings()) != 0 || len(g.LostPacks) != 1 || g.LostPacks[0] != g.origin.Add(at(8, 0, 8)) {
		t.Fatalf("%+v, with packs at %v", g.Vitals, g.LostPacks)
	}
	g.do(Respawn{})
	g.run(60)
	if g.Vitals.Health != Full || physics.CentreOf(g.origin.Add(bed)).Sub(g.Body.Feet).Len() > 1.5 {
		t.Errorf("woke at %v", g.feet())
	}
	g.moveTo(7, 0, 7)
	g.run(20)
	if g.Inventory != had || len(g.LostPacks) != 0 {
		t.Errorf("got back %v", g.Inventory)
	}

	g.world.breakBlock(g.origin.Add(at(0, 0, -3)), content.BareHand(), Owner)
	g.Hurt(Wound{Points: 1000, Fate: fate("fate.unknown")})
	g.do(Respawn{})
	if g.nameAt(bed) != "air" || math.Hypot(g.feet()[0], g.feet()[2]) > 0.1 {
		t.Errorf("with no bed, woke at %v", g.feet())
	}
}

func TestAPackTooFullToTakeKeepsTheRest(t *testing.T) {
	g := newTrial(t)
	for _, name := range []string{"coal", "dirt"} { // two deaths in one place
		for i := range CarriedSlots {
			g.Inventory[i] = some(content.MaxStack, name)
		}
		g.Hurt(Wound{Points: 1000, Fate: fate("fate.unknown")})
		g.Vitals = freshVitals()
	}
	g.run(20)
	first := g.carries("coal")
	g.Inventory = Inventory{}
	g.run(20)
	if first != CarriedSlots*content.MaxStack || g.carries("dirt") != first || len(g.LostPacks) != 0 {
		t.Errorf("got back %d coal and %d dirt", first, g.carries("dirt"))
	}
}
