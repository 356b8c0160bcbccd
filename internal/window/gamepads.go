package window

import (
	"math"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/games/kit/input"
	"voxelcade/internal/gamepad"
)

const (
	// stickDeadZone is the share of a stick's travel that is ignored.
	stickDeadZone = 0.18
	// stickSteps is how many values a stick has in each direction. They are few, so that a resting thumb makes no events.
	stickSteps = 64
)

// mergedPad is all the gamepads as one. Keyboards and pedals also call themselves joysticks, so the first may not be the player's.
type mergedPad struct {
	down   [gamepad.Buttons]bool
	sticks [input.AxisCount]float64
}

// padInput is what the window remembers of the joysticks between polls.
type padInput struct {
	last      mergedPad
	joysticks []gamepad.Joystick
	// mappings is a cache. It holds nil for a joystick that is unknown.
	mappings map[joystickLayout]*gamepad.Mapping
	muted    bool
}

// joystickLayout is all that decides a joystick's mapping. The parts of one device, such as its motion sensors, share a GUID.
type joystickLayout struct {
	guid                string
	axes, buttons, hats int
}

// filterStick removes the dead zone, and rounds to whole steps.
func filterStick(raw float32) float64 {
	travel := max(math.Abs(float64(raw))-stickDeadZone, 0)
	value := math.Copysign(travel, float64(raw)) / (1 - stickDeadZone)
	return math.Round(value*stickSteps) / stickSteps
}

// add merges one gamepad in. Of two sticks, the one that is pushed further counts.
func (p *mergedPad) add(state gamepad.State) {
	for button, down := range state.Down {
		if down {
			p.down[button] = true
		}
	}
	for axis := range p.sticks {
		value := filterStick(state.Sticks[axis])
		if math.Abs(value) > math.Abs(p.sticks[axis]) {
			p.sticks[axis] = value
		}
	}
}

func (p *padInput) mappingOf(joystick gamepad.Joystick) *gamepad.Mapping {
	layout := joystickLayout{guid: joystick.GUID, axes: len(joystick.Axes), buttons: len(joystick.Buttons), hats: len(joystick.Hats)}
	mapping, cached := p.mappings[layout]
	if !cached {
		mapping = mappingDatabase().Find(joystick)
		p.mappings[layout] = mapping
	}
	return mapping
}

func (p *padInput) merge() (merged mergedPad) {
	for _, joystick := range p.joysticks {
		if mapping := p.mappingOf(joystick); mapping != nil {
			merged.add(mapping.Read(joystick))
		}
	}
	return merged
}

// Joysticks returns the joysticks as the last Poll found them.
func (w *Window) Joysticks() []gamepad.Joystick { return w.pads.joysticks }

// Mapped reports whether a joystick's buttons are known, so that it plays.
func (w *Window) Mapped(joystick gamepad.Joystick) bool { return w.pads.mappingOf(joystick) != nil }

// MutePads says whether the gamepads are to make no events, as while one is being mapped.
func (w *Window) MutePads(on bool) { w.pads.muted = on }

// pollPads emits an event for each button and stick that has changed. Without the focus, all are at rest.
func (w *Window) pollPads() {
	pads := &w.pads
	pads.joysticks = readJoysticks()
	var now mergedPad
	if len(pads.joysticks) > 0 && !pads.muted && w.glfw.GetAttrib(glfw.Focused) == glfw.True {
		now = pads.merge()
	}
	for button, down := range now.down {
		if down != pads.last.down[button] {
			w.emitKey(padButtons[button], down)
		}
	}
	for axis, value := range now.sticks {
		if value != pads.last.sticks[axis] {
			w.emit(input.Event{Kind: input.Pad, Axis: input.Axis(axis), X: value})
		}
	}
	pads.last = now
}

// Gamepad is a connected joystick.
type Gamepad struct {
	Name string
	// GUID is as gamecontrollerdb.txt writes it.
	GUID string
	// Mapped says that its buttons are known, so that it plays.
	Mapped bool
}

// Gamepads lists the connected joysticks. A window must be open.
func Gamepads() (connected []Gamepad) {
	for _, joystick := range readJoysticks() {
		mapped := mappingDatabase().Find(joystick) != nil
		connected = append(connected, Gamepad{Name: joystick.Name, GUID: joystick.GUID, Mapped: mapped})
	}
	return connected
}

func readJoysticks() (connected []gamepad.Joystick) {
	for id := glfw.Joystick1; id <= glfw.JoystickLast; id++ {
		if !id.Present() {
			continue
		}
		joystick := gamepad.Joystick{Name: id.GetName(), GUID: id.GetGUID(), Axes: id.GetAxes()}
		for _, action := range id.GetButtons() {
			joystick.Buttons = append(joystick.Buttons, action == glfw.Press)
		}
		for _, direction := range id.GetHats() {
			joystick.Hats = append(joystick.Hats, uint8(direction))
		}
		// Any of those calls may have found it unplugged.
		if id.Present() {
			connected = append(connected, joystick)
		}
	}
	return connected
}
