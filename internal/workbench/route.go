package workbench

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
	"voxelcade/render"
	"voxelcade/render/draw"
)

var (
	panelKeys = input.Bind("escape", "enter", "keypad-enter", "left", "right", "up", "down", "page-up", "page-down")
	lookKey   = input.Named("mouse-right")
)

// router is what the bench remembers in order to share the window's events out between itself and the game.
type router struct {
	// queue and input are the bench's own.
	queue         input.Queue
	input         input.State
	pointerPixels mgl32.Vec2
	// pendingLook is the motion of the mouse that a flight has not taken yet.
	pendingLook [2]float64
	// isLooking says that the right button is turning the view while the panel is open.
	isLooking bool
	// downInGame is the keys that the game has seen pressed and not released.
	downInGame input.Binding
}

// Game is what the router needs to know of the scene.
type Game struct {
	// Captures says that it wants the pointer to turn its view.
	Captures bool
	// Listens says that it wants every key, for a text or a binding.
	Listens bool
}

// Route takes the window's events, and passes on those that are the game's.
func (b *Bench) Route(events []input.Event, game Game, passOn func(input.Event)) {
	r := &b.router
	// Without these releases, the player would walk on during a flight.
	if b.tools.isFlying() {
		for _, key := range r.downInGame {
			passOn(input.Event{Kind: input.Release, Key: key})
		}
		r.downInGame = r.downInGame[:0]
	}
	for _, e := range events {
		if !game.Listens || e.Kind != input.Press {
			r.queue.Add(e)
		}
		b.trackPointer(e)
		b.trackDrag(e)
		if b.takeFromGame(e, game) {
			continue
		}
		r.downInGame = slices.DeleteFunc(r.downInGame, func(key input.Key) bool { return key == e.Key })
		if e.Kind == input.Press {
			r.downInGame = append(r.downInGame, e.Key)
		}
		passOn(e)
	}
}

// trackPointer follows what the mouse does, whoever then gets the event.
func (b *Bench) trackPointer(e input.Event) {
	r := &b.router
	switch e.Kind {
	case input.Move:
		r.pointerPixels = mgl32.Vec2{float32(e.X), float32(e.Y)}
	case input.Look:
		r.pendingLook[0] += e.X
		r.pendingLook[1] += e.Y
	case input.Scroll:
		if b.tools.isFlying() && !b.isPointerOnPanel() {
			b.tools.flight.changeSpeed(e.Y)
		}
	case input.Release:
		if e.Key == lookKey {
			r.isLooking = false
		}
	}
}

// trackDrag gives shaders from Shadertoy their mouse.
func (b *Bench) trackDrag(e input.Event) {
	desktop := &b.Renderer.Desktop
	size := b.router.input.Size
	pixels := b.router.pointerPixels
	place := mgl32.Vec2{pixels[0] / float32(max(size[0], 1)), 1 - pixels[1]/float32(max(size[1], 1))}
	if e.Kind == input.Press && dragKeys.Has(e.Key) && !b.isPointerOnPanel() {
		desktop.IsDown = true
		desktop.JustPressed = true
		desktop.Pressed = place
	}
	if desktop.IsDown {
		desktop.Dragged = place
	}
	if e.Kind == input.Release && dragKeys.Has(e.Key) {
		desktop.IsDown = false
	}
}

var dragKeys = input.Bind("mouse-left")

// takeFromGame reports whether an event is for the bench alone.
func (b *Bench) takeFromGame(e input.Event, game Game) bool {
	switch e.Kind {
	case input.Look:
		return b.tools.holdsGame()
	case input.Scroll:
		return b.tools.holdsGame() || b.isPointerOnPanel()
	case input.Focus:
		// An editor takes the focus all the time. The window releases its keys for itself.
		lostFocus := e.X == 0
		return lostFocus && b.hasGivenPack()
	case input.Text:
		return b.tools.holdsGame() || b.ui.Typing()
	case input.Pad:
		return b.tools.isFlying() && e.X != 0
	case input.Release:
		return !b.router.downInGame.Has(e.Key)
	case input.Press:
		return b.takePress(e.Key, game)
	}
	return false
}

// takePress is takeFromGame for a key or a button. A press of the right button may also start turning the view.
func (b *Bench) takePress(key input.Key, game Game) bool {
	if game.Listens && !b.tools.holdsGame() {
		return false
	}
	if b.isOwnKey(key) {
		return true
	}
	if !b.panel.isOpen {
		return b.tools.holdsGame()
	}
	if !key.OnMouse() {
		return b.tools.holdsGame() || b.ui.Typing() || panelKeys.Has(key)
	}
	hasViewToTurn := game.Captures || b.tools.isFlying()
	if key == lookKey && hasViewToTurn && !b.isPointerOnPanel() {
		b.router.isLooking = true
	}
	return b.tools.holdsGame() || hasViewToTurn || b.isPointerOnPanel()
}

// isOwnKey reports whether a key is the bench's. That of a tool that is on always is, to switch it off.
func (b *Bench) isOwnKey(key input.Key) bool {
	keys := &b.Settings.Controls.Keys
	switch {
	case keys.Workbench.Has(key):
		return true
	case keys.View.Has(key):
		return b.toolKeysWork() || b.Renderer.View != render.Normal || b.tools.showsBuffer()
	case keys.Freeze.Has(key):
		return b.toolKeysWork() || b.tools.isTimeFrozen
	case keys.Fly.Has(key):
		return b.toolKeysWork() || b.tools.isFlying()
	}
	return keys.Step.Has(key) && b.toolKeysWork()
}

func (b *Bench) isPointerOnPanel() bool {
	if !b.panel.isOpen {
		return false
	}
	size := b.router.input.Size
	unitsPerPixel := draw.UnitsPerPixel(int(size[0]), int(size[1])) / b.Settings.Interface.Zoom()
	rect := panelRect(float32(size[0])*unitsPerPixel, float32(size[1])*unitsPerPixel)
	// Outside the panel, only one of its popups can hold the pointer.
	lastPointer, isFree := b.ui.Pointer()
	isOnPopup := !isFree && !rect.Has(lastPointer) && lastPointer != mgl32.Vec2{}
	return rect.Has(b.router.pointerPixels.Mul(unitsPerPixel)) || isOnPopup
}

// Pressed reports whether a key that the game did not get has been pressed, among some events.
func (b *Bench) Pressed(events []input.Event, keys input.Binding) bool {
	if !b.tools.holdsGame() || b.ui.Typing() {
		return false
	}
	return slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.Press && keys.Has(e.Key) })
}
