package sim

import (
	"maps"
	"slices"
	"sync"
	"testing"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

// jetty is over open sea of the seed 1, at the southern edge of its stretch, so that a cast to the north stays in that.
var jetty = sync.OnceValue(func() world.Pos {
	land := terrainOf(1)
	for x := int64(0); ; x += 8 * world.ChunkSize {
		stretch := fishing.OpenStretch(x, 0)
		at := stretch.Add(world.Pos{X: 16, Y: land.WaterLevel(x, 0) + 1, Z: 28})
		isOpen := land.Chunk(at.Key(0)) == nil && land.Ground(at.X, at.Z) < at.Y-8
		if isOpen && fishing.FullStock(land, stretch) == fishing.MostStock {
			return at
		}
	}
})

// newAngler stands a player with a rod on a small stone jetty, in a stretch that has some fish left.
func newAngler(t *testing.T, fishLeft int) *testGame {
	feet := physics.FloorOf(jetty())
	g := openGame(t, Config{Seed: 1}, Arrival{At: feet[:], Look: []float64{0, 0}})
	g.origin = jetty()
	g.fill(at(-2, -1, 0), at(2, -1, 2), "stone")
	g.Inventory[0] = stackOf(1, "fishing rod")
	for range fishing.MostStock - fishLeft {
		g.world.takeFish(g.stretch())
	}
	g.run(1)
	return g
}

func (g *testGame) stretch() fishing.Stretch { return fishing.OpenStretch(g.origin.X, g.origin.Z) }

func (g *testGame) fishLeft() int { return fishing.MostStock - g.world.fishTaken(g.stretch()) }

func (g *testGame) fishCarried() (count int) {
	for _, fish := range g.world.Content.Fish {
		count += g.Inventory.Carried().Count(fish.Item)
	}
	return count
}

// skilledButton returns the button of an angler who does all as it should be done.
func skilledButton(line *fishing.Line) Button {
	switch line.Phase {
	case fishing.Stowed, fishing.Biting:
		return Button{Held: true, Pressed: true}
	case fishing.Fighting:
		return Button{Held: line.Contest.Mood == fishing.Resting}
	default:
		return Button{}
	}
}

// angle has some players cast once and fish with skill, until each has the line in again or something is so.
func (g *testGame) angle(done func() bool, anglers ...*testGame) {
	g.t.Helper()
	for tick := range 90 * games.TickRate {
		commands := map[PlayerID]Command{}
		for _, angler := range anglers {
			if line := &angler.Hands.Line; tick == 0 || line.Phase != fishing.Stowed {
				commands[angler.ID] = Command{Controls: Controls{Use: skilledButton(line)}}
			}
		}
		if len(commands) == 0 || done() {
			return
		}
		g.world.Tick(commands)
		g.events = append(g.events, g.world.Events...)
	}
	g.t.Fatal("the fishing never ended")
}

func never() bool { return false }

func (g *testGame) isFighting() bool { return g.Hands.Line.Contest.Runs > 0 }

func TestAStretchIsFishedOutForGood(t *testing.T) {
	g := newAngler(t, 2)
	g.angle(never, g)
	expectEqual(t, "the fish after one cast", g.fishCarried(), 1)
	g.angle(never, g)
	g.expectTold("fishing.last-fish")
	expectNear(t, "the rod's wear", g.Held().Worn, 2)

	g.world.Clock.Hours += 1000 * 24
	g = g.reload()
	g.angle(never, g)
	g.expectTold("fishing.fished-out")
	expectEqual(t, "the fish in the end", g.fishCarried(), 2)
	if want := []fishing.Toll{{Stretch: g.stretch(), Taken: fishing.MostStock}}; !slices.Equal(g.Near.Tolls, want) {
		t.Errorf("the client is told of %v, want %v", g.Near.Tolls, want)
	}
}

func TestAHeldOrMashedButtonHooksNothing(t *testing.T) {
	g := newAngler(t, 5)
	g.run(1, use)
	g.run(1)
	g.runUntil(30, func() bool { return g.saw(FishLost) }, func(c *Controls) { c.Use.Held = true })
	g.expectTold("fishing.too-late")
	for range 60 {
		g.run(4, use)
		g.run(4)
	}
	if g.saw(FishHooked) || g.fishLeft() != 5 {
		t.Errorf("a fish was hooked, or only %d are left", g.fishLeft())
	}
}

func TestNoFishLiveInWaterThatAPlayerMade(t *testing.T) {
	// The pond lies just over the sea, in a stretch that is full of fish.
	g := newAngler(t, fishing.MostStock)
	g.fill(at(-2, -1, -3), at(2, -1, -1), "stone")
	g.fill(at(-1, 0, -3), at(1, 0, -1), "stone")
	g.set(at(0, 0, -2), "water")
	g.moveTo(0, 1, -1)
	g.Body.Pitch = -1.2
	g.angle(never, g)
	g.expectTold("fishing.made-water")

	pit := newGameAt(t, live.New(terrainOf(1)).Start(), false)
	pit.Inventory[0] = stackOf(1, "fishing rod")
	pit.set(at(0, -2, -1), "stone")
	pit.set(at(0, -1, -1), "water")
	pit.Body.Pitch = -1.1
	pit.angle(never, pit)
	pit.expectTold("fishing.made-water")

	home := newGame(t)
	home.Inventory[0] = stackOf(1, "fishing rod")
	home.fill(at(-10, -2, -10), at(10, -2, 10), "stone")
	home.fill(at(-9, -1, -9), at(9, -1, -1), "water")
	home.angle(never, home)
	home.expectTold("fishing.made-water")
	expectEqual(t, "the fish", g.fishCarried()+home.fishCarried(), 0)
}

func TestLeavingAContestSavesNoWearAndBringsTheSameFish(t *testing.T) {
	g := newAngler(t, 3)
	g.angle(g.isFighting, g)
	hooked := g.Hands.Line.Fish
	g = g.reload()
	expectEqual(t, "the line", g.Hands.Line, fishing.Line{})
	expectEqual(t, "the fish left", g.fishLeft(), 3)
	expectNear(t, "the rod's wear", g.Held().Worn, 1)
	g.angle(g.isFighting, g)
	expectEqual(t, "the fish that is hooked", g.Hands.Line.Fish, hooked)
}

func TestTwoPlayersShareTheLastFishAndAnUndoPutsNoneBack(t *testing.T) {
	ada := newAngler(t, 1)
	bo := ada.addFriend(2, "Bo", 1, 0)
	bo.put(at(2, 0, 2), "planks")
	bo.Inventory[0] = stackOf(1, "fishing rod")
	ada.angle(never, ada, bo)
	expectEqual(t, "the fish that they have", ada.fishCarried()+bo.fishCarried(), 1)
	expectEqual(t, "the bites", ada.count(FishBit), 1)
	ada.expectTold("fishing.fished-out")

	ada.undo(bo.ID)
	ada.expectBlock(at(2, 0, 2), "air")
	expectEqual(t, "the fish left", ada.fishLeft(), 0)
}

func TestAFishThatAnAbsentPlayerHasHookedIsLandedOnlyOnce(t *testing.T) {
	ada := newAngler(t, 1)
	bo := ada.addFriend(2, "Bo", 1, 0)
	bo.Inventory[0] = stackOf(1, "fishing rod")
	ada.angle(bo.isFighting, bo)
	frozen := bo.Hands.Line
	bo.Hands.Line = fishing.Line{}
	ada.angle(never, ada)
	bo.Hands.Line = frozen
	ada.angle(never, bo)
	expectEqual(t, "the fish that they have", [2]int{ada.fishCarried(), bo.fishCarried()}, [2]int{1, 0})
}

func TestFishingEndsWithWhateverTakesTheHands(t *testing.T) {
	g := newAngler(t, 5)
	for name, interrupt := range map[string]func(){
		"another slot":   func() { g.run(1, secondSlot) },
		"digging":        func() { g.run(1, dig) },
		"the pack":       func() { g.openScreen(InventoryScreen) },
		"walking off":    func() { g.moveTo(0, 0, 2*fishing.LineMetres) },
		"losing the rod": func() { g.Inventory[0] = content.Stack{} },
		"a host's word":  func() { g.Visitor = true },
	} {
		g.Visitor = false
		g.closeScreen()
		g.moveTo(0, 0, 0)
		g.Inventory[0] = stackOf(1, "fishing rod")
		g.run(1, func(c *Controls) { c.SelectSlot = 1 })
		g.angle(func() bool { return g.Hands.Line.Fish > 0 }, g)
		expectEqual(t, "the phase before "+name, g.Hands.Line.Phase, fishing.Waiting)
		interrupt()
		g.run(1)
		expectEqual(t, "the line after "+name, g.Hands.Line, fishing.Line{})
	}
}

func TestAVisitorCannotFishAndARodWearsOut(t *testing.T) {
	ada := newAngler(t, 5)
	bo := ada.addFriend(2, "Bo", 1, 0)
	bo.Inventory[0] = stackOf(1, "fishing rod")
	bo.Visitor = true
	ada.angle(never, bo)
	ada.expectTold("refusal.visitor")

	ada.Inventory[0].Worn = ada.Held().Durability() - 1
	ada.angle(never, ada)
	if !ada.saw(ItemBroke) || !ada.Held().Empty() || ada.fishLeft() != 5 {
		t.Errorf("the player holds %v, and %d fish are left", ada.Held(), ada.fishLeft())
	}
}

func TestEveryWaterHasFishAtAllTimesAndEveryFishItsTime(t *testing.T) {
	all := contenttest.Base().Fish
	caught := map[int]bool{}
	for water := range content.Waters {
		for hour := range 24 {
			for gone := range 8 {
				spot := fishing.Spot{Water: water, Hour: float64(hour), Raining: gone%2 == 0, Gone: gone + hour}
				index, found := spot.NextFish(all)
				if !found || !slices.Contains(all[index].Waters, water) || !all[index].Hours.Include(spot.Hour) {
					t.Fatalf("at %+v, the fish is %s (%v)", spot, all[index].ID, found)
				}
				caught[index] = true
			}
		}
	}
	if len(caught) != len(all) {
		t.Errorf("only the fish %v bite", slices.Sorted(maps.Keys(caught)))
	}
}
