package planet

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/kit/audio"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/planet/internal/sim"
)

// readInput acts on a tick's input, moves the camera, and returns the trigger for the planet's next step.
// While the edit panel is open, it has the arrows, Enter and the gamepad.
func (s *scene) readInput(in *input.State) sim.Trigger {
	hasKeys := !s.Shell.Editing()
	s.hud.windowSize = in.Size
	s.hud.holdsTimeline = s.hud.holdsTimeline && in.Down(leftButton)
	s.readShortcuts(in)
	s.readRewindKeys(in)

	c := &s.controls
	var aimTilt mgl64.Vec2
	if hasKeys && c.hand.grip != heldByKey {
		aimTilt = s.readAimTilt(in)
	}
	c.moveCrosshair(in, aimTilt)
	aim := s.aimThrough(c.crosshair, in.Size)
	c.aimedAtPiece = s.space.Target(&aim).Piece != nil
	drag, clicked := c.readButtons(in, s.rewinder.tense == live)

	var trigger sim.Trigger
	if s.rewinder.tense == live {
		trigger = s.readTrigger(in, aim, clicked)
	} else if hasKeys && in.Pressed(s.options().Keys.Fire) {
		s.goOnFromHere()
	}
	s.camera.tick(s.space, s.readCameraInput(in, drag))
	return trigger
}

// readAimTilt adds the keys that aim to the left stick. They move the crosshair slowly enough to cut with.
func (s *scene) readAimTilt(in *input.State) mgl64.Vec2 {
	const keyTilt = 0.65
	keys := &s.options().Keys
	byKeys := mgl64.Vec2{keyAxis(in, keys.AimLeft, keys.AimRight), keyAxis(in, keys.AimUp, keys.AimDown)}
	return byKeys.Mul(keyTilt).Add(mgl64.Vec2{in.Sticks[input.LeftX], in.Sticks[input.LeftY]})
}

func (s *scene) aimThrough(crosshair, window [2]float64) sim.Aim {
	pose := s.framed(s.camera.pose, s.hud.canvasHeight)
	return pose.aimThrough(windowPoint(crosshair, window), window)
}

func (s *scene) readTrigger(in *input.State, aim sim.Aim, clicked bool) sim.Trigger {
	bindings := &s.options().Keys
	hasKeys := !s.Shell.Editing()
	c := &s.controls
	fire := clicked || (hasKeys && in.Pressed(bindings.Fire))
	if c.weapon == sim.Moon {
		fire = s.readThrow(in, hasKeys)
		aim = s.aimThrough(c.hand.anchor, in.Size)
		if fire && s.space.Ready(sim.Moon) {
			throw := s.space.PlanThrow(&aim, c.hand.push)
			_, fate := s.space.Forecast(&throw, nil)
			s.camera.watchThrow(fate)
		}
	}
	held := c.updateTrigger(fire, hasKeys && in.Held(bindings.Fire), s.space.Beam.Active())
	if fire && !c.weapon.IsBeam() && !s.space.Ready(c.weapon) {
		s.hud.shakeTicksLeft = refusalShakeTicks
		s.Sound.Play(refusalSound, audio.Placement{})
	}
	return sim.Trigger{
		Aim:      aim,
		Weapon:   c.weapon,
		Pulled:   c.triggerPulled,
		Held:     held,
		Push:     c.hand.push,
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
		push := mgl64.Vec2{-in.Sticks[input.RightX], -in.Sticks[input.RightY]}
		// The orbit keys steer a moon that is held.
		if s.controls.hand.grip != heldByKey {
			push = push.Add(mgl64.Vec2{keyAxis(in, bindings.Right, bindings.Left), keyAxis(in, bindings.Down, bindings.Up)})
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

// readShortcuts handles the keys that choose a weapon or a world, change the speed of time or reset the planet.
func (s *scene) readShortcuts(in *input.State) {
	bindings := &s.options().Keys
	if s.rewinder.tense == live {
		s.readWeaponKeys(in)
	}
	switch {
	case s.shortcutPressed(in, bindings.Slow):
		s.toggleSpeed(slowMotion)
	case s.shortcutPressed(in, bindings.Freeze):
		s.toggleSpeed(frozen)
	case s.shortcutPressed(in, bindings.Fast):
		s.toggleSpeed(fastForward)
	case s.shortcutPressed(in, bindings.Reset):
		s.requestReset()
	case s.shortcutPressed(in, bindings.Cooldowns):
		s.toggleCooldowns()
	case s.shortcutPressed(in, bindings.Worlds) && !s.Shell.Editing():
		s.openChooser()
	}
}

// The bar has two groups: the weapons, and then the tools. Each has its own keys to go round it.
const (
	firstTool = sim.Moon
	toolCount = sim.WeaponCount - firstTool
)

func (s *scene) readWeaponKeys(in *input.State) {
	bindings := &s.options().Keys
	for weapon, binding := range bindings.byWeapon() {
		if s.shortcutPressed(in, binding) {
			s.chooseWeapon(sim.Weapon(weapon))
		}
	}
	chosen := s.controls.weapon
	switch {
	case s.shortcutPressed(in, bindings.Next):
		if chosen+1 == firstTool {
			s.chooseWeapon(0)
		} else {
			s.chooseWeapon((chosen + 1) % sim.WeaponCount)
		}
	case s.shortcutPressed(in, bindings.Previous):
		if chosen == 0 {
			chosen = firstTool
		}
		s.chooseWeapon(chosen - 1)
	case s.shortcutPressed(in, bindings.NextTool):
		if chosen < firstTool || chosen+1 == sim.WeaponCount {
			s.chooseWeapon(firstTool)
		} else {
			s.chooseWeapon(chosen + 1)
		}
	}
}

func (s *scene) shortcutPressed(in *input.State, binding input.Binding) bool {
	return s.anyShortcutKey(binding, in.Pressed)
}

func (s *scene) shortcutHeld(in *input.State, binding input.Binding) bool {
	return s.anyShortcutKey(binding, in.Held)
}

// anyShortcutKey leaves the gamepad's buttons to the edit panel while that is open.
func (s *scene) anyShortcutKey(binding input.Binding, isActive func(input.Binding) bool) bool {
	for i, key := range binding {
		takenByPanel := key.OnPad() && s.Shell.Editing()
		if !takenByPanel && isActive(binding[i:i+1]) {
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
	s.controls.hand.watching = false
	s.camera.makeRoomToThrow(w == sim.Moon)
	s.hud.announce(weaponLooks[w].caption(), weaponLooks[w].color)
	s.Sound.Play(weaponChosenSound, audio.Placement{Semitones: semitonesPerSlot * float64(w)})
}

func (s *scene) toggleCooldowns() {
	on := !s.options().Design.Arsenal.Cooldowns
	s.Settings.Choose("planet.cooldowns", strconv.FormatBool(on))
	if on {
		s.hud.announce(say("cooldowns.on"), ui.Paper)
		s.Sound.Play(speedSounds[slowMotion], audio.Placement{})
	} else {
		s.hud.announce(say("cooldowns.off"), ui.Gold)
		s.Sound.Play(speedSounds[fastForward], audio.Placement{})
	}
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
