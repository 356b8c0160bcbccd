package rigging

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// SolveLeg returns the knee and the sole of a leg that reaches for a target. All three are measured from its hip.
// The knee's direction is 1 if it bends forwards, -1 if backwards and 0 if upwards.
func SolveLeg(hips mgl32.Quat, kneeDirection float32, target mgl32.Vec3, thighLength, shinLength float32) (knee, sole mgl32.Vec3) {
	const tiny = 1e-3
	distance := max(target.Len(), tiny)
	direction := target.Mul(1 / distance)
	shortest := mgl32.Abs(thighLength-shinLength) + 0.1*shinLength
	distance = min(max(distance, shortest), thighLength+shinLength)

	// The law of cosines gives how far along the line to the sole the knee is, and Pythagoras how far off it.
	along := (distance*distance + thighLength*thighLength - shinLength*shinLength) / (2 * distance)
	aside := float32(math.Sqrt(float64(max(thighLength*thighLength-along*along, 0))))
	bend := direction.Cross(hips.Rotate(xAxis)).Mul(kneeDirection)
	if kneeDirection == 0 {
		bend = direction.Cross(hips.Rotate(yAxis)).Cross(direction)
	}
	knee = direction.Mul(along).Add(bend.Mul(aside / max(bend.Len(), tiny)))
	return knee, direction.Mul(distance)
}

// PointAlong returns a rotation, followed by the least one that points a modelled direction along another.
func PointAlong(rotation mgl32.Quat, modelled, to mgl32.Vec3) mgl32.Quat {
	from := rotation.Rotate(modelled)
	correction := mgl32.Quat{W: from.Len()*to.Len() + from.Dot(to), V: from.Cross(to)}.Normalize()
	return correction.Mul(rotation)
}

// BlendRotations goes the short way round.
func BlendRotations(a, b mgl32.Quat, t float32) mgl32.Quat {
	if a.Dot(b) < 0 {
		b = b.Scale(-1)
	}
	return mgl32.QuatNlerp(a, b, t)
}
