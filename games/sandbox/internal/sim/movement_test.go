package sim

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/movement"
	"voxelcade/physics"
	"voxelcade/world/weather"
)

func TestGaitsAreTheSameABillionBlocksOut(t *testing.T) {
	for gait, c := range map[string]struct {
		controls []control
		speed    float64
	}{
		"walking":   {[]control{forward}, movement.WalkSpeed},
		"sprinting": {[]control{forward, sprint}, movement.SprintSpeed},
		"crouching": {[]control{diagonally, crouch}, 1.7},
	} {
		near := newGame(t)
		far := newGameAt(t, at(1e9, 1e9, -1e9), false)
		near.run(games.TickRate, c.controls...)
		far.run(games.TickRate, c.controls...)
		expectBetween(t, "the distance in a second of "+gait, near.feet().Len(), 0.93*c.speed, c.speed)
		if near.feet().Sub(far.feet()).Len() > 1e-4 {
			t.Errorf("%s led to %v, but far out to %v", gait, near.feet(), far.feet())
		}
	}
}

func TestAJumpClearsOneBlock(t *testing.T) {
	g := newGame(t)
	atTakeOff := g.run(1, jump)
	afterwards := g.run(60)
	expectBetween(t, "the height of the jump", max(atTakeOff, afterwards), 1.15, 1.5)
	expectNear(t, "the height after landing", g.feet().Y(), 0)
}

func TestASlabNeedsNoJump(t *testing.T) {
	g := newGame(t)
	g.set(ahead, "slab")
	g.fill(at(0, 0, -3), at(0, 1, -3), "stone")
	g.run(90, forward)
	onTheSlabAtTheWall := mgl64.Vec3{0, 0.5, -2.2}
	if !g.feet().ApproxEqualThreshold(onTheSlabAtTheWall, 1e-6) {
		t.Errorf("the player walked to %v, want %v", g.feet(), onTheSlabAtTheWall)
	}
}

func TestASprintTakesAStepInItsStride(t *testing.T) {
	g := newGame(t)
	g.fill(at(-1, 0, -10), at(1, 0, -2), "stone")
	g.run(40, forward)
	expectEqual(t, "the height after walking at the step", g.feet().Y(), 0)

	// One click of the stick is enough to keep sprinting.
	g.run(1, forward, lockSprint)
	g.run(40, forward)
	expectNear(t, "the height after sprinting at the step", g.feet().Y(), 1)
	if !g.Body.Sprinting {
		t.Error("the sprint has ended")
	}
}

func TestCrouchingStopsAtAnEdge(t *testing.T) {
	const floorEdge = 10.5
	g := newGame(t)
	g.run(900, diagonally, crouch)
	expectEqual(t, "the height after crouching", g.feet().Y(), 0)
	if g.feet().X() < floorEdge || g.feet().Z() > -floorEdge {
		t.Errorf("crouching stopped at %v, short of the corner", g.feet())
	}
	g.run(60, forward)
	if g.feet().Y() > -3 {
		t.Errorf("after walking on, the player is at %v and has not fallen", g.feet())
	}
}

func TestSwimmingRisesAndClimbsOut(t *testing.T) {
	g := newGame(t)
	g.floodWithPool()
	g.run(150, forward, jump)
	g.run(60)
	expectNear(t, "the height", g.feet().Y(), 4)
	if g.feet().Z() > -2.5 {
		t.Errorf("the player is still over the water, at %v", g.feet())
	}
}

func TestOnlyCreativeFlies(t *testing.T) {
	for _, creative := range []bool{false, true} {
		g := newGameAt(t, highInTheSky, creative)
		g.run(60, dodge, jump)
		g.run(120)
		flies := g.feet().Y() > 10
		if flies != creative {
			t.Errorf("with creative %t, the player is at %v", creative, g.feet())
		}
	}
}

// climbWall pushes at the wall just ahead until the player is over it or loses their grip. It reports whether they scaled it.
func (g *testGame) climbWall() (scaled bool) {
	g.runUntil(30, func() bool {
		scaled = scaled || g.Body.Gait == movement.Scaling
		return g.feet().Z() <= -1 || g.Vitals.Grip <= 0
	}, forward, jump)
	return scaled
}

func TestWallsAreMantledOrClimbedAsFarAsGripGoes(t *testing.T) {
	for name, c := range map[string]struct {
		block      string
		height     int64
		charm      content.Stack
		wantOnTop  bool
		wantScaled bool
	}{
		"a low wall":        {block: "stone", height: 2, wantOnTop: true},
		"a high wall":       {block: "stone", height: 8, wantOnTop: true, wantScaled: true},
		"too high a wall":   {block: "stone", height: 14, wantScaled: true},
		"with claws":        {block: "stone", height: 20, charm: stackOf(1, "climbing claws"), wantOnTop: true, wantScaled: true},
		"a very high trunk": {block: "oak log", height: 50, wantOnTop: true, wantScaled: true},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t)
			g.fill(at(-1, 0, -8), at(1, c.height-1, -1), c.block)
			g.Inventory[FirstCharmSlot] = c.charm
			scaled := g.climbWall()
			g.run(90)

			onTop := math.Abs(g.feet().Y()-float64(c.height)) < 1e-9
			expectEqual(t, "whether the player is on top", onTop, c.wantOnTop)
			expectEqual(t, "whether they mantled", g.saw(Mantled), c.wantOnTop)
			expectEqual(t, "whether they scaled it", scaled, c.wantScaled)
		})
	}
}

func TestALadderGrowsFromItsFootAndIsClimbedForNothing(t *testing.T) {
	const wallHeight = 15
	g := newGame(t)
	g.fill(at(0, 0, -6), at(0, wallHeight-1, -3), "stone")
	g.Inventory[0] = stackOf(wallHeight, "ladder")
	g.place(ahead)
	// While the player looks down, the ladder has nowhere to grow.
	g.run(1, use)
	g.lookNear(ahead.Raised(1), mgl64.Vec3{0, 0.3, -0.5})
	for range wallHeight - 1 {
		g.run(1, use)
	}
	g.expectBlock(ahead.Raised(wallHeight-1), "ladder")
	g.expectCarries(0, "ladder")

	g.runUntil(10, func() bool { return g.feet().Z() <= -3 }, forward)
	g.run(30)
	expectNear(t, "the height after climbing", g.feet().Y(), wallHeight)
	if g.Vitals.Grip < 1 {
		t.Errorf("climbing left a grip of only %v", g.Vitals.Grip)
	}
}

// glide jumps from beyond the edge of the floor, and flies for 40 seconds. It returns what share of the glider's ratio it made.
func (g *testGame) glide(pitchAt func(tick int) float64) float64 {
	const startZ = -20
	// The ratio is that in still air, and the air is never stiller than in a fog.
	g.world.Sky.Fix(weather.Fog)
	g.moveTo(0, 0, startZ)
	g.run(10)
	g.run(1, jump)
	for tick := range 40 * games.TickRate {
		g.Body.Pitch = pitchAt(tick)
		g.run(1)
	}
	ratio := (g.feet().Z() - startZ) / g.feet().Y()
	return ratio / g.Inventory[BackSlot].Item.GlideRatio
}

func TestAGliderGoesAsFarAsItSaysAndNoPitchGoesFurther(t *testing.T) {
	pitches := map[string]func(tick int) float64{
		"level":       func(int) float64 { return 0 },
		"slightly up": func(int) float64 { return 0.1 },
		"steeply up":  func(int) float64 { return 1 },
		"up and down": func(tick int) float64 { return 0.8 * math.Sin(float64(tick)/40) },
	}
	for _, glider := range []string{"glider", "feather glider"} {
		for manner, pitchAt := range pitches {
			g := newGame(t)
			g.Inventory[BackSlot] = stackOf(1, glider)
			share := g.glide(pitchAt)
			if share <= 0 || share > 1.05 {
				t.Errorf("a %s flown %s makes %.2f of its ratio", glider, manner, share)
			}
			if manner == "level" && share < 0.75 {
				t.Errorf("a %s flown level makes only %.2f of its ratio", glider, share)
			}
			if worn := g.Inventory[BackSlot].Worn; worn < 39 {
				t.Errorf("a %s flown %s for 40 s wore by only %v", glider, manner, worn)
			}
		}
	}
}

func TestAWindStoneLiftsAGliderToTheIslands(t *testing.T) {
	g := newGame(t)
	g.set(at(2, 0, 0), "wind stone")
	g.Inventory[BackSlot] = stackOf(1, "glider")
	// The second jump, in the air, opens the glider.
	g.run(1, jump)
	g.run(15)
	g.run(1, jump)
	highest := g.run(35 * games.TickRate)
	expectBetween(t, "the greatest height", highest, 620, 680)
}

func TestFeetNeverEndInsideGroundThatIsNotLoaded(t *testing.T) {
	for descent, onTheBack := range map[string]content.Stack{"a fall": {}, "a dive": stackOf(1, "glider")} {
		g := openGame(t, Config{Seed: 2}, Arrival{At: []float64{-300, 700, 400}, Look: []float64{70, -50}})
		g.Inventory[BackSlot] = onTheBack
		g.run(1, jump)
		landed := false
		for range 40 {
			g.Vitals = freshVitals()
			g.run(games.TickRate, forward, sprint)
			landed = landed || g.Body.Grounded || g.Body.Gait == movement.Swimming
		}
		if !landed {
			t.Errorf("%s never reached the ground", descent)
		}
		feet := physics.BlockAt(g.Body.Feet)
		if depth := g.world.Blocks.Terrain().Ground(feet.X, feet.Z) - feet.Y; depth > 60 {
			t.Errorf("%s and a run ended %d m under the ground", descent, depth)
		}
	}
}

func TestADodgeWithTheSlightestWishIsADodgeBackwards(t *testing.T) {
	g := newGame(t)
	g.run(1, dodge, func(c *Controls) { c.Move.Ahead = 1e-200 })
	expectBetween(t, "the speed backwards", g.Body.Velocity.Z(), 10, 14)
}
