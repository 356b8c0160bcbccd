package ui

import (
	"cmp"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// layers is the stack of menus. Widgets outside any layer take the pointer and never the keys.
type layers struct {
	open    []string // from the bottom
	floor   int      // the first spot that the pointer can reach
	modal   bool     // one of them keeps the pointer from the scene
	layer   string   // that is being filled
	shut    bool     // it is only fading out
	opacity float32
	opened  map[string]int // the tick in which each that is open was first seen
}

func (l *layers) top() string {
	if len(l.open) == 0 {
		return ""
	}
	return l.open[len(l.open)-1]
}

// Screen shows widgets that take the keys while it is the last one open. It fades in and out.
func (u *Context) Screen(name string, open bool, fill func()) { u.stack(name, open, false, fill) }

// Layer is a Screen that also keeps the pointer from all that lies under it.
func (u *Context) Layer(name string, open bool, fill func()) { u.stack(name, open, true, fill) }

func (u *Context) stack(name string, open, modal bool, fill func()) {
	opacity := u.move(key{layer: name, part: "shown"}, ease.If[float32](open), 26, 1)
	open = open && !u.shut
	if !open && opacity == 0 {
		return
	}
	if open && u.pass == surveying {
		if u.opened[name] == 0 {
			u.opened[name] = u.ticks
		}
		u.open = append(u.open, name)
		if modal {
			u.floor = len(u.spots)
			u.modal = true
		}
	}
	layer := u.layer
	shut := u.shut
	outer := u.opacity
	pen := u.Pen
	scroll := u.scroll
	u.layer = name
	u.shut = !open
	u.opacity = opacity
	u.scroll = nil
	u.Fade(opacity)
	fill()
	u.layer = layer
	u.shut = shut
	u.opacity = outer
	u.Pen = pen
	u.scroll = scroll
}

// Shown returns the seconds for which this layer has been open. One that is closing, or in a still picture, has been for long.
func (u *Context) Shown() float32 {
	if u.shut || u.still {
		return 1000
	}
	return (float32(u.ticks-cmp.Or(u.opened[u.layer], u.ticks)) + u.blend) * tickSeconds
}

// Slide makes the rest of a layer come in from an offset.
func (u *Context) Slide(x, y float32) {
	if !u.Calm() {
		u.Move(x*(1-u.opacity), y*(1-u.opacity))
	}
}

// listening reports whether the layer being filled takes this tick's keys.
func (u *Context) listening() bool { return u.pass == acting && !u.shut && u.layer == u.top() }

// Pressed reports a press of one of the keys, if this layer takes keys, and uses it up.
func (u *Context) Pressed(b input.Binding) bool {
	if !u.listening() || u.Typing() || !u.in.Pressed(b) {
		return false
	}
	u.in.Forget(b)
	return true
}

var backKeys = input.Bind("escape", "pad-b", "pad-start")

// Back reports that the player wants to leave this layer.
func (u *Context) Back() bool {
	back := u.Pressed(backKeys)
	if back {
		u.play(backSound)
	}
	return back
}

// ClickedOutside reports a press of the left button that is not in r or on a widget, and uses it up.
func (u *Context) ClickedOutside(r draw.Rect) bool {
	return !r.Has(u.at) && u.hovered == key{} && u.Pressed(leftButton)
}

// NextKey returns the first key of this tick, if this layer takes keys, and uses it up.
func (u *Context) NextKey() (input.Key, bool) {
	for i := 0; u.listening() && i < len(u.in.Strokes); i++ {
		if e := u.in.Strokes[i]; e.Kind == input.Press {
			u.in.Forget(input.Binding{e.Key})
			return e.Key, true
		}
	}
	return 0, false
}

// Acting reports whether this is the one run of a tick in which a menu may change things unasked.
func (u *Context) Acting() bool { return u.pass == acting }
