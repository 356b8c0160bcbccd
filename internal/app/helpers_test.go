package app

import (
	"context"
	"image"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"voxelcade/games"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/tictactoe"
	"voxelcade/internal/files"
	"voxelcade/internal/journal"
	"voxelcade/internal/session/sessiontest"
	"voxelcade/internal/window"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
	"voxelcade/render/draw"
)

var soak = os.Getenv("VOXELCADE_SOAK") != ""

// smallWorlds keeps frames quick.
var smallWorlds = settings.Choices{"graphics.horizon": "256", "graphics.detail": "32", "graphics.coarse": "1", "planet.detail": "32"}

// This beach of seed 3 has near and far land, shallow and deep water, leaves and plants.
var (
	beachPlace = journal.Place{3276, 11, -1361}
	beachLook  = journal.Look{66, -8}
)

// smallSetup opens a scene in a small window, with a small world.
func smallSetup(scene string, choices settings.Choices) journal.Setup {
	return journal.Setup{Scene: scene, Seed: 3, Size: journal.Size{W: 160, H: 100}, Choices: smallWorlds.With(choices)}
}

// mustOpenDisplay leaves it to the caller to close the display.
func mustOpenDisplay(t *testing.T, options window.Options) *Display {
	t.Helper()
	display, err := OpenDisplay(options)
	if err != nil {
		t.Fatal(err)
	}
	return display
}

// testScene is a session on a display, played and pictured by a test.
type testScene struct {
	*presenter
	sessiontest.Player
	t *testing.T
}

// openSceneOn leaves it to the caller to finish the session.
func openSceneOn(t *testing.T, display *Display, setup journal.Setup, options Options) testScene {
	t.Helper()
	p, err := newPresenter(display, &setup, options)
	if err != nil {
		t.Fatal(err)
	}
	return testScene{presenter: p, Player: sessiontest.Player{Session: p.session}, t: t}
}

// openScene opens a hidden window of its own. The caller must call end.
func openScene(t *testing.T, setup journal.Setup, view render.View) testScene {
	t.Helper()
	return openSceneOn(t, mustOpenDisplay(t, Hidden), setup, Options{View: view})
}

func (s testScene) end() {
	s.t.Helper()
	if err := s.close(); err != nil {
		s.t.Error(err)
	}
}

// drawFrame returns a picture of the frame as it stands.
func (s testScene) drawFrame(width, height int) *image.RGBA {
	s.t.Helper()
	picture, err := s.display.Picture(&s.frame, width, height)
	if err != nil {
		s.t.Fatal(err)
	}
	return picture
}

// takeStill returns a finished picture of the scene as it is now.
func (s testScene) takeStill(width, height int) *image.RGBA {
	s.t.Helper()
	picture, err := s.still(width, height)
	if err != nil {
		s.t.Fatal(err)
	}
	return picture
}

// playOptions starts a private display and home, and completes some options for muted play there.
func playOptions(t *testing.T, options Options) Options {
	options.Folders = files.FoldersIn(xvfb.Start(t))
	options.Mute = true
	if options.Log == nil {
		options.Log = t.Output()
	}
	return options
}

// testLoop is the loop of play, run by a test on a clock of its own.
type testLoop struct {
	*loop
	t   *testing.T
	now time.Time
}

// openTestLoop opens a window on a private display. At the end of the test it saves, and closes the window.
func openTestLoop(t *testing.T, setup journal.Setup, options Options) *testLoop {
	t.Helper()
	l, err := openLoop(&setup, playOptions(t, options))
	if err != nil {
		t.Fatal(err)
	}
	// The context belongs to this goroutine's thread, on which cleanups run too.
	t.Cleanup(func() {
		if err := l.saveAndEnd(); err != nil {
			t.Error(err)
		}
		l.display.Close()
	})
	return &testLoop{loop: l, t: t, now: time.Now()}
}

// beginByHand is for a test that runs each frame itself.
func (l *testLoop) beginByHand() {
	l.begin()
	l.t.Cleanup(l.workbench.Close)
}

// step runs a few ticks, and shows a frame.
func (l *testLoop) step() {
	l.t.Helper()
	l.now = l.now.Add(50 * time.Millisecond)
	if _, err := l.runFrame(l.now); err != nil {
		l.t.Fatal(err)
	}
}

func (l *testLoop) tap(keys ...string) {
	l.t.Helper()
	for _, name := range keys {
		l.routeEvents(tapEvents(name))
		l.step()
	}
}

func tapEvents(name string) []input.Event {
	key := input.Named(name)
	return []input.Event{{Kind: input.Press, Key: key}, {Kind: input.Release, Key: key}}
}

// stoppable returns a context that ends when the test says so.
func stoppable(t *testing.T) (context.Context, context.CancelFunc) {
	ctx, stop := context.WithCancel(t.Context())
	t.Cleanup(stop)
	return ctx, stop
}

// findGameWindow returns the X11 ID of the game's window, in decimal.
func findGameWindow(t *testing.T) string {
	t.Helper()
	found, err := exec.Command("xdotool", "search", "--sync", "--name", "^Voxelcade$").Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(found))[0]
}

// hookedScene is a scene with something else at work in its context, as an overlay or a recorder is.
type hookedScene struct {
	games.Scene
	beforeDraw func()
}

func (s hookedScene) Draw(frame *draw.Frame, moment games.Moment) {
	s.beforeDraw()
	s.Scene.Draw(frame, moment)
}

func gameWithDrawHook(beforeDraw func()) *games.Game {
	game := *tictactoe.Game
	game.Open = func(start games.Start) games.Scene {
		return hookedScene{Scene: tictactoe.Game.Open(start), beforeDraw: beforeDraw}
	}
	return &game
}
