package sim

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
)

func TestGaitsAreTheSameABillionBlocksOut(t *testing.T) {
	for speed, held := range map[float64][]control{movement.WalkSpeed: {forward}, movement.SprintSpeed: {forward, sprint}, 1.7: {diagonally, crouch}} {
		near := newTrial(t)
		far := trialAt(t, at(1e9, 1e9, -1e9), false)
		near.run(games.TickRate, held...)
		far.run(games.TickRate, held...)
		if gone := near.feet().Len(); gone > speed || gone < 0.93*speed || near.feet().Sub(far.feet()).Len() > 1e-4 {
			t.Errorf("%v: went to %v, and far out to %v", held, near.feet(), far.feet())
		}
	}
}

func TestAJumpClearsOneBlockAndASlabNeedsNone(t *testing.T) {
	g := newTrial(t)
	if top := max(g.run(1, jump), g.run(60)); top < 1.15 || top > 1.5 || math.Abs(g.feet()[1]) > 1e-9 {
		t.Errorf("jumped %v and landed at %v", top, g.feet())
	}
	g.set(at(0, 0, -2), "slab")
	g.fill(at(0, 0, -3), at(0, 1, -3), "stone")
	g.run(90, forward)
	if !g.feet().ApproxEqualThreshold(mgl64.Vec3{0, 0.5, -2.2}, 1e-6) {
		t.Errorf("walked to %v", g.feet())
	}
}

func TestASprintTakesAStepInItsStride(t *testing.T) {
	g := newTrial(t)
	g.fill(at(-1, 0, -10), at(1, 0, -2), "stone")
	g.run(40, forward)
	if g.feet()[1] != 0 {
		t.Errorf("walked up to %v", g.feet())
	}
	g.run(1, forward, lockSprint) // one click of the stick is enough
	g.run(40, forward)
	if math.Abs(g.feet()[1]-1) > 1e-9 || !g.Body.Sprinting {
		t.Errorf("sprinted to %v", g.feet())
	}
}

func TestCrouchingStopsAtAnEdge(t *testing.T) {
	g := newTrial(t)
	g.run(900, diagonally, crouch)
	if g.feet()[1] != 0 || g.feet()[0] < 10.5 || g.feet()[2] > -10.5 {
		t.Errorf("crouched to %v", g.feet())
	}
	g.run(60, forward)
	if g.feet()[1] > -3 {
		t.Errorf("walked off to %v", g.feet())
	}
}

// pool is water four deep in a tank of stone.
func (g *trial) pool() {
	g.fill(at(-3, 0, -10), at(3, 3, 3), "stone")
	g.fill(at(-2, 0, -2), at(2, 3, 2), "water")
}

func TestSwimmingRisesAndClimbsOut(t *testing.T) {
	g := newTrial(t)
	g.pool()
	g.run(150, forward, jump)
	g.run(60)
	if math.Abs(g.feet()[1]-4) > 1e-9 || g.feet()[2] > -2.5 {
		t.Errorf("swam to %v", g.feet())
	}
}

func TestOnlyCreativeFlies(t *testing.T) {
	for _, creative := range []bool{false, true} {
		g := trialAt(t, sky, creative)
		g.run(60, dodge, jump)
		g.run(120)
		if g.feet()[1] > 10 != creative {
			t.Errorf("creative=%v: at %v", creative, g.feet())
		}
	}
}

func TestWallsAreMantledOrClimbedAsFarAsGripGoes(t *testing.T) {
	for _, c := range []struct {
		block, charm string
		height       int64
		tops, scales bool
	}{{"stone", "", 2, true, false}, {"stone", "", 8, true, true}, {"stone", "", 14, false, true}, {"stone", "climbing claws", 20, true, true}, {"oak log", "", 50, true, true}} {
		g := newTrial(t)
		g.fill(at(-1, 0, -8), at(1, c.height-1, -1), c.block)
		if c.charm != "" {
			g.Inventory[FirstCharmSlot] = some(1, c.charm)
		}
		scaled := false
		for tick := 0; tick < 30*games.TickRate && g.feet()[2] > -1 && g.Vitals.Grip > 0; tick++ {
			g.run(1, forward, jump)
			scaled = scaled || g.Body.Gait == movement.Scaling
		}
		g.run(90)
		if math.Abs(g.feet()[1]-float64(c.height)) < 1e-9 != c.tops || scaled != c.scales || g.saw(Mantled) != c.tops {
			t.Errorf("%+v: ended at %v, scaled %v", c, g.feet(), scaled)
		}
	}
}

func TestALadderGrowsFromItsFootAndIsClimbedForNothing(t *testing.T) {
	g := newTrial(t)
	g.fill(at(0, 0, -6), at(0, 14, -3), "stone")
	g.Inventory[0] = some(15, "ladder")
	g.place(at(0, 0, -2))
	g.run(1, use) // looking down, it has nowhere to grow
	g.face(at(0, 1, -2), 0.3, -0.5)
	for range 14 {
		g.run(1, use)
	}
	for tick := 0; tick < 600 && g.feet()[2] > -3; tick++ {
		g.run(1, forward)
	}
	g.run(30)
	if g.nameAt(at(0, 14, -2)) != "ladder" || g.carries("ladder") != 0 || math.Abs(g.feet()[1]-15) > 1e-9 || g.Vitals.Grip < 1 {
		t.Errorf("ended at %v with %d ladders", g.feet(), g.carries("ladder"))
	}
}

func TestAGliderGoesAsFarAsItSaysAndNoPitchGoesFurther(t *testing.T) {
	for _, name := range []string{"glider", "feather glider"} {
		for _, pitch := range []func(tick int) float64{
			func(int) float64 { return 0 }, func(int) float64 { return 0.1 }, func(int) float64 { return 1 },
			func(tick int) float64 { return 0.8 * math.Sin(float64(tick)/40) },
		} {
			g := newTrial(t)
			g.Inventory[BackSlot] = some(1, name)
			g.moveTo(0, 0, -20)
			g.run(10)
			g.run(1, jump)
			for tick := range 40 * games.TickRate {
				g.Body.Pitch = pitch(tick)
				g.run(1)
			}
			share := (g.feet()[2] + 20) / g.feet()[1] / g.Inventory[BackSlot].Item.GlideRatio
			if level := pitch(1) == 0; share > 1.05 || share <= 0 || level && share < 0.75 || g.Inventory[BackSlot].Worn < 39 {
				t.Errorf("%s at %.1f: %.2f of its glide, to %v", name, pitch(1), share, g.feet())
			}
		}
	}
}

func TestAWindStoneLiftsAGliderToTheIslands(t *testing.T) {
	g := newTrial(t)
	g.set(at(2, 0, 0), "wind stone")
	g.Inventory[BackSlot] = some(1, "glider")
	g.run(1, jump)
	g.run(15)
	g.run(1, jump)
	if top := g.run(35 * games.TickRate); top < 620 || top > 680 {
		t.Errorf("rose to %v", top)
	}
}

func TestFeetNeverEndInsideGroundThatIsNotLoaded(t *testing.T) {
	for _, glider := range []int{0, 1} { // a fall at full speed, or a dive, and then a run
		g := begin(t, Config{Seed: 2}, Arrival{At: []float64{-300, 700, 400}, Look: []float64{70, -50}})
		g.Inventory[BackSlot] = some(1, "glider").WithCount(glider)
		g.run(1, jump)
		landed := 0
		for range 40 {
			g.Vitals = freshVitals()
			g.run(games.TickRate, forward, sprint)
			if g.Body.Grounded || g.Body.Gait == movement.Swimming {
				landed++
			}
		}
		if p := physics.BlockAt(g.Body.Feet); landed == 0 || p.Y < g.world.Blocks.Land().Ground(p.X, p.Z)-60 {
			t.Errorf("ended at %+v, having touched down %d times", p, landed)
		}
	}
}
