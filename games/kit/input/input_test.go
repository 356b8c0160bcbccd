package input

import "testing"

var keyW = Named("w")

func TestEveryTapInOneFrameCounts(t *testing.T) {
	var q Queue
	for range 20 {
		q.Add(Event{Kind: Press, Key: keyW})
		q.Add(Event{Kind: Release, Key: keyW})
	}
	var s State
	taps := 0
	for range 30 {
		s.Advance(q.Take())
		if s.Pressed(Binding{keyW}) && s.Held(Binding{keyW}) {
			taps++
		}
	}
	if taps != 20 || s.Held(Binding{keyW}) {
		t.Errorf("%d taps, and held=%v", taps, s.Held(Binding{keyW}))
	}
}

func TestLookIsSummedOnceATick(t *testing.T) {
	var q Queue
	for range 5 {
		q.Add(Event{Kind: Look, X: 2, Y: -1})
	}
	pending := q.Look()
	events := q.Take()
	var s State
	s.Advance(events)
	if len(events) != 1 || s.Look != [2]float64{10, -5} || pending != s.Look || q.Look() != [2]float64{} {
		t.Errorf("%v gave %v, with %v pending before", events, s.Look, pending)
	}
}

func TestLosingFocusLetsGoOfEverything(t *testing.T) {
	var s State
	s.Advance([]Event{{Kind: Press, Key: keyW}, {Kind: Pad, Axis: LeftX, X: 1}})
	s.Advance([]Event{{Kind: Focus}})
	if s.Held(Binding{keyW}) || s.Sticks[LeftX] != 0 || !s.LostFocus {
		t.Error("something is still held")
	}
}

func TestEveryNameIsItsOwnKey(t *testing.T) {
	for k := Key(1); int(k) < len(keyNames); k++ {
		if got, ok := ParseKey(k.String()); !ok || got != k {
			t.Errorf("%q is key %d, want %d", k, got, k)
		}
	}
	if _, ok := ParseKey("none"); ok {
		t.Error("none is a key")
	}
}

func TestAClickLandsWhereItWasMade(t *testing.T) {
	var q Queue
	var s State
	q.Add(Event{Kind: Move, X: 1})
	q.Add(Event{Kind: Move, X: 2})
	q.Add(Event{Kind: Press, Key: Named("mouse-left")})
	q.Add(Event{Kind: Move, X: 3})
	for _, want := range []float64{2, 3} {
		s.Advance(q.Take())
		if s.Pointer[0] != want || s.Pressed(Bind("mouse-left")) != (want == 2) {
			t.Errorf("%+v, want the pointer at %v", s.Pointer, want)
		}
	}
}

func TestAWaveringStickPressesOnce(t *testing.T) {
	var s State
	presses := 0
	for _, y := range []float64{-0.3, -0.7, -0.6, -0.9, -0.5, -0.7, 0, -1} {
		s.Advance([]Event{{Kind: Pad, Axis: LeftY, X: y}})
		if s.Pressed(Bind("pad-stick-up")) {
			presses++
		}
	}
	if presses != 2 {
		t.Errorf("two flicks made %d presses", presses)
	}
}
