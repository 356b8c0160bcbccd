package sim

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/matter"
)

const (
	// MaxPieces is the most rigid bodies. Past it, the lightest crumble.
	MaxPieces = 48
	// edgeOfSpace is how far from the planet a piece may get before it counts as lost.
	edgeOfSpace = 80 * UsualRadius
)

// leastPieceVoxels returns the size of the smallest piece. Anything less is debris.
func (s *Space) leastPieceVoxels() int {
	const cubesPerRadius, fewest = 21, 12
	edge := s.Globe.Radius / cubesPerRadius
	return max(int(edge*edge*edge), fewest)
}

// splitPieces lets whatever has lost its connection go its own way.
func (s *Space) splitPieces() {
	for _, p := range s.Pieces {
		// What is left of a piece that is merging sinks as one.
		if p.merger.host != nil || s.isLightTick() {
			p.updateMass()
			continue
		}
		crumbs := s.newCrumbler(p)
		brokenOff := p.Body.Split(s.leastPieceVoxels(), crumbs.collect)
		crumbs.flush()
		p.updateMass()
		for _, body := range brokenOff {
			s.launchFragment(p, p.newFragment(body))
		}
	}
}

// cullPieces sorts the pieces, and drops those that are empty, too far away or too many.
func (s *Space) cullPieces() {
	slices.SortStableFunc(s.Pieces, func(a, b *Piece) int { return cmp.Compare(b.Mass, a.Mass) })
	for rank, p := range s.Pieces {
		if p.Position.Sub(s.Pieces[0].Position).Len() > edgeOfSpace {
			s.losePool(p)
			s.LostMass += p.Mass
			s.momentum.noteLoss(p.Mass, p.Velocity)
			p.VoxelCount = 0
		} else if rank >= MaxPieces {
			crumbs := s.newCrumbler(p)
			p.Body.Shatter(crumbs.collect)
			crumbs.flush()
			p.VoxelCount = 0
		}
		if p.VoxelCount == 0 {
			s.losePool(p)
		}
	}
	s.Pieces = slices.DeleteFunc(s.Pieces, func(p *Piece) bool { return p.VoxelCount == 0 })
}

// launchFragment drives a new piece away from its parent, as the vapour in the cut between them would.
// A large fragment of the planet goes far enough to orbit; a small one may fall back.
func (s *Space) launchFragment(parent, fragment *Piece) {
	const largeMassShare, smallOrbitChance = 0.01, 0.5
	// A fragment with over relievingMassShare lets the pressure out of its parent's core.
	const relievingMassShare = 0.1
	const leastSpeed, speedMargin = 9, 1.08
	const tumbleRimSpeed, fastestTumble = 14, 1.2
	offset := fragment.Position.Sub(parent.Position)
	s.Pieces = append(s.Pieces, fragment)
	if parent.unrest.stage == bursting {
		s.launchPlate(parent, fragment)
		return
	}
	share := fragment.massShareWith(parent)
	fragment.awaitsOrbitBoost = parent == s.Pieces[0] && (share > largeMassShare || s.dice.Roll() < smallOrbitChance)

	peakDistance := offset.Len() + 0.2*parent.EffectiveRadius()
	if fragment.awaitsOrbitBoost {
		peakDistance = 1.15 * (parent.EffectiveRadius() + 1.3*fragment.EffectiveRadius())
	}
	well := s.wellOfPair(parent, fragment)
	climbEnergy := max(well.escapeEnergy(offset.Len())-well.escapeEnergy(peakDistance), 0)
	speed := max(speedMargin*math.Sqrt(2*climbEnergy), leastSpeed)
	fragment.kickAwayFrom(parent, unit(offset).Mul(speed))

	tumble := s.dice.Direction().Mul(min(tumbleRimSpeed/fragment.EffectiveRadius(), fastestTumble))
	fragment.Spin = fragment.Spin.Add(tumble)
	if share > relievingMassShare {
		parent.unrest = unrest{}
		parent.wounds = wounds{wholeVoxels: parent.wounds.wholeVoxels}
	}
	s.emit(Event{
		Kind:   PieceBrokeOff,
		At:     fragment.Position.Sub(offset.Mul(share)),
		Normal: unit(offset),
		Size:   fragment.EffectiveRadius(),
	})
}

// tearLump lifts an angular lump out of a piece, and sends it tumbling. It does nothing once pieces are many.
func (s *Space) tearLump(budget *massBudget, from *Piece, at mgl64.Vec3, radius float64, velocity mgl64.Vec3) {
	const sparePieces, orbitChance = 4, 0.45
	const slowestRimSpeed, fastestRimSpeed = 10, 32
	if len(s.Pieces) >= MaxPieces-sparePieces || 2*radius > from.EffectiveRadius() || s.IsFluid(from) {
		return
	}
	shape := s.rollLumpShape(from.ToGrid(at), radius)
	body := from.Body.EmptyCopy()
	taken := from.Body.Carve(shape.centre, radius/s.VoxelSize, func(v *matter.Voxel, _ float64) bool {
		if !shape.contains(v) || budget.spent() {
			return false
		}
		return body.Add(v)
	})
	if taken == 0 {
		return
	}
	lump := from.newFragment(body)
	lump.Velocity = lump.Velocity.Add(velocity)
	tumbleAxis := s.dice.Direction()
	lump.Spin = tumbleAxis.Mul(s.dice.Between(slowestRimSpeed, fastestRimSpeed) / radius)
	lump.awaitsOrbitBoost = s.dice.Roll() < orbitChance
	budget.remaining -= lump.Mass
	s.Pieces = append(s.Pieces, lump)
}

// lumpShape is a convex polyhedron in a body's grid.
type lumpShape struct {
	centre mgl64.Vec3
	// Each plane is its normal, divided by its distance from the centre.
	planes [9]mgl64.Vec3
}

func (s *Space) rollLumpShape(centreInGrid mgl64.Vec3, radius float64) lumpShape {
	shape := lumpShape{centre: centreInGrid}
	for i := range shape.planes {
		normal := s.dice.Direction()
		distance := radius * s.dice.Between(0.5, 0.8)
		shape.planes[i] = normal.Mul(s.VoxelSize / distance)
	}
	return shape
}

func (l *lumpShape) contains(v *matter.Voxel) bool {
	x := float64(v.X) - l.centre[0]
	y := float64(v.Y) - l.centre[1]
	z := float64(v.Z) - l.centre[2]
	for i := range l.planes {
		if plane := &l.planes[i]; x*plane[0]+y*plane[1]+z*plane[2] > 1 {
			return false
		}
	}
	return true
}
