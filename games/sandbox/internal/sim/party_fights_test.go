package sim

import (
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/creatures"
)

// damageOf returns what a blow of 10 from the player takes from a creature, whose health it then gives back.
func (g *testGame) damageOf(c *creatures.Creature) float64 {
	before := c.Health
	g.world.Creatures.Hit(c, creatures.Blow{Player: g.ID, Damage: 10, DamageKind: content.Blunt})
	lost := before - c.Health
	c.Health = before
	return lost
}

func (g *testGame) firstInvader() *creatures.Creature {
	for i := range g.world.Creatures.Crowd {
		if c := &g.world.Creatures.Crowd[i]; c.Species.Role == content.Invader && c.Alive() {
			return c
		}
	}
	g.t.Fatal("there is no invader")
	return nil
}

// earned counts the dropped items of one kind that each player alone may take.
func (g *testGame) earned(item string) map[PlayerID]int {
	counts := map[PlayerID]int{}
	for _, drop := range g.world.Drops.Awake {
		if drop.Stack.Item.ID == item {
			counts[drop.Earner] += drop.Stack.Count
		}
	}
	return counts
}

func TestTheBossIsAsToughAsThePartyThatIsThereNow(t *testing.T) {
	ada := newGame(t)
	boss := ada.addCreature("warden", at(0, 0, -8))
	ada.run(1)
	alone := ada.damageOf(boss())

	bo := ada.addFriend(2, "Bo", 3, 0)
	ada.addFriend(3, "Visitor", -3, 0).Visitor = true
	far := ada.addFriend(4, "Far", 60, 0)
	ada.run(1)
	expectNear(t, "the toughness against two", alone/ada.damageOf(boss()), 1.6)

	far.damageOf(boss())
	expectNear(t, "the toughness once a far archer has hit it", alone/ada.damageOf(boss()), 2.2)

	ada.world.Leave(bo.Player)
	ada.world.Leave(far.Player)
	ada.run(1)
	expectNear(t, "the toughness after they have left", alone/ada.damageOf(boss()), 1)
}

func TestEachWhoFoughtTheBossHasARewardThatNobodyElseCanTake(t *testing.T) {
	ada, bo := newPair(t)
	ada.addFriend(3, "Visitor", -3, 0).Visitor = true
	boss := ada.addCreature("warden", at(0, 0, -8))
	ada.run(1)
	ada.damageOf(boss())
	ada.run(2 * games.TickRate)
	ada.world.Leave(bo.Player)
	late := ada.addFriend(4, "Late", 0, -5)
	ada.run(10)
	ada.world.Creatures.Hit(boss(), creatures.Blow{Player: late.ID, Damage: 1e5})
	ada.run(games.TickRate)

	ada = ada.reload()
	earned := ada.earned("kiln heart")
	if len(earned) != 2 || earned[ada.ID] != 1 || earned[bo.ID] != 1 {
		t.Fatalf("the hearts are for %v", earned)
	}
	collect := func(g *testGame) {
		for z := -10.0; z <= -2; z += 2 {
			g.moveTo(0, 0, z)
			g.run(30)
		}
	}
	collect(ada)
	ada.expectCarries(1, "kiln heart")
	bo = ada.addFriend(2, "Bo", 0, 0)
	collect(bo)
	bo.expectCarries(1, "kiln heart")
}

// startInvasionWith brings the first wave against the owner and some friends.
func startInvasionWith(t *testing.T, friends int) (owner *testGame, others []*testGame) {
	owner = newGameWithIdol(t)
	for i := range friends {
		others = append(others, owner.addFriend(PlayerID(i+2), "Friend", 1, 1))
	}
	owner.world.Creatures.StartInvasion(owner.inWorld(ahead))
	owner.world.Creatures.Invasion.WaitTicks = 1
	owner.run(2)
	return owner, others
}

func TestWavesGrowWithThePartyAndWeakenWhenItLeaves(t *testing.T) {
	alone, _ := startInvasionWith(t, 0)
	expectEqual(t, "the wave against one", alone.world.Creatures.Invasion.InvadersLeft, 4)
	usual := alone.damageOf(alone.firstInvader())

	// The work of a wave is its number times its toughness, against that of the usual four.
	work := func(g *testGame) float64 {
		return float64(g.world.Creatures.Invasion.InvadersLeft) * usual / g.damageOf(g.firstInvader()) / 4
	}
	owner, friends := startInvasionWith(t, 5)
	expectEqual(t, "the wave against six", owner.world.Creatures.Invasion.InvadersLeft, 12)
	expectNear(t, "the work for six", work(owner), creatures.PartyStrength(6))

	friends[0].Visitor = true
	friends[1].Away = true
	friends[2].moveTo(70, 30, 0)
	owner.world.Leave(friends[3].Player)
	owner.run(1)
	expectNear(t, "the work for the two who are left", work(owner), creatures.PartyStrength(2))
}

func TestEachDefenderEarnsTheSpoilsAndTheLead(t *testing.T) {
	owner, friends := startInvasionWith(t, 2)
	friends[1].Visitor = true
	for _, g := range []*testGame{owner, friends[0]} {
		g.moveTo(9, 6, 9)
	}
	owner.runUntil(60, func() bool {
		owner.killInvaders()
		return !owner.isInvaded()
	})
	earned := owner.earned("husk mask")
	if len(earned) != 2 || earned[owner.ID] != 1 || earned[friends[0].ID] != 1 {
		t.Errorf("the masks are for %v", earned)
	}
	expectEqual(t, "the defender's leads", len(friends[0].Leads), 1)
	expectEqual(t, "the visitor's leads", len(friends[1].Leads), 0)
}
