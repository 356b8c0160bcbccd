package relief

import (
	"math"

	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/internal/geometry"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// run is some points of a batch that follow each other, and lie close together in one brick.
// Points that are far apart are quicker one by one, since a run looks at every river between its points.
type run struct {
	points field.Batch
	// first is the index of its first point in the batch.
	first int
	cell  geometry.Cell
	// local holds the points as the continent measures them, and bounds holds them all.
	local  [field.MaxBatch]continent.Point
	bounds continent.Rectangle
}

// next moves on to the next run of a batch, and reports whether there is one. The zero run lies before the first.
func (r *run) next(batch *field.Batch) bool {
	r.first += r.points.Count
	if r.first == batch.Count {
		return false
	}
	r.points.VoxelSize = batch.VoxelSize
	r.points.Count = 0
	r.gather(batch)
	return true
}

// gather takes the points of the run from a batch, and finds their brick and their bounds.
func (r *run) gather(batch *field.Batch) {
	x, z := batch.At(r.first)
	r.cell = continent.CellAt(int64(math.Floor(x)), int64(math.Floor(z)))
	brick := continent.AreaOf(r.cell)
	west, north := float64(brick.West), float64(brick.North)
	r.bounds = continent.Around(continent.Point{X: float32(x - west), Z: float32(z - north)})
	near := r.bounds.Grown(200 + exact.Mul(float32(batch.VoxelSize), 20))
	for count := 0; r.first+count < batch.Count; count++ {
		x, z = batch.At(r.first + count)
		p := continent.Point{X: float32(x - west), Z: float32(z - north)}
		isInBrick := p.X >= 0 && p.X < continent.Width && p.Z >= 0 && p.Z < continent.Width
		if count > 0 && (!isInBrick || !near.Overlaps(continent.Around(p))) {
			break
		}
		r.points.Add(x, z)
		r.local[count] = p
		r.bounds = r.bounds.Union(continent.Around(p))
	}
}

// isEroded reports whether the run is of a level that is fine enough to show a continent's valleys.
func (r *run) isEroded() bool { return r.points.VoxelSize <= coarsestErodedVoxel }
