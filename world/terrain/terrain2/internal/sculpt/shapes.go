package sculpt

import (
	"math"

	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
)

// Shape is a solid, given by a signed distance field.
type Shape interface {
	// Distance is negative inside the shape. It may be less than the true distance from the surface, but not much more.
	Distance(p Vector) float32
	Bounds() Box
}

// Box is a shape whose sides follow the axes.
type Box struct{ Lo, Hi Vector }

// BoxAround returns the box that reaches some way along each axis from the origin.
func BoxAround(x, y, z float32) Box { return Box{Lo: Vector{-x, -y, -z}, Hi: Vector{x, y, z}} }

// Distance implements Shape.
func (b Box) Distance(p Vector) float32 {
	distance := float32(-math.MaxFloat32)
	for axis := range p {
		distance = exact.Max(distance, exact.Max(b.Lo[axis]-p[axis], p[axis]-b.Hi[axis]))
	}
	return distance
}

// Bounds implements Shape.
func (b Box) Bounds() Box { return b }

func (b Box) holding(p Vector) Box {
	for axis := range p {
		b.Lo[axis] = exact.Min(b.Lo[axis], p[axis])
		b.Hi[axis] = exact.Max(b.Hi[axis], p[axis])
	}
	return b
}

func (b Box) grown(by float32) Box {
	return Box{Lo: b.Lo.Sub(Vector{by, by, by}), Hi: b.Hi.Add(Vector{by, by, by})}
}

// Ellipsoid is a ball with a radius for each axis.
type Ellipsoid struct{ Centre, Radii Vector }

// Ball returns an ellipsoid that is round.
func Ball(centre Vector, radius float32) Ellipsoid {
	return Ellipsoid{Centre: centre, Radii: Vector{radius, radius, radius}}
}

// Distance implements Shape.
func (e Ellipsoid) Distance(p Vector) float32 {
	p = p.Sub(e.Centre)
	inRadii := Vector{p[X] / e.Radii[X], p[Y] / e.Radii[Y], p[Z] / e.Radii[Z]}
	return exact.Mul(Length(inRadii)-1, exact.Min(e.Radii[X], exact.Min(e.Radii[Y], e.Radii[Z])))
}

// Bounds implements Shape.
func (e Ellipsoid) Bounds() Box { return Box{Lo: e.Centre.Sub(e.Radii), Hi: e.Centre.Add(e.Radii)} }

// Limb is a rod with round ends, which tapers from one to the other. The ends must lie apart.
type Limb struct {
	From, To             Vector
	FromRadius, ToRadius float32
}

// Distance implements Shape.
func (l Limb) Distance(p Vector) float32 {
	along := l.To.Sub(l.From)
	fromStart := p.Sub(l.From)
	share := exact.Min(exact.Max(fromStart.Dot(along)/along.Dot(along), 0), 1)
	return Length(fromStart.Sub(along.Scaled(share))) - exact.Lerp(l.FromRadius, l.ToRadius, share)
}

// Bounds implements Shape.
func (l Limb) Bounds() Box {
	return Box{Lo: l.From, Hi: l.From}.holding(l.To).grown(exact.Max(l.FromRadius, l.ToRadius))
}

// Faceted is what some planes leave of another shape.
type Faceted struct {
	Shape
	planes []plane
}

type plane struct {
	normal Vector
	offset float32
}

// Cut removes all that lies beyond the plane through a point, in the direction of a normal of any length.
func (f *Faceted) Cut(through, normal Vector) {
	normal = Unit(normal)
	f.planes = append(f.planes, plane{normal: normal, offset: through.Dot(normal)})
}

// Distance implements Shape.
func (f *Faceted) Distance(p Vector) float32 {
	distance := f.Shape.Distance(p)
	for i := range f.planes {
		distance = exact.Max(distance, p.Dot(f.planes[i].normal)-f.planes[i].offset)
	}
	return distance
}

// Lump returns an ellipsoid round the origin, with facets chipped off it at random.
func Lump(d *chance.Dice, radii Vector, facets int) *Faceted {
	lump := &Faceted{Shape: Ellipsoid{Radii: radii}, planes: make([]plane, 0, facets)}
	for range facets {
		towards := Unit(Polar(d.Roll(), 1, d.Between(-0.7, 1.6)))
		through := Vector{exact.Mul(towards[X], radii[X]), exact.Mul(towards[Y], radii[Y]), exact.Mul(towards[Z], radii[Z])}
		normal := Vector{towards[X] / radii[X], towards[Y] / radii[Y], towards[Z] / radii[Z]}
		lump.Cut(through.Scaled(d.Between(0.6, 0.85)), normal)
	}
	return lump
}

// Prism is a column that stands on the Y axis. Its radii are measured to the middles of its sides.
type Prism struct {
	Sides                   int
	Bottom, Top             float32
	BottomRadius, TopRadius float32
	// Unevenness is the share of the radius by which each side may lie further in.
	Unevenness float32
}

// Shape rolls for the sides of the prism, of which there must be at least five.
func (p Prism) Shape(d *chance.Dice) *Faceted {
	const toCorner = 1.25
	reach := exact.Mul(exact.Max(p.BottomRadius, p.TopRadius), toCorner)
	prism := &Faceted{Shape: Box{Lo: Vector{-reach, p.Bottom, -reach}, Hi: Vector{reach, p.Top, reach}}}
	taper := (p.BottomRadius - p.TopRadius) / (p.Top - p.Bottom)
	for side := range p.Sides {
		turns := (float32(side) + exact.Mul(d.Between(-1, 1), p.Unevenness)) / float32(p.Sides)
		kept := 1 - exact.Mul(d.Roll(), p.Unevenness)
		prism.Cut(Polar(turns, exact.Mul(p.BottomRadius, kept), p.Bottom), Polar(turns, 1, exact.Mul(taper, kept)))
	}
	return prism
}

// Within is the part of a shape that lies in a box.
type Within struct {
	Shape
	Box Box
}

// Distance implements Shape.
func (w Within) Distance(p Vector) float32 { return exact.Max(w.Shape.Distance(p), w.Box.Distance(p)) }

// Bounds implements Shape.
func (w Within) Bounds() Box {
	b := w.Shape.Bounds()
	for axis := range b.Lo {
		b.Lo[axis] = exact.Max(b.Lo[axis], w.Box.Lo[axis])
		b.Hi[axis] = exact.Min(b.Hi[axis], w.Box.Hi[axis])
	}
	return b
}

// Without is a shape with holes in it.
type Without struct {
	Shape
	Holes []Shape
}

// Distance implements Shape.
func (w Without) Distance(p Vector) float32 {
	distance := w.Shape.Distance(p)
	for _, hole := range w.Holes {
		distance = exact.Max(distance, -hole.Distance(p))
	}
	return distance
}

// Shell is the outer layer of a shape.
type Shell struct {
	Shape
	Thickness float32
}

// Distance implements Shape.
func (s Shell) Distance(p Vector) float32 {
	distance := s.Shape.Distance(p)
	return exact.Max(distance, -distance-s.Thickness)
}

// thicknessOf returns how thick a shape is, where it is thinnest as a whole.
func thicknessOf(shape Shape) float32 {
	if limb, isLimb := shape.(Limb); isLimb {
		return limb.FromRadius + limb.ToRadius
	}
	b := shape.Bounds()
	size := b.Hi.Sub(b.Lo)
	return exact.Min(size[X], exact.Min(size[Y], size[Z]))
}
