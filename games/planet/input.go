package planet

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/planet/internal/sim"
)

// readInput acts on a tick's input, moves the camera, and returns the trigger for the planet's next step.
// While the edit panel is open, it has the arrows, Enter and the gamepad.
func (s *scene) readInput(in *input.State) sim.Trigger {
	bindings := &s.options().Keys
	hasKeys := !s.Shell.Editing()
	s.hud.windowSize = in.Size
	s.readShortcuts(in)

	c := &s.controls
	c.moveCrosshair(in, hasKeys)
	aim := s.camera.pose.aimThrough(c.crosshairIn(in.Size), in.Size)
	c.aimedAtPiece = s.space.Target(&aim).Piece != nil

	drag, clicked := c.readButtons(in)
	fire := clicked || (hasKeys && in.Pressed(bindings.Fire))
	held := c.updateTrigger(fire, hasKeys && in.Held(bindings.Fire), s.space.Beam.Active())
	if fire && !c.weapon.IsBeam() && !s.space.Ready(c.weapon) {
		s.hud.shakeTicksLeft = refusalShakeTicks
		s.Sound.Play(refusalSound, audio.Placement{})
	}

	s.camera.tick(s.space, s.readCameraInput(in, drag))
	return sim.Trigger{
		Aim:      aim,
		Weapon:   c.weapon,
		Pulled:   c.triggerPulled,
		Held:     held,
		StopSpin: hasKeys && in.Held(bindings.Steady),
	}
}

func (s *scene) readCameraInput(in *input.State, dragPixels mgl64.Vec2) cameraInput {
	const radiansPerWindowHeight, radiansPerTick, zoomStepsPerTick = 2.7, 1.7 * games.TickSeconds, 0.16
	const largestFocusShift = 0.25
	// Close to the ground, the same drag turns the camera less.
	altitudeRadii := s.camera.pose.distance/s.space.Radius() - 1
	dragScale := min(max(altitudeRadii, 0.4)/3, 1.2)

	var result cameraInput
	result.turn = dragPixels.Mul(radiansPerWindowHeight / max(in.Size[1], 1) * dragScale)
	result.gripped = s.controls.gesture != released || s.controls.rightDragging || result.turn != mgl64.Vec2{}
	if s.hud.pointerIsFree || !s.controls.aimedByPointer {
		result.zoomSteps = in.Scroll[1]
	}

	if s.Shell.Editing() {
		result.focusShift = min(float64(games.EditPanelWidth/max(s.hud.canvasWidth, 1))/2, largestFocusShift)
	} else {
		bindings := &s.options().Keys
		push := mgl64.Vec2{
			keyAxis(in, bindings.Right, bindings.Left) - in.Sticks[input.RightX],
			keyAxis(in, bindings.Down, bindings.Up) - in.Sticks[input.RightY],
		}
		result.turn = result.turn.Add(push.Mul(radiansPerTick))
		result.gripped = result.gripped || push != mgl64.Vec2{}
		result.zoomSteps += zoomStepsPerTick * keyAxis(in, bindings.Further, bindings.Nearer)
	}

	if !s.Settings.Controls.InvertY {
		result.turn[1] = -result.turn[1]
	}
	result.turn = result.turn.Mul(s.Settings.Controls.Sensitivity)
	return result
}

// keyAxis treats two opposed keys as a stick, which is at -1, 0 or 1.
func keyAxis(in *input.State, negative, positive input.Binding) float64 {
	tilt := 0.0
	if in.Held(negative) {
		tilt--
	}
	if in.Held(positive) {
		tilt++
	}
	return tilt
}

// readShortcuts handles the keys that choose a weapon, change the speed of time or reset the planet.
func (s *scene) readShortcuts(in *input.State) {
	bindings := &s.options().Keys
	for weapon, binding := range bindings.byWeapon() {
		if s.shortcutPressed(in, binding) {
			s.chooseWeapon(sim.Weapon(weapon))
		}
	}
	switch {
	case s.shortcutPressed(in, bindings.Next):
		s.chooseWeapon((s.controls.weapon + 1) % sim.WeaponCount)
	case s.shortcutPressed(in, bindings.Previous):
		s.chooseWeapon((s.controls.weapon + sim.WeaponCount - 1) % sim.WeaponCount)
	case s.shortcutPressed(in, bindings.Slow):
		s.toggleSpeed(slowMotion)
	case s.shortcutPressed(in, bindings.Freeze):
		s.toggleSpeed(frozen)
	case s.shortcutPressed(in, bindings.Reset):
		s.requestReset()
	}
}

// shortcutPressed leaves the gamepad's buttons to the edit panel while that is open.
func (s *scene) shortcutPressed(in *input.State, binding input.Binding) bool {
	for _, key := range binding {
		takenByPanel := key.OnPad() && s.Shell.Editing()
		if !takenByPanel && in.Pressed(input.Binding{key}) {
			return true
		}
	}
	return false
}

func (s *scene) chooseWeapon(w sim.Weapon) {
	const semitonesPerSlot = 2
	if w == s.controls.weapon {
		return
	}
	s.controls.releaseAll()
	s.controls.weapon = w
	s.hud.ticksSinceChoice = 0
	s.Sound.Play(weaponChosenSound, audio.Placement{Semitones: semitonesPerSlot * float64(w)})
}

// toggleSpeed goes to a speed, or from it back to full speed.
func (s *scene) toggleSpeed(speed timeSpeed) {
	if s.clock.speed == speed {
		s.setSpeed(fullSpeed)
	} else {
		s.setSpeed(speed)
	}
}

func (s *scene) setSpeed(speed timeSpeed) {
	if speed != s.clock.speed {
		s.clock.setSpeed(speed)
		s.Sound.Play(speedSounds[speed], audio.Placement{})
	}
}
