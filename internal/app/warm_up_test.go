package app

import (
	"errors"
	"image"
	"image/color"
	"slices"
	"strconv"
	"testing"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/session"
	"voxelcade/internal/window"
	"voxelcade/internal/xvfb"
	"voxelcade/render/draw"
	"voxelcade/render/rehearsal"
	"voxelcade/world/weather"
)

// demoRun is one playing of a scene's demo.
type demoRun struct {
	setup journal.Setup
	// firstKey is pressed at the start, unless it is empty.
	firstKey string
	ticks    int
}

// revealingRuns returns runs of a scene that between them show what its first frame does not.
func revealingRuns(scene, quality string) []demoRun {
	setup := smallSetup(scene, settings.Choices{settings.QualityKey: quality, "graphics.shadow_size": "1024"})
	if scene != "sandbox" {
		return []demoRun{{setup: setup, ticks: 1800}}
	}
	beach := setup
	beach.Choices["graphics.detail"] = "64"
	beach.Creative = true
	beach.Terrain = 1
	beach.At = beachPlace
	beach.Look = beachLook
	night := beach
	night.Time = new(journal.Hour(0))
	underwater := beach
	underwater.At = journal.Place{3276, -3, -1400}
	storm := beach
	storm.Weather = weather.Storm
	// These keys choose from the creative hotbar.
	const glass, torch = "4", "5"
	return []demoRun{
		{setup: beach, firstKey: glass, ticks: 60},
		{setup: night, firstKey: torch, ticks: 60},
		{setup: storm, firstKey: torch, ticks: 60},
		{setup: underwater, firstKey: torch, ticks: 60},
	}
}

// lateShaders warms up a scene in a new window, and returns the programs that were compiled only as it was played.
func lateShaders(t *testing.T, first *games.Game, runs []demoRun) []string {
	const ticksPerFrame = 30
	display := mustOpenDisplay(t, window.Options{Width: 160, Height: 100})
	defer display.Close()
	var warmed []string
	for i, run := range runs {
		scene := openSceneOn(t, display, run.setup, Options{First: first})
		if i == 0 {
			new(warmUp).advance(scene.presenter, time.Hour)
			// The hub's first frame, which the loading screen waits for, has every diorama.
			if scene.Game.Name == games.HubName {
				scene.timeFrame(0, false)
			}
			warmed = display.Programs()
		}
		if run.firstKey != "" {
			scene.Queue.Add(input.Event{Kind: input.Press, Key: input.Named(run.firstKey)})
		}
		for range run.ticks / ticksPerFrame {
			scene.timeFrame(ticksPerFrame, true)
		}
		if err := errors.Join(scene.Finish(), display.Err()); err != nil {
			t.Fatal(err)
		}
	}
	return slices.DeleteFunc(display.Programs(), func(name string) bool { return slices.Contains(warmed, name) })
}

func TestNothingIsCompiledAfterTheWarmUp(t *testing.T) {
	xvfb.Start(t)
	check := func(scene, quality string, first *games.Game) {
		if late := lateShaders(t, first, revealingRuns(scene, quality)); len(late) > 0 {
			t.Errorf("%s at %s compiled %q in play; add to its Game.Shows", scene, quality, late)
		}
	}
	if !soak {
		check("sandbox", "low", nil)
		return
	}
	pane := paneViewer(t, "_glass")
	for _, quality := range []string{"low", "medium"} {
		for _, scene := range session.SceneNames() {
			check(scene, quality, nil)
		}
		check("viewer", quality, pane)
	}
}

// expectLoading waits until the game's window has the loading screen, or has not. Some drivers show a frame after its swap.
func expectLoading(t *testing.T, want bool, when string) {
	t.Helper()
	id, err := strconv.Atoi(findGameWindow(t))
	if err != nil {
		t.Fatal(err)
	}
	screen := xvfb.Connect(t)
	deadline := time.Now().Add(20 * time.Second)
	for isLoadingScreen(screen.Pixels(uint32(id))) != want {
		if time.Now().After(deadline) {
			t.Fatalf("%s, the loading screen shows: %t", when, !want)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// isLoadingScreen looks for the icon's grass, on ink.
func isLoadingScreen(picture *image.RGBA) bool {
	corner := picture.RGBAAt(5, 95)
	isInk := distance(corner, color.RGBA{R: 0x0e, G: 0x12, B: 0x20}) <= 1
	middle := picture.RGBAAt(80, 32)
	isGrass := middle.G > 120 && middle.G > middle.R && middle.G > middle.B
	return isInk && isGrass
}

func TestTheLoadingScreenShowsAtOnceAndHoldsTheGameUntilTheWarmUpEnds(t *testing.T) {
	l := openTestLoop(t, smallSetup("tictactoe", nil), Options{WarmUp: true})
	expectLoading(t, true, "in a new window")
	l.beginByHand()

	slowStep := func(*draw.Frame) { time.Sleep(warmUpSlice) }
	l.warmUp = warmUp{needs: shaderNeedsOf(l.session), steps: []rehearsal.Step{slowStep, slowStep, slowStep}}
	l.step()
	l.step()
	expectLoading(t, true, "during the warm-up")
	if l.session.Ticks > 0 {
		t.Errorf("the game ran %d ticks during the warm-up", l.session.Ticks)
	}
	l.step()
	l.step()
	expectLoading(t, false, "after the warm-up")
	if l.session.Ticks == 0 {
		t.Error("the game stands still after the warm-up")
	}

	l.session.Settings.Set("graphics.samples", "2")
	l.step()
	if l.warmUp.needs.samples != 2 || l.warmUp.stepsDone == 0 {
		t.Errorf("other graphics settings were not warmed up: %+v", l.warmUp.needs)
	}
}
