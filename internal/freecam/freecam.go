// Package freecam flies a camera by the keys, the mouse and the sticks, for the workbench and for photo mode.
package freecam

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/input"
	"voxelcade/games/kit/settings"
	"voxelcade/render/draw"
)

const (
	// GripPerSecond is how quickly the velocity follows the keys.
	GripPerSecond = 6
	// hurryFactor multiplies the speed while Shift is down.
	hurryFactor     = 5
	radiansPerPixel = 0.0025
	maxPitchRadians = 1.57
	// A stick that is pushed all the way, or a key, turns the view as this many pixels a second would.
	stickPixelsPerSecond = 600
)

// keyPair is the keys that go one way, and those that go the opposite way.
type keyPair struct{ positive, negative input.Binding }

var (
	rightKeys     = keyPair{positive: input.Bind("d"), negative: input.Bind("a")}
	upKeys        = keyPair{positive: input.Bind("e", "space", "pad-right-trigger"), negative: input.Bind("q", "c", "pad-left-trigger")}
	forwardKeys   = keyPair{positive: input.Bind("w"), negative: input.Bind("s")}
	turnRightKeys = keyPair{positive: input.Bind("l"), negative: input.Bind("j")}
	turnDownKeys  = keyPair{positive: input.Bind("k"), negative: input.Bind("i")}
	hurryKeys     = input.Bind("left-shift", "right-shift", "pad-left-stick")
)

// direction returns 1, -1 or 0.
func (k keyPair) direction(in *input.State) (direction float64) {
	if in.Held(k.positive) {
		direction++
	}
	if in.Held(k.negative) {
		direction--
	}
	return direction
}

// KeyLabels is what is printed on the keys that work a camera. Those of a cluster of four are run together.
type KeyLabels struct{ Move, Turn, Rise, Sink string }

// DescribeKeys returns the labels, given those of the keyboard in use.
func DescribeKeys(label func(input.Key) string) KeyLabels {
	cluster := func(up, down input.Binding, across keyPair) string {
		return label(up[0]) + label(across.negative[0]) + label(down[0]) + label(across.positive[0])
	}
	return KeyLabels{
		Move: cluster(forwardKeys.positive, forwardKeys.negative, rightKeys),
		Turn: cluster(turnDownKeys.negative, turnDownKeys.positive, turnRightKeys),
		Rise: label(upKeys.positive[0]),
		Sink: label(upKeys.negative[0]),
	}
}

// Camera is a camera that has momentum.
type Camera struct {
	draw.Camera
	Velocity        mgl64.Vec3
	MetresPerSecond float64
}

// TurnPixels returns how far the keys and the right stick turn the view in some time, as the motion of a mouse.
func TurnPixels(in *input.State, seconds float64) mgl64.Vec2 {
	push := mgl64.Vec2{
		turnRightKeys.direction(in) + in.Sticks[input.RightX],
		turnDownKeys.direction(in) + in.Sticks[input.RightY],
	}
	return push.Mul(stickPixelsPerSecond * seconds)
}

// Turn follows some motion of the mouse.
func (c *Camera) Turn(pixels mgl64.Vec2, controls *settings.Controls) {
	radians := pixels.Mul(radiansPerPixel * controls.Sensitivity)
	down := radians.Y()
	if controls.InvertY {
		down = -down
	}
	c.Yaw += radians.X()
	c.Pitch = min(max(c.Pitch-down, -maxPitchRadians), maxPitchRadians)
}

// Fly changes the velocity by the keys and the left stick, and returns the way that the eye is to move in some time.
func (c *Camera) Fly(in *input.State, seconds float64) mgl64.Vec3 {
	right, _, forward := c.Basis()
	heading := right.Mul(rightKeys.direction(in) + in.Sticks[input.LeftX])
	heading[1] += upKeys.direction(in)
	heading = heading.Add(forward.Mul(forwardKeys.direction(in) - in.Sticks[input.LeftY]))
	speed := c.MetresPerSecond
	if in.Held(hurryKeys) {
		speed *= hurryFactor
	}
	wanted := heading.Mul(speed)

	// The velocity closes on the wanted one exponentially. This is the closed form, so it goes as far at any frame rate.
	shareLeft := math.Exp(-GripPerSecond * seconds)
	excess := c.Velocity.Sub(wanted)
	c.Velocity = wanted.Add(excess.Mul(shareLeft))
	return wanted.Mul(seconds).Add(excess.Mul((1 - shareLeft) / GripPerSecond))
}
