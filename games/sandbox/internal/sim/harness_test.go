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

// testGame is a world with one player in it. Its methods measure places from its origin.
type testGame struct {
	*Player
	t      *testing.T
	origin world.Pos
	// events is every event so far.
	events []Event
}

// highInTheSky is far above any terrain.
var highInTheSky = world.Pos{Y: 3000}

// ahead is a place within reach, two blocks in front of where the player begins.
var ahead = at(0, 0, -2)

var usualRules = Rules{Damage: 100, Appetite: 100, Digging: 100, DayMinutes: 24}

var (
	stackOf = contenttest.Stack
	toolOf  = contenttest.Tool
)

func at(x, y, z int64) world.Pos { return world.Pos{X: x, Y: y, Z: z} }

// terrainOf returns terrain 1, whose places the tests know.
func terrainOf(seed int64) terrain.Generator { return contenttest.Base().Blocks.NewTerrainOf(1, seed) }

// openGame opens a world under the usual rules, and has its owner join. The content and the blocks may be left out.
func openGame(t *testing.T, config Config, arrival Arrival) *testGame {
	t.Helper()
	if config.Content == nil {
		config.Content = contenttest.Base()
	}
	if config.Blocks == nil {
		config.Blocks = live.New(terrainOf(config.Seed))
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
	return &testGame{Player: owner, t: t}
}

// newGameAt stands the player at the origin, facing -Z, in the middle of a stone floor that is 21 blocks wide.
func newGameAt(t *testing.T, origin world.Pos, creative bool) *testGame {
	feet := physics.FloorOf(origin)
	g := openGame(t, Config{Seed: 1, Creative: creative}, Arrival{At: feet[:], Look: []float64{0, 0}})
	g.origin = origin
	g.Body.Gait = movement.OnFoot
	g.fill(at(-10, -1, -10), at(10, -1, 10), "stone")
	g.run(1)
	return g
}

// newGame returns a game of survival on a floor high in the sky.
func newGame(t *testing.T) *testGame { return newGameAt(t, highInTheSky, false) }

// reload returns the game as it would open after a save, with no more than the records hold.
func (g *testGame) reload() *testGame {
	w := g.world
	w.WriteRecords()
	reloaded := openGame(g.t, Config{Content: w.Content, Blocks: w.Blocks, Seed: w.Seed, Creative: w.Creative}, Arrival{})
	reloaded.origin = g.origin
	return reloaded
}

// inWorld turns a place that is measured from the origin into a position in the world.
func (g *testGame) inWorld(p world.Pos) world.Pos { return g.origin.Add(p) }

func (g *testGame) fill(lo, hi world.Pos, name string) {
	blocks := g.world.Blocks
	blocks.Batch(func() {
		for p := range world.Between(lo, hi) {
			blocks.Set(g.inWorld(p), contenttest.Block(name), 0)
		}
	})
}

func (g *testGame) set(p world.Pos, name string) { g.fill(p, p, name) }

// floodWithPool puts the origin at the bottom of water that is four blocks deep, in a tank of stone.
func (g *testGame) floodWithPool() {
	g.fill(at(-3, 0, -10), at(3, 3, 3), "stone")
	g.fill(at(-2, 0, -2), at(2, 3, 2), "water")
}

// breakAtOnce breaks a block without the player's digging, as a creature or a trap would.
func (g *testGame) breakAtOnce(p world.Pos) {
	g.world.breakBlock(g.inWorld(p), content.BareHand(), Owner)
}

func (g *testGame) nameAt(p world.Pos) string {
	block, _ := g.world.Blocks.Block(g.inWorld(p))
	return block.Name
}

// control sets one of a player's controls as it is in the tick in which it is pressed.
type control func(*Controls)

func forward(c *Controls)    { c.Move.Ahead = 1 }
func sprint(c *Controls)     { c.Move.Sprint = true }
func crouch(c *Controls)     { c.Move.Crouch = true }
func dodge(c *Controls)      { c.Move.DodgePressed = true }
func dig(c *Controls)        { c.Dig = Button{Held: true, Pressed: true} }
func use(c *Controls)        { c.Use = Button{Held: true, Pressed: true} }
func secondSlot(c *Controls) { c.SelectSlot = 2 }

func diagonally(c *Controls) {
	c.Move.Ahead = 1 / math.Sqrt2
	c.Move.Aside = 1 / math.Sqrt2
}

func jump(c *Controls) {
	c.Move.Jump = true
	c.Move.JumpPressed = true
}

func lockSprint(c *Controls) {
	c.Move.Sprint = true
	c.Move.LockSprint = true
}

// run presses some controls afresh and holds them for some ticks. It returns the highest that the feet were.
// It ends the test if the player is ever inside a block.
func (g *testGame) run(ticks int, held ...control) (highestFeet float64) {
	g.t.Helper()
	var controls Controls
	for _, press := range held {
		press(&controls)
	}
	highestFeet = math.Inf(-1)
	for range ticks {
		g.world.Tick(map[PlayerID]Command{g.ID: {Controls: controls}})
		controls = controls.StillHeld()
		g.events = append(g.events, g.world.Events...)
		highestFeet = max(highestFeet, g.feet().Y())
		if g.Body.Box().Blocked(g.world.Blocks) {
			g.t.Fatalf("the player is inside a block at %v", g.Body.Feet)
		}
	}
	return highestFeet
}

// runUntil presses some controls afresh in every tick, until something is so or some seconds have passed.
func (g *testGame) runUntil(seconds int, done func() bool, pressed ...control) {
	g.t.Helper()
	for tick := 0; tick < seconds*games.TickRate && !done(); tick++ {
		g.run(1, pressed...)
	}
}

// do carries out an action as the start of a tick would, without the rest of the tick.
func (g *testGame) do(action Action) { action.apply(g.Player) }

func (g *testGame) feet() mgl64.Vec3 { return g.Body.Feet.Sub(physics.FloorOf(g.origin)) }

func (g *testGame) moveTo(x, y, z float64) {
	g.Teleport(physics.FloorOf(g.origin).Add(mgl64.Vec3{x, y, z}))
}

// lookAt looks at the middle of a block.
func (g *testGame) lookAt(p world.Pos) { g.lookNear(p, mgl64.Vec3{}) }

// lookNear looks at a point that is measured from the middle of a block.
func (g *testGame) lookNear(p world.Pos, offset mgl64.Vec3) {
	eye, _ := g.Body.Eye()
	g.lookAlong(physics.CentreOf(g.inWorld(p)).Add(offset).Sub(eye))
}

func (g *testGame) lookAlong(direction mgl64.Vec3) {
	g.Body.Yaw = math.Atan2(direction.X(), -direction.Z())
	g.Body.Pitch = math.Atan2(direction.Y(), math.Hypot(direction.X(), direction.Z()))
}

// useBlock clicks on the middle of a block.
func (g *testGame) useBlock(p world.Pos) {
	g.lookAt(p)
	g.run(1, use)
}

// place builds what is held at a place, by clicking on the floor under it.
func (g *testGame) place(p world.Pos) {
	g.lookNear(p, mgl64.Vec3{0, -0.5, 0})
	g.run(1, use)
}

// digOut digs at a block until it is gone, or for 20 seconds. It returns the ticks that it spent.
func (g *testGame) digOut(p world.Pos) (ticks int, gone bool) {
	before := g.nameAt(p)
	g.lookNear(p, mgl64.Vec3{0, -0.2, 0})
	for ticks < 20*games.TickRate {
		g.run(1, dig)
		ticks++
		if g.nameAt(p) != before {
			return ticks, true
		}
	}
	return ticks, false
}

func (g *testGame) saw(kind EventKind) bool {
	return slices.ContainsFunc(g.events, func(e Event) bool { return e.Kind == kind })
}

// holdings counts, by ID, every item of the inventory, the open chest and the drops that are awake.
func (g *testGame) holdings() map[string]int {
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

func (g *testGame) carries(name string) int {
	return g.Inventory.Carried().Count(contenttest.Item(name))
}

func (g *testGame) expectHoldings(want map[string]int) {
	g.t.Helper()
	if got := g.holdings(); !maps.Equal(got, want) {
		g.t.Errorf("there are %v, want %v", got, want)
	}
}

func (g *testGame) expectCarries(want int, name string) {
	g.t.Helper()
	if got := g.carries(name); got != want {
		g.t.Errorf("the player carries %d %s, want %d", got, name, want)
	}
}

func (g *testGame) expectBlock(p world.Pos, want string) {
	g.t.Helper()
	if got := g.nameAt(p); got != want {
		g.t.Errorf("the block at %v is %s, want %s", p, got, want)
	}
}

// expectTold checks that some event so far has had a message with a key.
func (g *testGame) expectTold(key string) {
	g.t.Helper()
	var told []string
	for _, event := range g.events {
		for _, message := range event.Messages {
			told = append(told, message.Key)
		}
	}
	if !slices.Contains(told, key) {
		g.t.Errorf("the player was told %q, and never %q", told, key)
	}
}

func expectEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// expectBetween checks that a number is in a range, both of whose ends are included.
func expectBetween[T int | float64](t *testing.T, what string, got, least, most T) {
	t.Helper()
	inRange := got >= least && got <= most
	if !inRange {
		t.Errorf("%s is %v, want from %v to %v", what, got, least, most)
	}
}

// expectNear checks that two numbers differ by no more than a rounding error.
func expectNear(t *testing.T, what string, got, want float64) {
	t.Helper()
	expectBetween(t, what, got, want-1e-9, want+1e-9)
}
