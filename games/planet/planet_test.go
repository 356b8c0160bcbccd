package planet

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/scores"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// closedShell is a shell whose edit panel never opens.
type closedShell struct{ games.Shell }

func (closedShell) Editing() bool { return false }

// testGame runs the scene as the shell would, in a window of 1280 by 720.
type testGame struct {
	*scene
	ui    *ui.Context
	queue input.Queue
	in    input.State
	frame draw.Frame
}

// newTestGame has a planet of few voxels, unless the choices say otherwise.
func newTestGame(choices settings.Choices) *testGame {
	live := settings.NewLive(settings.Choices{"planet.detail": "32"}.With(choices), false)
	mixer := audio.NewMixer()
	start := games.Start{Seed: 1, Settings: live, Scores: new(scores.Book), Sound: mixer, Shell: closedShell{}}
	g := &testGame{scene: open(start).(*scene), ui: ui.New(&live.Interface, mixer)}
	g.in.Size = [2]float64{1280, 720}
	return g
}

func (g *testGame) wait(ticks int) {
	for range ticks {
		g.in.Advance(g.queue.Take())
		g.ui.Tick(&g.in, func() { g.Menu(g.ui) })
		g.Tick(&g.in)
	}
}

// play takes a tick for each word of a script. A word is +key to press it, -key to release it, key to tap it,
// or x,y to move the pointer. One that ends in & shares the tick of the next.
func (g *testGame) play(script string) {
	for word := range strings.FieldsSeq(script) {
		action, sharesTick := strings.CutSuffix(word, "&")
		g.queueAction(action)
		if !sharesTick {
			g.wait(1)
		}
	}
}

func (g *testGame) queueAction(action string) {
	var x, y float64
	if _, err := fmt.Sscanf(action, "%f,%f", &x, &y); err == nil {
		g.queue.Add(input.Event{Kind: input.Move, X: x, Y: y})
		return
	}
	key := input.Named(strings.TrimLeft(action, "+-"))
	if action[0] != '-' {
		g.queue.Add(input.Event{Kind: input.Press, Key: key})
	}
	if action[0] != '+' {
		g.queue.Add(input.Event{Kind: input.Release, Key: key})
	}
}

func (g *testGame) drawFrame() *draw.Frame {
	g.frame.Reset(1280, 720)
	g.Draw(&g.frame, games.Moment{Blend: 1})
	return &g.frame
}

func TestAClickFiresAndADragOrbits(t *testing.T) {
	const clickOnWeaponBar = "2 640,635 mouse-left"
	for script, want := range map[string]struct{ fires, orbits bool }{
		"2 640,360 +mouse-left 643,363 -mouse-left":         {fires: true},
		"2 640,360 +mouse-left 646,360 700,360 -mouse-left": {orbits: true},
		"2 640,360 +mouse-left 700,360& -mouse-left":        {orbits: true},
		"1 640,360 +mouse-left 700,360":                     {fires: true},
		"1 100,360 +mouse-left 640,360":                     {orbits: true},
		"1 640,360 +mouse-right 700,360":                    {orbits: true},
		"1 640,360 mouse-left":                              {fires: true},
		"pad-right-bumper pad-a":                            {fires: true},
		clickOnWeaponBar:                                    {},
	} {
		g := newTestGame(nil)
		g.play(script)
		g.wait(70)
		fired := g.space.DestroyedShare() > 0
		orbited := g.camera.pose.yaw != 0
		if fired != want.fires || orbited != want.orbits {
			t.Errorf("%s: %v has gone, and the yaw is %v", script, g.space.DestroyedShare(), g.camera.pose.yaw)
		}
	}
}

func TestTheCameraCoastsAndKeepsToItsLimits(t *testing.T) {
	for _, size := range []string{"0.5", "2"} {
		g := newTestGame(settings.Choices{"planet.size": size})
		pose := &g.camera.pose
		g.play("100,100 +mouse-right 130,300 160,500 190,700 -mouse-right")
		g.wait(15)
		coastingYaw := pose.yaw
		g.wait(400)
		restingYaw := pose.yaw
		for _, wheelSteps := range []float64{-1e9, -50, 1e9, 50} {
			g.queue.Add(input.Event{Kind: input.Scroll, Y: wheelSteps})
			g.wait(90)
			eyeRadii := g.drawFrame().Camera.Eye.Len() / g.space.Radius()
			if eyeRadii < 1.1 || eyeRadii > 20 || pose.pitch < -steepestPitchRadians {
				t.Errorf("size %s: the eye is %v radii out at a pitch of %v", size, eyeRadii, pose.pitch)
			}
		}
		if restingYaw < coastingYaw+0.05 || math.Abs(pose.yaw-restingYaw) > 1e-3 {
			t.Errorf("the yaw went from %v to %v and %v", coastingYaw, restingYaw, pose.yaw)
		}
	}
}

func TestResetAsksOnlyWhenMuchHasGone(t *testing.T) {
	choices := settings.Choices{"planet.antimatter_radius": "150"}
	g := newTestGame(choices)
	g.play("2 640,360 mouse-left")
	g.wait(90)
	g.play("r")
	if g.confirmingReset || g.space.DestroyedShare() != 0 {
		t.Fatalf("after a nuke, %v has gone", g.space.DestroyedShare())
	}

	g.play("6 mouse-left")
	g.wait(130)
	g.play("r 1 escape")
	if g.confirmingReset || g.space.DestroyedShare() < 0.05 {
		t.Fatalf("after carrying on, %v has gone", g.space.DestroyedShare())
	}

	g.play("r 1 enter")
	if g.space.DestroyedShare() != 0 || len(g.space.Missiles) > 0 {
		t.Errorf("after agreeing, %v has gone, and %d missiles fly", g.space.DestroyedShare(), len(g.space.Missiles))
	}
	if summary := bestSummary(g.Scores); summary == bestSummary(new(scores.Book)) {
		t.Errorf("the hub still says %q", summary)
	}

	g.Restart()
	restarted, _ := g.State()
	fresh, _ := newTestGame(choices).State()
	if restarted != fresh {
		t.Error("a restart differs from a fresh start")
	}
}

func TestTimeSlowsFreezesAndRunsFast(t *testing.T) {
	const clickOnFreeze, clickOnSlow, clickOnFast = "594,53 mouse-left", "640,53 mouse-left", "732,53 mouse-left"
	for script, wantSteps := range map[string]int{
		"1": 120, "t": 30, "f": 0, "f f": 120, "pad-right-stick": 480, "g g": 120, clickOnFreeze: 0, clickOnSlow: 30, clickOnFast: 480,
	} {
		g := newTestGame(nil)
		g.play(script)
		before := g.space.Ticks
		g.wait(120)
		if steps := g.space.Ticks - before; steps != wantSteps {
			t.Errorf("%s: the planet took %d steps, want %d", script, steps, wantSteps)
		}
	}
}

func TestTheSpaceBarStopsTheSpinWhileItIsHeld(t *testing.T) {
	g := newTestGame(nil)
	g.play("+space")
	g.wait(60)
	if g.space.Pieces[0].Spin.Len() > 1e-6 {
		t.Error("it still turns")
	}
	g.play("-space")
	g.wait(240)
	if g.space.Pieces[0].Spin.Len() < 0.05 {
		t.Error("it does not turn again")
	}
}
