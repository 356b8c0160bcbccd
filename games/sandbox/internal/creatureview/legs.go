package creatureview

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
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

// footTarget returns where a foot should be. While it is down, it goes back as fast as the ground does.
func (s *skeleton) footTarget(l *leg, state *animationState, stepping float32) mgl32.Vec3 {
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

	root := &s.transforms[rootBone]
	sin, cos := math.Sincos(state.travelAngle - float64(s.joints[rootBone][channelYaw]))
	step := mgl32.Vec3{float32(sin * ahead * travel), float32(lift), float32(cos * ahead * travel)}
	step = step.Mul(stepping * s.hipHeight / root.size)
	standing := mgl32.Vec3{l.sole[0], l.soleHeight, l.sole[2]}.Add(s.joints[l.lowerBone].shift(s.hipHeight))
	return root.apply(standing.Add(step))
}

// bendLeg is two-bone inverse kinematics: it puts a leg's sole at a point, or as near as it gets.
func (s *skeleton) bendLeg(upperBone int, target mgl32.Vec3) {
	l := s.bones[upperBone].leg
	upper := &s.transforms[upperBone]
	lower := &s.transforms[l.lowerBone]
	hips := s.transforms[s.bones[upperBone].parent].rotation
	thigh := s.bones[l.lowerBone].pivot.Sub(s.bones[upperBone].pivot)
	shin := l.sole.Sub(s.bones[l.lowerBone].pivot)

	knee, sole := l.solve(hips, target.Sub(upper.position), thigh.Len()*upper.size, shin.Len()*upper.size)
	thighRotation := pointAlong(hips, thigh, knee)
	shinRotation := pointAlong(thighRotation, shin, sole.Sub(knee))

	free := max(s.joints[upperBone][channelFree], 0)
	upper.rotation = blendRotations(thighRotation, upper.rotation, free)
	lower.rotation = blendRotations(shinRotation, lower.rotation, free)
	lower.position = upper.apply(thigh)
	if l.footBone != rootBone {
		s.placeFoot(l, lower.apply(shin), free)
	}
}

// solve returns the knee and the sole of a leg that reaches for a target. All three are measured from its hip.
func (l *leg) solve(hips mgl32.Quat, target mgl32.Vec3, thighLength, shinLength float32) (knee, sole mgl32.Vec3) {
	const tiny = 1e-3
	distance := max(target.Len(), tiny)
	direction := target.Mul(1 / distance)
	shortest := mgl32.Abs(thighLength-shinLength) + 0.1*shinLength
	distance = min(max(distance, shortest), thighLength+shinLength)

	// The law of cosines gives how far along the line to the sole the knee is, and Pythagoras how far off it.
	along := (distance*distance + thighLength*thighLength - shinLength*shinLength) / (2 * distance)
	aside := float32(math.Sqrt(float64(max(thighLength*thighLength-along*along, 0))))
	bend := direction.Cross(hips.Rotate(xAxis)).Mul(l.kneeDirection)
	if l.kneeDirection == 0 {
		bend = direction.Cross(hips.Rotate(yAxis)).Cross(direction)
	}
	knee = direction.Mul(along).Add(bend.Mul(aside / max(bend.Len(), tiny)))
	return knee, direction.Mul(distance)
}

// placeFoot keeps a foot level on the ground, and lets it hang more as it is lifted.
func (s *skeleton) placeFoot(l *leg, position mgl32.Vec3, free float32) {
	level := s.transforms[rootBone].rotation
	hanging := s.transforms[l.lowerBone].rotation.Mul(s.joints[l.footBone].rotation())
	lifted := ease.Clamp(2 * (position[1] - l.soleHeight) / s.hipHeight)
	foot := &s.transforms[l.footBone]
	foot.position = position
	foot.rotation = blendRotations(level, hanging, ease.Mix(lifted, 1, free))
}

// pointAlong returns a rotation, followed by the least one that points a modelled direction along another.
func pointAlong(rotation mgl32.Quat, modelled, to mgl32.Vec3) mgl32.Quat {
	from := rotation.Rotate(modelled)
	correction := mgl32.Quat{W: from.Len()*to.Len() + from.Dot(to), V: from.Cross(to)}.Normalize()
	return correction.Mul(rotation)
}

// blendRotations goes the short way round.
func blendRotations(a, b mgl32.Quat, t float32) mgl32.Quat {
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	return mgl32.QuatNlerp(a, b, t)
}
