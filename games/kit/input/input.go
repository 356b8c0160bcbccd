// Package input is the one door through which a player reaches the rules.
// Events from a window or a journal wait in a Queue, and each tick sees a State.
package input

import "slices"

// Kind is what an event reports.
type Kind uint8

// The kinds of event.
const (
	Press   Kind = iota // Key went down
	Release             // Key came up
	Move                // the pointer is at X, Y in the window
	Look                // the captured pointer moved by X, Y
	Scroll              // the wheel turned Y steps, away from the player, and X sideways
	Resize              // the window is X by Y
	Focus               // the window has the keyboard if X is 1, and has lost it if 0
	Text                // Text was typed
	Pad                 // Axis is at X
)

// Event is one thing that the player did.
type Event struct {
	Kind Kind
	Key  Key
	Axis Axis
	X, Y float64
	Text string
}

// State is the input as one tick sees it.
type State struct {
	held, pressed [256]bool

	Pointer, Size [2]float64 // in the window's own pixels
	Look          [2]float64 // summed over the tick
	Scroll        [2]float64
	Sticks        [Axes]float64
	// Strokes is the Press and Text events of the tick, in their order.
	Strokes                    []Event
	Moved, LostFocus, GotFocus bool
}

// Held reports whether one of the keys is down, or was pressed in this tick.
func (s *State) Held(b Binding) bool { return s.Down(b) || s.Pressed(b) }

// Down reports whether one of the keys is down as the tick ends.
func (s *State) Down(b Binding) bool {
	return slices.ContainsFunc(b, func(k Key) bool { return s.held[k] })
}

// Pressed reports whether one of the keys went down in this tick.
func (s *State) Pressed(b Binding) bool {
	return slices.ContainsFunc(b, func(k Key) bool { return s.pressed[k] })
}

// Advance starts a new tick, in which these events happened.
func (s *State) Advance(events []Event) {
	*s = State{held: s.held, Pointer: s.Pointer, Size: s.Size, Sticks: s.Sticks, Strokes: s.Strokes[:0]}
	for _, e := range events {
		switch e.Kind {
		case Press:
			s.press(e.Key)
		case Release:
			s.held[e.Key] = false
		case Move:
			s.Pointer = [2]float64{e.X, e.Y}
			s.Moved = true
		case Look:
			s.Look = [2]float64{s.Look[0] + e.X, s.Look[1] + e.Y}
		case Scroll:
			s.Scroll = [2]float64{s.Scroll[0] + e.X, s.Scroll[1] + e.Y}
		case Resize:
			s.Size = [2]float64{e.X, e.Y}
		case Focus:
			s.GotFocus = e.X != 0
			if !s.GotFocus { // a key released elsewhere would stay down for ever
				s.held = [256]bool{}
				s.Sticks = [Axes]float64{}
				s.LostFocus = true
			}
		case Text:
			s.Strokes = append(s.Strokes, e)
		case Pad:
			s.tilt(e.Axis, e.X)
		}
	}
}

func (s *State) press(k Key) {
	s.held[k] = true
	s.pressed[k] = true
	s.Strokes = append(s.Strokes, Event{Kind: Press, Key: k})
}

var stickKeys = Bind("pad-stick-left", "pad-stick-right", "pad-stick-up", "pad-stick-down")

// tilt moves a stick. The left one also works as four keys, which let go nearer the middle than they press.
func (s *State) tilt(a Axis, v float64) {
	const pressAt, releaseAt = 0.65, 0.35
	s.Sticks[a] = v
	if a > LeftY {
		return
	}
	for side, push := range [2]float64{-v, v} {
		if k := stickKeys[2*int(a)+side]; push > pressAt && !s.held[k] {
			s.press(k)
		} else if push < releaseAt {
			s.held[k] = false
		}
	}
}

// Swallow takes the presses of keys out of this tick.
func (s *State) Swallow(b Binding) {
	for _, k := range b {
		s.pressed[k] = false
	}
	s.Strokes = slices.DeleteFunc(s.Strokes, func(e Event) bool { return b.Has(e.Key) })
}

// SwallowAll takes every press out of this tick.
func (s *State) SwallowAll() {
	s.pressed = [256]bool{}
	s.Strokes = s.Strokes[:0]
}

// Forget swallows keys, and counts them as up until they are pressed again.
func (s *State) Forget(b Binding) {
	s.Swallow(b)
	for _, k := range b {
		s.held[k] = false
	}
}

// Queue holds events until a tick takes them.
type Queue struct{ waiting, taken []Event }

// Add appends an event.
func (q *Queue) Add(e Event) { q.waiting = append(q.waiting, e) }

// Look returns the pointer motion that no tick has taken yet.
func (q *Queue) Look() (sum [2]float64) {
	for _, e := range q.waiting {
		if e.Kind == Look {
			sum[0], sum[1] = sum[0]+e.X, sum[1]+e.Y
		}
	}
	return sum
}

// Take returns the events of the next tick, valid until the next call, with
// pointer motion merged. A second press of a key waits for the tick after, so
// every tap counts however slow the frames are. So does motion after a
// click, so that the click lands where it was made.
func (q *Queue) Take() []Event {
	q.taken = q.taken[:0]
	n, clicked := 0, false
	for _, e := range q.waiting {
		same := slices.IndexFunc(q.taken, func(t Event) bool { return t.Kind == e.Kind && t.Key == e.Key })
		if same >= 0 && e.Kind == Press || clicked && e.Kind == Move {
			break
		}
		clicked = clicked || e.Key.OnMouse()
		switch n++; {
		case same >= 0 && e.Kind == Look:
			q.taken[same].X = q.taken[same].X + e.X
			q.taken[same].Y = q.taken[same].Y + e.Y
		case same >= 0 && e.Kind == Move:
			q.taken[same] = e
		default:
			q.taken = append(q.taken, e)
		}
	}
	q.waiting = slices.Delete(q.waiting, 0, n)
	return q.taken
}
