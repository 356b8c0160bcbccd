package matter

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// GoldenAngle spreads any number of points evenly round a circle. It is in radians.
const GoldenAngle = 2.399963

// Raycast returns how far along a direction of unit length the first voxel lies, if that is within reach.
// It steps over empty chunks and cells whole.
func (b *Body) Raycast(from, direction mgl64.Vec3, reach float64) (distance float64, hit bool) {
	// The nudge carries the ray past the wall of the box that it has just crossed.
	const nudge = 1e-4
	for distance <= reach {
		point := from.Add(direction.Mul(distance))
		x, y, z := voxelHolding(point)
		size := b.emptyCubeSize(x, y, z)
		if size == 0 {
			return distance, true
		}
		toWall := math.Inf(1)
		for axis, coordinate := range [3]int{x, y, z} {
			corner := coordinate &^ (size - 1)
			if direction[axis] > 0 {
				toWall = min(toWall, (float64(corner+size)-point[axis])/direction[axis])
			} else if direction[axis] < 0 {
				toWall = min(toWall, (float64(corner)-point[axis])/direction[axis])
			}
		}
		distance += toWall
		distance += nudge
	}
	return 0, false
}

// emptyCubeSize returns the width of the empty chunk, cell or voxel that holds a place, or 0 if the place is solid.
func (b *Body) emptyCubeSize(x, y, z int) int {
	c := b.chunkHolding(x, y, z)
	if c == nil {
		return world.ChunkSize
	}
	x &= chunkMask
	y &= chunkMask
	z &= chunkMask
	switch {
	case c.solid[y][z]>>x&1 != 0:
		return 0
	case c.Cells[cellIndex(x, y, z)].VoxelCount == 0:
		return CellSize
	default:
		return 1
	}
}

// voxelsInCell returns how full the cell of a place is.
func (b *Body) voxelsInCell(x, y, z int) float64 {
	c := b.chunkHolding(x, y, z)
	if c == nil {
		return 0
	}
	return float64(c.Cells[cellIndex(x&chunkMask, y&chunkMask, z&chunkMask)].VoxelCount)
}

// OutwardGradient points out of the body near a point, and is zero deep inside it.
// Each component is a difference of voxels between the cells on either side.
func (b *Body) OutwardGradient(point mgl64.Vec3) mgl64.Vec3 {
	x, y, z := voxelHolding(point)
	return mgl64.Vec3{
		b.voxelsInCell(x-CellSize, y, z) - b.voxelsInCell(x+CellSize, y, z),
		b.voxelsInCell(x, y-CellSize, z) - b.voxelsInCell(x, y+CellSize, z),
		b.voxelsInCell(x, y, z-CellSize) - b.voxelsInCell(x, y, z+CellSize),
	}
}

// AppendSurfacePoints casts some rays at the centre of mass from all round, and appends where they meet the body.
func (b *Body) AppendSurfacePoints(points []mgl64.Vec3, rays int) []mgl64.Vec3 {
	// A spiral that turns by the golden angle covers a sphere evenly.
	mass := b.MassProperties()
	for i := range rays {
		y := 1 - (2*float64(i)+1)/float64(rays)
		ringRadius := math.Sqrt(1 - y*y)
		sin, cos := math.Sincos(GoldenAngle * float64(i))
		outward := mgl64.Vec3{cos * ringRadius, y, sin * ringRadius}
		from := mass.CentreOfMass.Add(outward.Mul(mass.FurthestDistance))
		if distance, hit := b.Raycast(from, outward.Mul(-1), 2*mass.FurthestDistance); hit {
			points = append(points, from.Sub(outward.Mul(distance)))
		}
	}
	return points
}
