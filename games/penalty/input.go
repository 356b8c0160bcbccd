package penalty

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/input"
	"voxelcade/games/penalty/internal/kick"
)

// command is what the player does in a tick.
type command struct {
	// moveAim is in metres, to the right and up as the picture has them.
	moveAim                 mgl64.Vec2
	shootPressed, shootHeld bool
	nextStyle               bool
}

func (s *scene) readCommand(in *input.State) command {
	const (
		pixelsPerTick       = 5.5
		speedUpInGoal       = 2.6
		metresPerWheelNotch = 0.05
	)
	keys := &s.options().Keys
	speed := pixelsPerTick
	if s.match.playerInGoal() {
		speed *= speedUpInGoal
	}
	// Sticks and keys act as if they moved the pointer.
	right := axisPush(in, in.Sticks[input.LeftX]+in.Sticks[input.RightX], keys.Left, keys.Right)
	down := axisPush(in, in.Sticks[input.LeftY]+in.Sticks[input.RightY], keys.Up, keys.Down)
	pixels := [2]float64{in.Look[0] + speed*right, in.Look[1] + speed*down}
	wheel := mgl64.Vec2{0, metresPerWheelNotch * in.Scroll[1]}
	return command{
		moveAim:      s.pixelsToMetres(pixels).Add(wheel),
		shootPressed: in.Pressed(keys.Shoot),
		shootHeld:    in.Down(keys.Shoot),
		nextStyle:    in.Pressed(keys.Style),
	}
}

// axisPush adds up a stick and two keys, each of which counts as 1. The tilt is squared, for fine aim near the middle.
func axisPush(in *input.State, tilt float64, lessKeys, moreKeys input.Binding) float64 {
	const fullTiltPush = 1.4
	push := fullTiltPush * tilt * math.Abs(tilt)
	if in.Held(moreKeys) {
		push++
	}
	if in.Held(lessKeys) {
		push--
	}
	return push
}

// pixelsToMetres returns how far some motion of the pointer moves the aim.
func (s *scene) pixelsToMetres(pixels [2]float64) mgl64.Vec2 {
	const metresPerPixel = 0.011
	controls := &s.Settings.Controls
	up := -pixels[1]
	if controls.InvertY {
		up = pixels[1]
	}
	return mgl64.Vec2{pixels[0], up}.Mul(metresPerPixel * controls.Sensitivity)
}

var styleKeys = [kick.StyleCount]input.Binding{
	kick.Driven:    input.Bind("1"),
	kick.CurlLeft:  input.Bind("2"),
	kick.CurlRight: input.Bind("3"),
	kick.Chip:      input.Bind("4"),
}

func (s *scene) readStyleKeys(in *input.State) {
	for style := range kick.StyleCount {
		if in.Pressed(styleKeys[style]) {
			s.match.chooseStyle(style)
		}
	}
}
