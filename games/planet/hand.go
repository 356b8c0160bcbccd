package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/planet/internal/sim"
)

var leftButton, rightButton = input.Bind("mouse-left"), input.Bind("mouse-right")

// dragFrom is the pixels that a press may move and still be a click.
const dragFrom = 5

// gesture is what the left button is doing.
type gesture uint8

const (
	idle      gesture = iota
	undecided         // between a click and a drag
	dragging
	beaming
)

// hand turns input into aim, shots and turns of the camera.
type hand struct {
	weapon        sim.Weapon
	gesture       gesture
	grabbed       bool       // by the right button
	pressed, last [2]float64 // the pointer
	offset        [2]float64 // of the crosshair from the middle, in shares of the window
	byPointer     bool       // that moved it last
	pulled        bool       // until the planet's next tick
	waiting       bool       // a beam is held, and has not come on yet
	pulse         int        // ticks for which a beam stays on after a mere click
	onPlanet      bool
}

func (h *hand) letGo() {
	h.gesture = idle
	h.grabbed = false
	h.pulled = false
	h.waiting = false
	h.pulse = 0
}

// steer reads a tick's input.
func (s *scene) steer(in *input.State) sim.Trigger {
	h, k := &s.hand, &s.options().Keys
	keyed := !s.Shell.Editing() // the panel has the arrows, Enter and the gamepad
	s.hud.window = in.Size
	s.readKeys(in, keyed)
	aim := s.orbit.aim(h.point(in, keyed), in.Size)
	h.onPlanet = s.space.Target(&aim).Piece != nil

	turn, fire := h.readPointer(in)
	if keyed && in.Pressed(k.Fire) {
		fire = true
	}
	held := h.gesture == beaming || keyed && in.Held(k.Fire) || h.pulse > 0
	h.pulse = max(h.pulse-1, 0)
	if fire && h.weapon.Held() {
		const shortest = 12
		h.waiting = true
		h.pulse = shortest
		held = true
	} else if fire && !s.space.Ready(h.weapon) {
		s.refuse()
	}
	h.waiting = h.waiting && held && !s.space.Beam.On()
	h.pulled = h.pulled || fire || h.waiting

	const radiansAHeight, radiansATick, stepsATick = 2.7, 1.7 * games.Tick, 0.16
	c := &s.Settings.Controls
	steps := in.Scroll[1] * ease.If[float64](s.hud.free || !h.byPointer)
	// Close to the ground, the same drag covers less of it.
	turn = turn.Mul(radiansAHeight / max(in.Size[1], 1) * min(max(s.orbit.distance/s.space.Radius()-1, 0.4)/3, 1.2))
	gripped := h.gesture == dragging || h.grabbed || turn != mgl64.Vec2{}
	if axis := func(less, more input.Binding) float64 {
		return ease.If[float64](in.Held(more)) - ease.If[float64](in.Held(less))
	}; keyed {
		push := mgl64.Vec2{axis(k.Right, k.Left) - in.Sticks[input.RightX], axis(k.Down, k.Up) - in.Sticks[input.RightY]}
		turn, gripped, steps = turn.Add(push.Mul(radiansATick)), gripped || push != mgl64.Vec2{}, steps+stepsATick*axis(k.Further, k.Nearer)
	}
	turn = mgl64.Vec2{turn[0], turn[1] * (2*ease.If[float64](c.InvertY) - 1)}.Mul(c.Sensitivity)
	aside := min(float64(games.EditWidth/max(s.hud.width, 1))/2, 0.25) * ease.If[float64](!keyed)
	s.orbit.tick(s.space, turn, gripped || h.gesture != idle, steps, aside)
	return sim.Trigger{Aim: aim, Weapon: h.weapon, Pulled: h.pulled, Held: held, Steady: keyed && in.Held(k.Steady)}
}

func (s *scene) readKeys(in *input.State, keyed bool) {
	k := &s.options().Keys
	pressed := func(b input.Binding) bool {
		for _, key := range b {
			if in.Pressed(input.Binding{key}) && (keyed || !key.OnPad()) {
				return true
			}
		}
		return false
	}
	for w, b := range k.weapons() {
		if pressed(b) {
			s.choose(sim.Weapon(w))
		}
	}
	switch {
	case pressed(k.Next):
		s.choose((s.hand.weapon + 1) % sim.Weapons)
	case pressed(k.Previous):
		s.choose((s.hand.weapon + sim.Weapons - 1) % sim.Weapons)
	case pressed(k.Slow):
		s.toggle(slow)
	case pressed(k.Freeze):
		s.toggle(frozen)
	case pressed(k.Reset):
		s.askReset()
	}
}

func (s *scene) choose(w sim.Weapon) {
	if w != s.hand.weapon {
		s.hand.letGo()
		s.hand.weapon, s.hud.named = w, 0
		s.ears.Play(chosen, s.ears.at(nil, float64(2*w)))
	}
}

// toggle goes to a pace, or back from it.
func (s *scene) toggle(to pace) {
	if s.pace == to {
		to = normal
	}
	s.setPace(to)
}

func (s *scene) setPace(to pace) {
	if s.pace == normal && to != normal {
		s.since = slowTicks - 1 // the picture has all but reached the last tick
	}
	if to != s.pace {
		s.ears.Play(paceSounds[to], s.ears.at(nil, 0))
	}
	s.pace = to
}

// point moves the crosshair with the pointer or the left stick, and returns where it is in the window.
func (h *hand) point(in *input.State, keyed bool) (at [2]float64) {
	const heightsATick = 0.8 * games.Tick
	for a, axis := range [2]input.Axis{input.LeftX, input.LeftY} {
		size := max(in.Size[a], 1)
		if tilt := in.Sticks[axis]; in.Moved || in.Pressed(leftButton) {
			h.offset[a] = in.Pointer[a]/size - 0.5
			h.byPointer = true
		} else if tilt != 0 && keyed {
			h.offset[a] = h.offset[a] + tilt*math.Abs(tilt)*heightsATick*in.Size[1]/size
			h.byPointer = false
		}
		h.offset[a] = min(max(h.offset[a], -0.5), 0.5)
		at[a] = (h.offset[a] + 0.5) * size
	}
	return at
}

// readPointer returns the pixels by which the view was dragged, and whether the left button fired.
func (h *hand) readPointer(in *input.State) (drag mgl64.Vec2, fire bool) {
	if in.Pressed(leftButton) {
		h.gesture = undecided
		h.pressed = in.Pointer
		h.last = in.Pointer
		fire = h.weapon.Held() && h.onPlanet
		if fire {
			h.gesture = beaming
		}
	}
	if in.Pressed(rightButton) {
		h.grabbed, h.last = true, in.Pointer
	}
	if h.gesture == undecided && mgl64.Vec2(in.Pointer).Sub(h.pressed).Len() > dragFrom {
		h.gesture, h.last = dragging, h.pressed
	}
	if h.gesture == dragging || h.grabbed {
		drag = mgl64.Vec2(in.Pointer).Sub(h.last)
	}
	h.last, h.grabbed = in.Pointer, h.grabbed && in.Down(rightButton)
	if !in.Down(leftButton) {
		fire = fire || h.gesture == undecided
		h.gesture = idle
	}
	return drag, fire
}
