package sim

import (
	"math/rand/v2"
	"testing"

	"voxelcade/physics"
)

func (g *testGame) becomeVisitor(visitor bool) {
	g.t.Helper()
	if err := g.world.SetVisitor(g.ID, visitor); err != nil {
		g.t.Fatal(err)
	}
}

// roamAsGuest has a well-stocked guest press everything, all over a homestead that has traps too.
// The function that it returns checks that nothing has changed.
func roamAsGuest(t *testing.T, seed uint64, visitor bool) (owner, guest *testGame, check func()) {
	owner, guest = newHomestead(t)
	owner.set(at(2, 0, 2), "idol")
	owner.fill(at(-1, -1, -1), at(0, -1, 0), "cracked bricks")
	owner.set(at(1, -1, 1), "fire trap")
	guest.Inventory = Inventory{
		toolOf("iron", "pick"), toolOf("iron", "axe"), toolOf("iron", "bow"), stackOf(50, "planks"), stackOf(50, "arrow"),
		stackOf(50, "stone"), stackOf(50, "coal"), stackOf(50, "torch"), stackOf(50, "oak log"),
	}
	guest.becomeVisitor(visitor)
	owner.world.Drops.scatter(stackOf(3, "apple"), physics.CentreOf(owner.origin), 0)
	blocks, items := owner.homesteadBlocks(), owner.allItems()
	ownItems := guest.holdings()
	owner.world.WriteRecords()
	chest := string(owner.world.Blocks.Record(chestRecord, owner.inWorld(homesteadChest)))

	random := rand.New(rand.NewPCG(seed, 1))
	guest.makeMischief(random, 120, anyActionOnItems(random))
	guest.run(doorAjarTicks + 1)
	return owner, guest, func() {
		t.Helper()
		owner.expectHomestead(blocks)
		owner.expectAllItems(items)
		guest.expectHoldings(ownItems)
		expectEqual(t, "the chest", string(owner.world.Blocks.Record(chestRecord, owner.inWorld(homesteadChest))), chest)
	}
}

func TestWhateverAVisitorPressesTheWorldEndsAsItBegan(t *testing.T) {
	for seed := range mischiefSeeds() {
		owner, visitor, expectUnchanged := roamAsGuest(t, seed, true)
		expectUnchanged()
		visitor.expectTold("refusal.visitor")
		for _, kind := range []EventKind{TrapTriggered, ArrowShot, Swung, ItemPickedUp, InvasionBegan} {
			if visitor.saw(kind) {
				t.Errorf("with seed %d there was an event of kind %d", seed, kind)
			}
		}
		expectEqual(t, "the count of beds claimed", len(visitor.Beds), 0)
		expectEqual(t, "the undo log's end", owner.world.undo.KeptUntil, 0)
	}
}

func TestTheSameInputFromAMemberChangesTheWorld(t *testing.T) {
	_, member, _ := roamAsGuest(t, 0, false)
	for _, kind := range []EventKind{BlockBroken, BlockPlaced, TrapTriggered, ItemPickedUp, ItemDropped, Opened, Crafted} {
		if !member.saw(kind) {
			t.Errorf("the random input never leads to an event of kind %d", kind)
		}
	}
}

func TestADoorShutsBehindAVisitorEvenAfterARestart(t *testing.T) {
	owner, visitor := newHomestead(t)
	visitor.becomeVisitor(true)
	door := at(0, 0, -2)
	before := owner.homesteadBlocks()
	visitor.lookNear(door, [3]float64{0, 0, 0.45})
	visitor.run(1, use)
	expectEqual(t, "whether the door is open", owner.world.isOpenDoor(owner.inWorld(door)), true)

	visitor.moveTo(0, 0, -2)
	visitor.run(2 * doorAjarTicks)
	expectEqual(t, "whether the door is open with somebody in it", owner.world.isOpenDoor(owner.inWorld(door)), true)

	owner = owner.reload()
	owner.run(doorAjarTicks)
	owner.expectHomestead(before)
}

func TestAVisitorCannotShutADoorThatAMemberLeftOpen(t *testing.T) {
	owner, visitor := newHomestead(t)
	visitor.becomeVisitor(true)
	door := owner.inWorld(at(0, 0, -2))
	visitor.Player.useBlock(door)
	owner.Player.useBlock(door)
	owner.Player.useBlock(door)
	visitor.Player.useBlock(door.Raised(1))
	visitor.run(2 * doorAjarTicks)
	expectEqual(t, "whether the door is open", owner.world.isOpenDoor(door), true)
}

func TestCreaturesAndAVisitorLeaveEachOtherAlone(t *testing.T) {
	owner := newGame(t)
	visitor := owner.admit(strangerID)
	owner.world.Leave(owner.Player)
	visitor.becomeVisitor(true)
	visitor.Inventory = Inventory{toolOf("iron", "sword")}
	wolf := visitor.addCreature("wolf", ahead)
	health := wolf().Health
	for range 300 {
		eye, _ := visitor.Body.Eye()
		visitor.lookAlong(wolf().Centre().Sub(eye))
		visitor.run(1, dig)
	}
	expectEqual(t, "the wolf's health", wolf().Health, health)
	expectEqual(t, "the visitor's health", visitor.Vitals.Health, Full)
}

func TestBeingAVisitorSavesNobodyFromDeathAndFetchesNoPack(t *testing.T) {
	_, guest := newHomestead(t)
	guest.Inventory = Inventory{stackOf(5, "coal")}
	guest.becomeVisitor(true)
	guest.die()
	guest.becomeVisitor(false)
	guest.becomeVisitor(true)
	expectEqual(t, "whether they are dead", guest.Vitals.Dead(), true)

	guest.do(Respawn{})
	guest.moveTo(0, 0, 0)
	guest.run(2 * packCheckTicks)
	guest.expectCarries(0, "coal")
	guest.becomeVisitor(false)
	guest.run(packCheckTicks)
	guest.expectCarries(5, "coal")
}

func TestWhatOnlyAVisitorDoesNotWantStaysOnTheGround(t *testing.T) {
	owner := newGame(t)
	visitor := owner.admit(strangerID)
	owner.world.Leave(owner.Player)
	visitor.becomeVisitor(true)
	visitor.do(TogglePickup{Item: "coal"})
	visitor.world.Drops.add(Drop{Stack: stackOf(5, "coal"), At: visitor.Body.Above(1), UnwantedTicks: despawnTicks})
	visitor.run(5)
	visitor.expectHoldings(map[string]int{"coal": 5})
}

func TestAGuestWhoIsAwayOrHasNeverComeCanBeMadeAVisitor(t *testing.T) {
	owner, guest := newHomestead(t)
	guest.Inventory = Inventory{stackOf(5, "coal")}
	owner.world.Leave(guest.Player)
	for _, id := range []PlayerID{strangerID, strangerID + 1} {
		if err := owner.world.SetVisitor(id, true); err != nil {
			t.Fatal(err)
		}
	}
	if owner.world.SetVisitor(Owner, true) == nil {
		t.Error("the owner was made a visitor")
	}
	owner = owner.reload()
	expectEqual(t, "whether the absent guest is a visitor", owner.world.IsVisitor(strangerID), true)
	back := owner.admit(strangerID)
	back.expectCarries(5, "coal")
	expectEqual(t, "whether they come back a visitor", back.Visitor, true)
	newcomer := owner.admit(strangerID + 1)
	expectEqual(t, "whether the newcomer is a living visitor", newcomer.Visitor && newcomer.Vitals.Health == Full, true)
}

func TestNoFingerprintGetsTheOwnersIDOrAnothers(t *testing.T) {
	g := newGame(t)
	// These start with the IDs of nobody and of the owner, and then with each other's.
	fingerprints := []Fingerprint{{}, {7: 1}, {7: 1, 31: 1}, {7: 2}, {7: 3}}
	ids := map[PlayerID]Fingerprint{Nobody: {1}, Owner: {1}}
	for _, fingerprint := range fingerprints {
		id := g.world.Enrol(fingerprint)
		if _, taken := ids[id]; taken {
			t.Errorf("%x was given the ID %d, which is taken", fingerprint, id)
		}
		ids[id] = fingerprint
	}
	g = g.reload()
	for _, fingerprint := range fingerprints {
		expectEqual(t, "the holder of the ID after a restart", ids[g.world.Enrol(fingerprint)], fingerprint)
	}
}
