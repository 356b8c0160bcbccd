// Package workbench is the tools for working on shaders, over any scene: reloading, knobs,
// debug views, buffers, the times of passes, frozen time and frozen culling.
//
// It stands between the window and the game, and keeps the input that it uses. So a
// journal holds only what the game saw, and replays the same without it.
package workbench

import (
	"io"
	"time"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/games/kit/ui"
	"voxelcade/internal/packs"
	"voxelcade/render"
	"voxelcade/render/draw"
)

var accent = draw.Hex(0x8fe3c8)

// Options is what a bench needs of the program around it.
type Options struct {
	Renderer *render.Renderer
	Settings *settings.Live
	Sound    *audio.Mixer
	// Given, if it has a folder, stands in for the pack that the settings choose from the Library.
	Given   packs.Source
	Library packs.Library
	// MaterialNames lists those of every game.
	MaterialNames func() []string
	// Reloaded is called once another pack, or another state of one, is in use.
	Reloaded func()
	// Writable says that knobs may be kept in the Library too.
	Writable bool
	Log      io.Writer
	// Say shows a message on the screen, and logs it.
	Say   func(message string)
	Label func(input.Key) string
}

func (o *Options) hasGivenPack() bool { return o.Given.Dir != "" }

// Bench is the workbench of one window.
type Bench struct {
	Options
	reloader reloader
	tools    tools
	panel    panel
	router   router
	ui       *ui.Context
	// layOutPanel is kept so that the method's value is not allocated in each frame.
	layOutPanel func()
}

// New returns a bench that is closed, with its shaders loaded.
func New(o Options) *Bench {
	b := &Bench{Options: o, ui: ui.New(&o.Settings.Interface, o.Sound)}
	b.ui.Accent = accent
	b.tools = tools{renderer: o.Renderer}
	b.panel = panel{options: &b.Options, ui: b.ui, tools: &b.tools, reloader: &b.reloader}
	b.layOutPanel = b.panel.layOut
	b.reloader.start(&b.Options)
	return b
}

// Close stops watching files.
func (b *Bench) Close() { b.reloader.stopWatching() }

// Reload takes the shaders that have changed since the last frame.
func (b *Bench) Reload() {
	b.reloader.update()
	b.Renderer.Desktop.Now = time.Now()
}

// Drawn reports on the shaders, once a frame has been shown.
func (b *Bench) Drawn(now time.Time) {
	b.reloader.reportProblems(now)
	b.reloader.reportReload(now)
	b.Renderer.Desktop.JustPressed = false
	if b.Renderer.TimePasses {
		b.panel.passes.observe(b.Renderer, now)
	}
	b.Renderer.TimePasses = b.panel.isOpen && b.panel.tab == passesTab
}

// Frozen reports whether the game's time stands still.
func (b *Bench) Frozen() bool { return b.tools.isTimeFrozen }

// Showing reports whether the bench is in use, rather than only watching files.
func (b *Bench) Showing() bool { return b.panel.isOpen || !b.tools.viewChangedAt.IsZero() }

// Resume lets time and culling go on.
func (b *Bench) Resume() {
	b.tools.isTimeFrozen = false
	b.Land()
}

// Land ends a flight.
func (b *Bench) Land() { b.tools.setFlying(false) }

// Captures reports whether the pointer should turn a view, given whether the game wants it to.
func (b *Bench) Captures(gameCaptures bool) bool {
	hasViewToTurn := gameCaptures && !b.tools.isTimeFrozen || b.tools.isFlying()
	return hasViewToTurn && (!b.panel.isOpen || b.router.isLooking)
}

// Cursor returns the shape of the pointer, given the one that the game wants.
func (b *Bench) Cursor(gameCursor ui.Cursor) ui.Cursor {
	if b.isPointerOnPanel() {
		return b.ui.Cursor()
	}
	return gameCursor
}

// Advance runs the bench for the ticks that are due, and returns how many the game is to run.
func (b *Bench) Advance(ticks int) int {
	in := &b.router.input
	for range ticks {
		in.Advance(b.router.queue.Take())
		b.readKeys(in)
		b.ui.Tick(in, b.layOutPanel)
		// The key is still pressed only if the panel did not want it.
		if in.Pressed(input.Pause) {
			b.Resume()
		}
	}
	return b.tools.ticksForGame(ticks)
}

// toolKeysWork reports whether the keys of the tools do more than switch them off. Other games have
// their own uses for those keys, so a player who tries one must not land in a debug view.
func (b *Bench) toolKeysWork() bool { return b.panel.isOpen || b.hasGivenPack() }

func (b *Bench) readKeys(in *input.State) {
	if b.ui.Typing() {
		return
	}
	if in.Pressed(b.Settings.Controls.Keys.Workbench) {
		b.panel.isOpen = !b.panel.isOpen
	}
	if b.toolKeysWork() {
		b.tools.readKeys(in, &b.Settings.Controls)
	} else {
		b.tools.readKeysToSwitchOff(in, &b.Settings.Controls)
	}
}

// Frame puts the bench's own camera, if it is flying, in place of the scene's.
func (b *Bench) Frame(f *draw.Frame, elapsed time.Duration) {
	const longestStepSeconds = 0.25
	b.tools.sceneCamera = f.Camera
	if flight := b.tools.flight; flight != nil {
		flight.advance(b.router.pendingLook, &b.router.input, &b.Settings.Controls, min(elapsed.Seconds(), longestStepSeconds))
		f.Camera = flight.camera.Camera
		flight.outlineFrozenView(&f.Canvas)
	}
	b.router.pendingLook = [2]float64{}
}

// Panel returns the part of a canvas that the panel covers, if it is open.
func (b *Bench) Panel(c *draw.Canvas) draw.Rect {
	if !b.panel.isOpen {
		return draw.Rect{}
	}
	return panelRect(c.Width, c.Height)
}

// Paint draws the panel and any problems. It returns how far down the middle of the canvas they reach.
func (b *Bench) Paint(c *draw.Canvas, blend float64, now time.Time) float32 {
	b.ui.Paint(c, blend, false, b.Label, b.layOutPanel)
	problems := b.Renderer.Problems()
	if len(problems) == 0 || b.reloader.brokenSince.IsZero() {
		return 0
	}
	freeWidth := c.Width
	if b.panel.isOpen {
		freeWidth = c.Width - panelWidth - panelMargin
	}
	card := layOutProblems(problems, freeWidth, c.Height)
	card.paint(c, b.ui, now.Sub(b.reloader.brokenSince))
	return card.rect.Y + card.rect.H
}
