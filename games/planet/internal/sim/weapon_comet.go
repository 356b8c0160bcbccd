package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// newComet comes in slowly, and from far to the side, so that its tail has time to be seen.
func newComet(s *Space, aim *Aim, target Hit) Missile {
	const usualRadius, speed, overshootTicks = 17, 330, 600
	m := Missile{Weapon: Comet, Radius: usualRadius * math.Cbrt(s.Arsenal.CometWater/Default.Arsenal.CometWater)}
	if target.Piece == nil {
		m.Position = target.At
		target.At = s.Barycentre
	} else {
		height := target.Piece.upAt(target.At).Mul(0.3 * target.Distance)
		m.Position = aim.pointBeside(target.At, 0.85, -0.5, 0.16).Add(height)
	}
	m.setCourse(target, speed)
	m.lifeTicks += overshootTicks
	return m
}

// cometBlast is a shallow, cold crater, since a comet is loose ice.
func cometBlast(cometRadius float64, direction mgl64.Vec3) Blast {
	return Blast{
		Radius:          1.7 * cometRadius,
		digTicks:        12,
		bore:            direction.Mul(0.4 * cometRadius),
		ejectaSpeed:     0.7 * usualOrbitSpeed,
		ejectaSteepness: 0.6,
		debrisShare:     0.04,
		vapourShare:     0.1,
		heat:            0.1,
		shockForce:      0.25,
	}
}

// meltComet leaves a comet's water where it has struck. On the planet it also leaves air, and the seeds of life.
func (s *Space) meltComet(m *Missile, at mgl64.Vec3) {
	const floodedRadii, atmospheresPerSea = 4, 1.5
	radius := floodedRadii * m.Radius
	seaShare := s.Arsenal.CometWater / 100
	s.DeliverWater(at, radius, seaShare)
	if _, reached := s.patchUnder(at, radius); reached {
		s.AddedMass += s.Cover.AddAir(int64(atmospheresPerSea * seaShare * float64(s.Cover.AirMass)))
		s.Cover.Seed()
	}
}
