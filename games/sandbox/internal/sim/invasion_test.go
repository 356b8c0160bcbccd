package sim

import (
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
)

// newGameWithIdol returns a game on the ground where seed 1 starts, in which the player looks at an idol just ahead.
func newGameWithIdol(t *testing.T) *testGame {
	land := terrainOf(1)
	x, z := land.Start()
	g := newGameAt(t, at(x, land.Ground(x, z)+1, z), false)
	g.fill(at(-3, 0, -3), at(3, 3, 3), "air")
	g.set(ahead, "idol")
	g.lookAt(ahead)
	return g
}

// touchIdol clicks, and waits long enough for the next click not to make it a double one.
func (g *testGame) touchIdol() {
	g.run(1, use)
	g.run(40)
}

func (g *testGame) isInvaded() bool { return g.world.Creatures.Invasion.Active() }

func TestAnInvasionIsSetOffKnowingly(t *testing.T) {
	g := newGameWithIdol(t)
	g.run(1, use)
	g.run(3)
	g.run(200, use)
	g.expectTold("invasion.warning")
	if g.isInvaded() {
		t.Fatal("a double click, or a held one, set it off")
	}

	g.run(latestWakingTicks)
	g.touchIdol()
	if g.isInvaded() {
		t.Fatal("a click long after the warning set it off")
	}

	g.touchIdol()
	if !g.reload().isInvaded() {
		t.Error("after a second click and a reload, no invasion is under way")
	}
	if _, gone := g.digOut(ahead); gone {
		t.Error("the idol was dug up during its invasion")
	}
}

func TestAnIdolInTheSkySleepsAndCanBeDugUp(t *testing.T) {
	g := newGame(t)
	g.set(ahead, "idol")
	g.lookAt(ahead)
	g.touchIdol()
	g.touchIdol()
	if _, gone := g.digOut(ahead); !gone {
		t.Error("the idol cannot be dug up")
	}
	if g.isInvaded() {
		t.Error("it set off an invasion")
	}
	expectEqual(t, "the count of idols", g.holdings()["idol"], 1)
}

func (g *testGame) killInvaders() {
	for i := range g.world.Creatures.Crowd {
		creature := &g.world.Creatures.Crowd[i]
		if creature.Species.Role == content.Invader {
			g.world.Creatures.Hit(creature, creatures.Blow{Player: Owner, Damage: 1000})
		}
	}
}

// playInvasion sets one off, and calls a function before each tick until it is over. It checks that the idol is spent.
func playInvasion(t *testing.T, beforeTick func(*testGame)) *testGame {
	g := newGameWithIdol(t)
	g.touchIdol()
	g.touchIdol()
	g.runUntil(200, func() bool {
		beforeTick(g)
		return !g.isInvaded()
	})
	g.expectBlock(ahead, "air")
	expectEqual(t, "the count of idols", g.holdings()["idol"], 0)
	return g
}

func TestAnIdolThatIsDefendedIsSpentAndGivesAReward(t *testing.T) {
	g := playInvasion(t, (*testGame).killInvaders)
	expectEqual(t, "the count of husk masks", g.holdings()["husk mask"], 1)
	expectEqual(t, "the count of leads", len(g.Leads), 1)
}

func TestAnIdolThatFallsIsSpentForNothing(t *testing.T) {
	g := playInvasion(t, func(*testGame) {})
	expectEqual(t, "the count of husk masks", g.holdings()["husk mask"], 0)
	expectEqual(t, "the count of leads", len(g.Leads), 0)
}
