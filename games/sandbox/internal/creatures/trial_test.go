package creatures

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/assets"
	"voxelcade/games/sandbox/internal/contenttest"
	"voxelcade/physics"
	"voxelcade/world"
	"voxelcade/world/live"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// seeds returns the seeds from 1, of which a soak has more.
func seeds(few, many int64) (all []int64) {
	for seed := int64(1); seed <= few || soak && seed <= many; seed++ {
		all = append(all, seed)
	}
	return all
}

// shelf keeps records as JSON, as a saved world does.
type shelf map[world.Pos][]byte

func (s shelf) Load(at world.Pos) (kept []SavedCreature, found bool) {
	encoded, found := s[at]
	return kept, found && json.Unmarshal(encoded, &kept) == nil
}

func (s shelf) Store(at world.Pos, kept []SavedCreature) { s[at], _ = json.Marshal(kept) }

// trial is a Population with a player who stands still.
type trial struct {
	*Population
	anchor *live.Anchor
	t      testing.TB
	origin world.Pos
	seen   []Event
	day    float64 // seconds
}

func newWorld(seed int64) *live.World {
	return live.New(assets.Endless().NewTerrain(seed))
}

func playerAt(feet mgl64.Vec3) Player {
	return Player{ID: 1, Feet: feet, Box: upright(0.3, 1.8).Moved(feet), Eye: above(feet, 1.62), Look: heading(0), Noise: 1, Visibility: 1}
}

func begin(t testing.TB, w *live.World, seed int64, origin, at world.Pos) *trial {
	config := Config{Blocks: w, Seed: seed, Origin: origin, Records: shelf{}}
	g := openTrial(t, config, TickInput{Hours: 9, Players: []Player{playerAt(physics.FloorOf(at))}})
	g.origin = at
	return g
}

func openTrial(t testing.TB, config Config, now TickInput) *trial {
	config.Content = contenttest.Base()
	config.Awake = live.NewAwake()
	g := &trial{Population: Open(config), anchor: config.Awake.Add(now.Players[0].Feet), t: t, day: 24 * 60}
	g.WakeAll(now)
	return g
}

// player returns the first one, whom a test may change.
func (g *trial) player() *Player { return &g.now.Players[0] }

// arena returns a trial on a stone floor high in the sky. Its methods measure places from the middle, where the player is.
func arena(t testing.TB, radius int64) *trial {
	g := begin(t, newWorld(1), 1, world.Pos{}, world.Pos{X: 16, Y: 3016, Z: 16})
	g.fill(at(-radius, -1, -radius), at(radius, -1, radius), "stone")
	return g
}

func at(x, y, z int64) world.Pos { return world.Pos{X: x, Y: y, Z: z} }

func (g *trial) point(x, y, z float64) mgl64.Vec3 {
	return physics.FloorOf(g.origin).Add(mgl64.Vec3{x, y, z})
}

func (g *trial) fill(lo, hi world.Pos, name string) {
	m, known := assets.Endless().Palette.Find(name)
	if !known {
		g.t.Fatalf("no block is named %q", name)
	}
	g.world.Batch(func() {
		for p := lo; p.Y <= hi.Y; p.Y++ {
			for p.Z = lo.Z; p.Z <= hi.Z; p.Z++ {
				for p.X = lo.X; p.X <= hi.X; p.X++ {
					g.world.Set(g.origin.Add(p), m, 0)
				}
			}
		}
	})
}

// add wakes a grown creature that wants for nothing and faces the middle, and returns its ID.
func (g *trial) add(name string, p world.Pos) uint64 {
	d := g.diceAt(p, 0)
	k := g.born(&d, contenttest.Species(name), g.origin.Add(p))
	k.Fed, k.Drank, k.Trekked, k.Yaw = g.now.Hours, g.now.Hours, g.now.Hours, bearing(physics.Corner(p).Mul(-1))
	g.Add(k)
	return k.ID
}

func (g *trial) stand(feet mgl64.Vec3) {
	was := *g.player()
	*g.player() = playerAt(feet)
	g.player().Noise = was.Noise
	g.player().Visibility = was.Visibility
	g.player().Absent = was.Absent
}

// step is one tick. It breaks the blocks that the rules would.
func (g *trial) step() {
	now := g.now
	now.Ticks = now.Ticks + 1
	now.Hours = now.Hours + 24*dt/g.day
	g.awake.Move(g.anchor, g.player().Feet)
	g.Tick(now)
	for _, e := range g.Events {
		g.seen = append(g.seen, e)
		if e.Kind == BlockBroken {
			g.world.Set(e.Block, world.Air, 0)
		}
	}
	if g.finder.opened > cellsATick {
		g.t.Fatalf("searches opened %d cells in one tick", g.finder.opened)
	}
}

// until runs for up to some seconds, and reports whether something came to be.
func (g *trial) until(seconds float64, done func() bool) bool {
	for range ticks(seconds) {
		g.step()
		if done() {
			return true
		}
	}
	return false
}

func (g *trial) run(seconds float64) { g.until(seconds, func() bool { return false }) }

func (g *trial) saw(what EventKind) bool {
	return slices.ContainsFunc(g.seen, func(e Event) bool { return e.Kind == what })
}

func (g *trial) await(what EventKind, seconds float64) bool {
	return g.until(seconds, func() bool { return slices.ContainsFunc(g.Events, func(e Event) bool { return e.Kind == what }) })
}

// reload returns the trial as it would open after a save.
func (g *trial) reload() *trial {
	g.Save()
	config := Config{Blocks: g.world, Seed: g.seed, Origin: physics.BlockAt(g.haven), Records: g.records}
	now := g.now
	now.Players = slices.Clone(now.Players)
	again := openTrial(g.t, config, now)
	again.origin = g.origin
	again.day = g.day
	return again
}
