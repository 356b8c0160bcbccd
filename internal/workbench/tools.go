package workbench

import (
	"time"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/render"
	"voxelcade/render/draw"
	"voxelcade/render/pipeline"
)

// A held step key repeats after this many ticks, at every other one.
const stepRepeatTicks = 20

var shiftKeys = input.Bind("left-shift", "right-shift")

// tools is the debug views, frozen time and frozen culling.
type tools struct {
	renderer *render.Renderer
	// viewChangedAt is when the view was last changed by hand.
	viewChangedAt time.Time

	isTimeFrozen bool
	// owedSteps is the ticks that the game is to run although time is frozen.
	owedSteps     int
	stepHeldTicks int

	// sceneCamera is that of the last frame, from which a flight takes off.
	sceneCamera draw.Camera
	flight      *flight
}

func (t *tools) isFlying() bool { return t.flight != nil }

// holdsGame reports whether the player has left the game for now, so that it should get no input.
func (t *tools) holdsGame() bool { return t.isTimeFrozen || t.isFlying() }

func (t *tools) setView(v render.View) {
	t.renderer.View = v % render.Views
	t.renderer.Buffer.Name = ""
	t.viewChangedAt = time.Now()
}

// toggleBuffer shows a buffer, or the picture again if that buffer is being shown.
func (t *tools) toggleBuffer(name pipeline.BufferName) {
	wasShown := t.renderer.Buffer.Name == name
	t.setView(render.Normal)
	if !wasShown {
		t.renderer.Buffer.Name = name
	}
}

func (t *tools) showsBuffer() bool {
	_, isShown := t.renderer.ShownBuffer()
	return isShown
}

// step freezes time, and lets one tick pass.
func (t *tools) step() {
	t.isTimeFrozen = true
	t.owedSteps++
}

// ticksForGame returns how many of the ticks that are due the game is to run.
func (t *tools) ticksForGame(due int) int {
	if t.isTimeFrozen {
		due = t.owedSteps
	}
	t.owedSteps = 0
	return due
}

// setFlying freezes culling and frees the camera, or ends that.
func (t *tools) setFlying(on bool) {
	t.flight = nil
	t.renderer.CullFrom = nil
	hasCamera := t.sceneCamera.Far > 0
	if on && hasCamera {
		t.flight = takeOff(t.sceneCamera)
		t.renderer.CullFrom = &t.flight.frozen
	}
}

func (t *tools) readKeys(in *input.State, controls *settings.Controls) {
	keys := &controls.Keys
	switch {
	case !in.Pressed(keys.View):
	case t.showsBuffer():
		t.setView(render.Normal)
	case in.Held(shiftKeys):
		t.setView(t.renderer.View + render.Views - 1)
	default:
		t.setView(t.renderer.View + 1)
	}
	if in.Pressed(keys.Freeze) {
		t.isTimeFrozen = !t.isTimeFrozen
	}
	t.stepHeldTicks++
	if !in.Down(keys.Step) {
		t.stepHeldTicks = 0
	}
	repeats := t.stepHeldTicks > stepRepeatTicks && t.stepHeldTicks%2 == 0
	if in.Pressed(keys.Step) || repeats {
		t.step()
	}
	if in.Pressed(keys.Fly) {
		t.setFlying(!t.isFlying())
	}
}

// readKeysToSwitchOff lets each key switch off a tool that was left on when the panel closed.
func (t *tools) readKeysToSwitchOff(in *input.State, controls *settings.Controls) {
	keys := &controls.Keys
	if in.Pressed(keys.View) {
		t.renderer.View = render.Normal
		t.renderer.Buffer.Name = ""
	}
	if in.Pressed(keys.Freeze) {
		t.isTimeFrozen = false
	}
	if in.Pressed(keys.Fly) {
		t.setFlying(false)
	}
}
