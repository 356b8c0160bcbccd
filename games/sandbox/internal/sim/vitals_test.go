package sim

import (
	"math"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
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
	for fate, peril := range map[string]func(*trial){
		"drowned": func(g *trial) { g.pool() },
		"lava":    func(g *trial) { g.set(at(0, 0, 0), "lava") },
		"fell":    func(g *trial) { g.moveTo(0, 90, 0) },
		"trap":    func(g *trial) { g.set(at(0, -1, 0), "fire trap") },
	} {
		g := newTrial(t)
		copy(g.Pack[Head:], []content.Stack{some(1, "star helm"), some(1, "star mail"), some(1, "star boots"), {}, some(1, "ember ring"), some(1, "diver's shell")})
		peril(g)
		for second := 0; second < 100 && !g.Vitals.Dead(); second++ {
			g.run(games.TickRate)
		}
		if !g.Vitals.Dead() || fate != "trap" && !strings.Contains(g.Vitals.Fate, fate) {
			t.Errorf("%s: %+v", fate, g.Vitals)
		}
	}
}

func TestArmourHelpsAndWearsAndNoOutfitStopsFourFifths(t *testing.T) {
	g, choices := newTrial(t), [Cursor - Head][]content.Stack{}
	for id := range content.All().Items {
		for slot := Head; slot < Cursor; slot++ {
			if s := (content.Stack{Item: content.ID(id), Count: 1}); slot != Back && s.Item.Item().Slot == WornIn(slot) {
				choices[slot-Head] = append(choices[slot-Head], s)
			}
		}
	}
	least := math.Inf(1)
	var dress func(slot int)
	dress = func(slot int) {
		for harm := content.Blunt; slot == Cursor && harm < content.Harms; harm++ {
			worn := g.Pack
			g.Vitals, g.effects, g.pending = fresh, g.Pack.Effects(), nil
			g.Hurt(Wound{Points: 50, Harm: harm, Fate: "x"})
			least = min(least, Full-g.Vitals.Health)
			if harm == content.Blunt && g.Pack[Body].Worn == 0 {
				t.Fatalf("%v did not wear", worn[Body])
			}
			g.Pack = worn
		}
		if slot == Back {
			dress(slot + 1)
		}
		for i := 0; slot < Cursor && i < len(choices[slot-Head]); i++ {
			if s := choices[slot-Head][i]; g.Pack.takes(slot, s) {
				g.Pack[slot] = s
				dress(slot + 1)
				g.Pack[slot] = content.Stack{}
			}
		}
	}
	dress(Head)
	if least < 0.18*50 || least > 25 || len(choices[FirstCharm-Head]) < 4 {
		t.Errorf("the best outfit lets %.1f of 50 through", least)
	}
}

func TestHealingSpendsEnergyAndFoodRestoresIt(t *testing.T) {
	g := newTrial(t)
	g.Vitals.Health, g.Vitals.Energy, g.Pack[0] = 30, Weary+3, some(2, "bread")
	g.run(60 * games.TickRate)
	if g.Vitals.Health < 35 || g.Vitals.Health > 41 || g.Vitals.Energy > Weary {
		t.Errorf("a minute on little energy: %+v", g.Vitals)
	}
	g.run(eatTicks/2, "mouse-right")
	g.run(1)
	g.run(eatTicks+2, "mouse-right")
	if g.carries("bread") != 1 || g.Vitals.Energy < Weary+24 {
		t.Errorf("after one loaf: %+v", g.Vitals)
	}
	g.Vitals.Energy = 0
	g.run(games.TickRate, "w", "left-shift")
	if g.feet().Len() > WalkSpeed {
		t.Error("sprinted with no energy")
	}
	g.run(300 * games.TickRate)
	if math.Round(g.Vitals.Health) != wastedHealth {
		t.Errorf("after starving: %+v", g.Vitals)
	}
}

func TestTrapsGoOffUnderAStepButNotUnderACrouch(t *testing.T) {
	for _, trap := range []string{"cracked bricks", "fire trap", "spikes"} {
		for _, keys := range [][]string{{"w"}, {"w", "c"}} {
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
	g.Pack[0] = some(1, "bed")
	g.place(bed)
	g.Hours = 22
	g.run(1, "mouse-right")
	g.run(SleepTicks)
	if g.Night() || int(g.Hours/24) != 1 || g.Busy() {
		t.Errorf("woke at %v", g.Hours)
	}

	g.Pack = Pack{3: tool("iron", "axe"), 20: some(40, "coal"), Back: some(1, "glider")}
	had := g.Pack
	g.moveTo(8, 40, 8)
	g.run(3 * games.TickRate)
	g = g.reload()
	if !g.Vitals.Dead() || len(g.Holdings()) != 0 || len(g.Fallen) != 1 || g.Fallen[0] != g.origin.Add(at(8, 0, 8)) {
		t.Fatalf("%+v, with packs at %v", g.Vitals, g.Fallen)
	}
	g.Respawn()
	g.run(60)
	if g.Vitals.Health != Full || Centre(g.origin.Add(bed)).Sub(g.Player.Feet).Len() > 1.5 {
		t.Errorf("woke at %v", g.feet())
	}
	g.moveTo(7, 0, 7)
	g.run(20)
	if g.Pack != had || len(g.Fallen) != 0 {
		t.Errorf("got back %v", g.Pack)
	}

	g.remove(g.origin.Add(at(0, 0, -3)), content.Hand)
	g.Hurt(Wound{Points: 1000, Fate: "x"})
	g.Respawn()
	if g.nameAt(bed) != "air" || math.Hypot(g.feet()[0], g.feet()[2]) > 0.1 {
		t.Errorf("with no bed, woke at %v", g.feet())
	}
}

func TestAPackTooFullToTakeKeepsTheRest(t *testing.T) {
	g := newTrial(t)
	for _, name := range []string{"coal", "dirt"} { // two deaths in one place
		for i := range Carried {
			g.Pack[i] = some(content.MostStacked, name)
		}
		g.Hurt(Wound{Points: 1000, Fate: "x"})
		g.Vitals = fresh
	}
	g.run(20)
	first := g.carries("coal")
	g.Pack = Pack{}
	g.run(20)
	if first != Carried*content.MostStacked || g.carries("dirt") != first || len(g.Fallen) != 0 {
		t.Errorf("got back %d coal and %d dirt", first, g.carries("dirt"))
	}
}
