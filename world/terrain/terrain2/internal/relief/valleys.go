package relief

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// cutValleys lowers the ground towards each river, keeping a share of its unevenness. The lowest result counts.
func (b *outlineBatch) cutValleys(c *continent.Continent) {
	var uncut field.Values
	for i := range b.land {
		uncut[i] = b.land[i].Height
		b.land[i].upland = 1
	}
	// From afar, half as many pieces will do.
	const coarseVoxel = 16
	stride := valleyStride
	if b.points.VoxelSize >= coarseVoxel {
		stride *= 2
	}
	c.VisitReaches(b.bounds, func(r *continent.Reach) {
		for first := 0; first < continent.Segments; first += stride {
			if s, isNear := segmentOf(r, first, stride, b.bounds, r.Floodplain+r.ValleySide); isNear {
				b.cutValley(&s, r, &uncut)
			}
		}
	})
}

func (b *outlineBatch) cutValley(s *segment, r *continent.Reach, uncut *field.Values) {
	// The floor lies this far above the water, and keeps this share of the ground's unevenness.
	const floorHeight, floorShare = 1.1, 0.03
	limit := s.widest + r.Floodplain + r.ValleySide
	perMetre := 1 / r.ValleySide
	// A valley with no floodplain is a V, and one with a wide one has sides that begin gently.
	gentleness := exact.Min(exact.Mul(r.Floodplain, 0.1), 1)
	for i := range b.land {
		along, aside, beyond := s.locate(b.local[i])
		beyond = exact.Min(beyond, exact.Mul(beyond, endStretch))
		squared := exact.SumOfSquares(aside, beyond)
		if squared >= limit*limit {
			continue
		}
		fromFloor := exact.Sqrt(squared) - exact.Mul(s.halfWidthAt(along), b.land[i].widthShare()) - r.Floodplain
		t := exact.Mul(exact.Max(fromFloor, 0), perMetre)
		if t >= 1 {
			continue
		}
		side := exact.Mul(t, exact.Lerp(1+exact.Mul(t, 1-t), exact.Mul(t, 3-exact.Mul(2, t)), gentleness))
		cut := exact.Lerp(s.levelAt(along)+floorHeight, uncut[i], exact.Lerp(floorShare, 1, side))
		b.land[i].Height = exact.Min(b.land[i].Height, cut)
		wall := exact.Mul(exact.Mul(uncut[i]-s.levelAt(along), perMetre), exact.Min(exact.Mul(t*(1-t), 8), 1.2))
		b.land[i].steepness = exact.Max(b.land[i].steepness, wall)
		b.land[i].upland = exact.Min(b.land[i].upland, side)
	}
}
