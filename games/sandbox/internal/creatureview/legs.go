package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/rigging"
	"voxelcade/render/draw"
)

// These say how far a foot travels on the ground and how high it is lifted, in hip heights.
const (
	walkTravel = 0.85
	runTravel  = 1.2
	walkLift   = 0.18
	runLift    = 0.42
)

// maxDownShare is the most of a stride that a foot spends on the ground.
const maxDownShare = 0.62

// stepOf returns how far a stride has taken a foot, in hip heights, for a creature that goes some radians to the left of its facing.
// While the foot is down, it goes back as fast as the ground does.
func stepOf(l *leg, state *animationState, travelAngle float64) mgl64.Vec3 {
	downShare := min(ease.Mix(walkTravel, runTravel, state.running)/state.strideLength, maxDownShare)
	travel := downShare * state.strideLength
	_, phase := math.Modf(state.strides + 1 - ease.Mix(l.walkPhase, l.runPhase, state.running))

	ahead := 0.5 - phase/downShare
	lift := 0.0
	if phase > downShare {
		swung := (phase - downShare) / (1 - downShare)
		overswing := 0.3 * state.running * math.Sin(2*math.Pi*swung)
		ahead = ease.Smooth(0, 1, swung) - 0.5 - overswing
		lift = math.Sin(math.Pi*swung) * ease.Mix(walkLift, runLift, state.running)
	}

	sin, cos := math.Sincos(travelAngle)
	return mgl64.Vec3{sin * ahead * travel, lift, cos * ahead * travel}
}

// footTarget returns where the foot of a leg should be. However the body is pitched, the legs stand upright.
func (s *skeleton) footTarget(upperBone int, state *animationState, stepping float32) mgl32.Vec3 {
	l := s.legs[upperBone]
	step := draw.Vec32(stepOf(l, state, state.travelAngle-float64(s.joints[rootBone][rigging.ChannelYaw])))
	step = step.Mul(stepping * s.hipHeight / s.levelRoot.Size)
	standing := mgl32.Vec3{l.sole[0], l.soleHeight, l.sole[2]}.Add(s.joints[l.lowerBone].Shift(s.hipHeight))
	return s.levelRoot.Apply(standing.Add(step)).Add(yAxis.Mul(state.footHeights[upperBone]))
}

// bendLeg is two-bone inverse kinematics: it puts a leg's sole at a point, or as near as it gets.
func (s *skeleton) bendLeg(upperBone int, target mgl32.Vec3, groundHeight float32) {
	l := s.legs[upperBone]
	upper := &s.transforms[upperBone]
	lower := &s.transforms[l.lowerBone]
	hips := s.transforms[s.bones[upperBone].Parent].Rotation
	thigh := s.bones[l.lowerBone].Pivot.Sub(s.bones[upperBone].Pivot)
	shin := l.sole.Sub(s.bones[l.lowerBone].Pivot)

	knee, sole := rigging.SolveLeg(hips, l.kneeDirection, target.Sub(upper.Position), thigh.Len()*upper.Size, shin.Len()*upper.Size)
	thighRotation := rigging.PointAlong(hips, thigh, knee)
	shinRotation := rigging.PointAlong(thighRotation, shin, sole.Sub(knee))

	free := max(s.joints[upperBone][rigging.ChannelFree], 0)
	upper.Rotation = rigging.BlendRotations(thighRotation, upper.Rotation, free)
	lower.Rotation = rigging.BlendRotations(shinRotation, lower.Rotation, free)
	lower.Position = upper.Apply(thigh)
	if l.footBone != rootBone {
		s.placeFoot(l, lower.Apply(shin), groundHeight, free)
	}
}

// placeFoot keeps a foot level on the ground, and lets it hang more as it is lifted.
func (s *skeleton) placeFoot(l *leg, position mgl32.Vec3, groundHeight, free float32) {
	level := s.levelRoot.Rotation
	hanging := s.transforms[l.lowerBone].Rotation.Mul(s.joints[l.footBone].Rotation())
	lifted := ease.Clamp(2 * (position[1] - groundHeight - l.soleHeight) / s.hipHeight)
	foot := &s.transforms[l.footBone]
	foot.Position = position
	foot.Rotation = rigging.BlendRotations(level, hanging, ease.Mix(lifted, 1, free))
}
