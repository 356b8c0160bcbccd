// Package gamepad turns a joystick's numbered buttons, axes and hats into the controls of a standard
// gamepad. It reads, finds and learns mappings in the format of SDL's gamecontrollerdb.txt, and opens no device.
package gamepad

import "slices"

// Joystick is a device at one moment.
type Joystick struct {
	Name    string
	GUID    string    // 32 hexadecimal digits
	Axes    []float32 // from -1 to 1
	Buttons []bool
	Hats    []uint8 // 1 is up, 2 right, 4 down and 8 left
}

// LooksLikeGamepad tells a gamepad from the mice, pedals and sensors that also call themselves joysticks.
func (j Joystick) LooksLikeGamepad() bool { return len(j.Axes) >= 2 && len(j.Buttons) >= 6 }

// Control is a button or an axis of the standard gamepad.
type Control uint8

// The controls. The triggers count as buttons.
const (
	A Control = iota
	B
	X
	Y
	LeftBumper
	RightBumper
	Back
	Start
	Guide
	LeftStick
	RightStick
	Up
	Right
	Down
	Left
	LeftTrigger
	RightTrigger
	LeftX
	LeftY
	RightX
	RightY
	controlCount
)

// How many of the controls are buttons, and how many are axes.
const (
	Buttons = int(LeftX)
	Axes    = int(controlCount - LeftX)
)

// controlNames is what a mapping calls each control.
var controlNames = [controlCount]string{
	"a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start", "guide", "leftstick", "rightstick",
	"dpup", "dpright", "dpdown", "dpleft", "lefttrigger", "righttrigger", "leftx", "lefty", "rightx", "righty",
}

func (c Control) isAxis() bool { return c >= LeftX }

// State is the controls at one moment.
type State struct {
	Down   [Buttons]bool
	Sticks [Axes]float32 // from LeftX on, with right and down positive
}

// Read returns the state of a joystick. A control whose source it lacks is at rest.
func (m *Mapping) Read(j Joystick) State {
	var state State
	for _, b := range m.bindings {
		if !b.source.existsOn(j) {
			continue
		}
		travel := b.source.travel(j)
		if !b.control.isAxis() {
			state.Down[b.control] = state.Down[b.control] || travel > 0.5
			continue
		}
		stick := &state.Sticks[b.control-LeftX]
		if b.half == whole {
			*stick = 2*travel - 1
		} else {
			*stick += float32(b.half) * travel
		}
	}
	return state
}

// travel returns how far a source is pressed, from 0 to 1.
func (s source) travel(j Joystick) float32 {
	var travel float32
	switch {
	case s.kind == button && j.Buttons[s.index], s.kind == hat && j.Hats[s.index]&s.direction != 0:
		travel = 1
	case s.kind == axis && s.half == whole:
		travel = (j.Axes[s.index] + 1) / 2
	case s.kind == axis:
		travel = float32(s.half) * j.Axes[s.index]
	}
	travel = min(max(travel, 0), 1)
	if s.inverted {
		return 1 - travel
	}
	return travel
}

func (s source) existsOn(j Joystick) bool {
	switch s.kind {
	case button:
		return s.index < len(j.Buttons)
	case hat:
		return s.index < len(j.Hats)
	}
	return s.index < len(j.Axes)
}

// fits reports whether the joystick has all that the mapping reads. Some drivers keep the guide button to themselves.
func (m *Mapping) fits(j Joystick) bool {
	return !slices.ContainsFunc(m.bindings, func(b binding) bool { return b.control != Guide && !b.source.existsOn(j) })
}
