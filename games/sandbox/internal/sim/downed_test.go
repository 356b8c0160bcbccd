package sim

import (
	"testing"

	"voxelcade/games"
)

func TestAFriendHelpsADownedPlayerUpAndBuildsNothingMeanwhile(t *testing.T) {
	ada, bo := newPair(t)
	ada.Inventory[0] = stackOf(5, "coal")
	bo.Inventory[0] = stackOf(5, "stone")
	bo.lookAt(at(0, -1, 1))
	ada.knockOut()
	bo.run(1)
	bo.run(HelpTicks/2, use)
	ada.expectState("downed")
	bo.run(HelpTicks / 2)
	expectNear(t, "the progress after letting go", ada.Vitals.HelpProgress, 0)

	bo.run(HelpTicks+10, use)
	ada.expectState("standing")
	expectEqual(t, "her health", ada.Vitals.Health, helpedUpHealth)
	expectEqual(t, "the helper's name", bo.last(HelpedUp).Text, "Bo")
	expectEqual(t, "her deaths", ada.Deaths, 0)
	ada.expectCarries(5, "coal")
	bo.expectCarries(5, "stone")
}

func TestNobodyIsHelpedUpThroughAWallOrFromAfar(t *testing.T) {
	ada, bo := newPair(t)
	ada.knockOut()
	ada.fill(at(-2, 0, 1), at(2, 2, 1), "stone")
	bo.run(HelpTicks+10, use)
	ada.fill(at(-2, 0, 1), at(2, 2, 1), "air")
	bo.moveTo(0, 0, 4)
	bo.run(HelpTicks+10, use)
	ada.expectState("downed")
}

func TestAPlayerDiesAtOnceWhenNoHelpCouldCome(t *testing.T) {
	for name, arrange := range map[string]func(ada, bo *testGame){
		"the friend is far off":   func(_, bo *testGame) { bo.moveTo(rescueMetres+1, 0, 0) },
		"the friend is a visitor": func(_, bo *testGame) { bo.Visitor = true },
		"the friend is away":      func(_, bo *testGame) { bo.Away = true },
		"the friend is dead":      func(_, bo *testGame) { bo.Player.die(fate("fate.fall")) },
		"the friend has left":     func(ada, bo *testGame) { ada.world.Leave(bo.Player) },
		"she is in lava":          func(ada, _ *testGame) { ada.set(at(0, 0, 0), "lava") },
		"she has no breath":       func(ada, _ *testGame) { ada.Vitals.Breath = 0 },
	} {
		t.Run(name, func(t *testing.T) {
			ada, bo := newPair(t)
			arrange(ada, bo)
			ada.knockOut()
			ada.expectState("dead")
		})
	}
}

func TestEveryEndOfTheWaitIsOneDeathWithItsCauseAndAPack(t *testing.T) {
	for name, end := range map[string]func(ada, bo *testGame){
		"giving up": func(ada, _ *testGame) { ada.send(GiveUp{}) },
		"leaving":   func(ada, _ *testGame) { ada.world.Leave(ada.Player) },
		"bleeding out": func(ada, _ *testGame) {
			ada.Vitals.DownedTicks = 30
			ada.run(30)
		},
		"more wounds": func(ada, _ *testGame) {
			for range 3 {
				ada.Hurt(Wound{Points: Full, Fate: fate("fate.fall"), IgnoresArmour: true})
			}
		},
		"the friend falls too": func(_, bo *testGame) { bo.knockOut() },
	} {
		t.Run(name, func(t *testing.T) {
			ada, bo := newPair(t)
			ada.Inventory[0] = stackOf(5, "coal")
			ada.knockOut()
			ada.expectState("downed")
			end(ada, bo)
			bo.run(1)
			ada.expectState("dead")
			expectEqual(t, "her deaths", ada.Deaths, 1)
			expectEqual(t, "her fate", ada.Vitals.Fate.Key, "fate.fall")
			expectEqual(t, "the count of her packs", len(ada.LostPacks), 1)
			expectEqual(t, "her deaths after a reload", ada.reload().Deaths, 1)
		})
	}
}

func TestADownedPlayerCanOnlyCrawlLookAndTalk(t *testing.T) {
	ada, _ := newPair(t)
	ada.Inventory[0] = stackOf(5, "stone")
	ada.Inventory[1] = stackOf(5, "salve")
	ada.set(ahead, "dirt")
	ada.lookAt(ahead)
	ada.knockOut()
	before := ada.Inventory
	ada.world.Drops.scatter(stackOf(1, "coal"), ada.Body.Above(0.5), 0)

	highest := ada.run(3*games.TickRate, dig, jump, dodge)
	ada.run(2*games.TickRate, use, secondSlot)
	ada.send(DropItems{Slot: 0, Count: 5}, SwapSlots{First: 0, Second: 1}, Respawn{}, Say{Text: "help"})
	expectEqual(t, "the inventory", ada.Inventory, before)
	expectEqual(t, "her health", ada.Vitals.Health, 0)
	expectNear(t, "the highest that she got", highest, 0)
	ada.expectBlock(ahead, "dirt")
	expectEqual(t, "what she said", ada.last(Said).Text, "help")

	ada.set(ahead, "air")
	ada.run(2*games.TickRate, forward, sprint)
	expectBetween(t, "the metres of two seconds' crawling", -ada.feet().Z(), 1, 2)
}

func TestADownedPlayerFloats(t *testing.T) {
	ada, bo := newPair(t)
	bo.moveTo(6, 0, 0)
	ada.floodWithPool()
	ada.knockOut()
	ada.run(6 * games.TickRate)
	expectEqual(t, "her breath", ada.Vitals.Breath, 1)
}

func TestCreaturesLeaveTheDownedAlone(t *testing.T) {
	ada, bo := newPair(t)
	bo.Creative = true
	ada.addCreature("sporeling", at(0, 0, -3))
	ada.Vitals.Health = 1
	ada.runUntil(10, ada.Vitals.Downed)
	ada.expectState("downed")
	wounds := ada.count(Hurt)
	ada.run(6 * games.TickRate)
	expectEqual(t, "the count of wounds", ada.count(Hurt), wounds)
}

func TestEachFallInARowLeavesLessTimeAndTheFourthKillsEvenAfterRejoining(t *testing.T) {
	ada, bo := newPair(t)
	ada.moveTo(0, 0, 4)
	ada.Vitals.TicksSinceHurt = healDelayTicks
	for _, seconds := range []int{45, 25, 12} {
		bo.knockOut()
		expectEqual(t, "the ticks that are left", bo.Vitals.DownedTicks, seconds*games.TickRate)
		ada.run(HelpTicks+10, use)
		bo.expectState("standing")
		ada.world.Leave(bo.Player)
		bo = ada.addFriend(2, "Bo", 0, 2)
	}
	bo.knockOut()
	bo.expectState("dead")
}

func TestALongRestForgetsOldFalls(t *testing.T) {
	ada, _ := newPair(t)
	ada.Vitals.Falls = len(downedSeconds)
	ada.Vitals.TicksSinceHurt = recoveryTicks
	ada.run(2)
	ada.knockOut()
	ada.expectState("downed")
}

func TestAWorldThatWasSavedWithItsOwnerDownOpensWithThemDead(t *testing.T) {
	ada, _ := newPair(t)
	ada.knockOut()
	reloaded := ada.reload()
	reloaded.run(1)
	reloaded.expectState("dead")
}

func TestALostPackIsItsOwnersAlone(t *testing.T) {
	ada, bo := newPair(t)
	ada.Inventory[0] = stackOf(5, "coal")
	bo.Inventory[0] = stackOf(3, "stone")
	bo.moveTo(0, 0, 0)
	ada.Player.die(fate("fate.fall"))
	bo.Player.die(fate("fate.fall"))
	bo.send(Respawn{})
	bo.moveTo(0, 0, 0)
	bo.run(2 * packCheckTicks)
	bo.expectHoldings(map[string]int{"stone": 3})
	ada.send(Respawn{})
	ada.moveTo(0, 0, 0)
	ada.run(2 * packCheckTicks)
	ada.expectHoldings(map[string]int{"coal": 5})
}
