package sim

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/world"
)

func (g *testGame) startUndo(id PlayerID) {
	g.t.Helper()
	if err := g.world.StartUndo(id, 1); err != nil {
		g.t.Fatal(err)
	}
}

// finishUndo ticks until the undo has finished.
func (g *testGame) finishUndo() UndoOutcome {
	g.t.Helper()
	for range 10_000 {
		if outcome, finished := g.world.Undone(); finished {
			return outcome
		}
		g.run(1)
	}
	g.t.Fatal("the undo never finished")
	return UndoOutcome{}
}

// undo undoes a guest's last hour.
func (g *testGame) undo(id PlayerID) UndoOutcome {
	g.t.Helper()
	g.startUndo(id)
	return g.finishUndo()
}

// smash breaks a block as this player would with a good pick, in a tick of its own.
func (g *testGame) smash(p world.Pos) {
	g.world.Clock.Ticks++
	g.world.breakBlock(g.inWorld(p), toolOf("iron", "pick").Tool(), g.ID)
}

// put builds a block as this player would, and pays for it.
func (g *testGame) put(p world.Pos, name string) {
	g.Inventory[g.Selected] = stackOf(1, name)
	before := g.Inventory
	g.useUpHeld()
	g.build([]placement{{at: g.inWorld(p), material: contenttest.Block(name)}}, &before)
}

// pocketDrops gives the player all that lies on the ground.
func (g *testGame) pocketDrops() {
	for i := range g.world.Drops.Awake {
		g.Inventory.Carried().Add(&g.world.Drops.Awake[i].Stack)
	}
}

func TestUndoingARandomRampageRestoresEveryBlockAndEveryItem(t *testing.T) {
	for seed := range mischiefSeeds() {
		owner, vandal := newHomestead(t)
		// Opening a hoard and swinging a door are neither building nor breaking.
		owner.set(at(-3, 0, -1), "air")
		owner.world.rules.Digging = 1000
		vandal.Inventory = Inventory{
			toolOf("iron", "pick"), toolOf("iron", "axe"), toolOf("iron", "hammer"), stackOf(20, "planks"), stackOf(20, "torch"),
			stackOf(20, "chest"), stackOf(5, "bed"), stackOf(20, "ladder"), stackOf(20, "slab"),
		}
		blocks, items := owner.homesteadBlocks(), owner.allItems()
		door := owner.inWorld(at(0, 0, -2))

		vandal.makeMischief(rand.New(rand.NewPCG(seed, 2)), 80, func() Action { return nil })
		if !vandal.saw(BlockBroken) || !vandal.saw(BlockPlaced) {
			t.Fatalf("seed %d does too little", seed)
		}
		owner.world.Leave(vandal.Player)
		owner = owner.reload()
		outcome := owner.undo(strangerID)
		owner.admit(strangerID)
		if owner.world.isOpenDoor(door) {
			owner.world.turnDoor(door)
		}
		owner.expectHomestead(blocks)
		owner.expectAllItems(items)
		expectEqual(t, "the outcome", outcome, UndoOutcome{Blocks: outcome.Blocks})
		expectEqual(t, "a second undo", owner.undo(strangerID), UndoOutcome{})
	}
}

func TestUndoPutsBackATreeADoorFallenTorchesAndAChestWithWhatItHeld(t *testing.T) {
	owner, vandal := newHomestead(t)
	blocks, items := owner.homesteadBlocks(), owner.allItems()
	chest := *owner.world.readChest(owner.inWorld(homesteadChest))
	vandal.digOut(at(1, 0, 3))
	for _, p := range []world.Pos{at(0, -1, -2), at(-2, 0, -3), homesteadChest, at(-2, 0, 1)} {
		vandal.smash(p)
	}
	vandal.expectBlock(at(1, 4, 3), "air")
	vandal.expectBlock(at(0, 1, -2), "air")
	vandal.expectBlock(at(-2, 1, -3), "air")

	// What they took is in a pack where they died.
	vandal.pocketDrops()
	vandal.die()
	owner.undo(strangerID)
	owner.expectHomestead(blocks)
	owner.expectAllItems(items)
	expectEqual(t, "the chest", *owner.world.readChest(chest.At), chest)
	expectEqual(t, "the count of lost packs", len(vandal.LostPacks), 0)
}

func TestUndoFindsWhatWasHiddenInTheVandalsOwnChestAndSpillsTheRest(t *testing.T) {
	owner, vandal := newHomestead(t)
	vandal.smash(homesteadChest)
	vandal.pocketDrops()
	stash := &Chest{At: vandal.inWorld(at(6, 0, -8))}
	copy(stash.Slots[:], vandal.Inventory[:])
	stash.Slots[20] = stackOf(7, "apple")
	vandal.Inventory = Inventory{}
	vandal.put(at(6, 0, -8), "chest")
	vandal.world.saveChest(stash)

	expectEqual(t, "the outcome", owner.undo(strangerID), UndoOutcome{Blocks: 2})
	expectEqual(t, "the coal", owner.world.readChest(owner.inWorld(homesteadChest)).Slots[3], stackOf(40, "coal"))
	owner.expectHoldings(map[string]int{"apple": 7})
	vandal.expectCarries(1, "chest")
}

func TestDiggingAndUndoingOverAndOverMakesNoItems(t *testing.T) {
	owner, miner := newHomestead(t)
	ore, hoard, idol := at(5, 0, 0), at(-3, 0, -1), at(6, 0, 0)
	owner.set(ore, "coal ore")
	owner.set(idol, "idol")
	var afterOneRound map[string]int
	for round := range 4 {
		for _, p := range []world.Pos{ore, hoard, idol, homesteadChest, at(0, 0, -2)} {
			miner.smash(p)
		}
		// An accomplice takes it all, where no undo looks.
		owner.pocketDrops()
		if round == 0 {
			afterOneRound = owner.allItems()
		}
		outcome := owner.undo(strangerID)
		owner.expectBlock(ore, "coal ore")
		owner.expectBlock(hoard, "chest")
		owner.expectBlock(idol, "air")
		owner.expectAllItems(afterOneRound)
		if round == 0 && (outcome.Barren != 5 || outcome.MissingItems < 41) {
			t.Errorf("the outcome is %+v", outcome)
		}
		owner = owner.reload()
		miner = owner.admit(strangerID)
	}

	// What is built where a barren block was is as good as any.
	owner.smash(ore)
	owner.Selected = HotbarSlots - 1
	owner.put(ore, "planks")
	owner.Inventory = Inventory{}
	owner.smash(ore)
	owner.expectHoldings(map[string]int{"planks": 1})
}

func TestUndoLeavesWhatAnotherHasChangedSince(t *testing.T) {
	owner, vandal := newHomestead(t)
	friend := owner.admit(strangerID + 1)
	rebuilt, dugAgain, twice := at(7, 0, 0), at(7, -1, 2), at(7, 0, 4)
	vandal.put(rebuilt, "planks")
	owner.smash(rebuilt)
	owner.put(rebuilt, "planks")
	vandal.smash(dugAgain)
	owner.put(dugAgain, "planks")
	owner.smash(dugAgain)
	vandal.put(twice, "planks")
	friend.smash(twice)

	expectEqual(t, "the outcome", owner.undo(strangerID), UndoOutcome{LeftAlone: 3})
	owner.expectBlock(rebuilt, "planks")
	owner.expectBlock(dugAgain, "air")

	// Once the later deed is undone, the earlier can be.
	owner.undo(friend.ID)
	owner.expectBlock(twice, "planks")
	owner.undo(strangerID)
	owner.expectBlock(twice, "air")
}

func TestUndoFillsAHoleThatWaterHasRunIntoAndDropsATorchThatLosesItsFooting(t *testing.T) {
	owner, vandal := newHomestead(t)
	owner.fill(at(6, 0, -8), at(8, 0, -6), "stone")
	owner.set(at(7, 0, -7), "water")
	vandal.smash(at(6, 0, -7))
	vandal.put(at(-7, 0, 7), "planks")
	owner.put(at(-7, 1, 7), "torch")
	owner.run(60)
	owner.expectBlock(at(6, 0, -7), "water")
	owner.undo(strangerID)
	owner.expectBlock(at(6, 0, -7), "stone")
	owner.expectBlock(at(-7, 1, 7), "air")
	expectEqual(t, "the count of torches", owner.allItems()["torch"], 1)
}

func TestUndoBuriesNobody(t *testing.T) {
	owner, vandal := newHomestead(t)
	owner.fill(at(8, 0, 8), at(10, 3, 10), "stone")
	vandal.smash(at(9, 0, 9))
	vandal.smash(at(9, 1, 9))
	vandal.moveTo(9, 0, 9)
	owner.world.Leave(vandal.Player)
	owner.undo(strangerID)
	expectEqual(t, "the owner's height", owner.feet().Y(), 4)
	back, err := owner.world.Join(strangerID, Arrival{})
	if err != nil || back.Body.Box().Blocked(owner.world.Blocks) {
		t.Errorf("the vandal came back inside a block, or with %v", err)
	}
}

func TestUndoRefundsAnUpgrade(t *testing.T) {
	owner, guest := newHomestead(t)
	order := orderFor("forge")
	for i, need := range order.Needs {
		guest.Inventory[i] = contenttest.Base().One(need.Items[0]).WithCount(need.Count)
	}
	items := owner.allItems()
	guest.surveySurroundings()
	guest.do(CraftAction(order, 1))
	owner.expectBlock(at(3, 0, 0), "forge")
	owner.undo(strangerID)
	owner.expectBlock(at(3, 0, 0), "workbench")
	owner.expectAllItems(items)
}

// digQuarry has the player break 2,000 blocks, one in each tick.
func (g *testGame) digQuarry() (lo, hi world.Pos) {
	lo, hi = at(-10, 6, -10), at(9, 10, 9)
	g.fill(lo, hi, "planks")
	g.world.Blocks.Batch(func() {
		for p := range world.Between(lo, hi) {
			g.smash(p)
			g.pocketDrops()
			g.world.Drops.Awake = nil
		}
	})
	return lo, hi
}

func TestALongUndoIsSpreadOverTicksAndGoesOnAfterARestart(t *testing.T) {
	owner, vandal := newHomestead(t)
	lo, hi := vandal.digQuarry()
	owner.world.Blocks.Changes()
	owner.startUndo(strangerID)
	if owner.world.StartUndo(strangerID+1, 1) == nil {
		t.Error("a second undo was started beside the first")
	}
	for range 5 {
		owner.run(1)
		expectBetween(t, "the count of blocks set in a tick", len(owner.world.Blocks.Changes()), 1, undoWork)
	}
	owner = owner.reload()
	expectEqual(t, "the outcome", owner.finishUndo(), UndoOutcome{Blocks: 2000})
	for p := range world.Between(lo, hi) {
		owner.expectBlock(p, "planks")
	}
	owner.admit(strangerID).expectCarries(0, "planks")
}

func TestUndoFarFromEveryPlayerTakesFromAndAddsToTheDropsThatSleep(t *testing.T) {
	owner, vandal := newHomestead(t)
	owner.set(at(-3, 0, -1), "air")
	vandal.smash(homesteadChest)
	const chests = 10
	for x := range int64(chests) {
		vandal.put(at(x-5, 0, -8), "chest")
		full := &Chest{At: vandal.inWorld(at(x-5, 0, -8))}
		copy(full.Slots[:], slices.Repeat(content.Slots{stackOf(content.MaxStack, "stick")}, content.ChestSlots))
		vandal.world.saveChest(full)
	}
	owner.world.Leave(vandal.Player)
	owner.fill(at(999, -1, -1), at(1001, -1, 1), "stone")
	owner.moveTo(1000, 0, 0)
	owner.run(2)
	expectEqual(t, "the count of drops that are awake", len(owner.world.Drops.Awake), 0)
	expectEqual(t, "the outcome", owner.undo(strangerID), UndoOutcome{Blocks: chests + 1})

	owner.moveTo(9, 0, 9)
	owner.run(2)
	owner.admit(strangerID)
	items := owner.allItems()
	expectEqual(t, "the count of sticks", items["stick"], chests*content.ChestSlots*content.MaxStack)
	expectEqual(t, "the count of coal", items["coal"], 40)
	expectEqual(t, "the count of chests", items["chest"], chests)
}

func (g *testGame) countPages() (pages int) {
	g.world.WriteRecords()
	for number := range g.world.undo.Open + 1 {
		if g.world.Blocks.Record(undoPageRecord, pagePlace(number)) != nil {
			pages++
		}
	}
	return pages
}

func TestTheLogKeepsADayOfPlayInSmallPagesAndThenForgetsIt(t *testing.T) {
	owner, vandal := newHomestead(t)
	w := owner.world
	vandal.digQuarry()
	pages := owner.countPages()
	expectEqual(t, "the count of pages", pages, 2000/pageChanges+1)

	w.Clock.Ticks += 23 * ticksPerHour
	vandal.smash(at(5, -1, 5))
	owner.run(2 * pages)
	expectEqual(t, "the count of pages after 23 hours", owner.countPages(), pages)
	expectEqual(t, "what the last hour holds", owner.undo(strangerID).Blocks, 1)

	w.Clock.Ticks += 25 * ticksPerHour
	owner.run(2 * pages)
	owner.smash(at(5, -1, 5))
	expectEqual(t, "the count of pages a day after the last guest's deed", owner.countPages(), 0)
}

func TestAWorldThatIsPlayedAloneLogsNothing(t *testing.T) {
	g := newGame(t)
	g.put(ahead, "planks")
	g.smash(ahead)
	expectEqual(t, "an undo", g.undo(strangerID), UndoOutcome{})
	expectEqual(t, "the count of pages", g.countPages(), 0)
	expectEqual(t, "the index", string(g.world.Blocks.Record(undoIndexRecord, nowhere)), "")
}

func TestAClientsForecastLogsNothing(t *testing.T) {
	_, guest := newHomestead(t)
	guest.Inventory = Inventory{stackOf(1, "planks")}
	guest.lookAt(at(1, -1, 1))
	forecast := NewForecast(guest.world.Content, false)
	state := guest.Clone()
	command := Command{Controls: Controls{Use: Button{Held: true, Pressed: true}}}
	forecast.play(&state, command, guest.world.Blocks, &Situation{Rules: usualRules})
	expectEqual(t, "the count of planks left", state.Held().Count, 0)
	expectEqual(t, "the count of deeds", len(forecast.world.undo.openPage), 0)
}

func TestUndoRefusesTheOwnerAndHoursOutOfRange(t *testing.T) {
	g := newGame(t)
	for _, hours := range []float64{0, -1, MaxUndoHours + 1, math.NaN(), math.Inf(1)} {
		if g.world.StartUndo(strangerID, hours) == nil {
			t.Errorf("%v hours were taken", hours)
		}
	}
	if g.world.StartUndo(Owner, 1) == nil {
		t.Error("the owner's deeds are being undone")
	}
}

func TestInCreativeAChestComesBackFull(t *testing.T) {
	owner := newGameAt(t, highInTheSky, true)
	vandal := owner.admit(strangerID)
	owner.set(ahead, "chest")
	chest := Chest{At: owner.inWorld(ahead), Material: contenttest.Block("chest")}
	chest.Slots[0] = stackOf(9, "coal")
	owner.world.saveChest(&chest)
	vandal.smash(ahead)
	owner.world.Drops.Awake = nil
	owner.undo(strangerID)
	expectEqual(t, "the chest", *owner.world.readChest(chest.At), chest)
}
