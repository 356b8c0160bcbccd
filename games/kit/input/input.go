// Package input is the one door through which a player reaches the rules.
// Events from a window or a journal wait in a Queue, and each tick sees a State.
package input

import (
	"math"
	"slices"
)

// Kind is what an event reports.
type Kind uint8

const (
	// Press says that Key went down.
	Press Kind = iota
	// Release says that Key came up.
	Release
	// Move says that the pointer is at X, Y in the window.
	Move
	// Look says that the captured pointer moved by X, Y.
	Look
	// Scroll says that the wheel turned Y steps away from the player, and X sideways.
	Scroll
	// Resize says that the window is X by Y.
	Resize
	// Focus says that the window has the keyboard if X is 1, and has lost it if X is 0.
	Focus
	// Text says that Text was typed.
	Text
	// Pad says that Axis is at X.
	Pad
)

// Event is one thing that the player did.
type Event struct {
	Kind Kind
	Key  Key
	Axis Axis
	X, Y float64
	Text string
}

// keySet has a place for every Key.
type keySet [math.MaxUint8 + 1]bool

func (s *keySet) hasAny(b Binding) bool {
	return slices.ContainsFunc(b, func(k Key) bool { return s[k] })
}

// State is the input as one tick sees it.
type State struct {
	down, pressed keySet

	// Pointer and Size are in the window's own pixels.
	Pointer, Size [2]float64
	// Look and Scroll are summed over the tick.
	Look, Scroll [2]float64
	Sticks       [AxisCount]float64
	// Strokes is the Press and Text events of the tick, in their order.
	Strokes                    []Event
	Moved, LostFocus, GotFocus bool
}

// Held reports whether one of the keys is down, or was pressed in this tick.
func (s *State) Held(b Binding) bool { return s.Down(b) || s.Pressed(b) }

// Down reports whether one of the keys is down as the tick ends.
func (s *State) Down(b Binding) bool { return s.down.hasAny(b) }

// KeysDown lists the keys that are down as the tick ends.
func (s *State) KeysDown() (keys []Key) {
	for key, down := range s.down {
		if down {
			keys = append(keys, Key(key))
		}
	}
	return keys
}

// Pressed reports whether one of the keys went down in this tick.
func (s *State) Pressed(b Binding) bool { return s.pressed.hasAny(b) }

// Advance starts a new tick, in which these events happened.
func (s *State) Advance(events []Event) {
	*s = State{down: s.down, Pointer: s.Pointer, Size: s.Size, Sticks: s.Sticks, Strokes: s.Strokes[:0]}
	for _, event := range events {
		s.apply(event)
	}
}

func (s *State) apply(event Event) {
	switch event.Kind {
	case Press:
		s.press(event.Key)
	case Release:
		s.down[event.Key] = false
	case Move:
		s.Pointer = [2]float64{event.X, event.Y}
		s.Moved = true
	case Look:
		s.Look[0] += event.X
		s.Look[1] += event.Y
	case Scroll:
		s.Scroll[0] += event.X
		s.Scroll[1] += event.Y
	case Resize:
		s.Size = [2]float64{event.X, event.Y}
	case Focus:
		s.setFocus(event.X != 0)
	case Text:
		s.Strokes = append(s.Strokes, event)
	case Pad:
		s.tiltStick(event.Axis, event.X)
	}
}

func (s *State) press(k Key) {
	s.down[k] = true
	s.pressed[k] = true
	s.Strokes = append(s.Strokes, Event{Kind: Press, Key: k})
}

func (s *State) setFocus(focused bool) {
	s.GotFocus = focused
	if focused {
		return
	}
	s.LostFocus = true
	// A key that is released in another window would stay down for ever.
	s.down = keySet{}
	s.Sticks = [AxisCount]float64{}
}

// The left stick also works as four keys. They let go nearer the middle than they press, so that a wavering stick presses once.
const (
	stickPressTilt   = 0.65
	stickReleaseTilt = 0.35
)

var (
	stickLeft  = Named("pad-stick-left")
	stickRight = Named("pad-stick-right")
	stickUp    = Named("pad-stick-up")
	stickDown  = Named("pad-stick-down")
)

func (s *State) tiltStick(axis Axis, tilt float64) {
	s.Sticks[axis] = tilt
	switch axis {
	case LeftX:
		s.tiltTowards(stickLeft, -tilt)
		s.tiltTowards(stickRight, tilt)
	case LeftY:
		s.tiltTowards(stickUp, -tilt)
		s.tiltTowards(stickDown, tilt)
	}
}

func (s *State) tiltTowards(k Key, tilt float64) {
	switch {
	case tilt > stickPressTilt && !s.down[k]:
		s.press(k)
	case tilt < stickReleaseTilt:
		s.down[k] = false
	}
}

// Consume takes the presses of keys out of this tick.
func (s *State) Consume(b Binding) {
	for _, k := range b {
		s.pressed[k] = false
	}
	s.Strokes = slices.DeleteFunc(s.Strokes, func(stroke Event) bool { return b.Has(stroke.Key) })
}

// ConsumeAll takes every press out of this tick.
func (s *State) ConsumeAll() {
	s.pressed = keySet{}
	s.Strokes = s.Strokes[:0]
}

// ConsumeAndRelease swallows keys, and counts them as up until they are pressed again.
func (s *State) ConsumeAndRelease(b Binding) {
	s.Consume(b)
	for _, k := range b {
		s.down[k] = false
	}
}
