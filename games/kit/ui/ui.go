// Package ui is the menus' toolkit, for mouse, keyboard and gamepad.
//
// A menu is one function that lays its widgets out and acts on what they
// return. Each tick runs it twice, to find where everything is and then with the
// input, and each frame runs it to paint. Widgets report input only in the second
// of these, so the function must change nothing unless one tells it to.
package ui

import (
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

// ID names a widget within its layer.
type ID struct {
	Name string
	N    int
}

// key names a widget, or one of its parts.
type key struct {
	layer string
	ID
	part string
}

func (k key) with(part string) key { return key{k.layer, k.ID, part} }

type pass uint8

const (
	surveying pass = iota
	acting
	painting
)

// Cursor is a shape of the pointer.
type Cursor uint8

// The cursors.
const (
	Arrow Cursor = iota
	Hand
	Caret
)

// Context holds what the widgets remember between ticks.
type Context struct {
	// Canvas is what to paint on. During a tick it draws nothing.
	*draw.Canvas
	Accent draw.Color

	settings *settings.Interface
	sound    *audio.Mixer
	label    func(input.Key) string
	blank    draw.Canvas
	pass     pass
	in       *input.State
	ticks    int
	blend    float32
	still    bool
	eased    map[key]*motion

	layers
	pointer
	focus
	scrolls map[key]*scroll
	scroll  *scroll // that is being filled
	popup   popup
	typing  typing
	tip     tip
	shrunk  float32 // by how much Fit has made things smaller, from 0
}

// New returns a context that follows the given settings.
func New(s *settings.Interface, sound *audio.Mixer) *Context {
	u := &Context{settings: s, sound: sound, label: input.Key.Label, Accent: Gold}
	u.Forget()
	return u
}

// Forget drops every focus, popup and animation, for a new scene.
func (u *Context) Forget() {
	u.eased, u.scrolls, u.byLayer = map[key]*motion{}, map[key]*scroll{}, map[string]key{}
	u.opened = map[string]int{}
	u.popup = popup{}
	u.typing = typing{}
	u.held = key{}
	u.hovered = key{}
}

// Tick runs a menu with the input, and takes out of the input what the menu uses.
func (u *Context) Tick(in *input.State, menu func()) {
	perPixel := draw.UnitsPerPixel(int(in.Size[0]), int(in.Size[1])) / u.settings.Zoom()
	u.blank.Width = float32(in.Size[0]) * perPixel
	u.blank.Height = float32(in.Size[1]) * perPixel
	u.Canvas = &u.blank
	u.in = in
	u.blend = 1
	u.still = false
	u.at = mgl32.Vec2{float32(in.Pointer[0]), float32(in.Pointer[1])}.Mul(perPixel)
	u.ticks++

	u.spots = u.spots[:0]
	u.open = u.open[:0]
	u.floor = 0
	u.modal = false
	u.run(surveying, menu)
	maps.DeleteFunc(u.opened, func(layer string, _ int) bool { return !slices.Contains(u.open, layer) })
	u.readPointer()
	u.readKeys()
	u.run(acting, menu)
	u.releasePointer()
	maps.DeleteFunc(u.eased, func(_ key, m *motion) bool { return m.seen != u.ticks })
	maps.DeleteFunc(u.scrolls, func(_ key, s *scroll) bool { return s.seen != u.ticks })
}

// Paint draws a menu some share of the way from the tick before last to the last. A still one has finished moving.
func (u *Context) Paint(c *draw.Canvas, blend float64, still bool, label func(input.Key) string, menu func()) {
	u.Canvas = c
	u.blend = float32(blend)
	u.still = still
	u.label = label
	u.tip.text = ""
	u.run(painting, menu)
	u.paintTip()
}

// Peek returns an eased number as Paint would find it, for what is drawn before the menus are.
func (u *Context) Peek(c *draw.Canvas, blend float64, still bool, number func(*Context) float32) float32 {
	u.Canvas = c
	u.blend = float32(blend)
	u.still = still
	u.pass = painting
	return number(u)
}

func (u *Context) run(p pass, menu func()) {
	u.pass = p
	u.layer = ""
	u.shut = false
	menu()
	u.runPopup()
}

// Whole returns the whole canvas.
func (u *Context) Whole() draw.Rect { return draw.Rect{W: u.Width, H: u.Height} }

// Calm reports whether the player has asked for less motion.
func (u *Context) Calm() bool { return u.settings.ReduceMotion }

// Seconds returns a time that keeps running under every menu.
func (u *Context) Seconds() float64 { return (float64(u.ticks) + float64(u.blend) - 1) * tickSeconds }

// Blend returns how far the frame being painted is from the last tick to the next.
func (u *Context) Blend() float32 { return u.blend }

// Label returns what the player's keyboard prints on a key. It is right only while
// painting, so the place of a widget must not depend on it.
func (u *Context) Label(k input.Key) string { return u.label(k) }

const tickSeconds = 1.0 / 60

// motion is a number on its way to a target.
type motion struct {
	before, now, speed float32
	seen               int
}

// move follows a target with a spring of some stiffness, in radians a second. A damping of 1 never overshoots.
func (u *Context) move(k key, target, stiffness, damping float32) float32 {
	m := u.eased[k]
	if m == nil && u.pass == acting {
		m = &motion{now: target}
		u.eased[k] = m
	}
	if m == nil || u.still {
		return target
	}
	if u.pass == acting && m.seen != u.ticks {
		const steps = 4
		m.before, m.seen = m.now, u.ticks
		for range steps {
			m.speed += ((target-m.now)*stiffness - 2*damping*m.speed) * stiffness * tickSeconds / steps
			m.now += m.speed * tickSeconds / steps
		}
		if gap := target - m.now; max(gap, -gap, m.speed/stiffness, -m.speed/stiffness) < 0.004 {
			m.now, m.speed = target, 0
		}
	}
	return ease.Mix(m.before, m.now, u.blend)
}

const quick = 34 // the stiffness of most things

func (u *Context) key(id ID) key { return key{layer: u.layer, ID: id} }

// Ease returns a number that follows a target closely.
func (u *Context) Ease(id ID, target float32) float32 {
	return u.move(u.key(id).with("eased"), target, quick, 1)
}

// EaseOn returns a level that eases to 1 while on is true, and to 0 otherwise.
func (u *Context) EaseOn(id ID, on bool) float32 {
	if on {
		return u.Ease(id, 1)
	}
	return u.Ease(id, 0)
}

// spring follows a target with a bounce.
func (u *Context) spring(k key, target float32) float32 {
	return u.move(k, target, 24, 0.55+0.45*ease.If[float32](u.Calm()))
}
