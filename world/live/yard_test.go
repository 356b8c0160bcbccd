package live

import (
	"testing"

	"voxelcade/assets"
	"voxelcade/world"
)

func material(name string) world.Material {
	found, ok := assets.BaseBlocks().Table.Find(name)
	if !ok {
		panic("no block is called " + name)
	}
	return found
}

var (
	water     = material("water")
	lava      = material("lava")
	sand      = material("sand")
	torch     = material("torch")
	basalt    = material("basalt")
	nightrock = material("nightrock")
)

// yard is a world with a floor in the sky, and one player who keeps the chunks there awake.
type yard struct {
	*World
	rules       FlowRules
	playerAt    world.Pos
	awake       *Awake
	anchor      *Anchor
	eventCounts map[EventKind]int
}

// yardMiddle is a corner where eight chunks meet.
var yardMiddle = world.Pos{X: -32, Y: 4096, Z: 0}

// at returns a place that is measured from the middle of the yard.
func at(x, y, z int64) world.Pos { return yardMiddle.Add(world.Pos{X: x, Y: y, Z: z}) }

func pointAt(p world.Pos) [3]float64 { return [3]float64{float64(p.X), float64(p.Y), float64(p.Z)} }

// yardOn puts the player into a world as it is, and builds no floor.
func yardOn(w *World) *yard {
	awake := NewAwake()
	return &yard{
		World: w,
		rules: FlowRules{
			Water:       water,
			Lava:        lava,
			Crust:       basalt,
			Glass:       nightrock,
			Falls:       func(m world.Material) bool { return m == sand },
			IsSweptAway: func(m world.Material) bool { return m == torch },
		},
		playerAt:    yardMiddle,
		awake:       awake,
		anchor:      awake.Add(pointAt(yardMiddle)),
		eventCounts: map[EventKind]int{},
	}
}

func newYard(store Store) *yard {
	y := yardOn(Open(land(), store))
	y.fill(at(-20, -1, -20), at(20, -1, 20), bricks)
	return y
}

func (y *yard) fill(lo, hi world.Pos, m world.Material) {
	y.Batch(func() {
		for p := range world.Between(lo, hi) {
			y.Set(p, m, 0)
		}
	})
}

func (y *yard) tick() []Event {
	y.awake.Move(y.anchor, pointAt(y.playerAt))
	return y.Tick(&y.rules, y.awake)
}

// run ticks the world and counts its events.
func (y *yard) run(ticks int) {
	for range ticks {
		for _, event := range y.tick() {
			y.eventCounts[event.Kind]++
		}
	}
}

// settle runs until no block has an update to come, and returns how many ticks that took.
func (y *yard) settle(t *testing.T) int {
	t.Helper()
	const maxTicks = 5000
	for ticks := 1; ticks <= maxTicks; ticks++ {
		y.run(1)
		if len(y.flows.queue) == 0 {
			return ticks
		}
	}
	t.Fatalf("%d blocks never come to rest", len(y.flows.queue))
	return maxTicks
}

// count returns how many blocks of the yard are of a material, and how many of those are sources or at rest.
func (y *yard) count(m world.Material) (all, still int) {
	for p := range world.Between(at(-20, -1, -20), at(20, 24, 20)) {
		if y.At(p) != m {
			continue
		}
		all++
		if y.State(p) == 0 {
			still++
		}
	}
	return all, still
}

func (y *yard) expectBlock(t *testing.T, what string, p world.Pos, want world.Material) {
	t.Helper()
	if got := y.At(p); got != want {
		t.Errorf("%s is %s, want %s", what, y.blocks.Block(got).Name, y.blocks.Block(want).Name)
	}
}

func (y *yard) expectCount(t *testing.T, m world.Material, want int) {
	t.Helper()
	if got, _ := y.count(m); got != want {
		t.Errorf("the yard holds %d blocks of %s, want %d", got, y.blocks.Block(m).Name, want)
	}
}

// expectStill checks how many blocks of a material the yard holds, and that all of them are sources or at rest.
func (y *yard) expectStill(t *testing.T, m world.Material, want int) {
	t.Helper()
	all, still := y.count(m)
	if all != want || still != want {
		t.Errorf("the yard holds %d blocks of %s, of which %d are still; want %d", all, y.blocks.Block(m).Name, still, want)
	}
}
