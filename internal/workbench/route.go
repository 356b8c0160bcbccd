package workbench

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var (
	panelKeys = input.Bind("escape", "enter", "keypad-enter", "left", "right", "up", "down", "page-up", "page-down")
	lookKey   = input.Named("mouse-right")
)

// router shares the window's events out between the bench and the game.
type router struct {
	queue   input.Queue
	input   input.State
	pointer mgl32.Vec2 // in the window's pixels
	look    [2]float64 // that the flight has not taken yet
	looking bool       // the right button is turning the view while the panel is open
	down    input.Binding
}

// Game is what the router needs to know of the scene.
type Game struct {
	Captures bool // it wants the pointer to turn its view
	Listens  bool // it wants every key, for a text or a binding
}

func (b *Bench) overPanel() bool {
	scale := draw.UnitsPerPixel(int(b.input.Size[0]), int(b.input.Size[1])) / b.Settings.Interface.Zoom()
	card := card(float32(b.input.Size[0])*scale, float32(b.input.Size[1])*scale)
	last, free := b.ui.Pointer()
	return card.Has(b.pointer.Mul(scale)) || !free && !card.Has(last) && last != mgl32.Vec2{} // the second, if a popup is open
}

// Route takes the window's events, and passes on those that are the game's.
func (b *Bench) Route(events []input.Event, game Game, pass func(input.Event)) {
	if b.flight != nil { // or the player would walk on
		for _, k := range b.down {
			pass(input.Event{Kind: input.Release, Key: k})
		}
		b.down = b.down[:0]
	}
	for _, e := range events {
		if !game.Listens || e.Kind != input.Press {
			b.queue.Add(e)
		}
		if !b.keeps(e, game) {
			b.down = slices.DeleteFunc(b.down, func(k input.Key) bool { return k == e.Key })
			if e.Kind == input.Press {
				b.down = append(b.down, e.Key)
			}
			pass(e)
		}
	}
}

// keeps reports whether an event is for the bench alone.
func (b *Bench) keeps(e input.Event, game Game) bool {
	apart := b.frozen || b.flight != nil
	switch e.Kind {
	case input.Move:
		b.pointer = mgl32.Vec2{float32(e.X), float32(e.Y)}
		return false
	case input.Look:
		b.look[0], b.look[1] = b.look[0]+e.X, b.look[1]+e.Y
		return apart
	case input.Scroll:
		if b.flight != nil && (!b.open || !b.overPanel()) {
			b.flight.hasten(e.Y)
		}
		return apart || b.open && b.overPanel()
	case input.Focus:
		// An editor takes the focus all the time. The window releases its keys for itself.
		return e.X == 0 && b.Given.Dir != ""
	case input.Text:
		return apart || b.ui.Typing()
	case input.Pad:
		return b.flight != nil && e.X != 0
	case input.Release:
		b.looking = b.looking && e.Key != lookKey
		return !b.down.Has(e.Key)
	case input.Press:
	default:
		return false
	}
	switch k := e.Key; {
	case game.Listens && !apart:
		return false
	case b.obeys(k):
		return true
	case b.open && k.OnMouse():
		turns := game.Captures || b.flight != nil
		b.looking = b.looking || k == lookKey && turns && !b.overPanel()
		return apart || turns || b.overPanel()
	case b.open && (b.ui.Typing() || panelKeys.Has(k)):
		return true
	}
	return apart
}

// Pressed reports whether a key that the game did not get has been pressed, among some events.
func (b *Bench) Pressed(events []input.Event, keys input.Binding) bool {
	return (b.frozen || b.flight != nil) && !b.ui.Typing() &&
		slices.ContainsFunc(events, func(e input.Event) bool { return e.Kind == input.Press && keys.Has(e.Key) })
}
