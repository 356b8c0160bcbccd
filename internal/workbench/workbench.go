// Package workbench is the tools for working on shaders, over any scene: reloading, knobs,
// debug views, frozen time and frozen culling.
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
	"voxelcade/shaders"
)

// A held step key repeats after this many ticks, at every other one.
const repeatAfter = 20

var accent = draw.Hex(0x8fe3c8)

// Options is what a bench needs of the program around it.
type Options struct {
	Renderer *render.Renderer
	Settings *settings.Live
	Sound    *audio.Mixer
	// Given, if it has a folder, stands in for the pack that the settings choose from the Shelf.
	Given packs.Source
	Shelf packs.Shelf
	// Writable says that knobs may be kept on the Shelf too.
	Writable bool
	Log      io.Writer
	Say      func(message string) // on screen and in the log
	Label    func(input.Key) string
}

// Bench is the workbench of one window.
type Bench struct {
	Options
	library
	router
	ui     *ui.Context
	layOut func()

	open   bool
	tab    int
	turned map[string]turn // by the name of the knob

	frozen      bool
	steps, held int // ticks that are owed to the game, and for which the step key has been down
	seen        draw.Camera
	flight      *flight
	viewed      time.Time // when the view was last changed by hand
}

// turn is a value that the panel has given a knob.
type turn struct {
	knob  shaders.Knob // as its file had it then
	value shaders.Value
}

// New returns a bench that is closed, with its shaders loaded.
func New(o Options) *Bench {
	b := &Bench{Options: o, ui: ui.New(&o.Settings.Interface, o.Sound), turned: map[string]turn{}}
	b.ui.Accent = accent
	b.layOut = b.panel
	b.chosen = o.Settings.Graphics.Shaders
	b.choose()
	return b
}

// Close stops watching files.
func (b *Bench) Close() { b.stopWatching() }

// Frozen reports whether the game's time stands still.
func (b *Bench) Frozen() bool { return b.frozen }

// Showing reports whether the bench is in use, rather than only watching files.
func (b *Bench) Showing() bool { return b.open || !b.viewed.IsZero() }

// Captures reports whether the pointer should turn a view, given whether the game wants it to.
func (b *Bench) Captures(game bool) bool {
	return (game && !b.frozen || b.flight != nil) && (!b.open || b.looking)
}

// Cursor returns the shape of the pointer, given the one that the game wants.
func (b *Bench) Cursor(game ui.Cursor) ui.Cursor {
	if b.open && b.overPanel() {
		return b.ui.Cursor()
	}
	return game
}

// Advance runs the bench for the ticks that are due, and returns how many the game is to run.
func (b *Bench) Advance(ticks int) int {
	for range ticks {
		b.input.Advance(b.queue.Take())
		b.readKeys()
		b.ui.Tick(&b.input, b.layOut)
		if b.input.Pressed(input.Pause) { // the panel did not want it
			b.Resume()
		}
	}
	if b.frozen {
		ticks = b.steps
	}
	b.steps = 0
	return ticks
}

var shift = input.Bind("left-shift", "right-shift")

// armed reports whether the keys of the tools work. Other games have their own uses for
// those keys, so a player who tries one must not land in a debug view.
func (b *Bench) armed() bool { return b.open || b.Given.Dir != "" }

// obeys reports whether a key is the bench's. One that is not armed can still switch its tool off.
func (b *Bench) obeys(k input.Key) bool {
	keys := &b.Settings.Controls.Keys
	switch {
	case keys.Workbench.Has(k):
		return true
	case keys.View.Has(k):
		return b.armed() || b.Renderer.View != render.Normal
	case keys.Freeze.Has(k):
		return b.armed() || b.frozen
	case keys.Fly.Has(k):
		return b.armed() || b.flight != nil
	}
	return keys.Step.Has(k) && b.armed()
}

func (b *Bench) readKeys() {
	if b.ui.Typing() {
		return
	}
	if b.input.Pressed(b.Settings.Controls.Keys.Workbench) {
		b.open = !b.open
	}
	if b.armed() {
		b.useTools()
	} else {
		b.leaveTools()
	}
}

func (b *Bench) useTools() {
	in := &b.input
	keys := &b.Settings.Controls.Keys
	if in.Pressed(keys.View) && in.Held(shift) {
		b.view(b.Renderer.View + render.Views - 1)
	} else if in.Pressed(keys.View) {
		b.view(b.Renderer.View + 1)
	}
	if in.Pressed(keys.Freeze) {
		b.frozen = !b.frozen
	}
	b.held++
	if !in.Down(keys.Step) {
		b.held = 0
	}
	if in.Pressed(keys.Step) || b.held > repeatAfter && b.held%2 == 0 {
		b.step()
	}
	if in.Pressed(keys.Fly) {
		b.fly(b.flight == nil)
	}
}

// leaveTools lets each key switch off a tool that was left on when the panel closed.
func (b *Bench) leaveTools() {
	in := &b.input
	keys := &b.Settings.Controls.Keys
	if in.Pressed(keys.View) {
		b.Renderer.View = render.Normal
	}
	if in.Pressed(keys.Freeze) {
		b.frozen = false
	}
	if in.Pressed(keys.Fly) {
		b.Land()
	}
}

func (b *Bench) view(v render.View) { b.Renderer.View, b.viewed = v%render.Views, time.Now() }

func (b *Bench) step() {
	b.frozen = true
	b.steps = b.steps + 1
}

func (b *Bench) fly(on bool) {
	b.flight, b.Renderer.CullFrom = nil, nil
	if on && b.seen.Far > 0 {
		b.flight = takeOff(b.seen)
		b.Renderer.CullFrom = &b.flight.from
	}
}

// Resume lets time and culling go on.
func (b *Bench) Resume() {
	b.frozen = false
	b.Land()
}

// Land ends a flight.
func (b *Bench) Land() { b.fly(false) }

// Frame puts the bench's own camera, if it is flying, in place of the scene's.
func (b *Bench) Frame(f *draw.Frame, elapsed time.Duration) {
	b.seen = f.Camera
	if b.flight != nil {
		f.Camera = b.flight.move(&b.input, b.look, &b.Settings.Controls, min(elapsed.Seconds(), 0.25))
		b.flight.outline(f)
	}
	b.look = [2]float64{}
}

// Panel returns the part of a canvas that the panel covers, if it is open.
func (b *Bench) Panel(c *draw.Canvas) (r draw.Rect) {
	if b.open {
		r = card(c.Width, c.Height)
	}
	return r
}

// Paint draws the panel and any problems. It returns how far down the middle of the canvas they reach.
func (b *Bench) Paint(c *draw.Canvas, blend float64, now time.Time) float32 {
	b.ui.Paint(c, blend, false, b.Label, b.layOut)
	return b.paintProblems(c, now)
}
