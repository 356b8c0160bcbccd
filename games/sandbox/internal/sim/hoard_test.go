package sim

import (
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/creatures"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// lairTrial is a game in a generated lair. Its origin is one of the hoards, and the player stands beside that.
type lairTrial struct {
	*trial
	lair   world.Pos
	hoards []world.Pos
}

func newLairTrial(t *testing.T, seed int64, creative bool) *lairTrial {
	w := live.New(generator(seed))
	places := w.Land().Places(0, 0, 2500)
	g := &lairTrial{lair: places[slices.IndexFunc(places, func(p terrain.Place) bool { return p.Kind == terrain.Lair })].At}
	for p := range world.Between(g.lair.Add(at(-25, -3, -25)), g.lair.Add(at(25, 3, 25))) {
		if contenttest.Base().Rules(w.At(p)).Role == content.Hoard {
			g.hoards = append(g.hoards, p)
		}
	}
	if len(g.hoards) != 2 {
		t.Fatalf("the lair at %v has hoards at %v", g.lair, g.hoards)
	}
	feet := g.besideHoard()
	g.trial = begin(t, Config{Seed: seed, Blocks: w, Creative: creative}, Arrival{At: feet[:]})
	g.origin = g.hoards[0]
	return g
}

func (g *lairTrial) besideHoard() mgl64.Vec3 {
	inwards := physics.FloorOf(g.lair).Sub(physics.FloorOf(g.hoards[0]))
	inwards[1] = 0
	return physics.FloorOf(g.hoards[0]).Add(inwards.Normalize().Mul(2.5))
}

func (g *lairTrial) warden() *creatures.Creature {
	i := slices.IndexFunc(g.world.Creatures.Crowd, func(c creatures.Creature) bool { return c.Species.Role == content.Boss })
	if i < 0 {
		return nil
	}
	return &g.world.Creatures.Crowd[i]
}

// lure puts the Warden some way from its dais, and lets it fall asleep there if that is far.
func (g *lairTrial) lure(by mgl64.Vec3) {
	g.warden().Feet = physics.FloorOf(g.lair).Add(by)
	g.run(1)
}

func (g *lairTrial) slay() {
	g.world.Creatures.Hit(g.warden(), creatures.Blow{Damage: 1e6, DamageKind: content.Sharp})
	g.run(1)
}

// opens tries the hoard, and closes it again.
func (g *lairTrial) opens() bool {
	g.face(world.Pos{}, 0, 0)
	g.run(1, use)
	opened := g.Screen == ChestScreen
	g.do(CloseScreen{})
	return opened
}

// reloadFromRelease1 opens the world again with only what release 1.0.0 kept of it.
func (g *lairTrial) reloadFromRelease1() {
	g.world.Creatures.StrayBosses = nil
	g.trial = g.reload()
}

func (g *lairTrial) toldOfSeal() bool {
	return g.wasTold("refusal.hoard-sealed")
}

func TestAHoardIsSealedUntilItsWardenDies(t *testing.T) {
	lastSeed := int64(1)
	if os.Getenv("VOXELCADE_SOAK") != "" {
		lastSeed = 20
	}
	for seed := int64(1); seed <= lastSeed; seed++ {
		g := newLairTrial(t, seed, false)
		if g.opens() || !g.toldOfSeal() || g.UseOf(g.origin, g.world.terrain, &g.world.Clock) != UseSealed || !g.world.sealed(g.hoards[1]) {
			t.Errorf("seed %d: with the Warden alive its use is %d, after %+v", seed, g.UseOf(g.origin, g.world.terrain, &g.world.Clock), g.seen)
		}
		g.slay()
		g.run(surveyTicks)
		if g.UseOf(g.origin, g.world.terrain, &g.world.Clock) != UseOpen || !g.opens() || g.world.sealed(g.hoards[1]) {
			t.Errorf("seed %d: it is still shut with the Warden dead", seed)
		}
	}
}

func TestNothingBreaksASealedHoard(t *testing.T) {
	for _, creative := range []bool{false, true} {
		g := newLairTrial(t, 1, creative)
		g.Inventory[0] = tool("iron", "axe")
		g.face(world.Pos{}, 0, 0)
		g.run(4*games.TickRate, dig)
		if !g.toldOfSeal() {
			t.Error("digging at it says nothing")
		}
		g.world.breakBlock(g.origin, content.BareHand(), Owner) // as a creature or a trap would
		for face := range world.Faces {
			g.world.breakBlock(g.origin.Add(face.Normal()), content.BareHand(), Owner)
		}
		g.set(at(0, 2, 0), "sand")
		g.set(at(0, 3, 0), "water")
		g.run(games.TickRate)
		if !g.world.sealed(g.origin) || g.holdings()["deep heart"] > 0 {
			t.Errorf("it has become %s, and there are %v", g.nameAt(world.Pos{}), g.holdings())
		}
	}
}

func TestAWardenSealsItsHoardFromWhereverItIs(t *testing.T) {
	for name, by := range map[string]mgl64.Vec3{"across its hall": {15, 0, 0}, "down a gallery": {200, 0, 0}, "far beyond": {900, -900, 0}} {
		g := newLairTrial(t, 1, false)
		g.lure(by)
		if g.opens() {
			t.Errorf("it opens with the Warden %s", name)
		}
		g.trial = g.reload()
		if g.opens() {
			t.Errorf("it opens after a reload with the Warden %s", name)
		}
	}
}

func TestAHoardIsSealedBeforeItsWardenHasWoken(t *testing.T) {
	g := newLairTrial(t, 1, false)
	far := begin(t, Config{Seed: 1}, Arrival{})
	if !far.world.sealed(g.origin) {
		t.Error("it is open in a lair that nobody has been to")
	}
	g.Teleport(physics.FloorOf(sky))
	g.run(1)
	if g.warden() != nil || !g.world.sealed(g.origin) {
		t.Error("it is open once the player has left")
	}
}

func TestAWorldOfRelease1KnowsWhetherItsWardenLives(t *testing.T) {
	for name, c := range map[string]struct {
		before func(*lairTrial)
		opens  bool
	}{
		"asleep":         {func(*lairTrial) {}, false},
		"down a gallery": {func(g *lairTrial) { g.lure(mgl64.Vec3{0, 0, -220}) }, false},
		"down a shaft":   {func(g *lairTrial) { g.lure(mgl64.Vec3{0, -400, 0}) }, false},
		"dead":           {(*lairTrial).slay, true},
		"dead elsewhere": {func(g *lairTrial) { g.lure(mgl64.Vec3{40, 0, 0}); g.world.Save(); g.slay() }, true},
	} {
		g := newLairTrial(t, 1, false)
		c.before(g)
		g.reloadFromRelease1()
		if opened := g.opens(); opened != c.opens {
			t.Errorf("with the Warden %s, that it opens is %v", name, opened)
		}
	}
}

func TestOnlyTheHoardsOfAHallAreSealed(t *testing.T) {
	g := newLairTrial(t, 1, false)
	for name, p := range map[string]world.Pos{"chest": g.lair.Add(at(5, 0, 0)), "cave chest": g.lair.Add(at(0, 40, 0))} {
		g.world.Blocks.Set(p, contenttest.Block(name), 0)
		if g.world.sealed(p) {
			t.Errorf("a %s at %v is sealed", name, p)
		}
	}
}
