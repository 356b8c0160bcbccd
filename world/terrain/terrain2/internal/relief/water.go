package relief

import (
	"math"

	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

const (
	// noBank is the bank of a point that no water lies beside.
	noBank = -math.MaxFloat32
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
	return segment{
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
	}, true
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

// widthShare returns how much of its half width the water has at a point, which makes shores uneven.
func (b *batch) widthShare(i int) float32 {
	return 0.74 + exact.Mul(exact.Max(exact.Min(b.shores[i], 1), -1), 0.26)
}

// cutValleys lowers the ground towards each river, keeping a share of its unevenness. The lowest result counts.
func (b *batch) cutValleys(c *continent.Continent) {
	var uncut field.Values
	for i := range b.land {
		uncut[i] = b.land[i].Height
		b.upland[i] = 1
	}
	c.VisitReaches(b.bounds, func(r *continent.Reach) {
		for first := 0; first < continent.Segments; first += valleyStride {
			if s, isNear := segmentOf(r, first, valleyStride, b.bounds, r.Floodplain+r.ValleySide); isNear {
				b.cutValley(&s, r, &uncut)
			}
		}
	})
}

func (b *batch) cutValley(s *segment, r *continent.Reach, uncut *field.Values) {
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
		fromFloor := exact.Sqrt(squared) - exact.Mul(s.halfWidthAt(along), b.widthShare(i)) - r.Floodplain
		t := exact.Mul(exact.Max(fromFloor, 0), perMetre)
		if t >= 1 {
			continue
		}
		side := exact.Mul(t, exact.Lerp(2-t, exact.Mul(t, 3-exact.Mul(2, t)), gentleness))
		cut := exact.Lerp(s.levelAt(along)+floorHeight, uncut[i], exact.Lerp(floorShare, 1, side))
		b.land[i].Height = exact.Min(b.land[i].Height, cut)
		b.upland[i] = exact.Min(b.upland[i], side)
	}
}

// channel is what the segments near one point ask of it.
type channel struct {
	// water is the lowest level of those that cover it, and bed the lowest bed of those that cover or all but cover it.
	water, bed float32
	// ceiling is the highest that the ground may stand, if it is dry.
	ceiling float32
	still   bool
}

// cutChannels floods the points that a river or a lake covers, and gives the others their banks.
//
// No water can leak, since any dry point near a segment is at least as high as it. Where two levels meet, the lower
// has the point, and the higher's last points share its bed. So a fall is a sheet of water that stands in its pool.
func (b *batch) cutChannels(c *continent.Continent) {
	// Water shows at a level if it is at least this share of a voxel wide.
	const leastWidthShown = 0.2
	var channels [field.MaxBatch]channel
	for i := range b.land {
		channels[i] = channel{water: math.MaxFloat32, bed: math.MaxFloat32, ceiling: b.land[i].Height}
	}
	stride := 1
	for stride < valleyStride && float32(stride)*16 < b.voxelSize {
		stride *= 2
	}
	margin := continent.BankWidth + b.voxelSize
	c.VisitReaches(b.bounds, func(r *continent.Reach) {
		if 2*r.Widest < leastWidthShown*b.voxelSize || !r.Bounds.Grown(margin+continent.BankWidth).Overlaps(b.bounds) {
			return
		}
		for first := 0; first < continent.Segments; first += stride {
			if s, isNear := segmentOf(r, first, stride, b.bounds, margin); isNear {
				b.cutChannel(&s, &channels)
			}
		}
	})
	for i := range b.land {
		channels[i].apply(&b.land[i])
	}
}

func (b *batch) cutChannel(s *segment, channels *[field.MaxBatch]channel) {
	// The edge of the water can come nearer by up to this much from one block to the next.
	step := 1.7 + exact.Mul(s.widest, 0.022) + exact.Abs(s.widening)
	limit := s.widest + continent.BankWidth + b.voxelSize
	leastHalfWidth := exact.Max(exact.Mul(b.voxelSize, 0.55), 0.9)
	for i := range b.land {
		along, aside, beyond := s.locate(b.local[i])
		squared := exact.SumOfSquares(aside, beyond)
		if squared >= limit*limit {
			continue
		}
		halfWidth := exact.Max(exact.Mul(s.halfWidthAt(along), b.widthShare(i)), leastHalfWidth)
		distance := exact.Sqrt(squared)
		fromEdge := distance - halfWidth
		if fromEdge >= continent.BankWidth {
			continue
		}
		p := &b.land[i]
		ch := &channels[i]
		level := s.levelAt(along)
		if fromEdge < p.FromWater || fromEdge == p.FromWater && level < p.Shore {
			p.FromWater = fromEdge
			p.Shore = level
		}
		if fromEdge < step {
			downstream := float32(exact.Floor(s.levelAt(along + 1.5)))
			ch.bed = exact.Min(ch.bed, downstream-s.depthAt(-fromEdge, halfWidth, b.mottle[i]))
		}
		if fromEdge < 0 {
			ch.water = exact.Min(ch.water, level)
			ch.still = ch.still || s.still
			continue
		}

		// The bank is cut back less above the segment's start, and built up less below its end.
		stretched := exact.Sqrt(exact.SumOfSquares(aside, exact.Mul(beyond, endStretch))) - halfWidth
		fromCut, fromFill := fromEdge, stretched
		if beyond < 0 {
			fromCut, fromFill = stretched, fromEdge
		}
		side := exact.Smoothstep(-2, continent.BankWidth*0.6, fromCut)
		ch.ceiling = exact.Min(ch.ceiling, exact.Lerp(level+exact.Min(exact.Mul(fromCut, 0.25), 1), p.Height, side))
		held := float32(exact.Floor(s.levelAt(along - 1.5)))
		switch {
		case held < 1:
			// The sea needs no bank.
		case fromEdge < step:
			p.bank = exact.Max(p.bank, held)
		default:
			p.bank = exact.Max(p.bank, exact.Lerp(held, exact.Min(p.Height, held), exact.Smoothstep(step, continent.BankWidth, fromFill)))
		}
	}
}

// depthAt returns how deep the segment's water is, at some distance inside its edge.
func (s *segment) depthAt(inside, halfWidth, mottle float32) float32 {
	const deepest, poolDepth = 22, 2
	inside = exact.Max(inside, 0)
	middleDepth := exact.Min(1.6+exact.Mul(halfWidth, 0.2), deepest)
	shelving := exact.Lerp(0.7, 0.22, exact.Min(exact.Mul(halfWidth, 0.025), 1))
	depth := exact.Mul(exact.Min(exact.Mul(inside, shelving), middleDepth-1), 1+exact.Mul(mottle, 0.2))
	if s.underFall {
		depth += exact.Min(inside, poolDepth)
	}
	return 1 + depth
}

func (ch *channel) apply(p *Point) {
	p.Shore = float32(exact.Floor(p.Shore))
	if ch.water == math.MaxFloat32 {
		p.Height = exact.Max(ch.ceiling, p.bank)
		p.floodFromSea()
		return
	}
	p.Water = float32(exact.Floor(ch.water))
	switch {
	case p.Water == 0 && p.Height < ch.bed:
		p.Waterway = Sea
		return
	case ch.still:
		p.Waterway = Lake
	default:
		p.Waterway = River
	}
	p.Height = exact.Min(ch.bed, p.Water-1)
	p.Ice = 0
}
