package sim

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/world"
	"voxelcade/world/live"
	"voxelcade/world/terrain"
)

// trial is a game on a stone floor high in the sky, 21 blocks wide, with the player in the middle facing -Z.
// Its methods measure places from where the player's feet began.
type trial struct {
	*Game
	t      *testing.T
	in     input.State
	origin world.Pos
	seen   []Event
}

var sky = world.Pos{Y: 3000}

func generator(seed int64) terrain.Generator {
	return assets.Endless().NewTerrain(seed)
}

func begin(t *testing.T, start games.Start, w *live.World) *trial {
	t.Helper()
	start.Settings = settings.NewLive(nil, true)
	g, err := Open(start, w)
	if err != nil {
		t.Fatal(err)
	}
	return &trial{Game: g, t: t}
}

func trialAt(t *testing.T, origin world.Pos, creative bool) *trial {
	feet := floorOf(origin)
	g := begin(t, games.Start{Seed: 1, At: feet[:], Look: []float64{0, 0}, Creative: creative}, live.New(generator(1)))
	g.origin, g.Player.Gait = origin, OnFoot
	g.fill(at(-10, -1, -10), at(10, -1, 10), "stone")
	g.run(1)
	return g
}

func newTrial(t *testing.T) *trial { return trialAt(t, sky, false) }

func at(x, y, z int64) world.Pos { return world.Pos{X: x, Y: y, Z: z} }

// reload returns the game as it would open after a save, with no more than the world holds.
func (g *trial) reload() *trial {
	g.Save()
	again := begin(g.t, games.Start{Seed: g.Seed, Creative: g.Creative}, g.World)
	again.origin = g.origin
	return again
}

func (g *trial) fill(lo, hi world.Pos, name string) {
	m, known := g.Content.Palette.Find(name)
	if !known {
		g.t.Fatalf("no block is named %q", name)
	}
	g.World.Batch(func() { each(lo, hi, func(p world.Pos) { g.World.Set(g.origin.Add(p), m, 0) }) })
}

func (g *trial) set(p world.Pos, name string) { g.fill(p, p, name) }

// run presses keys afresh and holds them for some ticks. It returns the highest that the feet were.
func (g *trial) run(ticks int, held ...string) (highest float64) {
	highest = math.Inf(-1)
	for tick := range ticks {
		var events []input.Event
		if tick == 0 {
			events = append(events, input.Event{Kind: input.Focus}) // lets go of every key
			for _, key := range input.Bind(held...) {
				events = append(events, input.Event{Kind: input.Press, Key: key})
			}
		}
		g.in.Advance(events)
		g.Tick(&g.in)
		g.seen, highest = append(g.seen, g.Events...), max(highest, g.feet()[1])
		if g.Player.Box().Blocked(g.World) {
			g.t.Fatalf("inside a block at %v", g.Player.Feet)
		}
	}
	return highest
}

func (g *trial) saw(kind Kind) bool {
	return slices.ContainsFunc(g.seen, func(e Event) bool { return e.Kind == kind })
}

func (g *trial) feet() mgl64.Vec3 { return g.Player.Feet.Sub(floorOf(g.origin)) }

func (g *trial) moveTo(x, y, z float64) { g.put(floorOf(g.origin).Add(mgl64.Vec3{x, y, z})) }

func (g *trial) nameAt(p world.Pos) string { return g.block(g.origin.Add(p)).Name }

// face looks at a point measured from the middle of a block.
func (g *trial) face(p world.Pos, y, z float64) {
	eye, _ := g.Player.Eye()
	way := Centre(g.origin.Add(p)).Add(mgl64.Vec3{0, y, z}).Sub(eye)
	g.Player.Yaw = math.Atan2(way[0], -way[2])
	g.Player.Pitch = math.Atan2(way[1], math.Hypot(way[0], way[2]))
}

// place builds what is held on the floor under a place.
func (g *trial) place(p world.Pos) {
	g.face(p, -0.5, 0)
	g.run(1, "mouse-right")
}

// digOut holds the button on a block until it is gone, and returns the ticks that took, or -1.
func (g *trial) digOut(p world.Pos) int {
	was := g.nameAt(p)
	g.face(p, -0.2, 0)
	for tick := range 20 * games.TickRate {
		g.run(1, "mouse-left")
		if g.nameAt(p) != was {
			return tick + 1
		}
	}
	return -1
}

func some(count int, name string) content.Stack {
	return content.Stack{Item: content.Named(name), Count: count}
}

func tool(head, form string) content.Stack {
	s := some(1, form)
	s.Parts[content.Head] = uint8(slices.IndexFunc(content.All().Parts[content.Head], func(p content.Part) bool { return p.Name == head }))
	return s
}

func (g *trial) carries(name string) int { return g.Pack.Carried().Count(content.Named(name)) }

func (g *trial) expectHoldings(want map[string]int) {
	g.t.Helper()
	if got := g.Holdings(); !maps.Equal(got, want) {
		g.t.Errorf("there are %v, want %v", got, want)
	}
}
