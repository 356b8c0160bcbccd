// Package ui is the menus' toolkit, for mouse, keyboard and gamepad.
//
// A menu is one function that lays its widgets out and acts on what they return. Each tick runs it twice:
// a layout pass finds where everything is, and an input pass hands the widgets their input. Each frame runs it
// once more, to paint. Widgets report input only in the input pass, so the function must change nothing
// unless one tells it to.
//
// Lengths are in the canvas's units.
package ui

import (
	"maps"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

const tickSeconds = 1.0 / 60

// ID names a widget within its layer.
type ID struct {
	Name string
	N    int
}

// widgetKey names a widget among all layers, or one animated part of a widget. The zero value names none.
type widgetKey struct {
	layer string
	id    ID
	part  string
}

func (k widgetKey) isNone() bool { return k == widgetKey{} }

func (k widgetKey) withPart(part string) widgetKey {
	k.part = part
	return k
}

// pass says why a menu's function is being run.
type pass uint8

const (
	layoutPass pass = iota
	inputPass
	paintPass
)

// Context holds what the widgets remember between ticks.
type Context struct {
	// Canvas is what to paint on. During a tick it draws nothing.
	*draw.Canvas
	Accent draw.Color

	settings *settings.Interface
	sound    *audio.Mixer
	keyLabel func(input.Key) string
	input    *input.State
	// tickCanvas has the window's size, and stands in for the real canvas during a tick.
	tickCanvas draw.Canvas

	pass  pass
	ticks int
	// blend is how far the frame being painted is from the tick before last to the last.
	blend float32
	// still is set for a picture in which every animation has finished.
	still   bool
	springs map[widgetKey]*spring

	// widgets is what the last layout pass found, from the bottom up.
	widgets []placedWidget
	layers  layerStack
	pointer pointerState
	focus   focusState
	repeat  keyRepeat
	scrolls map[widgetKey]*scrollView
	// currentScroll is the view that is being filled, or nil.
	currentScroll *scrollView
	// fitShrink is the share by which Fit has made things smaller.
	fitShrink float32
	popup     popup
	typing    typingState
	tooltip   tooltip
	clipboard ClipboardRequest
}

// New returns a context that follows the given settings.
func New(s *settings.Interface, sound *audio.Mixer) *Context {
	u := &Context{Accent: Gold, settings: s, sound: sound, keyLabel: input.Key.Label}
	u.Reset()
	return u
}

// Reset drops every focus, popup and animation, for a new scene.
func (u *Context) Reset() {
	u.springs = map[widgetKey]*spring{}
	u.scrolls = map[widgetKey]*scrollView{}
	u.focus.byLayer = map[string]widgetKey{}
	u.layers.openedAt = map[string]int{}
	u.popup = popup{}
	u.typing = typingState{}
	u.pointer.held = widgetKey{}
	u.pointer.hovered = widgetKey{}
}

// Tick runs a menu with the input, and takes out of the input what the menu uses.
func (u *Context) Tick(in *input.State, menu func()) {
	u.beginTick(in)
	u.run(layoutPass, menu)
	u.layers.forgetClosed()

	u.readPointer()
	u.readKeys()
	u.run(inputPass, menu)
	u.releasePointer()

	maps.DeleteFunc(u.springs, func(_ widgetKey, s *spring) bool { return s.lastTick != u.ticks })
	maps.DeleteFunc(u.scrolls, func(_ widgetKey, s *scrollView) bool { return s.lastTick != u.ticks })
}

func (u *Context) beginTick(in *input.State) {
	unitsPerPixel := draw.UnitsPerPixel(int(in.Size[0]), int(in.Size[1])) / u.settings.Zoom()
	u.tickCanvas.Width = float32(in.Size[0]) * unitsPerPixel
	u.tickCanvas.Height = float32(in.Size[1]) * unitsPerPixel
	u.Canvas = &u.tickCanvas
	u.input = in
	u.pointer.position = mgl32.Vec2{float32(in.Pointer[0]), float32(in.Pointer[1])}.Mul(unitsPerPixel)

	u.ticks++
	u.blend = 1
	u.still = false
	u.widgets = u.widgets[:0]
	u.layers.beginLayout()
}

// Paint draws a menu some share of the way from the tick before last to the last. A still one has finished moving.
func (u *Context) Paint(c *draw.Canvas, blend float64, still bool, label func(input.Key) string, menu func()) {
	u.beginFrame(c, blend, still)
	u.keyLabel = label
	u.tooltip.text = ""
	u.run(paintPass, menu)
	u.paintTooltip()
	u.paintPadKeyboard()
}

// Peek returns an eased number as Paint would find it, for what is drawn before the menus are.
func (u *Context) Peek(c *draw.Canvas, blend float64, still bool, number func(*Context) float32) float32 {
	u.beginFrame(c, blend, still)
	u.pass = paintPass
	return number(u)
}

func (u *Context) beginFrame(c *draw.Canvas, blend float64, still bool) {
	u.Canvas = c
	u.blend = float32(blend)
	u.still = still
}

func (u *Context) run(p pass, menu func()) {
	u.pass = p
	u.layers.current.name = ""
	u.layers.current.closing = false
	menu()
	u.runPopup()
}

// keyOf returns the key of a widget in the layer that is being filled.
func (u *Context) keyOf(id ID) widgetKey { return widgetKey{layer: u.layers.current.name, id: id} }

// InInputPass reports whether this is the input pass, the one run of a tick in which a menu may change things unasked.
func (u *Context) InInputPass() bool { return u.pass == inputPass }

// Bounds returns the whole canvas.
func (u *Context) Bounds() draw.Rect { return draw.Rect{W: u.Width, H: u.Height} }

// ReducedMotion reports whether the player has asked for less motion.
func (u *Context) ReducedMotion() bool { return u.settings.ReduceMotion }

// Seconds returns a time that keeps running under every menu.
func (u *Context) Seconds() float64 { return (float64(u.ticks) + float64(u.blend) - 1) * tickSeconds }

// Blend returns how far the frame being painted is from the last tick to the next.
func (u *Context) Blend() float32 { return u.blend }
