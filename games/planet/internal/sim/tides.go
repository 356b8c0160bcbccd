package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/planet/internal/matter"
)

// tidalStress compares the tide of a well at some distance with the gravity of a heap of rubble of a density.
// Above 1 the heap overflows its Hill sphere, and a stone on its surface is lifted off.
func (s *Space) tidalStress(gm, distanceSquared, density float64) float64 {
	// Both are accelerations at the surface of a heap that is one voxel in radius.
	tide := 3 * gm * s.VoxelSize / (distanceSquared * math.Sqrt(distanceSquared))
	ownGravity := s.gravitationalParameter(1) * rubblePacking * density * sphereVolume(1) / (s.VoxelSize * s.VoxelSize)
	return tide / ownGravity
}

// tide is the strongest that a piece feels.
type tide struct {
	stress float64
	// The source is what raises it, and moves at sourceVelocity.
	source, sourceVelocity mgl64.Vec3
}

// tideOn returns the strongest tide on a piece, from the black hole or from one of the heaviest pieces that is much heavier.
func (s *Space) tideOn(p *Piece) tide {
	const mostSources, leastMassRatio = 4, 4
	density := float64(p.Mass) / float64(p.VoxelCount+p.pool.VoxelCount())
	var strongest tide
	consider := func(well gravityWell, velocity mgl64.Vec3) {
		offset := well.centre.Sub(p.Position)
		stress := s.tidalStress(well.gm, max(offset.LenSqr(), well.radius*well.radius), density)
		if stress > strongest.stress {
			strongest = tide{stress: stress, source: well.centre, sourceVelocity: velocity}
		}
	}
	for _, source := range s.Pieces[:min(len(s.Pieces), mostSources)] {
		if source.Mass > leastMassRatio*p.Mass {
			consider(s.wellOf(source), source.Velocity)
		}
	}
	if s.BlackHole.Active() {
		consider(s.BlackHole.well, mgl64.Vec3{})
	}
	return strongest
}

// tearByTides makes the pieces that are within a Roche limit shed rubble from their near and far ends.
// It notes which of the others can gather debris.
func (s *Space) tearByTides() {
	const mostBites, sharePerSecond, mostStress = 2, 0.12, 3
	// A rock with less than this radius is held together by its strength as well, and sheds more slowly.
	const rockRadii, rockShare, rockGraceTicks = 0.11, 0.3, 6 * games.TickRate
	bites := 0
	for i := range s.Pieces {
		rank := (i + s.Ticks) % len(s.Pieces)
		p := s.Pieces[rank]
		p.gathers = false
		p.isTorn = false
		p.mostVoxels = max(p.mostVoxels, p.VoxelCount)
		if rank == 0 || p.VoxelCount == 0 || p.merger.host != nil || p.noCollisionTicks > 0 {
			continue
		}
		felt := s.tideOn(p)
		if felt.stress <= 1 {
			p.gathers = !p.awaitsOrbitBoost && p.Mass*greatMassRatio < s.Pieces[0].Mass
			continue
		}
		share := sharePerSecond * min(felt.stress-0.6, mostStress) * dt
		if float64(p.mostVoxels) < sphereVolume(rockRadii*s.Globe.Radius) {
			if p.ageTicks < rockGraceTicks {
				continue
			}
			share *= rockShare
		}
		p.isTorn = true
		p.voxelsToShed = min(p.voxelsToShed+share*float64(p.VoxelCount+p.mostVoxels)/2, float64(p.VoxelCount))
		if p.voxelsToShed > 0 && bites < mostBites {
			bites++
			s.shed(p, &felt)
		}
	}
}

// greatMassRatio is how many times lighter than the planet a body must be to be its moon, rather than its twin.
const greatMassRatio = 4

// shed takes one bite out of an end of a piece. The rubble drifts off, and each grain's own orbit draws it out into a stream.
func (s *Space) shed(p *Piece, felt *tide) {
	const biteRadii, leastBiteVoxels, largestBiteRadii, mostFaster = 0.24, 2, 0.075, 0.2
	const driftSpeed, scatterSpeed, capShare, leastGrainVolume = 4, 4, 0.35, 30
	axis := unit(felt.source.Sub(p.Position))
	if s.dice.Roll() < 0.5 {
		axis = axis.Mul(-1)
	}
	tip, found := s.findEnd(p, axis)
	if !found {
		return
	}
	radius := max(min(biteRadii*p.RoundRadius(), largestBiteRadii*s.Radius()), leastBiteVoxels*s.VoxelSize)
	voxelVolume := s.VoxelSize * s.VoxelSize * s.VoxelSize
	rubble := excavator{
		space:     s,
		budget:    &massBudget{remaining: p.Mass},
		grain:     max(s.grainFor(float64(p.mostVoxels)*voxelVolume, capShare), leastGrainVolume/voxelVolume),
		addedHeat: 0.6,
		launch: func(at mgl64.Vec3) mgl64.Vec3 {
			// It takes the speed that suits its own distance. With the piece's, what leaves the near end would rain down.
			faster := math.Sqrt(felt.source.Sub(p.Position).Len()/max(felt.source.Sub(at).Len(), radius)) - 1
			shear := perpendicularPart(p.Velocity.Sub(felt.sourceVelocity), axis).Mul(min(faster, mostFaster))
			return p.Velocity.Sub(p.velocityAt(at)).Add(shear).Add(axis.Mul(driftSpeed)).Add(s.dice.Direction().Mul(scatterSpeed))
		},
	}
	p.voxelsToShed -= float64(rubble.carve(p, tip, radius, matter.TakeAll))
	rubble.flush()
	const flexingHeat, wear = 0.22, 0.05
	p.heatSphere(tip, 2*radius, flexingHeat, wear)
}

// findEnd returns the furthest place along an axis at which any of a few random rays meets a piece.
func (s *Space) findEnd(p *Piece, axis mgl64.Vec3) (end mgl64.Vec3, found bool) {
	const rays, scatterRadii = 5, 1.2
	inward := p.Rotation.Conjugate().Rotate(axis.Mul(-1))
	reach := 2 * p.FurthestDistance
	for range rays {
		aside := perpendicularPart(s.dice.Direction(), axis).Mul(scatterRadii * p.EffectiveRadius() * s.dice.Roll())
		from := p.ToGrid(p.Position.Add(axis.Mul(p.BoundingRadius())).Add(aside))
		if distance, hit := p.Body.Raycast(from, inward, reach); hit {
			reach = distance
			end = p.ToWorld(from.Add(inward.Mul(distance)))
			found = true
		}
	}
	return end, found
}
