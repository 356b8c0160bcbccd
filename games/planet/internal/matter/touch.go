package matter

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Ray returns how far along a direction of unit length the first voxel lies, if that is within reach.
// It steps over empty chunks and cells whole.
func (b *Body) Ray(from, direction mgl64.Vec3, reach float64) (distance float64, hit bool) {
	const nudge = 1e-4
	for ; distance <= reach; distance += nudge {
		p := from.Add(direction.Mul(distance))
		size := world.ChunkSize
		x, y, z := floor(p)
		if c := b.holder(x, y, z); c != nil {
			if b.solid(x, y, z) {
				return distance, true
			}
			size = 1
			if c.Cells[cellIndex(x&last, y&last, z&last)].Count == 0 {
				size = CellSize
			}
		}
		step := math.Inf(1)
		for a, at := range [3]int{x, y, z} {
			if corner := at &^ (size - 1); direction[a] > 0 {
				step = min(step, (float64(corner+size)-p[a])/direction[a])
			} else if direction[a] < 0 {
				step = min(step, (float64(corner)-p[a])/direction[a])
			}
		}
		distance += step
	}
	return 0, false
}

func (b *Body) fill(x, y, z int) float64 {
	if c := b.holder(x, y, z); c != nil {
		return float64(c.Cells[cellIndex(x&last, y&last, z&last)].Count)
	}
	return 0
}

// Outwards returns a vector that points out of the body near a point, or zero deep inside it.
func (b *Body) Outwards(p mgl64.Vec3) mgl64.Vec3 {
	const s = CellSize
	x, y, z := floor(p)
	return mgl64.Vec3{b.fill(x-s, y, z) - b.fill(x+s, y, z), b.fill(x, y-s, z) - b.fill(x, y+s, z), b.fill(x, y, z-s) - b.fill(x, y, z+s)}
}

// Probes appends about some number of points in voxels, spread over the body's surface.
func (b *Body) Probes(points []mgl64.Vec3, about int) []mgl64.Vec3 {
	k := b.Bulk()
	const spiral = 2.399963 // the golden angle
	for i := range about {
		y := 1 - (2*float64(i)+1)/float64(about)
		sin, cos := math.Sincos(spiral * float64(i))
		out := mgl64.Vec3{cos * math.Sqrt(1-y*y), y, sin * math.Sqrt(1-y*y)}
		from := k.Centre.Add(out.Mul(k.Reach))
		if d, hit := b.Ray(from, out.Mul(-1), 2*k.Reach); hit {
			points = append(points, from.Sub(out.Mul(d)))
		}
	}
	return points
}
