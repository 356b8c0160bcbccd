package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
	"voxelcade/world"
)

// tiny keeps a length that is divided by above 0.
const tiny = 1e-9

func raised(p mgl64.Vec3, height float64) mgl64.Vec3 { return mgl64.Vec3{p[0], p[1] + height, p[2]} }

func horizontalLength(v mgl64.Vec3) float64 { return math.Sqrt(v[0]*v[0] + v[2]*v[2]) }

// horizontalDirection returns a unit vector, or zero for a vector that is upright.
func horizontalDirection(v mgl64.Vec3) mgl64.Vec3 {
	length := max(horizontalLength(v), tiny)
	return mgl64.Vec3{v[0] / length, 0, v[2] / length}
}

// directionOf returns the horizontal unit vector of a yaw.
func directionOf(yaw float64) mgl64.Vec3 {
	sin, cos := math.Sincos(yaw)
	return mgl64.Vec3{sin, 0, -cos}
}

func yawOf(direction mgl64.Vec3) float64 { return math.Atan2(direction[0], -direction[2]) }

// pointAtYaw returns the point some metres from another, on the same level.
func pointAtYaw(from mgl64.Vec3, yaw, metres float64) mgl64.Vec3 {
	return from.Add(directionOf(yaw).Mul(metres))
}

// uprightBox returns a box that stands on a point.
func uprightBox(feet mgl64.Vec3, radius, height float64) physics.Box {
	return physics.Box{
		Min: mgl64.Vec3{feet[0] - radius, feet[1], feet[2] - radius},
		Max: mgl64.Vec3{feet[0] + radius, feet[1] + height, feet[2] + radius},
	}
}

func boxCentre(box physics.Box) mgl64.Vec3 { return box.Min.Add(box.Max).Mul(0.5) }

func boxFeet(box physics.Box) mgl64.Vec3 { return raised(boxCentre(box), (box.Min[1]-box.Max[1])/2) }

func chunkOf(p mgl64.Vec3) world.Key { return physics.BlockAt(p).Key(0) }

func abs(n int64) int64 { return max(n, -n) }

// solidsOnly is a world in which only what stops a body stops a ray.
type solidsOnly struct{ physics.Blocks }

var emptyBlock world.Block

func (s solidsOnly) Block(p world.Pos) (*world.Block, world.Shape) {
	if block, shape := s.Blocks.Block(p); block.Solid {
		return block, shape
	}
	return &emptyBlock, world.Cube
}

// firstBlock returns the first one on a line.
func firstBlock(blocks physics.Blocks, from, to mgl64.Vec3) (physics.Hit, bool) {
	line := to.Sub(from)
	length := max(line.Len(), tiny)
	return physics.Cast(blocks, from, line.Mul(1/length), length)
}

// IsClear reports whether no solid block lies between two points.
func IsClear(blocks physics.Blocks, from, to mgl64.Vec3) bool {
	_, blocked := firstBlock(solidsOnly{blocks}, from, to)
	return !blocked
}

func blockCentre(p world.Pos) mgl64.Vec3 { return raised(physics.FloorOf(p), 0.5) }
