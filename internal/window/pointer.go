package window

import (
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
)

// pointer turns the positions and turns of the wheel that GLFW reports into events.
type pointer struct {
	x, y float64
	// placeKnown is false after something that can make the pointer jump, such as capturing it.
	placeKnown bool
	captured   bool
	// justFreed is set from the end of a capture until the next poll.
	justFreed bool
	// inside says that it is over the window.
	inside bool
	shape  ui.Cursor
	// A touchpad scrolls by parts of a step, which add up in these.
	wheelX, wheelY float64
}

// moveTo returns the event for a new position, if there is one.
func (p *pointer) moveTo(x, y float64) (event input.Event, happened bool) {
	dx, dy := x-p.x, y-p.y
	isRealMotion := p.placeKnown && (dx != 0 || dy != 0)
	p.x, p.y = x, y
	p.placeKnown = true
	if p.captured {
		return input.Event{Kind: input.Look, X: dx, Y: dy}, isRealMotion
	}
	return input.Event{Kind: input.Move, X: x, Y: y}, true
}

// scroll returns the event for the whole steps that the wheel has now turned, if any.
func (p *pointer) scroll(x, y float64) (event input.Event, happened bool) {
	event.Kind = input.Scroll
	event.X, p.wheelX = math.Modf(p.wheelX + x)
	event.Y, p.wheelY = math.Modf(p.wheelY + y)
	return event, event.X != 0 || event.Y != 0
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
	w.pointer.placeKnown = false
	mode := glfw.CursorNormal
	if on {
		mode = glfw.CursorDisabled
	}
	w.glfw.SetInputMode(glfw.CursorMode, mode)
	w.pointer.justFreed = !on
}

// standardCursors leaves out the arrow, which GLFW shows for a nil cursor.
var standardCursors = map[ui.Cursor]glfw.StandardCursor{ui.Hand: glfw.HandCursor, ui.Caret: glfw.IBeamCursor}

// Point gives the pointer a shape.
func (w *Window) Point(shape ui.Cursor) {
	if shape == w.pointer.shape {
		return
	}
	w.pointer.shape = shape
	if standard, ok := standardCursors[shape]; ok && w.cursors[shape] == nil {
		w.cursors[shape] = glfw.CreateStandardCursor(standard)
	}
	w.glfw.SetCursor(w.cursors[shape])
}

func (w *Window) movePointer(x, y float64) {
	if event, happened := w.pointer.moveTo(x, y); happened {
		w.emit(event)
	}
}

// locatePointer reports where the pointer is, for when it has appeared there without moving.
func (w *Window) locatePointer() {
	x, y := w.glfw.GetCursorPos()
	appeared := w.pointer.justFreed || x != w.pointer.x || y != w.pointer.y
	if appeared && !w.pointer.captured {
		w.movePointer(x, y)
	}
	w.pointer.justFreed = false
}
