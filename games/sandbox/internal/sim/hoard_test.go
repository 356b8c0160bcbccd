package sim

import (
	"fmt"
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

// lairGame is a game in a generated lair. Its origin is one of the two hoards, and the player stands beside that.
type lairGame struct {
	*testGame
	lair       world.Pos
	otherHoard world.Pos
}

// nearHoard is the place of the hoard that is a lairGame's origin.
var nearHoard = at(0, 0, 0)

const sealedMessage = "refusal.hoard-sealed"

func newLairGame(t *testing.T, seed int64, creative bool) *lairGame {
	blocks := live.New(terrainOf(seed))
	places := blocks.Terrain().Places(0, 0, 2500)
	first := slices.IndexFunc(places, func(p terrain.Place) bool { return p.Kind == terrain.Lair })
	lair := places[first].At

	var hoards []world.Pos
	for p := range world.Between(lair.Add(at(-25, -3, -25)), lair.Add(at(25, 3, 25))) {
		if contenttest.Base().Rules(blocks.At(p)).Role == content.Hoard {
			hoards = append(hoards, p)
		}
	}
	if len(hoards) != 2 {
		t.Fatalf("the lair at %v has hoards at %v, want two", lair, hoards)
	}

	inwards := physics.FloorOf(lair).Sub(physics.FloorOf(hoards[0]))
	inwards[1] = 0
	feet := physics.FloorOf(hoards[0]).Add(inwards.Normalize().Mul(2.5))
	g := openGame(t, Config{Seed: seed, Blocks: blocks, Creative: creative}, Arrival{At: feet[:]})
	g.origin = hoards[0]
	return &lairGame{testGame: g, lair: lair, otherHoard: hoards[1]}
}

// warden returns the lair's boss, or nil if it is not awake.
func (g *lairGame) warden() *creatures.Creature {
	crowd := g.world.Creatures.Crowd
	i := slices.IndexFunc(crowd, func(c creatures.Creature) bool { return c.Species.Role == content.Boss })
	if i < 0 {
		return nil
	}
	return &crowd[i]
}

// moveWarden puts the Warden some way from its dais, and lets it fall asleep there if that is far.
func (g *lairGame) moveWarden(x, y, z float64) {
	g.warden().Feet = physics.FloorOf(g.lair).Add(mgl64.Vec3{x, y, z})
	g.run(1)
}

func (g *lairGame) killWarden() {
	g.world.Creatures.Hit(g.warden(), creatures.Blow{Damage: 1e6, DamageKind: content.Sharp})
	g.run(1)
}

// hoardOpens tries the hoard, and closes it again.
func (g *lairGame) hoardOpens() bool {
	g.useBlock(nearHoard)
	opened := g.Screen == ChestScreen
	g.do(CloseScreen{})
	return opened
}

// useOfHoard returns what the player is shown that a click on the hoard would do.
func (g *lairGame) useOfHoard() BlockUse { return g.UseOf(g.origin, g.world.terrain, &g.world.Clock) }

// reloadFromRelease1 opens the world again with only what release 1.0.0 kept of it.
func (g *lairGame) reloadFromRelease1() {
	g.world.Creatures.StrayBosses = nil
	g.testGame = g.reload()
}

func TestAHoardIsSealedUntilItsWardenDies(t *testing.T) {
	lastSeed := int64(1)
	if os.Getenv("VOXELCADE_SOAK") != "" {
		lastSeed = 20
	}
	for seed := int64(1); seed <= lastSeed; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g := newLairGame(t, seed, false)
			if g.hoardOpens() {
				t.Error("the hoard opens with the Warden alive")
			}
			g.expectTold(sealedMessage)
			expectEqual(t, "the hoard's use with the Warden alive", g.useOfHoard(), UseSealed)
			if !g.world.sealed(g.otherHoard) {
				t.Error("the other hoard is not sealed with the Warden alive")
			}

			g.killWarden()
			g.run(surveyTicks)
			expectEqual(t, "the hoard's use with the Warden dead", g.useOfHoard(), UseOpen)
			if !g.hoardOpens() {
				t.Error("the hoard does not open with the Warden dead")
			}
			if g.world.sealed(g.otherHoard) {
				t.Error("the other hoard is sealed with the Warden dead")
			}
		})
	}
}

func TestNothingBreaksASealedHoard(t *testing.T) {
	for _, creative := range []bool{false, true} {
		g := newLairGame(t, 1, creative)
		g.Inventory[0] = toolOf("iron", "axe")
		g.lookAt(nearHoard)
		g.run(4*games.TickRate, dig)
		g.expectTold(sealedMessage)

		g.breakAtOnce(nearHoard)
		for face := range world.Faces {
			g.breakAtOnce(nearHoard.Add(face.Normal()))
		}
		g.set(nearHoard.Raised(2), "sand")
		g.set(nearHoard.Raised(3), "water")
		g.run(games.TickRate)
		if !g.world.sealed(g.origin) {
			t.Errorf("the hoard has become unsealed %s", g.nameAt(nearHoard))
		}
		if holdings := g.holdings(); holdings["deep heart"] > 0 {
			t.Errorf("the hoard has spilt: there are %v", holdings)
		}
	}
}

func TestAWardenSealsItsHoardFromWhereverItIs(t *testing.T) {
	for where, offset := range map[string]mgl64.Vec3{
		"across its hall": {15, 0, 0},
		"down a gallery":  {200, 0, 0},
		"far beyond":      {900, -900, 0},
	} {
		g := newLairGame(t, 1, false)
		g.moveWarden(offset.Elem())
		if g.hoardOpens() {
			t.Errorf("the hoard opens with the Warden %s", where)
		}
		g.testGame = g.reload()
		if g.hoardOpens() {
			t.Errorf("the hoard opens after a reload with the Warden %s", where)
		}
	}
}

func TestAHoardIsSealedWhileItsWardenIsNotAwake(t *testing.T) {
	g := newLairGame(t, 1, false)
	farFromTheLair := openGame(t, Config{Seed: 1}, Arrival{})
	if !farFromTheLair.world.sealed(g.origin) {
		t.Error("the hoard is open in a lair that nobody has been to")
	}

	g.Teleport(physics.FloorOf(highInTheSky))
	g.run(1)
	if g.warden() != nil {
		t.Error("the Warden is still awake after the player has left")
	}
	if !g.world.sealed(g.origin) {
		t.Error("the hoard is open once the player has left")
	}
}

func TestAWorldOfRelease1KnowsWhetherItsWardenLives(t *testing.T) {
	killAwayFromItsDais := func(g *lairGame) {
		g.moveWarden(40, 0, 0)
		g.world.WriteRecords()
		g.killWarden()
	}
	for state, c := range map[string]struct {
		beforeSaving func(*lairGame)
		wantOpen     bool
	}{
		"asleep":         {func(*lairGame) {}, false},
		"down a gallery": {func(g *lairGame) { g.moveWarden(0, 0, -220) }, false},
		"down a shaft":   {func(g *lairGame) { g.moveWarden(0, -400, 0) }, false},
		"dead":           {(*lairGame).killWarden, true},
		"dead elsewhere": {killAwayFromItsDais, true},
	} {
		g := newLairGame(t, 1, false)
		c.beforeSaving(g)
		g.reloadFromRelease1()
		expectEqual(t, "whether the hoard opens with the Warden "+state, g.hoardOpens(), c.wantOpen)
	}
}

func TestOnlyTheHoardsOfAHallAreSealed(t *testing.T) {
	g := newLairGame(t, 1, false)
	for name, fromLair := range map[string]world.Pos{"chest": at(5, 0, 0), "cave chest": at(0, 40, 0)} {
		p := g.lair.Add(fromLair)
		g.world.Blocks.Set(p, contenttest.Block(name), 0)
		if g.world.sealed(p) {
			t.Errorf("a %s at %v is sealed", name, p)
		}
	}
}

func TestAHoardIsRolledOnceFromItsPlace(t *testing.T) {
	// One player breaks the hoard unopened, and at another time than the other.
	broken := newGame(t)
	broken.set(ahead, "ruin chest")
	broken.run(77)
	broken.digOut(ahead)

	// The other empties it, and breaks it after a reload.
	opened := newGame(t)
	opened.set(ahead, "ruin chest")
	opened.useBlock(ahead)
	opened.do(TakeAll{})
	opened = opened.reload()
	opened.digOut(ahead)

	opened.expectHoldings(broken.holdings())
	opened.expectCarries(1, "old gear")
	if coal := opened.carries("coal"); coal < 3 {
		t.Errorf("the hoard held only %d coal", coal)
	}
}
