package creatureview

import (
	"math"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/creatures"
)

const (
	// Speeds are in metres a second.
	maxAnimatedSpeed = 20
	minSteppingSpeed = 0.02
	minTravelSpeed   = 0.1

	maxStridesPerSecond = 5.5
	maxLeanRadians      = 0.25
)

// tickGait keeps its strides in time with the ground that it covers, while it has some radians left to turn.
func (a *animator) tickGait(turn float64) {
	state := &a.current
	moved := state.feet.Sub(a.previous.feet)
	speed := min(math.Hypot(moved[0], moved[2])/dt, maxAnimatedSpeed)
	if a.Action == creatures.Flinch || !a.Alive() {
		// It is being thrown, and does not walk.
		speed = 0
	}
	hipMetres := float64(a.rig.hipHeight*a.rig.voxelMetres) * a.Scale()
	// One that turns on the spot steps too.
	turningSpeed := min(math.Abs(turn)*6, 1) * hipMetres
	stepSpeed := max(speed, turningSpeed)
	approach(&state.moving, ease.Smooth(0.05, 0.5, stepSpeed/math.Sqrt(hipMetres)), movingRate)
	approach(&state.lean, within(turn*speed*0.25, maxLeanRadians), leanRate)
	if stepSpeed < minSteppingSpeed {
		return
	}

	approach(&state.strideLength, a.rig.strideLengthAt(stepSpeed, hipMetres), strideLengthRate)
	approach(&state.running, a.rig.runningAt(speed), runningRate)
	state.strides += min(stepSpeed/(state.strideLength*hipMetres), maxStridesPerSecond) * dt
	if speed > minTravelSpeed {
		change := math.Remainder(a.angleLeftTo(moved)-state.travelAngle, 2*math.Pi)
		approach(&state.travelAngle, state.travelAngle+change, travelAngleRate)
	}
}

// strideLengthAt returns a length in hip heights. Animals of all sizes take about the same for their Froude number.
func (r *rig) strideLengthAt(speed, hipMetres float64) float64 {
	const earthGravity = 9.8
	froudeNumber := speed * speed / (earthGravity * hipMetres)
	natural := r.strideFactor * 2.1 * math.Pow(froudeNumber, 0.3)
	return max(natural, 1, speed/maxStridesPerSecond/hipMetres)
}

// runningAt returns how far the species has gone over from a walk to a run at a speed, from 0 to 1.
func (r *rig) runningAt(speed float64) float64 {
	walk, run := r.Speed[0], r.Speed[1]
	return ease.Smooth(walk*1.2, ease.Mix(walk, run, 0.6), speed)
}

// stepped reports whether a foot came down in the last tick.
func (a *animator) stepped() bool {
	const stepsPerStride = 2
	steps := int(stepsPerStride * a.current.strides)
	stepsBefore := int(stepsPerStride * a.previous.strides)
	return a.Grounded && a.current.moving > 0.5 && steps != stepsBefore
}
