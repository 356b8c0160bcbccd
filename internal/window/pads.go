package window

import (
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
	"voxelcade/internal/gamepad"
)

// pad is all the gamepads as one. Keyboards and pedals also call themselves joysticks, so the first may not be the player's.
type pad struct {
	down   [gamepad.Buttons]bool
	sticks [input.Axes]float64
}

// pads is what the window remembers of the joysticks between polls.
type pads struct {
	pad
	joysticks []gamepad.Joystick
	mappings  map[layout]*gamepad.Mapping // nil for one that is unknown
	muted     bool
}

// layout is all that decides a joystick's mapping. The parts of one device, such as its motion sensors, share a GUID.
type layout struct {
	guid                string
	axes, buttons, hats int
}

// stick removes the dead zone, and rounds so that a resting thumb makes no events.
func stick(v float32) float64 {
	const deadZone, steps = 0.18, 64
	return math.Round(math.Copysign(max(math.Abs(float64(v))-deadZone, 0), float64(v))/(1-deadZone)*steps) / steps
}

// join adds one gamepad. Of two sticks, the one that is pushed further counts.
func (p *pad) join(state gamepad.State) {
	for i, down := range state.Down {
		p.down[i] = p.down[i] || down
	}
	for a := range p.sticks {
		if v := stick(state.Sticks[a]); math.Abs(v) > math.Abs(p.sticks[a]) {
			p.sticks[a] = v
		}
	}
}

func (p *pads) mappingOf(j gamepad.Joystick) *gamepad.Mapping {
	key := layout{j.GUID, len(j.Axes), len(j.Buttons), len(j.Hats)}
	m, found := p.mappings[key]
	if !found {
		m = mappings().Find(j)
		p.mappings[key] = m
	}
	return m
}

// Joysticks returns the joysticks as the last Poll found them.
func (w *Window) Joysticks() []gamepad.Joystick { return w.pads.joysticks }

// Mapped reports whether a joystick's buttons are known, so that it plays.
func (w *Window) Mapped(j gamepad.Joystick) bool { return w.pads.mappingOf(j) != nil }

// MutePads says whether the gamepads are to make no events, as while one is being mapped.
func (w *Window) MutePads(on bool) { w.pads.muted = on }

func (w *Window) pollPads() {
	w.pads.joysticks = readJoysticks()
	var now pad
	if len(w.pads.joysticks) > 0 && !w.pads.muted && w.glfw.GetAttrib(glfw.Focused) == glfw.True {
		for _, j := range w.pads.joysticks {
			if m := w.pads.mappingOf(j); m != nil {
				now.join(m.Read(j))
			}
		}
	}
	for i, down := range now.down {
		if down != w.pads.down[i] {
			w.button(padButtons[i], glfw.Action(flag(down)))
		}
	}
	for a, v := range now.sticks {
		w.add(input.Event{Kind: input.Pad, Axis: input.Axis(a), X: v}, v != w.pads.sticks[a])
	}
	w.pads.pad = now
}
