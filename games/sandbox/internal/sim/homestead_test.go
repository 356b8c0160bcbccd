package sim

import (
	"maps"
	"math/rand/v2"
	"os"
	"testing"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
)

// strangerID is the guest of these tests.
const strangerID PlayerID = 77

// The homestead lies between these corners.
var homesteadLo, homesteadHi = at(-12, -8, -12), at(12, 12, 12)

var homesteadChest = at(2, 0, -2)

// newHomestead returns the owner of a yard that has one of each thing that a guest could change, and a guest in the middle of it.
func newHomestead(t *testing.T) (owner, stranger *testGame) {
	g := newGame(t)
	g.fill(at(-10, -8, -10), at(10, -2, 10), "nightrock")
	g.fill(at(-4, 0, -4), at(4, 1, -4), "planks")
	g.Inventory = Inventory{stackOf(1, "door")}
	g.place(at(0, 0, -2))
	g.Inventory = Inventory{stackOf(1, "bed")}
	g.place(at(-2, 0, 1))
	g.fill(at(-2, 0, -3), at(-1, 0, -3), "planks")
	g.fill(at(-2, 1, -3), at(-1, 1, -3), "torch")
	g.fill(at(-1, 3, 2), at(3, 5, 5), "oak leaves")
	g.fill(at(1, 0, 3), at(1, 4, 3), "oak log")
	g.set(at(3, 0, 0), "workbench")
	g.set(at(-3, 0, -1), "ruin chest")
	g.set(at(-1, 0, 2), "tall grass")
	g.set(homesteadChest, "chest")
	g.world.saveChest(&Chest{
		At:    g.inWorld(homesteadChest),
		Slots: [content.ChestSlots]content.Stack{3: stackOf(40, "coal"), 9: toolOf("iron", "sword")},
	})
	g.moveTo(9, 0, 9)
	return g, g.admit(strangerID)
}

// admit brings another player in, at the origin.
func (g *testGame) admit(id PlayerID) *testGame {
	g.t.Helper()
	feet := physics.FloorOf(g.origin)
	p, err := g.world.Join(id, Arrival{At: feet[:], Look: []float64{0, 0}})
	if err != nil {
		g.t.Fatal(err)
	}
	return &testGame{Player: p, t: g.t, origin: g.origin}
}

// homesteadBlocks returns every block of the yard but the air.
func (g *testGame) homesteadBlocks() map[world.Pos]placement {
	blocks := map[world.Pos]placement{}
	for p := range world.Between(homesteadLo, homesteadHi) {
		if b := g.world.placementAt(g.inWorld(p)); b.material != world.Air {
			blocks[p] = b
		}
	}
	return blocks
}

func (g *testGame) expectHomestead(want map[world.Pos]placement) {
	g.t.Helper()
	got := g.homesteadBlocks()
	for p := range world.Between(homesteadLo, homesteadHi) {
		if got[p] != want[p] {
			c := g.world.Content
			g.t.Fatalf("at %v there is %s in state %d, want %s in state %d",
				p, c.Block(got[p].material).Name, got[p].state, c.Block(want[p].material).Name, want[p].state)
		}
	}
}

// allItems counts those of the players, of the ground and of the yard's chests and hoards.
func (g *testGame) allItems() map[string]int {
	w := g.world
	counts := map[string]int{}
	for _, p := range w.Players {
		p.Inventory.All().Tally(counts)
	}
	for _, drop := range w.Drops.Awake {
		content.Slots{drop.Stack}.Tally(counts)
	}
	for _, b := range g.homesteadBlocks() {
		if role := w.Content.Rules(b.material).Role; role == content.Chest || role == content.Hoard {
			chest := w.findOpenChest(b.at)
			if chest == nil {
				chest = w.readChest(b.at)
			}
			content.Slots(chest.Slots[:]).Tally(counts)
		}
	}
	return counts
}

func (g *testGame) expectAllItems(want map[string]int) {
	g.t.Helper()
	if got := g.allItems(); !maps.Equal(got, want) {
		g.t.Errorf("there are %v, want %v", got, want)
	}
}

// mischiefSeeds returns how many runs of random input a test makes.
func mischiefSeeds() uint64 {
	if os.Getenv("VOXELCADE_SOAK") != "" {
		return 100
	}
	return 2
}

// makeMischief stands the player at random places in the yard, where they press and hold random controls and take some actions.
func (g *testGame) makeMischief(random *rand.Rand, rounds int, action func() Action) {
	for range rounds {
		g.Vitals = freshVitals()
		g.Teleport(g.world.roomAbove(physics.FloorOf(g.inWorld(at(random.Int64N(7)-3, 0, random.Int64N(7)-3)))))
		g.lookAt(at(random.Int64N(7)-3, random.Int64N(3)-1, random.Int64N(7)-3))
		digs := random.IntN(2) == 0
		controls := Controls{
			Move:       movement.Input{Ahead: random.Float64() / 4, Crouch: random.IntN(6) == 0},
			Dig:        Button{Held: digs, Pressed: digs},
			Use:        Button{Held: !digs, Pressed: !digs},
			SelectSlot: 1 + random.IntN(HotbarSlots),
			DropOne:    random.IntN(8) == 0,
		}
		command := Command{Actions: []Action{action(), CloseScreen{}}, Controls: controls}
		for range 1 + random.IntN(50) {
			g.world.Tick(map[PlayerID]Command{g.ID: command})
			g.events = append(g.events, g.world.Events...)
			command = Command{Actions: []Action{action()}, Controls: controls.StillHeld()}
		}
	}
	g.do(CloseScreen{})
	g.moveTo(-8, 0, -8)
}

// anyActionOnItems returns a source of the actions that move, make or drop items.
func anyActionOnItems(random *rand.Rand) func() Action {
	base := contenttest.Base()
	slot := func() int { return random.IntN(FirstChestSlot + content.ChestSlots) }
	return func() Action {
		actions := []Action{
			ClickSlot{Slot: slot()}, QuickMove{Slot: slot()}, SplitSlot{Slot: slot()}, SwapSlots{First: slot(), Second: slot()},
			DropItems{Slot: slot(), Count: 5}, TakeAll{}, TopUpChest{}, TogglePickup{Item: "apple"},
			Craft{Recipe: random.IntN(len(base.Recipes)), Times: 3},
		}
		if random.IntN(4) > 0 {
			return nil
		}
		return actions[random.IntN(len(actions))]
	}
}
