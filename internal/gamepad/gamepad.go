// Package gamepad turns a joystick's numbered buttons, axes and hats into the controls of a standard
// gamepad. It reads, finds and learns mappings in the format of SDL's gamecontrollerdb.txt, and opens no device.
package gamepad

import "slices"

// Joystick is a device at one moment.
type Joystick struct {
	Name string
	// GUID is 32 hexadecimal digits.
	GUID string
	// Axes run from -1 to 1.
	Axes    []float32
	Buttons []bool
	// Hats hold a bit for each direction: 1 is up, 2 right, 4 down and 8 left.
	Hats []uint8
}

// LooksLikeGamepad tells a gamepad from the mice, pedals and sensors that also call themselves joysticks.
func (j Joystick) LooksLikeGamepad() bool { return len(j.Axes) >= 2 && len(j.Buttons) >= 6 }

// Control is a button or an axis of the standard gamepad.
type Control uint8

// These are the controls. The triggers count as buttons.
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

// Buttons and Axes count the controls of each kind.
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
	Down [Buttons]bool
	// Sticks starts with LeftX. Right and down are positive.
	Sticks [Axes]float32
}

// buttonTravel is how far an axis must go to press a button that it stands for.
const buttonTravel = 0.5

// Read returns the state of a joystick. A control whose source it lacks is at rest.
func (m *Mapping) Read(j Joystick) State {
	var state State
	for _, b := range m.bindings {
		if !b.source.existsOn(j) {
			continue
		}
		travel := b.source.travel(j)
		if !b.control.isAxis() {
			if travel > buttonTravel {
				state.Down[b.control] = true
			}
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
	if s.kind == axis {
		return s.axisTravel(j.Axes[s.index])
	}
	if s.isDown(j) {
		return 1
	}
	return 0
}

// isDown is for a button or a hat.
func (s source) isDown(j Joystick) bool {
	if s.kind == hat {
		return j.Hats[s.index]&s.direction != 0
	}
	return j.Buttons[s.index]
}

func (s source) axisTravel(value float32) float32 {
	travel := float32(s.half) * value
	if s.half == whole {
		travel = (value + 1) / 2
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
