package sim

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// trial is a world with one player in it. That of newTrial stands in the middle of a stone floor high in the sky,
// 21 blocks wide, and faces -Z. A trial's methods measure places from where the player's feet began.
type trial struct {
	*Player
	t      *testing.T
	origin world.Pos
	// seen is every event so far.
	seen []Event
}

var sky = world.Pos{Y: 3000}

var usualRules = Rules{Damage: 100, Appetite: 100, Digging: 100, DayMinutes: 24}

func generator(seed int64) terrain.Generator { return contenttest.Base().Blocks.NewTerrain(seed) }

// begin opens a world and has its owner join. The content and the rules are the usual ones unless they are given.
func begin(t *testing.T, config Config, arrival Arrival) *trial {
	t.Helper()
	if config.Content == nil {
		config.Content = contenttest.Base()
	}
	if config.Blocks == nil {
		config.Blocks = live.New(generator(config.Seed))
	}
	config.Rules = usualRules
	config.Origin = arrival.At
	w, err := Open(config)
	if err != nil {
		t.Fatal(err)
	}
	owner, err := w.Join(Owner, arrival)
	if err != nil {
		t.Fatal(err)
	}
	return &trial{Player: owner, t: t}
}

func trialAt(t *testing.T, origin world.Pos, creative bool) *trial {
	feet := physics.FloorOf(origin)
	g := begin(t, Config{Seed: 1, Creative: creative}, Arrival{At: feet[:], Look: []float64{0, 0}})
	g.origin = origin
	g.Body.Gait = movement.OnFoot
	g.fill(at(-10, -1, -10), at(10, -1, 10), "stone")
	g.run(1)
	return g
}

func newTrial(t *testing.T) *trial { return trialAt(t, sky, false) }

func at(x, y, z int64) world.Pos { return world.Pos{X: x, Y: y, Z: z} }

// reload returns the trial as it would open after a save, with no more than the records hold.
func (g *trial) reload() *trial {
	w := g.world
	w.Save()
	again := begin(g.t, Config{Content: w.Content, Blocks: w.Blocks, Seed: w.Seed, Creative: w.Creative}, Arrival{})
	again.origin = g.origin
	return again
}

func (g *trial) fill(lo, hi world.Pos, name string) {
	blocks := g.world.Blocks
	blocks.Batch(func() {
		for p := range world.Between(lo, hi) {
			blocks.Set(g.origin.Add(p), contenttest.Block(name), 0)
		}
	})
}

func (g *trial) set(p world.Pos, name string) { g.fill(p, p, name) }

// control sets one of a player's controls as it is in the tick in which it is pressed.
type control func(*Controls)

var (
	forward    control = func(c *Controls) { c.Move.Ahead = 1 }
	diagonally control = func(c *Controls) { c.Move.Ahead, c.Move.Aside = 1/math.Sqrt2, 1/math.Sqrt2 }
	jump       control = func(c *Controls) { c.Move.Jump, c.Move.JumpPressed = true, true }
	sprint     control = func(c *Controls) { c.Move.Sprint = true }
	lockSprint control = func(c *Controls) { c.Move.Sprint, c.Move.LockSprint = true, true }
	crouch     control = func(c *Controls) { c.Move.Crouch = true }
	dodge      control = func(c *Controls) { c.Move.DodgePressed = true }
	dig        control = func(c *Controls) { c.Dig = Button{Held: true, Pressed: true} }
	use        control = func(c *Controls) { c.Use = Button{Held: true, Pressed: true} }
	secondSlot control = func(c *Controls) { c.SelectSlot = 2 }
)

// run presses some controls afresh and holds them for some ticks. It returns the highest that the feet were.
func (g *trial) run(ticks int, held ...control) (highest float64) {
	var controls Controls
	for _, press := range held {
		press(&controls)
	}
	highest = math.Inf(-1)
	for range ticks {
		g.world.Tick(map[PlayerID]Command{g.ID: {Controls: controls}})
		controls = controls.StillHeld()
		g.seen = append(g.seen, g.world.Events...)
		highest = max(highest, g.feet()[1])
		if g.Body.Box().Blocked(g.world.Blocks) {
			g.t.Fatalf("inside a block at %v", g.Body.Feet)
		}
	}
	return highest
}

// do carries out an action as the start of a tick would, without the rest of the tick.
func (g *trial) do(action Action) { action.apply(g.Player) }

func (g *trial) saw(kind EventKind) bool {
	return slices.ContainsFunc(g.seen, func(e Event) bool { return e.Kind == kind })
}

// wasTold reports whether any event so far has had a message with some key.
func (g *trial) wasTold(key string) bool {
	for _, event := range g.seen {
		for _, told := range event.Messages {
			if told.Key == key {
				return true
			}
		}
	}
	return false
}

func (g *trial) feet() mgl64.Vec3 { return g.Body.Feet.Sub(physics.FloorOf(g.origin)) }

func (g *trial) moveTo(x, y, z float64) {
	g.Teleport(physics.FloorOf(g.origin).Add(mgl64.Vec3{x, y, z}))
}

func (g *trial) nameAt(p world.Pos) string {
	block, _ := g.world.Blocks.Block(g.origin.Add(p))
	return block.Name
}

// face looks at a point measured from the middle of a block.
func (g *trial) face(p world.Pos, y, z float64) {
	eye, _ := g.Body.Eye()
	way := physics.CentreOf(g.origin.Add(p)).Add(mgl64.Vec3{0, y, z}).Sub(eye)
	g.Body.Yaw = math.Atan2(way[0], -way[2])
	g.Body.Pitch = math.Atan2(way[1], math.Hypot(way[0], way[2]))
}

// place builds what is held on the floor under a place.
func (g *trial) place(p world.Pos) {
	g.face(p, -0.5, 0)
	g.run(1, use)
}

// digOut holds the button on a block until it is gone, and returns the ticks that took, or -1.
func (g *trial) digOut(p world.Pos) int {
	was := g.nameAt(p)
	g.face(p, -0.2, 0)
	for tick := range 20 * games.TickRate {
		g.run(1, dig)
		if g.nameAt(p) != was {
			return tick + 1
		}
	}
	return -1
}

var (
	some = contenttest.Stack
	tool = contenttest.Tool
)

func (g *trial) carries(name string) int { return g.Inventory.Carried().Count(contenttest.Item(name)) }

// holdings counts, by ID, every item of the inventory, the open chest and the drops that are awake.
func (g *trial) holdings() map[string]int {
	counts := map[string]int{}
	g.Inventory.All().Tally(counts)
	if g.Chest != nil {
		content.Slots(g.Chest.Slots[:]).Tally(counts)
	}
	for _, drop := range g.world.Drops.Awake {
		content.Slots{drop.Stack}.Tally(counts)
	}
	return counts
}

func (g *trial) expectHoldings(want map[string]int) {
	g.t.Helper()
	if got := g.holdings(); !maps.Equal(got, want) {
		g.t.Errorf("there are %v, want %v", got, want)
	}
}
