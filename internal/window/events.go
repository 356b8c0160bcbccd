package window

import (
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
)

// pointer turns the positions that GLFW reports into events.
type pointer struct {
	captured bool
	known    bool // x and y follow from real motion, not from a jump on capture
	freed    bool // since the last poll
	inside   bool // it is over the window
	shape    ui.Cursor
	x, y     float64
	wheel    [2]float64 // the part of a step that a touchpad has scrolled
}

// moved returns the event for a new position, if there is one.
func (p *pointer) moved(x, y float64) (input.Event, bool) {
	dx, dy, known := x-p.x, y-p.y, p.known
	p.x, p.y, p.known = x, y, true
	if !p.captured {
		return input.Event{Kind: input.Move, X: x, Y: y}, true
	}
	return input.Event{Kind: input.Look, X: dx, Y: dy}, known && (dx != 0 || dy != 0)
}

// scrolled returns the event for the whole steps that the wheel has now turned, if any.
func (p *pointer) scrolled(x, y float64) (input.Event, bool) {
	e := input.Event{Kind: input.Scroll}
	e.X, p.wheel[0] = math.Modf(p.wheel[0] + x)
	e.Y, p.wheel[1] = math.Modf(p.wheel[1] + y)
	return e, e.X != 0 || e.Y != 0
}

// uprightWheel undoes what macOS does to the wheel while Shift is held, which is to report its turns as sideways.
// Shift sprints here, and nothing scrolls sideways. Every system gets this, since a Mac can drive any of them remotely.
func uprightWheel(x, y float64, shift bool) (sideways, upright float64) {
	if shift && y == 0 {
		return 0, x
	}
	return x, y
}

// Capture hides the pointer and reports its motion as Look events, or lets it go.
func (w *Window) Capture(on bool) {
	if on == w.pointer.captured {
		return
	}
	w.pointer.captured = on
	w.pointer.known = false
	mode := glfw.CursorNormal
	if on {
		mode = glfw.CursorDisabled
	}
	w.glfw.SetInputMode(glfw.CursorMode, mode)
	w.pointer.freed = !on
}

// Point gives the pointer a shape.
func (w *Window) Point(shape ui.Cursor) {
	if shape == w.pointer.shape {
		return
	}
	w.pointer.shape = shape
	if w.cursors[shape] == nil && shape != ui.Arrow {
		w.cursors[shape] = glfw.CreateStandardCursor([...]glfw.StandardCursor{ui.Hand: glfw.HandCursor, ui.Caret: glfw.IBeamCursor}[shape])
	}
	w.glfw.SetCursor(w.cursors[shape])
}

// locate reports where the pointer is, for when it has appeared there without moving.
func (w *Window) locate() {
	if x, y := w.glfw.GetCursorPos(); !w.pointer.captured && (w.pointer.freed || x != w.pointer.x || y != w.pointer.y) {
		w.add(w.pointer.moved(x, y))
	}
	w.pointer.freed = false
}

func (w *Window) add(e input.Event, happened bool) {
	if happened {
		w.events = append(w.events, e)
	}
}

// button adds a key's event. Repeats, and keys that have no name, are ignored.
func (w *Window) button(k input.Key, action glfw.Action) {
	kind := input.Press
	if action == glfw.Release {
		kind = input.Release
	}
	w.add(input.Event{Kind: kind, Key: k}, k != 0 && action != glfw.Repeat)
}

func (w *Window) listen() {
	g := w.glfw
	if glfw.RawMouseMotionSupported() {
		g.SetInputMode(glfw.RawMouseMotion, glfw.True)
	}
	g.SetKeyCallback(func(_ *glfw.Window, k glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		w.button(keys[k], action)
		if w.typing && action == glfw.Press && pastes(k, mods) {
			text := pasted(glfw.GetClipboardString())
			w.add(input.Event{Kind: input.Text, Text: text}, text != "")
		}
	})
	g.SetMouseButtonCallback(func(_ *glfw.Window, b glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		if !w.pointer.known {
			w.locate()
		}
		w.button(mouseButtons[b], action)
	})
	g.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { w.add(w.pointer.moved(x, y)) })
	g.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) { w.pointer.inside = entered })
	g.SetScrollCallback(func(_ *glfw.Window, x, y float64) {
		shift := g.GetKey(glfw.KeyLeftShift) == glfw.Press || g.GetKey(glfw.KeyRightShift) == glfw.Press
		w.add(w.pointer.scrolled(uprightWheel(x, y, shift)))
	})
	g.SetCharCallback(func(_ *glfw.Window, r rune) {
		w.add(input.Event{Kind: input.Text, Text: string(r)}, !w.pointer.captured)
	})
	g.SetSizeCallback(func(_ *glfw.Window, width, height int) {
		w.add(input.Event{Kind: input.Resize, X: float64(width), Y: float64(height)}, true)
	})
	g.SetDropCallback(func(_ *glfw.Window, paths []string) { w.dropped = append(w.dropped, paths...) })
	g.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		w.pointer.known = false
		// With no window manager, X reports a loss as the window opens, which would start the game paused.
		w.add(input.Event{Kind: input.Focus, X: float64(flag(focused))}, focused || w.polled)
	})
}
