package relief

import (
	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

const (
	// endStretch shortens a valley above the start of a segment, and a bank below its end, so that a fall has a cliff.
	endStretch = 4
	// valleyStride is how many segments of a river one straight piece of its valley spans. Meanders wander within it.
	valleyStride = 4
)

// segment is a straight piece of a river.
type segment struct {
	start, direction continent.Point
	length           float32
	// These are at its start, and each is followed by its change for a metre along it.
	level, gradient     float32
	halfWidth, widening float32
	// These two are for the whole of it.
	lowest, widest   float32
	still, underFall bool
}

// segmentOf returns the piece of a reach that spans some of its stations, if it lies within a margin of a rectangle.
func segmentOf(r *continent.Reach, first, count int, near continent.Rectangle, margin float32) (segment, bool) {
	from, to := &r.Stations[first], &r.Stations[first+count]
	level, halfWidth := r.SegmentStart(first)
	widest := exact.Max(halfWidth, to.HalfWidth)
	if !continent.Around(from.Point).Union(continent.Around(to.Point)).Grown(widest + margin).Overlaps(near) {
		return segment{}, false
	}
	chord := to.Sub(from.Point)
	length := exact.Max(chord.Length(), 1e-3)
	s := segment{
		start:     from.Point,
		direction: chord.Unit(),
		length:    length,
		level:     level,
		gradient:  (to.Level - level) / length,
		halfWidth: halfWidth,
		widening:  (to.HalfWidth - halfWidth) / length,
		lowest:    to.Level,
		widest:    widest,
		still:     from.Still && to.Still,
		underFall: from.Falls,
	}
	// The rectangles overlap far more often than the segment comes near.
	half := near.Max.Sub(near.Min)
	half = continent.Point{X: exact.Mul(half.X, 0.5), Z: exact.Mul(half.Z, 0.5)}
	_, aside, beyond := s.locate(near.Max.Sub(half))
	limit := widest + margin + half.Length() + 1
	return s, exact.SumOfSquares(aside, beyond) < limit*limit
}

// locate returns how far along the segment the nearest point to another lies, and how far that other lies
// aside from the segment's line, and beyond its ends. It is negative before the start.
func (s *segment) locate(p continent.Point) (along, aside, beyond float32) {
	fromStart := p.Sub(s.start)
	onLine := fromStart.Dot(s.direction)
	along = exact.Min(exact.Max(onLine, 0), s.length)
	return along, fromStart.Dot(s.direction.Across()), onLine - along
}

func (s *segment) levelAt(along float32) float32 {
	return exact.Max(s.level+exact.Mul(s.gradient, exact.Max(along, 0)), s.lowest)
}

func (s *segment) halfWidthAt(along float32) float32 {
	return s.halfWidth + exact.Mul(s.widening, along)
}
