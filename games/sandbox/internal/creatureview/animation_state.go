package creatureview

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

// animationState is all that poses a creature at one tick. A frame blends the last two. Angles are in radians.
type animationState struct {
	feet mgl64.Vec3
	// yaw does not wrap round, so that it can be blended.
	yaw float64
	// seconds stops while the creature is held still.
	seconds     float64
	poseWeights [poseCount]float32

	// strides counts those that it has taken, and strideLength is in hip heights.
	strides, strideLength float64
	// These go from 0 to 1 as it goes over from standing to moving, and from walking to running.
	moving, running float64
	// travelAngle is how far to the left of its facing it goes, and lean is its roll into a turn.
	travelAngle, lean  float64
	lookLeft, lookDown float64

	// slope is that of the ground under it, rising towards its head.
	slope float64
	// shift is the metres by which the ground, the walls and water move its model.
	shift mgl64.Vec3
	// footHeights holds, by the upper bone of each leg, the voxels above the model's feet at which that meets the ground.
	footHeights [maxBones]float32

	// hurtFlash is 1 just after a wound.
	hurtFlash float64
	// trailingHealth is the share of its health that its bar has caught up with.
	trailingHealth float64
	// signShown is how far the sign over its head has appeared.
	signShown float64
}

// blend returns the state a share t of the way to another. It also eases the pose weights in and out.
func (s *animationState) blend(to *animationState, t float64) animationState {
	blended := animationState{
		feet:           s.feet.Mul(1 - t).Add(to.feet.Mul(t)),
		yaw:            ease.Mix(s.yaw, to.yaw, t),
		seconds:        ease.Mix(s.seconds, to.seconds, t),
		strides:        ease.Mix(s.strides, to.strides, t),
		strideLength:   ease.Mix(s.strideLength, to.strideLength, t),
		moving:         ease.Mix(s.moving, to.moving, t),
		running:        ease.Mix(s.running, to.running, t),
		travelAngle:    ease.Mix(s.travelAngle, to.travelAngle, t),
		lean:           ease.Mix(s.lean, to.lean, t),
		lookLeft:       ease.Mix(s.lookLeft, to.lookLeft, t),
		lookDown:       ease.Mix(s.lookDown, to.lookDown, t),
		slope:          ease.Mix(s.slope, to.slope, t),
		hurtFlash:      ease.Mix(s.hurtFlash, to.hurtFlash, t),
		trailingHealth: ease.Mix(s.trailingHealth, to.trailingHealth, t),
		signShown:      ease.Mix(s.signShown, to.signShown, t),
	}
	for axis := range blended.shift {
		blended.shift[axis] = ease.Mix(s.shift[axis], to.shift[axis], t)
	}
	for i, height := range s.footHeights {
		blended.footHeights[i] = ease.Mix(height, to.footHeights[i], float32(t))
	}
	for i, weight := range s.poseWeights {
		blended.poseWeights[i] = ease.Smooth(0, 1, ease.Mix(weight, to.poseWeights[i], float32(t)))
	}
	return blended
}

// approach moves a value towards a target for one tick, at a rate per second. It is close to ease.Toward, and cheaper.
func approach(value *float64, target, rate float64) {
	*value += (target - *value) * rate * dt / (1 + rate*dt/2)
}

// within limits a value to some distance either side of 0.
func within[F ease.Float](value, limit F) F { return min(max(value, -limit), limit) }
