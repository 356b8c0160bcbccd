package viewer

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// ray is a half line. Distances along it are in multiples of its direction, which need not be of length 1.
type ray struct{ origin, direction mgl64.Vec3 }

func (r ray) at(distance float64) mgl64.Vec3 { return r.origin.Add(r.direction.Mul(distance)) }

// distanceToBox returns where the ray enters a box, or infinity if it misses.
func (r ray) distanceToBox(b box) float64 {
	enter := 0.0
	leave := math.Inf(1)
	for axis := range 3 {
		toLo := (b.lo[axis] - r.origin[axis]) / r.direction[axis]
		toHi := (b.hi[axis] - r.origin[axis]) / r.direction[axis]
		enter = max(enter, min(toLo, toHi))
		leave = min(leave, max(toLo, toHi))
	}
	if enter <= leave {
		return enter
	}
	return math.Inf(1)
}

// hitDistance returns where a ray first meets the model, or infinity if it misses.
func (m *meshedModel) hitDistance(r ray) float64 {
	nearest := math.Inf(1)
	for _, part := range m.parts {
		if r.distanceToBox(m.partBounds(part)) >= nearest {
			continue
		}
		for _, bounds := range m.quads(part) {
			nearest = min(nearest, r.distanceToBox(bounds))
		}
	}
	return nearest
}

// partNearestToRay returns the middle of the part that lies at the least angle from a ray.
func (m *meshedModel) partNearestToRay(r ray) mgl64.Vec3 {
	var nearest mgl64.Vec3
	bestAlignment := math.Inf(-1)
	for _, part := range m.parts {
		middle := m.partBounds(part).middle()
		alignment := middle.Sub(r.origin).Normalize().Dot(r.direction)
		if alignment > bestAlignment {
			bestAlignment = alignment
			nearest = middle
		}
	}
	return nearest
}
