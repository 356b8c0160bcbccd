package window

import (
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
)

// pad is all the gamepads as one. Keyboards and pedals also call themselves joysticks, so the first may not be the player's.
type pad struct {
	down   [len(padButtons)]bool
	sticks [input.Axes]float64
}

// stick removes the dead zone, and rounds so that a resting thumb makes no events.
func stick(v float32) float64 {
	const deadZone, steps = 0.18, 64
	return math.Round(math.Copysign(max(math.Abs(float64(v))-deadZone, 0), float64(v))/(1-deadZone)*steps) / steps
}

// join adds one gamepad. Of two sticks, the one that is pushed further counts.
func (p *pad) join(state *glfw.GamepadState) {
	for i, action := range state.Buttons {
		p.down[i] = p.down[i] || action == glfw.Press
	}
	for i, trigger := range [2]glfw.GamepadAxis{glfw.AxisLeftTrigger, glfw.AxisRightTrigger} {
		p.down[len(state.Buttons)+i] = p.down[len(state.Buttons)+i] || state.Axes[trigger] > 0
	}
	for a := range p.sticks {
		if v := stick(state.Axes[a]); math.Abs(v) > math.Abs(p.sticks[a]) {
			p.sticks[a] = v
		}
	}
}

func (w *Window) pollPads() {
	var now pad
	for j := glfw.Joystick1; j <= glfw.JoystickLast; j++ {
		if j.IsGamepad() && w.glfw.GetAttrib(glfw.Focused) == glfw.True {
			if state := j.GetGamepadState(); state != nil {
				now.join(state)
			}
		}
	}
	for i, down := range now.down {
		if down != w.pad.down[i] {
			w.button(padButtons[i], glfw.Action(flag(down)))
		}
	}
	for a, v := range now.sticks {
		w.add(input.Event{Kind: input.Pad, Axis: input.Axis(a), X: v}, v != w.pad.sticks[a])
	}
	w.pad = now
}
