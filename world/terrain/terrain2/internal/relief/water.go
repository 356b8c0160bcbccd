package relief

import (
	"math"

	"voxelcade/world/terrain/internal/exact"
	"voxelcade/world/terrain/internal/field"
	"voxelcade/world/terrain/terrain2/internal/continent"
)

// noBank is the bank of a point that no water lies beside.
const noBank = -math.MaxFloat32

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
	isNearWater := false
	stride := 1
	for stride < valleyStride && float32(stride*stride)*4 < b.voxelSize {
		stride *= 2
	}
	margin := continent.BankWidth + b.voxelSize
	c.VisitReaches(b.bounds, func(r *continent.Reach) {
		if 2*r.Widest < leastWidthShown*b.voxelSize || !r.Bounds.Grown(margin+continent.BankWidth).Overlaps(b.bounds) {
			return
		}
		for first := 0; first < continent.Segments; first += stride {
			s, isNear := segmentOf(r, first, stride, b.bounds, margin)
			if !isNear {
				continue
			}
			if !isNearWater {
				b.clearChannels(&channels)
				isNearWater = true
			}
			b.cutChannel(&s, &channels)
		}
	})
	if !isNearWater {
		return
	}
	for i := range b.land {
		channels[i].apply(&b.land[i])
	}
}

func (b *batch) clearChannels(channels *[field.MaxBatch]channel) {
	for i := range b.land {
		channels[i] = channel{water: math.MaxFloat32, bed: math.MaxFloat32, ceiling: b.land[i].Height}
	}
}

func (b *batch) cutChannel(s *segment, channels *[field.MaxBatch]channel) {
	// The edge of the water can come nearer by up to this much from one block to the next.
	raggedness := exact.Min(exact.Mul(s.widest, 0.1), 6)
	step := 1.7 + exact.Mul(s.widest, 0.022) + exact.Abs(s.widening) + exact.Mul(raggedness, 0.4)
	limit := s.widest + continent.BankWidth + b.voxelSize
	// A swimmer can climb out on to a strip of low ground this wide.
	const landing, highestEvenBank = 1.5, 3
	leastHalfWidth := exact.Max(exact.Mul(b.voxelSize, 0.55), 0.9)
	for i := range b.land {
		along, aside, beyond := s.locate(b.local[i])
		squared := exact.SumOfSquares(aside, beyond)
		if squared >= limit*limit {
			continue
		}
		p := &b.land[i]
		halfWidth := exact.Mul(s.halfWidthAt(along), b.outlines[i].widthShare())
		halfWidth = exact.Max(halfWidth-exact.Mul(exact.Max(p.Mottle, 0), raggedness), leastHalfWidth)
		distance := exact.Sqrt(squared)
		fromEdge := distance - halfWidth
		if fromEdge >= continent.BankWidth {
			continue
		}
		ch := &channels[i]
		level := s.levelAt(along)
		if fromEdge < p.FromWater || fromEdge == p.FromWater && level < p.Shore {
			p.FromWater = fromEdge
			p.Shore = level
		}
		if fromEdge < step {
			downstream := float32(exact.Floor(s.levelAt(along + 1.5)))
			ch.bed = exact.Min(ch.bed, downstream-s.depthAt(-fromEdge, halfWidth, p.Mottle))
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
		// A high bank is rock, and as uneven as any other.
		var uneven float32 = 1
		if exact.Abs(p.Height-level) > highestEvenBank {
			rocky := exact.Smoothstep(highestEvenBank, 3*highestEvenBank, exact.Abs(p.Height-level))
			uneven += exact.Mul(exact.Abs(b.crack(i)+exact.Mul(p.Mottle, 0.6)), rocky*1.3)
		}
		side := exact.Smoothstep(0, continent.BankWidth*0.85, exact.Mul(fromCut-landing, uneven))
		ch.ceiling = exact.Min(ch.ceiling, exact.Lerp(level+exact.Min(exact.Mul(fromCut, 0.25), 1), p.Height, side))
		held := float32(exact.Floor(s.levelAt(along - 1.5)))
		switch {
		case held < 1:
			// The sea needs no bank.
		case fromEdge < step:
			p.bank = exact.Max(p.bank, held)
		default:
			held += exact.Mul(s.gradient, exact.Max(beyond, 0))
			fallenAway := exact.Smoothstep(step, continent.BankWidth, exact.Mul(fromFill, uneven))
			p.bank = exact.Max(p.bank, exact.Lerp(held, exact.Min(p.Height, held), fallenAway))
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
		return
	}
	p.Water = float32(exact.Floor(ch.water))
	switch {
	case p.Water == 0 && p.Height < -0.5:
		p.Waterway = Sea
		ch.bed = exact.Min(ch.bed, p.Height)
	case ch.still:
		p.Waterway = Lake
	default:
		p.Waterway = River
	}
	p.Height = exact.Min(ch.bed, p.Water-1)
	p.Ice = 0
}
