package sculpt

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/geometry"
)

// Vector is a point or a step, as x, y and z.
type Vector = geometry.Vector

// These index a Vector.
const (
	X = geometry.AxisX
	Y = geometry.AxisY
	Z = geometry.AxisZ
)

// Length returns that of a step.
func Length(v Vector) float32 { return exact.Sqrt(v.Dot(v)) }

// Unit returns the step of length 1 in the same direction.
func Unit(v Vector) Vector { return v.Scaled(1 / Length(v)) }

// Lerp returns the point that lies a share of the way from a to b.
func Lerp(a, b Vector, share float32) Vector { return a.Add(b.Sub(a).Scaled(share)) }

// Level returns a point or a step with its height left out.
func Level(v Vector) Vector { return Vector{v[X], 0, v[Z]} }

// Up returns a step straight up.
func Up(height float32) Vector { return Vector{0, height, 0} }

// Polar returns the point at a height, and at a distance in a direction that is some turns from +X towards +Z.
func Polar(turns, distance, height float32) Vector {
	return Unit(Vector{sine(turns + 0.25), 0, sine(turns)}).Scaled(distance).Add(Up(height))
}

// sine is right to a thousandth, and exact at each quarter turn. Package math's may differ from one CPU to another.
func sine(turns float32) float32 {
	turns -= float32(exact.Round(turns))
	parabola := exact.Mul(turns, 8-exact.Mul(16, exact.Abs(turns)))
	return exact.Lerp(parabola, exact.Mul(parabola, exact.Abs(parabola)), 0.225)
}

// Frame says where a shape stands in its model, which way it faces and how large it is.
type Frame struct {
	origin Vector
	axes   [3]Vector
	scale  float32
}

// Upright is the frame of a model itself, in metres.
var Upright = Frame{axes: [3]Vector{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, scale: 1}

// Point returns a point of the frame as a point of the model.
func (f Frame) Point(p Vector) Vector {
	step := f.axes[X].Scaled(p[X]).Add(f.axes[Y].Scaled(p[Y])).Add(f.axes[Z].Scaled(p[Z]))
	return f.origin.Add(step.Scaled(f.scale))
}

// local returns a point of the model as a point of the frame.
func (f *Frame) local(p Vector) Vector {
	step := p.Sub(f.origin).Scaled(1 / f.scale)
	return Vector{step.Dot(f.axes[X]), step.Dot(f.axes[Y]), step.Dot(f.axes[Z])}
}

// At returns the frame with its origin moved to one of its own points.
func (f Frame) At(p Vector) Frame {
	f.origin = f.Point(p)
	return f
}

// Scaled returns the frame with a longer unit.
func (f Frame) Scaled(by float32) Frame {
	f.scale = exact.Mul(f.scale, by)
	return f
}

// Turned returns the frame turned about its Y, from +X towards +Z.
func (f Frame) Turned(turns float32) Frame { return f.rotated(X, Z, turns) }

// Tilted returns the frame with its Y leaning towards its +X.
func (f Frame) Tilted(turns float32) Frame { return f.rotated(Y, X, turns) }

// Rolled returns the frame with its Y leaning towards its +Z.
func (f Frame) Rolled(turns float32) Frame { return f.rotated(Y, Z, turns) }

func (f Frame) rotated(from, towards int, turns float32) Frame {
	heading := Polar(turns, 1, 0)
	first, second := f.axes[from], f.axes[towards]
	f.axes[from] = first.Scaled(heading[X]).Add(second.Scaled(heading[Z]))
	f.axes[towards] = second.Scaled(heading[X]).Sub(first.Scaled(heading[Z]))
	return f
}

// around returns the least box of the model that holds a box of the frame.
func (f Frame) around(b Box) Box {
	first := f.Point(b.Lo)
	all := Box{Lo: first, Hi: first}
	for corner := 1; corner < 8; corner++ {
		p := b.Lo
		for axis := range p {
			if corner>>axis&1 != 0 {
				p[axis] = b.Hi[axis]
			}
		}
		all = all.holding(f.Point(p))
	}
	return all
}
