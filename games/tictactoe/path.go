package tictactoe

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// path is the centre line of one tube, with y up. It is a loop if it ends where it began, and a bead if it is one point.
type path []mgl32.Vec2

// pathTolerance is the distance within which two points count as one.
const pathTolerance = 0.01

// unitVector returns the direction at an angle anticlockwise from +x.
func unitVector(radians float32) mgl32.Vec2 {
	sin, cos := math.Sincos(float64(radians))
	return mgl32.Vec2{float32(cos), float32(sin)}
}

// polyline returns the path through some points, each given as an x and then a y.
func polyline(coordinates ...float32) path {
	var p path
	for pair := range slices.Chunk(coordinates, 2) {
		p = append(p, mgl32.Vec2(pair))
	}
	return p
}

// arc runs about a centre between two angles, anticlockwise if the second is larger. A larger arc takes finer steps.
func arc(x, y, radius, fromDegrees, toDegrees float32) path {
	centre := mgl32.Vec2{x, y}
	span := toDegrees - fromDegrees
	stepDegrees := mgl32.Clamp(80/float32(math.Sqrt(float64(radius))), 9, 18)
	steps := max(int(mgl32.Abs(span)/stepDegrees), 2)
	var p path
	for i := range steps + 1 {
		degrees := fromDegrees + span*float32(i)/float32(steps)
		p = append(p, centre.Add(unitVector(mgl32.DegToRad(degrees)).Mul(radius)))
	}
	return p
}

func circle(x, y, radius float32) path { return arc(x, y, radius, 0, 360) }

func roundedSquare(halfSize, cornerRadius float32) path {
	var p path
	for quarter, signs := range [4]mgl32.Vec2{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		centre := signs.Mul(halfSize - cornerRadius)
		degrees := 90 * float32(quarter)
		p = append(p, arc(centre.X(), centre.Y(), cornerRadius, degrees, degrees+90)...)
	}
	return p.closed()
}

func (p path) closed() path { return append(p, p[0]) }

func (p path) isLoop() bool { return len(p) > 2 && p[0].Sub(p[len(p)-1]).Len() < pathTolerance }

func (p path) length() float32 {
	var length float32
	for i := range len(p) - 1 {
		length += p[i+1].Sub(p[i]).Len()
	}
	return length
}

// tangent returns the direction of the path at one of its points.
func (p path) tangent(i int) mgl32.Vec2 {
	last := len(p) - 1
	if last == 0 {
		return mgl32.Vec2{1, 0}
	}
	before := p[max(i-1, 0)]
	after := p[min(i+1, last)]
	if p.isLoop() && (i == 0 || i == last) {
		before = p[last-1]
		after = p[1]
	}
	var sum mgl32.Vec2
	for _, step := range [2]mgl32.Vec2{p[i].Sub(before), after.Sub(p[i])} {
		if step.Len() > 0 {
			sum = sum.Add(step.Normalize())
		}
	}
	return sum.Normalize()
}

// evenPoints returns points at equal distances along the path, as near to some spacing as fits its length.
func (p path) evenPoints(spacing float32) []mgl32.Vec2 {
	length := p.length()
	spacing = length / float32(math.Round(float64(length/spacing)))
	var points []mgl32.Vec2
	var next, walked float32
	for i := range len(p) - 1 {
		step := p[i+1].Sub(p[i])
		for ; next <= walked+step.Len()+pathTolerance; next += spacing {
			if p.isLoop() && next >= length-pathTolerance {
				return points // This point would lie on the first.
			}
			points = append(points, p[i].Add(step.Mul((next-walked)/step.Len())))
		}
		walked += step.Len()
	}
	return points
}

// beadsAlong turns paths into strings of beads. It leaves out a bead that would lie on an earlier one.
func beadsAlong(paths []path, spacing float32) []path {
	var beads []path
	for _, p := range paths {
		for _, point := range p.evenPoints(spacing) {
			isNear := func(bead path) bool { return bead[0].Sub(point).Len() < spacing*0.6 }
			if !slices.ContainsFunc(beads, isNear) {
				beads = append(beads, path{point})
			}
		}
	}
	return beads
}
