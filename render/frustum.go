package render

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// box is aligned with the axes.
type box struct{ min, max mgl32.Vec3 }

// highest returns the most that a plane's equation comes to in the box. It is negative if all of the box is outside.
func (b *box) highest(plane *mgl32.Vec4) float32 { return atCorner(plane, &b.max, &b.min) }

// lowest returns the least that it comes to. It is negative if any of the box is outside.
func (b *box) lowest(plane *mgl32.Vec4) float32 { return atCorner(plane, &b.min, &b.max) }

// atCorner evaluates a plane at a corner that takes each coordinate from one of two, by the sign of the plane's normal.
func atCorner(plane *mgl32.Vec4, wherePositive, whereNegative *mgl32.Vec3) float32 {
	x, y, z := whereNegative[0], whereNegative[1], whereNegative[2]
	if plane[0] > 0 {
		x = wherePositive[0]
	}
	if plane[1] > 0 {
		y = wherePositive[1]
	}
	if plane[2] > 0 {
		z = wherePositive[2]
	}
	return plane[3] + plane[0]*x + plane[1]*y + plane[2]*z
}

// distanceTo returns how far a point is from the box, which is 0 inside it.
func (b *box) distanceTo(point *mgl32.Vec3) float32 {
	x := positivePart(b.min[0]-point[0]) + positivePart(point[0]-b.max[0])
	y := positivePart(b.min[1]-point[1]) + positivePart(point[1]-b.max[1])
	z := positivePart(b.min[2]-point[2]) + positivePart(point[2]-b.max[2])
	return float32(math.Sqrt(float64(x*x + y*y + z*z)))
}

// positivePart is max(x, 0), without a branch to guess wrongly.
func positivePart(x float32) float32 {
	bits := int32(math.Float32bits(x))
	return math.Float32frombits(uint32(bits &^ (bits >> 31)))
}

// frustum is planes that face inwards: left, right, bottom, top, near and far.
type frustum [6]mgl32.Vec4

// newFrustum returns what a matrix can show. For shadows, that includes all that lies between it and the sun.
func newFrustum(toClip mgl32.Mat4, forShadows bool) (f frustum) {
	const nearPlane = 4
	w := toClip.Row(3)
	for axis := range 3 {
		f[2*axis] = w.Add(toClip.Row(axis))
		f[2*axis+1] = w.Sub(toClip.Row(axis))
	}
	if forShadows {
		f[nearPlane] = mgl32.Vec4{0, 0, 0, 1} // Everything is inside this.
	}
	return f
}

// touches reports whether any of a box may be inside.
func (f *frustum) touches(b *box) bool { return planes(f[:]).touches(b) }

// sides leaves out the near and the far plane.
func (f *frustum) sides() planes { return f[:4] }

// planes face inwards.
type planes []mgl32.Vec4

func (p planes) touches(b *box) bool {
	for i := range p {
		if b.highest(&p[i]) < 0 {
			return false
		}
	}
	return true
}
