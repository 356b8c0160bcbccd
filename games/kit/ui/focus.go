package ui

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
)

type direction int

const (
	left direction = iota
	right
	up
	down
)

var (
	directionKeys = [...]input.Binding{
		left: input.Bind("left", "pad-left", "pad-stick-left"), right: input.Bind("right", "pad-right", "pad-stick-right"),
		up: input.Bind("up", "pad-up", "pad-stick-up"), down: input.Bind("down", "pad-down", "pad-stick-down"),
	}
	acceptKeys = input.Bind("enter", "keypad-enter", "space", "pad-a")
)

// A held key repeats after the first of these, and then at the second, in ticks.
const repeatAfter, repeatEvery = 22, 4

// focus is which widget the keys work.
type focus struct {
	byLayer   map[string]key
	preferred key  // by the top layer, as of this tick
	keyed     bool // keys were used more lately than the pointer, so the focus shows
	onPad     bool // and they were a gamepad's
	steered   bool // and they worked the focus, or were a gamepad's
	accepted  bool
	step      int
	repeating input.Binding
	repeats   int // ticks for which it has been down
}

// Prefer gives the widget that was last added the focus when its layer opens. Otherwise the first has it.
func (u *Context) Prefer() {
	if u.pass == surveying && !u.shut && len(u.spots) > 0 {
		u.preferred = u.spots[len(u.spots)-1].key
	}
}

// Focus moves this layer's focus to a widget.
func (u *Context) Focus(id ID) { u.byLayer[u.layer] = u.key(id) }

// OnPad reports whether the last key pressed was a gamepad's.
func (u *Context) OnPad() bool { return u.onPad }

// repeated reports whether a held key strikes again in this tick.
func (u *Context) repeated(b input.Binding) bool {
	return len(u.repeating) > 0 && b.Has(u.repeating[0]) && u.repeats >= repeatAfter && (u.repeats-repeatAfter)%repeatEvery == 0
}

func (u *Context) readKeys() {
	u.accepted, u.step = false, 0
	u.repeats++
	if !u.in.Down(u.repeating) {
		u.repeating = u.repeating[:0]
	}
	for _, e := range u.in.Strokes {
		if e.Kind == input.Press {
			u.repeating, u.repeats, u.onPad = append(u.repeating[:0], e.Key), 0, e.Key.OnPad()
			u.keyed = !e.Key.OnMouse()
			u.steered = u.steered || u.onPad
		}
	}
	u.keyed = u.keyed || !u.known
	at := u.settleFocus()
	if u.typing.active() && (at == nil || at.key != u.typing.owner) {
		u.typing = typing{}
	}
	if at == nil || u.Typing() {
		return
	}
	for d, keys := range directionKeys {
		if u.in.Pressed(keys) || u.repeated(keys) {
			u.in.Swallow(keys)
			at = u.navigate(at, direction(d))
			u.steered = true
		}
	}
	u.accepted = u.in.Pressed(acceptKeys)
	if u.accepted {
		u.in.Forget(acceptKeys)
		u.steered = true
	}
}

// settleFocus returns the focused spot of the top layer, choosing one if need be, or nil if it has none.
func (u *Context) settleFocus() *spot {
	top := u.top()
	maps.DeleteFunc(u.byLayer, func(layer string, _ key) bool { return !slices.Contains(u.open, layer) })
	able := func(s spot) bool { return s.layer == top && s.traits&unfocused == 0 }
	find := func(k key) int { return slices.IndexFunc(u.spots, func(s spot) bool { return able(s) && s.key == k }) }
	if i := find(u.byLayer[top]); i >= 0 {
		return &u.spots[i]
	}
	i := find(u.preferred)
	if i < 0 {
		i = slices.IndexFunc(u.spots, able)
	}
	if i < 0 {
		return nil
	}
	// A key that was held before does not run on through a new menu.
	u.byLayer[top] = u.spots[i].key
	u.repeating = u.repeating[:0]
	u.resting = 0
	u.spots[i].reveal()
	return &u.spots[i]
}

// navigate moves the focus to the nearest widget in a direction, and returns where it is then.
func (u *Context) navigate(from *spot, d direction) *spot {
	u.resting = 0
	if from.traits&sideways != 0 && d <= right {
		u.step = 2*int(d) - 1
		return from
	}
	best, least := from, float32(math.Inf(1))
	for i := range u.spots {
		s := &u.spots[i]
		if s.layer != from.layer || s.traits&unfocused != 0 || s.scroll != from.scroll && s.shown.H <= 0 {
			continue
		}
		if cost, ahead := from.costOf(s, d); ahead && cost < least {
			best, least = s, cost
		}
	}
	if best != from {
		u.byLayer[best.layer] = best.key
		best.reveal()
		u.play(hoverSound)
	}
	return best
}

// costOf returns how far off another widget is, and whether it lies in a direction at all.
func (s *spot) costOf(other *spot, d direction) (cost float32, ahead bool) {
	along, across := int(d/2), 1-int(d/2)
	between := other.rect.Middle().Sub(s.rect.Middle())
	reach := mgl32.Vec2{s.rect.W + other.rect.W, s.rect.H + other.rect.H}.Mul(0.5)
	gap := between[along]*float32(2*(d%2)-1) - reach[along]
	aside := mgl32.Abs(between[across])
	off := max(aside-reach[across], 0)
	// Rows are taken in turn, however they are aligned; sideways, the focus keeps to its row.
	cost = gap + off*0.04 + aside*0.01
	if other.traits&favoured != 0 && off == 0 {
		cost = gap
	}
	if s.scroll != nil && other.scroll != s.scroll {
		cost += 1e6
	}
	return cost, gap > -8 && (d >= up || aside < reach[across])
}
