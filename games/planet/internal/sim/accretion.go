package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

const (
	// Only the heaviest few moons gather debris.
	mostGatherers = 8
	// A moon stays molten for accretionSeconds after it has taken in much.
	accretionSeconds = 7
	// What passes a moon faster than captureSpeed is not caught.
	captureSpeed = 55
)

// gatherer is a moon outside the Roche limit, with the reach of its feeding zone.
type gatherer struct {
	*Piece
	radius, reach float64
	// What it draws in swirls about the axis.
	axis mgl64.Vec3
}

func (s *Space) newGatherer(p *Piece) gatherer {
	const leastReachRadii, reachPerRadius = 0.5, 2
	radius := p.RoundRadius()
	return gatherer{Piece: p, radius: radius, reach: leastReachRadii*s.Radius() + reachPerRadius*radius, axis: s.RingAxis()}
}

func (s *Space) appendGatherers(gatherers []gatherer) []gatherer {
	for _, p := range s.Pieces {
		if p.gathers && p.VoxelCount > 0 && len(gatherers) < mostGatherers {
			gatherers = append(gatherers, s.newGatherer(p))
		}
	}
	return gatherers
}

// capture returns the change, over some seconds, in the relative velocity of a thing in the feeding zone.
// It stands for the many passes and collisions by which a real moon would catch it.
func (g *gatherer) capture(at, velocity mgl64.Vec3, seconds float64) mgl64.Vec3 {
	const gripPerSecond, leastSpeed, closingPerSecond, swirl = 1.3, 12, 0.16, 0.7
	offset := at.Sub(g.Position)
	relative := velocity.Sub(g.Velocity)
	if relative.Len() > captureSpeed {
		return mgl64.Vec3{}
	}
	outward := unit(offset)
	wanted := g.axis.Cross(outward).Mul(swirl).Sub(outward).Mul(leastSpeed + closingPerSecond*offset.Len())
	grip := gripPerSecond * seconds * min(3*(1-offset.Len()/g.reach), 1)
	return wanted.Sub(relative).Mul(grip)
}

// offerToGatherers draws debris towards the first moon that reaches it, and reports whether there was one.
func (c *collider) offerToGatherers(d *Debris, gatherers []gatherer) (taken bool) {
	const touchingRadii = 0.03
	s := c.space
	for i := range gatherers {
		g := &gatherers[i]
		squared := distanceSquared(&g.Position, &d.Position)
		if squared >= g.reach*g.reach {
			continue
		}
		if touching := g.radius + touchingRadii*s.Radius(); squared < touching*touching {
			g.absorbDebris(d)
			d.Voxels = 0
			c.anyGone = true
			return true
		}
		mass := s.massOf(d)
		impulse := g.capture(d.Position, d.Velocity, meanCollisionStride*dt).Mul(reducedMass(mass, g.Mass))
		d.accelerate(impulse[0], impulse[1], impulse[2], 1/float64(mass))
		g.push(impulse.Mul(-1))
		return true
	}
	return false
}

// moonSeedVoxels returns the size at which a clump of debris can become a body.
func (s *Space) moonSeedVoxels() int {
	const fewest = 64
	return max(2*s.leastPieceVoxels(), fewest)
}

// trySeedingMoon turns a clump into a body if it is large enough, and clear of the Roche limit and of other moons.
func (c *collider) trySeedingMoon(d *Debris, gatherers []gatherer) []gatherer {
	const sparePieces, clearRadii, leastLimits, solidShare = 2, 1.1, 1.1, 0.8
	s := c.space
	if int(d.Voxels) < s.moonSeedVoxels() || len(gatherers) == mostGatherers || len(s.Pieces) >= MaxPieces-sparePieces {
		return gatherers
	}
	if d.Position.Sub(c.well.centre).Len() < leastLimits*s.RocheLimitOf(d.Material) {
		return gatherers
	}
	for i := range gatherers {
		if d.Position.Sub(gatherers[i].Position).Len() < clearRadii*s.Radius() {
			return gatherers
		}
	}
	material := globe.Settled[d.Material]
	ball := matter.Sphere{Centre: s.Globe.Centre, Radius: radiusOfVolume(solidShare * float64(d.Voxels))}
	body := matter.NewBall(&s.substances, s.chunksAcross(), ball, material, material, 0)
	leftOver := int(d.Voxels) - body.MassProperties().VoxelCount
	if leftOver < 0 {
		return gatherers
	}
	moon := s.newPiece(body, d.Position, d.Velocity)
	moon.pool[material] = leftOver
	moon.updateMass()
	moon.Spin = spinAxis.Mul(0.3)
	moon.gathers = true
	s.soften(moon, accretionSeconds, oceanHeat)
	s.Pieces = append(s.Pieces, moon)
	s.emit(Event{Kind: MoonFormed, At: moon.Position, Normal: spinAxis, Size: moon.RoundRadius()})
	d.Voxels = 0
	c.anyGone = true
	return append(gatherers, s.newGatherer(moon))
}

// growMoons draws moons that share a feeding zone together, and melts any piece that has gathered much, so that it finds a place.
func (s *Space) growMoons() {
	const poolRatio = 40
	var scratch [mostGatherers]gatherer
	gatherers := s.appendGatherers(scratch[:0])
	for _, p := range s.Pieces {
		for i := range gatherers {
			g := &gatherers[i]
			if p.gathers && p.Mass < g.Mass && p.Position.Sub(g.Position).Len() < g.reach {
				p.exchangeMomentum(g.Piece, g.capture(p.Position, p.Velocity, dt))
				break
			}
		}
		if (p.gathers || !p.magma.isActive()) && p.unrest.stage != bursting && p.pool.VoxelCount()*poolRatio > p.VoxelCount {
			s.soften(p, accretionSeconds, oceanHeat)
		}
	}
}
