package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// spinAxis is what a planet turns about.
var spinAxis = mgl64.Vec3{0, 1, 0}

// unit returns a vector at a length of 1, or the spin axis if it has no length.
func unit(v mgl64.Vec3) mgl64.Vec3 {
	if squared := v.LenSqr(); squared > 1e-12 {
		return v.Mul(1 / math.Sqrt(squared))
	}
	return spinAxis
}

// perpendicularPart returns what is left of a vector without its part along a direction of unit length.
func perpendicularPart(v, direction mgl64.Vec3) mgl64.Vec3 {
	return v.Sub(direction.Mul(v.Dot(direction)))
}

// offsetBetween returns the way from one point to another.
// The loops over all debris use it in place of Vec3's methods, because Go keeps no array in registers.
func offsetBetween(from, to *mgl64.Vec3) (x, y, z float64) {
	return to[0] - from[0], to[1] - from[1], to[2] - from[2]
}

func distanceSquared(a, b *mgl64.Vec3) float64 {
	x, y, z := offsetBetween(a, b)
	return x*x + y*y + z*z
}

// intersectSphere returns how far along a line it enters and leaves a sphere about the origin. They are equal if it misses.
func intersectSphere(from, direction mgl64.Vec3, radius float64) (enter, leave float64) {
	nearest := -from.Dot(direction)
	halfChord := math.Sqrt(max(radius*radius-from.LenSqr()+nearest*nearest, 0))
	return nearest - halfChord, nearest + halfChord
}
