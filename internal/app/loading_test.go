package app

import (
	"image"
	"image/color"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/viewer"
	"voxelcade/internal/journal"
	"voxelcade/internal/window"
	"voxelcade/internal/xvfb"
	"voxelcade/render/draw"
	"voxelcade/render/rehearsal"
)

// outing is one playing of a scene's demo.
type outing struct {
	journal.Setup
	key   string // pressed at the start
	ticks int
}

// outings returns setups of a scene that between them show what its first frame does not.
func outings(scene, quality string) []outing {
	setup := smallSetup(scene, settings.Choices{settings.QualityKey: quality, "graphics.shadow_size": "1024"})
	if scene != "sandbox" {
		return []outing{{Setup: setup, ticks: 1800}}
	}
	setup.Choices["graphics.detail"] = "64"
	setup.Creative = true
	setup.Look = []float64{66, -8}
	setup.At = []float64{3276, 11, -1361}
	beach, night, underwater := setup, setup, setup
	night.Time = new(journal.Hour(0))
	underwater.At = []float64{3276, -3, -1400}
	const glass, torch = "4", "5" // in the creative hotbar
	return []outing{{beach, glass, 60}, {night, torch, 60}, {underwater, torch, 60}}
}

// lateShaders warms up a scene in a new window, and returns the programs that were compiled only as it was played.
func lateShaders(t *testing.T, first *games.Game, all []outing) (late []string) {
	const ticksPerFrame = 30
	d, err := OpenDisplay(window.Options{Width: 160, Height: 100})
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	var warm []string
	for _, o := range all {
		s, err := stageOn(d, &o.Setup, Options{First: first})
		if err != nil {
			t.Fatal(err)
		}
		if warm == nil {
			new(warmUp).advance(s, time.Hour)
			if s.game.Name == games.Hub { // Its first frame, which the loading screen waits for, has every diorama.
				s.timeFrame(0, false)
			}
			warm = d.Programs()
		}
		if o.key != "" {
			s.queue.Add(input.Event{Kind: input.Press, Key: input.Named(o.key)})
		}
		for range o.ticks / ticksPerFrame {
			s.timeFrame(ticksPerFrame, true)
		}
		if err := s.finish(); err != nil || d.Err() != nil {
			t.Fatal(err, d.Err())
		}
	}
	return slices.DeleteFunc(d.Programs(), func(name string) bool { return slices.Contains(warm, name) })
}

func TestNothingIsCompiledAfterTheWarmUp(t *testing.T) {
	xvfb.Start(t)
	check := func(scene, quality string, first *games.Game) {
		if late := lateShaders(t, first, outings(scene, quality)); len(late) > 0 {
			t.Errorf("%s at %s compiled %q in play; add to its Game.Shows", scene, quality, late)
		}
	}
	if !soak {
		check("sandbox", "low", nil)
		return
	}
	pane, err := viewer.Load(paneFile(t, "_glass"))
	if err != nil {
		t.Fatal(err)
	}
	for _, quality := range []string{"low", "medium"} {
		for _, scene := range SceneNames() {
			check(scene, quality, nil)
		}
		check("viewer", quality, pane)
	}
}

// expectLoading waits until the game's window has the loading screen, or has not. Some drivers show a frame after its swap.
func expectLoading(t *testing.T, want bool, when string) {
	t.Helper()
	found, err := exec.Command("xdotool", "search", "--sync", "--name", "^Voxelcade$").Output()
	if err != nil {
		t.Fatal(err)
	}
	id, err := strconv.Atoi(strings.Fields(string(found))[0])
	if err != nil {
		t.Fatal(err)
	}
	screen := xvfb.Connect(t)
	for deadline := time.Now().Add(20 * time.Second); isLoadingScreen(screen.Pixels(uint32(id))) != want; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%s, the loading screen shows: %t", when, !want)
		}
	}
}

// isLoadingScreen looks for the icon's grass, on ink.
func isLoadingScreen(picture *image.RGBA) bool {
	corner := picture.RGBAAt(5, 95)
	grass := picture.RGBAAt(80, 32)
	return distance(corner, color.RGBA{R: 0x0e, G: 0x12, B: 0x20}) <= 1 && grass.G > 120 && grass.G > grass.R && grass.G > grass.B
}

func TestTheLoadingScreenShowsAtOnceAndHoldsTheGameUntilTheWarmUpEnds(t *testing.T) {
	setup := smallSetup("tictactoe", nil)
	l, err := openLoop(&setup, Options{Folders: FoldersIn(xvfb.Start(t)), Mute: true, WarmUp: true, Log: t.Output()})
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	expectLoading(t, true, "in a new window")
	l.begin()
	defer l.bench.Close()

	slowStep := func(*draw.Frame) { time.Sleep(warmUpSlice) }
	l.warmUp = warmUp{needs: l.shaderNeeds(), steps: []rehearsal.Step{slowStep, slowStep, slowStep}}
	p := &playing{loop: l, t: t, time: time.Now()}
	p.show()
	p.show()
	expectLoading(t, true, "during the warm-up")
	if l.ticks > 0 {
		t.Errorf("the game ran %d ticks during the warm-up", l.ticks)
	}
	p.show()
	p.show()
	expectLoading(t, false, "after the warm-up")
	if l.ticks == 0 {
		t.Error("the game stands still after the warm-up")
	}

	l.settings.Set("graphics.samples", "2")
	p.show()
	if l.warmUp.needs.samples != 2 || l.warmUp.done == 0 {
		t.Errorf("other graphics settings were not warmed up: %+v", l.warmUp.needs)
	}
	if err := l.end(); err != nil {
		t.Error(err)
	}
}
