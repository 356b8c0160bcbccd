package sandbox

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/physics"
	"voxelcade/world"
)

// trial is a game on a stone floor high in the sky, 21 blocks wide, with the player in the middle facing -Z.
type trial struct {
	*scene
	in     input.State
	origin world.Pos // the block at the player's feet
}

var sky = world.Pos{Y: 3000}

func newTrial(t *testing.T, origin world.Pos, creative bool) *trial {
	chosen, feet := settings.NewLive(settings.Choices{"graphics.horizon": "128", "graphics.detail": "32"}, true), centre(origin)
	g := &trial{origin: origin, scene: open(games.Start{Seed: 1, Settings: chosen, Scores: new(scores.Book), Sound: audio.NewMixer(), At: []float64{feet[0], feet[1] - 0.5, feet[2]}, Look: []float64{0, 0}, Creative: creative}).(*scene)}
	t.Cleanup(g.Close)
	g.fill(world.Pos{X: -10, Y: -1, Z: -10}, world.Pos{X: 10, Y: -1, Z: 10}, "stone")
	g.rules.player.Flying = false
	g.run(1)
	return g
}

func (g *trial) fill(lo, hi world.Pos, name string) {
	m, _ := g.rules.content.Palette.Find(name)
	for p := lo; p.Y <= hi.Y; p.Y++ {
		for p.Z = lo.Z; p.Z <= hi.Z; p.Z++ {
			for p.X = lo.X; p.X <= hi.X; p.X++ {
				g.rules.world.Set(g.origin.Add(p), m, 0)
			}
		}
	}
}

// run holds keys for some ticks, the last of which lets them go. It returns the highest that the feet were.
func (g *trial) run(ticks int, held ...string) (highest float64) {
	highest = math.Inf(-1)
	for tick := range ticks {
		var events []input.Event
		for _, name := range held {
			if tick == 0 {
				events = append(events, input.Event{Kind: input.Press, Key: input.Named(name)})
			}
			if tick == ticks-1 {
				events = append(events, input.Event{Kind: input.Release, Key: input.Named(name)})
			}
		}
		g.send(events...)
		highest = max(highest, g.feet()[1])
	}
	return highest
}

func (g *trial) send(events ...input.Event) {
	g.in.Advance(events)
	g.Tick(&g.in)
}

// feet is measured from where they began.
func (g *trial) feet() mgl64.Vec3 {
	return g.rules.player.Feet.Sub(centre(g.origin)).Add(mgl64.Vec3{0, 0.5, 0})
}

func (g *trial) nameAt(p world.Pos) string {
	b, _ := g.rules.world.Block(g.origin.Add(p))
	return b.Name
}

func TestGaitsAreTheSameABillionBlocksOut(t *testing.T) {
	for speed, held := range map[float64][]string{walkSpeed: {"w"}, sprintSpeed: {"w", "left-shift"}, crouchSpeed: {"w", "d", "c"}} {
		near, far := newTrial(t, sky, false), newTrial(t, world.Pos{X: 1e9, Y: 1e9, Z: -1e9}, false)
		near.run(games.TickRate, held...)
		far.run(games.TickRate, held...)
		if gone := near.feet().Len(); gone > speed || gone < 0.93*speed || near.feet().Sub(far.feet()).Len() > 1e-4 {
			t.Errorf("%v: went to %v, and far out to %v", held, near.feet(), far.feet())
		}
	}
}

func TestAJumpClearsOneBlockAndASlabNeedsNone(t *testing.T) {
	g := newTrial(t, sky, false)
	if top := max(g.run(1, "space"), g.run(60)); top < 1.15 || top > 1.5 || math.Abs(g.feet()[1]) > 1e-9 {
		t.Errorf("jumped %v and landed at %v", top, g.feet())
	}
	g.fill(world.Pos{Z: -2}, world.Pos{Z: -2}, "slab")
	g.fill(world.Pos{Z: -3}, world.Pos{Y: 1, Z: -3}, "stone")
	if g.run(90, "w"); !g.feet().ApproxEqualThreshold(mgl64.Vec3{0, 0.5, -2.2}, 1e-6) {
		t.Errorf("walked to %v", g.feet())
	}
}

func TestCrouchingStopsAtAnEdge(t *testing.T) {
	g := newTrial(t, sky, false)
	if g.run(900, "w", "d", "c"); g.feet()[1] != 0 || g.feet()[0] < 10.5 || g.feet()[2] > -10.5 {
		t.Errorf("crouched to %v", g.feet())
	}
	if g.run(60, "w"); g.feet()[1] > -3 {
		t.Errorf("walked off to %v", g.feet())
	}
}

func TestSwimmingRisesAndClimbsOut(t *testing.T) {
	g := newTrial(t, sky, false)
	g.fill(world.Pos{X: -2, Z: -2}, world.Pos{X: 2, Y: 3, Z: 2}, "water")
	g.fill(world.Pos{X: -2, Z: -10}, world.Pos{X: 2, Y: 3, Z: -3}, "stone")
	g.run(150, "w", "space")
	if g.run(60); math.Abs(g.feet()[1]-4) > 1e-9 || g.feet()[2] > -2.5 {
		t.Errorf("swam to %v", g.feet())
	}
}

func TestOnlyCreativeFlies(t *testing.T) {
	for _, creative := range []bool{false, true} {
		g := newTrial(t, sky, creative)
		g.run(60, "f", "space")
		if g.run(120); g.feet()[1] > 10 != creative {
			t.Errorf("creative=%v: at %v", creative, g.feet())
		}
	}
}

func TestFeetNeverEndInsideGroundThatIsNotLoaded(t *testing.T) {
	chosen := settings.NewLive(nil, true)
	g := &trial{scene: open(games.Start{Scores: new(scores.Book), Sound: audio.NewMixer(), Seed: 2, Settings: chosen, At: []float64{-300, 1500, 400}, Look: []float64{70, 0}}).(*scene)}
	landed := 0
	for range 3600 { // a fall at full speed, and then a run
		g.run(1, "w", "left-shift", "space")
		if p := &g.rules.player; p.box().Blocked(g.rules.world) {
			t.Fatalf("inside a block at %v", p.Feet)
		} else if p.Grounded || p.Swimming {
			landed++
		}
	}
	if at := physics.BlockAt(g.rules.player.Feet); landed == 0 || at.Y < g.rules.world.Land().Ground(at.X, at.Z)-20 {
		t.Errorf("ended at %+v, having touched down %d times", at, landed)
	}
}

func TestDiggingAndBuildingKeepCountOnEitherSideOfZero(t *testing.T) {
	for _, v := range []int64{-33, -32, -1, 0, 31, 32} {
		g := newTrial(t, world.Pos{X: v, Y: 3008 + v, Z: v + 2}, false)
		g.rules.player.Pitch = -math.Atan2(eyeHeight, 2)
		at, planks := world.Pos{Z: -2}, &g.rules.pack.stacks[0].Count
		if g.run(1, "mouse-right"); g.nameAt(at) != "planks" || *planks != 98 {
			t.Errorf("at %d: built %s, and hold %d", v, g.nameAt(at), *planks)
		}
		if g.run(1, "mouse-left"); g.nameAt(at) != "air" || *planks != 99 {
			t.Errorf("at %d: left %s, and hold %d", v, g.nameAt(at), *planks)
		}
	}
}

func TestABlockInsideThePlayerIsRefusedAtNoCost(t *testing.T) {
	g := newTrial(t, sky, false)
	g.rules.player.Pitch = -steepest
	if g.run(1, "mouse-right"); g.nameAt(world.Pos{}) != "air" || g.rules.pack.stacks[0].Count != 99 || g.rules.events[0].kind != refused {
		t.Errorf("stands in %s", g.nameAt(world.Pos{}))
	}
}
