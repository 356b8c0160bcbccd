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
func Cast(blocks Blocks, from, direction mgl64.Vec3, reach float64) (Hit, bool) {
	for walk := newGridWalk(from, direction); walk.travelled <= reach; walk.step() {
		block, shape := blocks.Block(walk.cell)
		if !block.Solid && block.Class != world.Shaped {
			continue
		}
		distance, face, ok := BoxOf(walk.cell, shape).intersect(from, direction)
		if ok && distance <= reach {
			return Hit{Block: walk.cell, Face: face, Point: from.Add(direction.Mul(distance))}, true
		}
	}
	return Hit{}, false
}

// gridWalk visits the cells that a ray passes through, in order. All its distances are in metres along the ray.
type gridWalk struct {
	direction mgl64.Vec3
	cell      world.Pos
	travelled float64
	// For each axis, these are the distance from the ray's start to the next wall of a cell, and that between two walls.
	nextWall, wallSpacing mgl64.Vec3
}

func newGridWalk(from, direction mgl64.Vec3) gridWalk {
	walk := gridWalk{direction: direction, cell: BlockAt(from)}
	for axis, corner := range Corner(walk.cell) {
		spacing := 1 / math.Abs(direction[axis])
		walk.wallSpacing[axis] = spacing
		switch {
		case direction[axis] > 0:
			walk.nextWall[axis] = (corner + 1 - from[axis]) * spacing
		case direction[axis] < 0:
			walk.nextWall[axis] = (from[axis] - corner) * spacing
		default:
			walk.nextWall[axis] = math.Inf(1)
		}
	}
	return walk
}

// step crosses the nearest wall.
func (w *gridWalk) step() {
	nearest := axisX
	for axis, distance := range w.nextWall {
		if distance < w.nextWall[nearest] {
			nearest = axis
		}
	}
	w.travelled = w.nextWall[nearest]
	w.nextWall[nearest] += w.wallSpacing[nearest]
	exit := entryFace(nearest, w.direction).Opposite()
	w.cell = w.cell.Add(exit.Normal())
}

// entryFace returns the face through which a ray comes into a box across an axis.
func entryFace(axis int, direction mgl64.Vec3) world.Face {
	positive := world.Face(2 * axis)
	if direction[axis] > 0 {
		return positive.Opposite()
	}
	return positive
}

// intersect returns where a ray comes into the box, by the slab method. One that starts inside does so at once.
func (b Box) intersect(from, direction mgl64.Vec3) (distance float64, face world.Face, ok bool) {
	entry := math.Inf(-1)
	exit := math.Inf(1)
	for axis, rate := range direction {
		if rate == 0 {
			if from[axis] < b.Min[axis] || from[axis] > b.Max[axis] {
				return 0, 0, false
			}
			continue
		}
		toMin := (b.Min[axis] - from[axis]) / rate
		toMax := (b.Max[axis] - from[axis]) / rate
		if near := min(toMin, toMax); near > entry {
			entry = near
			face = entryFace(axis, direction)
		}
		exit = min(exit, max(toMin, toMax))
	}
	return max(entry, 0), face, entry <= exit && exit > 0
}

// Meets returns how far along a ray of unit direction the box begins, if it lies on it.
func (b Box) Meets(from, direction mgl64.Vec3) (distance float64, ok bool) {
	distance, _, ok = b.intersect(from, direction)
	return distance, ok
}
