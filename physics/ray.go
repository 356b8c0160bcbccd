package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Hit is where a ray meets a block.
type Hit struct {
	Block world.Pos
	Face  world.Face
	Point mgl64.Vec3
}

// Cast follows a ray of unit direction for up to reach metres, to the first
// block that is neither air nor liquid. It misses a shape that it passes beside.
func Cast(w Blocks, from, direction mgl64.Vec3, reach float64) (Hit, bool) {
	at := BlockAt(from)
	var next, stride mgl64.Vec3 // the distance to the next wall on each axis, and between walls
	for a, start := range Corner(at) {
		stride[a] = 1 / math.Abs(direction[a])
		switch {
		case direction[a] > 0:
			next[a] = (start + 1 - from[a]) * stride[a]
		case direction[a] < 0:
			next[a] = (from[a] - start) * stride[a]
		default:
			next[a] = math.Inf(1)
		}
	}
	for travelled := 0.0; travelled <= reach; {
		if block, shape := w.Block(at); block.Solid || block.Class == world.Shaped {
			if distance, face, ok := BoxOf(at, shape).enter(from, direction); ok && distance <= reach {
				return Hit{at, face, from.Add(direction.Mul(distance))}, true
			}
		}
		axis := 0
		for a := range next {
			if next[a] < next[axis] {
				axis = a
			}
		}
		travelled = next[axis]
		next[axis] = next[axis] + stride[axis]
		at = at.Add(entered(axis, direction).Opposite().Normal())
	}
	return Hit{}, false
}

// entered returns the face through which a ray comes into a box across an axis.
func entered(axis int, direction mgl64.Vec3) world.Face {
	if direction[axis] > 0 {
		return world.Face(2*axis + 1)
	}
	return world.Face(2 * axis)
}

// enter returns where a ray comes into the box. One that starts inside does so at once.
func (b Box) enter(from, direction mgl64.Vec3) (distance float64, face world.Face, ok bool) {
	in, out := math.Inf(-1), math.Inf(1)
	for a, d := range direction {
		if d == 0 {
			if from[a] < b.Min[a] || from[a] > b.Max[a] {
				return 0, 0, false
			}
			continue
		}
		near, far := (b.Min[a]-from[a])/d, (b.Max[a]-from[a])/d
		if min(near, far) > in {
			in, face = min(near, far), entered(a, direction)
		}
		out = min(out, max(near, far))
	}
	return max(in, 0), face, in <= out && out > 0
}

// Meets returns how far along a ray of unit direction the box begins, if it lies on it.
func (b Box) Meets(from, direction mgl64.Vec3) (distance float64, ok bool) {
	distance, _, ok = b.enter(from, direction)
	return distance, ok
}
