package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var leftButton = input.Bind("mouse-left")

// Cursor is a shape of the pointer.
type Cursor uint8

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	Caret
)

// pointerState is the mouse, and what it does to the widgets.
type pointerState struct {
	position mgl32.Vec2
	cursor   Cursor
	// seen is set once the pointer has moved or clicked in the window. Until then its position means nothing.
	seen bool
	// overMenu is set while it is over a widget, or a modal layer is open.
	overMenu bool
	// justPressed is set in the tick in which the left button goes down.
	justPressed bool
	// shieldedLayer is the layer that last had a Shield.
	shieldedLayer string

	hovered widgetKey
	// held is the widget on which the left button went down, until that comes up.
	held widgetKey
	// clicked is the widget on which the left button has both gone down and, in this tick, come up.
	clicked widgetKey
}

// readPointer works out what the pointer does in this tick to the widgets that the layout pass found.
func (u *Context) readPointer() {
	p := &u.pointer
	p.justPressed = u.input.Pressed(leftButton)
	if u.input.Moved || p.justPressed {
		p.seen = true
		u.focus.visible = false
		u.focus.steered = false
	}

	widget := u.widgetUnderPointer()
	p.overMenu = widget != nil || u.layers.modal
	if widget != nil && p.justPressed {
		u.input.Consume(leftButton)
	}
	if widget != nil && widget.has(shieldOnly) {
		widget = nil
	}
	u.hover(widget)
	if widget != nil && p.justPressed {
		p.held = widget.key
		if !widget.has(pointerOnly) {
			u.focus.moveTo(widget.key)
		}
	}

	p.clicked = widgetKey{}
	released := !u.input.Down(leftButton) && !u.input.LostFocus
	if released && p.held == p.hovered {
		p.clicked = p.held
	}
}

// widgetUnderPointer returns the topmost widget there, or nil. While one is held, no other counts.
func (u *Context) widgetUnderPointer() *placedWidget {
	p := &u.pointer
	if !p.seen {
		return nil
	}
	for i := len(u.widgets) - 1; i >= u.layers.firstReachable; i-- {
		widget := &u.widgets[i]
		if widget.visible.Has(p.position) && (p.held.isNone() || p.held == widget.key) {
			return widget
		}
	}
	return nil
}

// hover notes that the pointer is on a widget, or on none for nil.
func (u *Context) hover(widget *placedWidget) {
	p := &u.pointer
	previous := p.hovered
	p.hovered = widgetKey{}
	p.cursor = Arrow
	if widget != nil {
		p.hovered = widget.key
		p.cursor = widget.cursor()
	}
	changed := p.hovered != previous

	u.tooltip.restTicks++
	if changed || p.justPressed {
		u.tooltip.restTicks = 0
	}
	if widget != nil && changed && u.input.Moved {
		u.play(hoverSound)
	}
}

func (u *Context) releasePointer() {
	if !u.input.Down(leftButton) {
		u.pointer.held = widgetKey{}
	}
}

// Cursor returns the shape that the pointer should have.
func (u *Context) Cursor() Cursor { return u.pointer.cursor }

// Pointer returns where the pointer is, and whether the scene has it: it is in the window, and over no widget.
func (u *Context) Pointer() (at mgl32.Vec2, free bool) {
	return u.pointer.position, u.pointer.seen && !u.pointer.overMenu
}

// BlockPointer keeps the pointer from the scene under a rectangle. Add it before the widgets that lie on it.
// The rest of its layer is left to the scene, wheel included.
func (u *Context) BlockPointer(r draw.Rect) {
	u.pointer.shieldedLayer = u.layers.current.name
	u.addWidget(u.keyOf(ID{Name: "shield"}), r, pointerOnly|shieldOnly)
}

// sceneHasWheel reports whether the pointer is beside this layer's Shield.
func (u *Context) sceneHasWheel() bool {
	_, free := u.Pointer()
	return free && u.pointer.shieldedLayer == u.layers.current.name
}

// KeepArrowCursor keeps the pointer an arrow over a widget that has nothing to offer just now.
func (u *Context) KeepArrowCursor(t *WidgetState) {
	if u.pass == inputPass && u.pointer.hovered == t.key {
		u.pointer.cursor = Arrow
	}
}

// Grabbed reports whether the left button went down on a widget in this tick.
func (u *Context) Grabbed(t *WidgetState) bool { return t.dragged && u.pointer.justPressed }
