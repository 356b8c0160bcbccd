package sim

import (
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/contenttest"
)

// newDuel returns a pair who face each other with swords.
func newDuel(t *testing.T) (ada, bo *testGame) {
	ada, bo = newPair(t)
	ada.Inventory[0] = toolOf("iron", "sword")
	bo.Inventory[0] = toolOf("iron", "sword")
	ada.lookAlong(bo.Body.Feet.Sub(ada.Body.Feet))
	return ada, bo
}

// shoot draws a bow fully and lets the arrow fly.
func (g *testGame) shoot() {
	g.Inventory[0] = toolOf("iron", "bow")
	g.Inventory[1] = stackOf(1, "arrow")
	g.run(2*games.TickRate, use)
	g.run(20)
}

func TestBlowsAndArrowsPassAFriendUnlessTheHostAllowsThem(t *testing.T) {
	for name, attack := range map[string]func(*testGame){
		"blow":  func(g *testGame) { g.run(20, dig) },
		"arrow": (*testGame).shoot,
	} {
		t.Run(name, func(t *testing.T) {
			ada, bo := newDuel(t)
			attack(bo)
			bo.run(games.TickRate)
			expectEqual(t, "her health at first", ada.Vitals.Health, Full)
			expectNear(t, "how far she was pushed", ada.feet().Len(), 0)

			ada.allowFriendlyFire()
			ada.Visitor = true
			attack(bo)
			bo.run(games.TickRate)
			expectEqual(t, "her health as a visitor", ada.Vitals.Health, Full)

			ada.Visitor = false
			ada.Vitals.Health = 1
			ada.Vitals.TicksSinceHurt = 0
			attack(bo)
			ada.expectState("downed")
			ada.send(GiveUp{})
			expectEqual(t, "her fate", contenttest.Base().Messages.Word(ada.last(Died).Fate.Message), "Bo killed you.")
			expectEqual(t, "his health", bo.Vitals.Health, Full)
		})
	}
}

func TestAWallStopsABlowAtAPlayer(t *testing.T) {
	ada, bo := newDuel(t)
	ada.allowFriendlyFire()
	ada.fill(at(-1, 0, 1), at(1, 2, 1), "basalt")
	bo.run(40, dig)
	expectEqual(t, "her health", ada.Vitals.Health, Full)
}

func TestAGuardSoftensAPlayersBlowAndAParryThrowsThemBack(t *testing.T) {
	// The blow is begun at tick 30, and the guard goes up at some tick.
	exchange := func(guardFrom int) (lost float64, attacker Hands) {
		ada, bo := newDuel(t)
		ada.allowFriendlyFire()
		for tick := 0; ada.Vitals.Health == Full && tick < 100; tick++ {
			ada.world.Tick(map[PlayerID]Command{
				ada.ID: {Controls: Controls{Use: Button{Held: tick >= guardFrom}}},
				bo.ID:  {Controls: Controls{Dig: Button{Held: tick == 30}}},
			})
		}
		return Full - ada.Vitals.Health, bo.Hands
	}
	open, _ := exchange(1000)
	guarded, afterGuard := exchange(0)
	parried, afterParry := exchange(38)
	expectBetween(t, "the damage of an open blow", open, 5, 50)
	expectNear(t, "the share through a guard", guarded/open, guardedShare)
	expectNear(t, "the share through a parry", parried/open, parriedShare)
	expectBetween(t, "the pause after a guard", afterGuard.HitPauseTicks, 0, 5)
	expectEqual(t, "the pause after a parry", afterParry.HitPauseTicks, parriedTicks)
}

func TestABlowLandsOnAPlayerWhereTheAttackerSawThem(t *testing.T) {
	ada, bo := newDuel(t)
	ada.allowFriendlyFire()
	bo.run(5)
	seen := ada.world.Clock.Ticks
	ada.moveTo(3, 0, 0)
	for range 25 {
		ada.world.Tick(map[PlayerID]Command{bo.ID: {Controls: Controls{Dig: Button{Held: true}}, SeenTick: seen}})
	}
	expectBetween(t, "her health", ada.Vitals.Health, 1, Full-1)
}

func TestNobodyDropsAFriendDownAPitOrBuildsSpikesUnderThem(t *testing.T) {
	ada, bo := newPair(t)
	floor := at(0, -1, 0)
	ada.set(floor, "dirt")
	bo.Inventory[0] = stackOf(1, "spikes")
	bo.place(at(0, 0, 0))
	ada.expectBlock(at(0, 0, 0), "air")
	bo.run(2*games.TickRate, dig)
	ada.expectBlock(floor, "dirt")
	bo.expectTold("refusal.friend-stands-on-it")

	ada.set(at(0, -2, 0), "stone")
	bo.runUntil(3, func() bool { return ada.nameAt(floor) == "air" }, dig)
	ada.expectBlock(floor, "air")
}

func TestTheLivingKeepABlockOutAndTheDeadAreMovedAside(t *testing.T) {
	ada, bo := newPair(t)
	bo.Inventory[0] = stackOf(2, "stone")
	bo.place(at(0, 0, 0))
	ada.expectBlock(at(0, 0, 0), "air")

	ada.Player.die(fate("fate.fall"))
	bo.place(at(0, 0, 0))
	ada.expectBlock(at(0, 0, 0), "stone")
	ada.run(1)
	expectBetween(t, "how far she was moved", ada.feet().Len(), 0.5, 1.1)
}

func TestADoorThatIsShutOnAFriendPushesThemOutOfIt(t *testing.T) {
	ada, bo := newPair(t)
	ada.moveTo(5, 0, 0)
	bo.Inventory[0] = stackOf(1, "door")
	bo.place(at(0, 0, 0))
	door := ada.inWorld(at(0, 0, 0))
	bo.swingDoor(door)
	ada.moveTo(0, 0, 0.4)
	bo.swingDoor(door)
	if ada.world.terrain.Fits(ada.Body.Feet) {
		t.Fatal("the door has missed her, so the test shows nothing")
	}
	ada.run(1)
	expectBetween(t, "how far she is from the doorway", ada.feet().Len(), 0, 1)
}

func TestNewcomersDoNotStandInEachOther(t *testing.T) {
	g := openGame(t, Config{Seed: 1}, Arrival{})
	for id := PlayerID(2); id <= 8; id++ {
		p, err := g.world.Join(id, Arrival{})
		if err != nil {
			t.Fatal(err)
		}
		for _, other := range g.world.Players[:id-1] {
			expectBetween(t, "the metres between two", other.Body.Feet.Sub(p.Body.Feet).Len(), 1, 15)
		}
	}
}
