package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var leftButton = input.Bind("mouse-left")

// traits is how a widget takes input.
type traits uint8

const (
	unfocused traits = 1 << iota // only the pointer reaches it
	sideways                     // it uses left and right itself
	favoured                     // the focus comes to it before others in its row
	wordy                        // it holds text
	dumb                         // it only keeps the pointer from the scene
)

// spot is where a widget was found in this tick.
type spot struct {
	key
	traits
	rect, shown draw.Rect // the second is what scrolling leaves of it
	scroll      *scroll
}

// pointer is the mouse, and the widgets that it can reach.
type pointer struct {
	at            mgl32.Vec2
	known         bool   // it has moved into the window
	covered       bool   // it is over a widget, or a menu has it
	shielded      string // the layer that last had a Shield
	spots         []spot
	hovered, held key
	clicked       key
	grabbed       bool // the left button went down in this tick
	cursor        Cursor
	resting       int // ticks on the hovered or focused widget
}

func (u *Context) readPointer() {
	was, pressed := u.hovered, u.in.Pressed(leftButton)
	u.hovered = key{}
	u.clicked = key{}
	u.cursor = Arrow
	u.known = u.known || u.in.Moved || pressed
	u.grabbed = pressed
	if u.in.Moved || pressed {
		u.keyed, u.steered = false, false
	}
	var under *spot
	for i := u.floor; i < len(u.spots) && u.known; i++ {
		if s := &u.spots[i]; s.shown.Has(u.at) && (u.held == key{} || u.held == s.key) {
			under = s
		}
	}
	u.covered = under != nil || u.modal
	if under != nil && under.traits&dumb != 0 {
		under = nil
		if pressed {
			u.in.Swallow(leftButton)
		}
	}
	if under != nil {
		u.hovered, u.cursor = under.key, Hand
		if under.traits&wordy != 0 {
			u.cursor = Caret
		}
	}
	u.resting++
	if u.hovered != was || pressed {
		u.resting = 0
	}
	if under != nil && u.hovered != was && u.in.Moved {
		u.play(hoverSound)
	}
	if pressed && under != nil {
		u.held = under.key
		if under.traits&unfocused == 0 {
			u.byLayer[under.layer] = under.key
		}
		u.in.Swallow(leftButton)
	}
	if !u.in.Down(leftButton) && !u.in.LostFocus && u.held == u.hovered {
		u.clicked = u.held
	}
}

func (u *Context) releasePointer() {
	if !u.in.Down(leftButton) {
		u.held = key{}
	}
}

// Cursor returns the shape that the pointer should have.
func (u *Context) Cursor() Cursor { return u.cursor }

// Shield keeps the pointer from the scene under a rectangle. Add it before the widgets that lie on it.
// The rest of its layer is left to the scene, wheel included.
func (u *Context) Shield(r draw.Rect) {
	u.shielded = u.layer
	u.touch(u.key(ID{Name: "shield"}), r, unfocused|dumb)
}

// Pointer returns where that is, and whether the scene has it: it is in the window, and over no widget.
func (u *Context) Pointer() (at mgl32.Vec2, free bool) { return u.at, u.known && !u.covered }

// Inert keeps the pointer an arrow over a widget that has nothing to offer just now.
func (u *Context) Inert(t *Touch) {
	if u.pass == acting && u.hovered == t.key {
		u.cursor = Arrow
	}
}

// Touch is the state of a widget. The numbers ease between 0 and 1.
type Touch struct {
	Hover, Press, Focus float32
	Clicked             bool
	// Singled says that the pointer is on it, or that it has the focus if that was moved more lately.
	Singled bool

	key     key
	dragged bool // the pointer holds it
	step    int  // left or right, if it uses them
}

// Lit returns how far the widget is singled out, by pointer or by keys.
func (t *Touch) Lit() float32 { return max(t.Hover, t.Focus) }

// Zone is a widget that draws nothing, for a scene to give its own look.
func (u *Context) Zone(id ID, r draw.Rect) Touch {
	t := u.touch(u.key(id), r, 0)
	if t.Clicked {
		u.play(clickSound)
	}
	return t
}

// QuietZone is a Zone that also makes no sound when it is clicked.
func (u *Context) QuietZone(id ID, r draw.Rect) Touch { return u.touch(u.key(id), r, 0) }

func (u *Context) touch(k key, r draw.Rect, with traits) Touch {
	if u.layer == "" {
		with |= unfocused
	}
	if u.pass == surveying && !u.shut {
		s := spot{key: k, traits: with, rect: r, shown: r, scroll: u.scroll}
		if u.scroll != nil {
			s.shown = r.Overlap(u.scroll.view)
		}
		s.shown = u.fitted(s.shown)
		u.spots = append(u.spots, s)
	}
	focused := with&unfocused == 0 && u.layer == u.top() && u.byLayer[u.layer] == k
	t := Touch{key: k, Singled: u.hovered == k && !u.Steered() || focused && u.Steered()}
	if u.pass == acting && !u.shut {
		t.Clicked = u.clicked == k || focused && u.accepted
		t.dragged = u.held == k
		if focused {
			t.step = u.step
		}
		if m := u.eased[k.with("press")]; t.Clicked && m != nil {
			m.now = 1
		}
	}
	t.Hover = u.spring(k.with("hover"), ease.If[float32](u.hovered == k && !u.keyed))
	t.Press = u.move(k.with("press"), ease.If[float32](u.held == k), quick, 1)
	t.Focus = u.spring(k.with("focus"), ease.If[float32](focused && u.keyed))
	u.tip.rect = u.fitted(r)
	u.tip.due = u.resting > tipTicks && u.held == key{} && (u.hovered == k && !u.keyed || focused && u.keyed)
	return t
}

// Locate returns what shows of a widget of the top layer as of the last tick, so that a script can point at it.
func (u *Context) Locate(id ID) (r draw.Rect, found bool) {
	for _, s := range u.spots {
		if s.key == (key{layer: u.top(), ID: id}) {
			return s.shown, true
		}
	}
	return r, false
}
