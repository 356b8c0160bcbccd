package ui

import (
	"cmp"
	"maps"
	"slices"

	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var backKeys = input.Bind("escape", "pad-b", "pad-start")

// layerStack is the open menus. Widgets outside any layer take the pointer and never the keys.
type layerStack struct {
	// open names the layers from the bottom up.
	open []string
	// openedAt is the tick in which each open layer was first seen.
	openedAt map[string]int
	// modal is set while a layer keeps the pointer from the scene.
	modal bool
	// firstReachable is the index of the first widget that no modal layer covers.
	firstReachable int
	// current is the layer that is being filled.
	current layer
}

type layer struct {
	name string
	// closing is set while the layer only fades out, and takes no input.
	closing bool
	opacity float32
}

func (l *layerStack) top() string {
	if len(l.open) == 0 {
		return ""
	}
	return l.open[len(l.open)-1]
}

func (l *layerStack) isOpen(name string) bool { return slices.Contains(l.open, name) }

func (l *layerStack) beginLayout() {
	l.open = l.open[:0]
	l.modal = false
	l.firstReachable = 0
}

func (l *layerStack) forgetClosed() {
	maps.DeleteFunc(l.openedAt, func(name string, _ int) bool { return !l.isOpen(name) })
}

// Screen shows widgets that take the keys while it is the last one open. It fades in and out.
func (u *Context) Screen(name string, open bool, fill func()) {
	opacity := u.animateOn(widgetKey{layer: name, part: "shown"}, open, layerSpring)
	closing := !open || u.layers.current.closing
	if closing && opacity == 0 {
		return
	}
	if !closing && u.pass == layoutPass {
		u.layers.open = append(u.layers.open, name)
		if u.layers.openedAt[name] == 0 {
			u.layers.openedAt[name] = u.ticks
		}
	}

	outerLayer := u.layers.current
	outerPen := u.Pen
	outerScroll := u.currentScroll

	u.layers.current = layer{name: name, closing: closing, opacity: opacity}
	u.currentScroll = nil
	u.Fade(opacity)
	fill()

	u.layers.current = outerLayer
	u.Pen = outerPen
	u.currentScroll = outerScroll
}

// Modal is a Screen that also keeps the pointer from all that lies under it.
func (u *Context) Modal(name string, open bool, fill func()) {
	u.Screen(name, open, func() {
		if u.layingOut() {
			u.layers.modal = true
			u.layers.firstReachable = len(u.widgets)
		}
		fill()
	})
}

// SecondsOpen returns the seconds for which this layer has been open.
// One that is closing, or in a still picture, has been open for longer than any animation takes.
func (u *Context) SecondsOpen() float32 {
	const longAgoSeconds = 1000
	if u.layers.current.closing || u.still {
		return longAgoSeconds
	}
	openedAt := cmp.Or(u.layers.openedAt[u.layers.current.name], u.ticks)
	return (float32(u.ticks-openedAt) + u.blend) * tickSeconds
}

// Slide makes the rest of a layer come in from an offset.
func (u *Context) Slide(x, y float32) {
	if u.ReducedMotion() {
		return
	}
	hidden := 1 - u.layers.current.opacity
	u.Move(x*hidden, y*hidden)
}

// layingOut reports whether widgets that are added now are to be found by the pointer and the keys.
func (u *Context) layingOut() bool { return u.pass == layoutPass && !u.layers.current.closing }

// takesInput reports whether widgets that are added now may be clicked or dragged.
func (u *Context) takesInput() bool { return u.pass == inputPass && !u.layers.current.closing }

// takesKeys reports whether the layer being filled has this tick's keys.
func (u *Context) takesKeys() bool { return u.takesInput() && u.layers.current.name == u.layers.top() }

// Input returns this tick's input if this layer takes it, for what no widget offers, and otherwise nil.
func (u *Context) Input() *input.State {
	if !u.takesKeys() {
		return nil
	}
	return u.input
}

// Pressed reports a press of one of the keys, if this layer takes keys, and uses it up.
func (u *Context) Pressed(b input.Binding) bool {
	if !u.takesKeys() || u.Typing() || !u.input.Pressed(b) {
		return false
	}
	u.input.ConsumeAndRelease(b)
	return true
}

// Back reports that the player wants to leave this layer.
func (u *Context) Back() bool {
	if !u.Pressed(backKeys) {
		return false
	}
	u.play(backSound)
	return true
}

// ClickedOutside reports a press of the left button that is not in r or on a widget, and uses it up.
func (u *Context) ClickedOutside(r draw.Rect) bool {
	if r.Has(u.pointer.position) || !u.pointer.hovered.isNone() {
		return false
	}
	return u.Pressed(leftButton)
}

// NextKey returns the first key of this tick, if this layer takes keys, and uses it up.
func (u *Context) NextKey() (input.Key, bool) {
	if !u.takesKeys() {
		return 0, false
	}
	for _, stroke := range u.input.Strokes {
		if stroke.Kind == input.Press {
			u.input.ConsumeAndRelease(input.Binding{stroke.Key})
			return stroke.Key, true
		}
	}
	return 0, false
}
