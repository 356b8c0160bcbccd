package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
)

func (s *Space) movePieces(stopSpin bool) {
	s.attractPieces()
	s.dragGreatPair()
	for rank, p := range s.Pieces {
		if rank == 0 {
			s.steerPlanetSpin(p, stopSpin)
		} else if p.awaitsOrbitBoost {
			s.boostPieceIntoOrbit(p, s.Pieces[0])
		}
		p.integrate()
		p.followOrbit(s.Pieces[0])
	}
	s.followBarycentre()
}

// attractPieces applies gravity between every pair. The heavier of the two is the well, and the lighter a point.
// Debris feels a piece that is no well just as the planet does, so that a moon does not drag the planet out of its ring.
func (s *Space) attractPieces() {
	s.commonPull = mgl64.Vec3{}
	for rank, light := range s.Pieces {
		for _, heavy := range s.Pieces[:rank] {
			unitMassWell := gravityWell{gm: s.gravitationalParameter(1), radius: heavy.EffectiveRadius()}
			offset := heavy.Position.Sub(light.Position)
			changePerMass := offset.Mul(unitMassWell.pullPerDistance(offset.LenSqr()) * dt)
			light.Velocity = light.Velocity.Add(changePerMass.Mul(float64(heavy.Mass)))
			heavy.Velocity = heavy.Velocity.Sub(changePerMass.Mul(float64(light.Mass)))
			if heavy == s.Pieces[0] && !s.isWell(rank) {
				s.commonPull = s.commonPull.Sub(changePerMass.Mul(float64(light.Mass)))
			}
		}
	}
}

func (s *Space) naturalSpin() mgl64.Vec3 {
	const usualRadiansPerSecond = 0.06
	return spinAxis.Mul(usualRadiansPerSecond * s.Physics.Rotation)
}

// steerPlanetSpin eases the planet back to its natural spin, or brakes it while the player holds it still.
func (s *Space) steerPlanetSpin(planet *Piece, stop bool) {
	const recoveryRate, brakingRate = 1.5, 14
	target := s.naturalSpin()
	rate := recoveryRate
	if stop {
		target = mgl64.Vec3{}
		rate = brakingRate
	}
	planet.Spin = target.Add(planet.Spin.Sub(target).Mul(math.Exp(-rate * dt)))
}

// boostPieceIntoOrbit gives a piece its one sideways push, once it has all but stopped rising.
func (s *Space) boostPieceIntoOrbit(p, planet *Piece) {
	const earliestTick, risingShare, speedMargin = 40, 0.25, 1.03
	offset := p.Position.Sub(planet.Position)
	velocity := p.Velocity.Sub(planet.Velocity)
	well := s.wellOfPair(planet, p)
	orbit := well.orbitVelocity(offset, velocity)
	stillRising := velocity.Dot(unit(offset)) > risingShare*orbit.Len()
	if p.ageTicks < earliestTick || stillRising {
		return
	}
	p.awaitsOrbitBoost = false
	if offset.Len() > planet.EffectiveRadius()+p.EffectiveRadius() {
		p.kickAwayFrom(planet, orbit.Mul(speedMargin).Sub(velocity))
	}
}

// integrate moves and turns the piece by a tick.
func (p *Piece) integrate() {
	const kickSharePerSecond = 5
	kick := p.pendingKick.Mul(kickSharePerSecond * dt)
	p.Velocity = p.Velocity.Add(kick)
	p.pendingKick = p.pendingKick.Sub(kick)
	p.Position = p.Position.Add(p.Velocity.Mul(dt))
	p.Rotation = p.RotationAfter(dt)
	p.updateWorldToGrid()
	p.ageTicks++
	p.noCollisionTicks = max(p.noCollisionTicks-1, 0)
}

// followBarycentre finds the centre of mass of the pieces near the planet.
// It also moves the space along with them, or the whole wreck would wander off.
func (s *Space) followBarycentre() {
	// A piece counts in full within nearRadii of the planet, and not at all beyond farRadii.
	const nearRadii, farRadii, dampingPerSecond = 4, 7, 0.6
	var moment, momentum mgl64.Vec3
	totalWeight := 0.0
	for _, p := range s.Pieces {
		radii := p.Position.Sub(s.Pieces[0].Position).Len() / s.Radius()
		weight := float64(p.Mass) * ease.Smooth(farRadii, nearRadii, radii)
		moment = moment.Add(p.Position.Mul(weight))
		momentum = momentum.Add(p.Velocity.Mul(weight))
		totalWeight += weight
	}
	if totalWeight == 0 {
		s.momentum.frameShift = mgl64.Vec3{}
		return
	}
	s.Barycentre = moment.Mul(1 / totalWeight)
	damping := momentum.Mul(dampingPerSecond * dt / totalWeight)
	for _, p := range s.Pieces {
		p.Velocity = p.Velocity.Sub(damping)
	}
	s.momentum.frameShift = damping.Mul(-1)
	s.momentum.frameVelocity = s.momentum.frameVelocity.Add(damping)
}
