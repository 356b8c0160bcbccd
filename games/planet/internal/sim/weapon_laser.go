package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/matter"
)

// melt spends a tick of the laser's energy on what lies in its beam, nearest first.
func (b *Beam) melt(s *Space, aim *Aim) {
	// At the usual heat the laser drills through crust at drillSpeed.
	const drillSpeed, missLength = 1150, 12 * UsualRadius
	const stepRadii, heatedMargin, wear = 0.6, 14, 0.1
	radius := max(s.Arsenal.LaserWidth/2, 0.95*s.VoxelSize)
	radiusVoxels := radius / s.VoxelSize
	energy := s.Arsenal.LaserHeat * drillSpeed * dt / s.VoxelSize * math.Pi * radiusVoxels * radiusVoxels
	spendEnergy := func(v *matter.Voxel, _ float64) bool {
		if energy <= 0 {
			return false
		}
		energy -= s.strengthOf(v)
		return true
	}

	groundDistance := s.distanceToOriginalGround(aim)
	b.Width = 2 * radius
	b.Touching = false
	b.Tip = aim.pointAt(missLength)
	b.Entry = aim.pointAt(max(groundDistance, 1))

	slag := b.slagExcavator(s, aim)
	first, last := s.spanOfPieces(aim, radius)
	for distance := first; distance < last && energy > 0; distance += stepRadii * radius {
		at := aim.pointAt(distance)
		melted := 0
		for _, p := range s.Pieces {
			melted += slag.carve(p, at, radius, spendEnergy)
		}
		if melted == 0 {
			continue
		}
		fullness := min(float64(melted)/(radiusVoxels*radiusVoxels*radiusVoxels), 1)
		s.heatSphere(at, radius+heatedMargin, 0.75*math.Sqrt(s.Arsenal.LaserHeat*fullness), wear)
		if !b.Touching && distance < groundDistance {
			b.Entry = at
		}
		b.Touching = true
		b.Tip = at
	}
	slag.flush()
}

// slagExcavator boils most of what the laser melts away, and sprays the rest back along the beam.
func (b *Beam) slagExcavator(s *Space, aim *Aim) excavator {
	return excavator{
		space:       s,
		budget:      &b.budget,
		grain:       s.grainFor(0.6e6, 0.3),
		vapourShare: 0.93,
		orbitShare:  0.12,
		addedHeat:   1.6,
		launch: func(mgl64.Vec3) mgl64.Vec3 {
			direction := s.dice.Direction().Mul(0.6).Sub(aim.Direction)
			return direction.Mul(usualOrbitSpeed * s.dice.Between(0.5, 1.15))
		},
	}
}

// spanOfPieces returns the stretch of a line of sight that comes within some margin of any piece's bounding sphere.
func (s *Space) spanOfPieces(aim *Aim, margin float64) (first, last float64) {
	first = math.Inf(1)
	for _, p := range s.Pieces {
		enter, leave := intersectSphere(aim.Eye.Sub(p.Position), aim.Direction, p.BoundingRadius()+margin)
		if enter < leave {
			first = min(first, max(enter, 0))
			last = max(last, leave)
		}
	}
	return first, last
}

// distanceToOriginalGround returns where a line of sight would meet the planet if that were whole, or passes nearest to it.
func (s *Space) distanceToOriginalGround(aim *Aim) float64 {
	if len(s.Pieces) == 0 {
		return s.Barycentre.Sub(aim.Eye).Dot(aim.Direction)
	}
	originalCentre := s.Pieces[0].ToWorld(s.Globe.Centre)
	enter, _ := intersectSphere(aim.Eye.Sub(originalCentre), aim.Direction, s.Radius())
	return enter
}
