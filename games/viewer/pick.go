package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// entry returns how far along a ray it enters the box, or infinity if it misses.
func (b *box) entry(from, along mgl64.Vec3) float64 {
	enter, leave := 0.0, math.Inf(1)
	for a := range 3 {
		near := (b.lo[a] - from[a]) / along[a]
		far := (b.hi[a] - from[a]) / along[a]
		enter = max(enter, min(near, far))
		leave = min(leave, max(near, far))
	}
	if enter <= leave {
		return enter
	}
	return math.Inf(1)
}

// strike returns how far along a ray the model is, or infinity.
func (e *exhibit) strike(from, along mgl64.Vec3) float64 {
	nearest := math.Inf(1)
	for _, p := range e.parts {
		if whole := e.place(p.Key, p.Min, p.Max); whole.entry(from, along) < nearest {
			for _, b := range e.quads(p) {
				nearest = min(nearest, b.entry(from, along))
			}
		}
	}
	return nearest
}

// nearestPart returns the middle of the part that lies at the least angle from a ray.
func (e *exhibit) nearestPart(from, along mgl64.Vec3) (middle mgl64.Vec3) {
	best := math.Inf(-1)
	for _, p := range e.parts {
		b := e.place(p.Key, p.Min, p.Max)
		if closeness := b.middle().Sub(from).Normalize().Dot(along); closeness > best {
			best, middle = closeness, b.middle()
		}
	}
	return middle
}
