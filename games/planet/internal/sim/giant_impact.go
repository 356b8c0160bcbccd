package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/matter"
)

const (
	// A giant impact digs for impactDigTicks, and throws melt out for impactTicks.
	impactDigTicks = 64
	impactTicks    = 150
	mostImpacts    = 3
)

// giantImpact is the basin that a merging body digs, and the curtain of melt that it throws up.
type giantImpact struct {
	ground *Piece
	// site is in the ground's grid.
	site mgl64.Vec3
	// normal is up at the site. The body was going downrange along the ground, which is as long as the blow was glancing, up to 1.
	normal, downrange mgl64.Vec3
	// The curtain rises from a circle that spreads to the radius. The basin is as wide, if there is one.
	radius    float64
	digsBasin bool
	// violence is the speed of the blow, as a share of that of escape.
	violence float64
	ageTicks int
	// voxelsToThrow is all that it will throw, in drops of about the grain.
	voxelsToThrow, voxelsThrown int
	grain                       float64
}

// startImpact sets off what a merger's blow does to the host, if the sinking body is large and fast enough for there to be any.
func (s *Space) startImpact(c *contact, relative mgl64.Vec3) {
	const leastRadii, leastSpeed, basinSpeed, usualSpeed = 0.06, 25, 110, 220
	const thrownShare, mostThrownOfSinker, mostThrownOfHost, capShare = 0.42, 0.9, 0.035, 0.55
	host, sinker := c.heavy, c.light
	speed := relative.Len()
	if sinker.RoundRadius() < leastRadii*s.Radius() || speed < leastSpeed {
		return
	}
	normal := unit(sinker.Position.Sub(host.Position))
	well := s.wellOfPair(host, sinker)
	impact := giantImpact{
		ground:    host,
		site:      host.ToGrid(c.centre),
		normal:    normal,
		downrange: perpendicularPart(relative, normal).Mul(1 / speed),
		radius:    min(1.3*sinker.RoundRadius()*math.Sqrt(max(speed, basinSpeed)/usualSpeed), 0.6*host.RoundRadius()),
		digsBasin: speed > basinSpeed,
		violence:  speed / math.Sqrt(2*well.escapeEnergy(host.RoundRadius())),
	}
	share := min(thrownShare*impact.violence*impact.violence*(0.6+impact.downrange.Len()), mostThrownOfSinker)
	voxels := min(share*float64(sinker.VoxelCount), mostThrownOfHost*float64(host.VoxelCount))
	impact.voxelsToThrow = int(voxels)
	drops := capShare * float64(s.DebrisCap()) * min(math.Sqrt(voxels/(0.02*sphereVolume(s.Globe.Radius))), 1)
	impact.grain = max(voxels/drops, 1)
	if len(s.impacts) < mostImpacts {
		s.impacts = append(s.impacts, impact)
	}
	if impact.digsBasin {
		host.slump.nextPassTick = s.Ticks + impactTicks
	}
	const shockingRadii = 0.15
	if impact.radius > shockingRadii*s.Radius() && len(s.Blasts) < maxBlasts {
		blast := Blast{Weapon: Asteroid, Radius: impact.radius, heat: oceanHeat, shockForce: min(1.4*impact.violence, 2)}
		s.addBlast(Hit{Piece: host, At: c.point}, normal, blast)
	}
	s.emit(Event{Kind: BodiesMerged, At: c.centre, Normal: normal, Size: impact.radius})
}

func (s *Space) tickImpacts() {
	s.impacts = slices.DeleteFunc(s.impacts, func(g giantImpact) bool {
		return g.ageTicks >= impactTicks || !slices.Contains(s.Pieces, g.ground)
	})
	for i := range s.impacts {
		g := &s.impacts[i]
		g.ageTicks++
		if g.digsBasin && g.ageTicks <= impactDigTicks {
			g.dig(s)
		}
		g.throwCurtain(s)
	}
}

// dig melts the basin out of the ground and into its pool, in a quarter of its chunks at a time.
func (g *giantImpact) dig(s *Space) {
	const phases = 4
	p := g.ground
	radius := g.radius / s.VoxelSize * math.Sqrt(float64(g.ageTicks)/impactDigTicks)
	within := func(radius float64) matter.PlaceFunc {
		return func(x, y, z float64) bool {
			return distanceSquared(&g.site, &mgl64.Vec3{x, y, z}) < radius*radius
		}
	}
	for _, c := range p.Body.Chunks() {
		isDue := (c.At[0]+c.At[1]+2*c.At[2]+g.ageTicks)%phases == 0
		if isDue && c.Centre().Sub(g.site).Len() < radius+matter.ChunkRadius {
			p.Body.DrainCells(c, within(radius+matter.CellSize), within(radius), &p.pool)
		}
	}
	p.updateMass()
}

// throwCurtain throws this tick's melt. Most rises in a cone and falls back, or spreads into a disc.
// The rest goes downrange in one arm, far enough to gather into a moon.
func (g *giantImpact) throwCurtain(s *Space) {
	const mostDrops, armShare, armGrains, discShare = 260, 0.17, 3, 0.45
	p := g.ground
	progress := float64(g.ageTicks) / impactTicks
	due := int(float64(g.voxelsToThrow) * progress * (2 - progress))
	site := p.ToWorld(g.site)
	ground := max(site.Sub(p.Position).Len(), 0.5*p.RoundRadius())
	well := s.wellOf(p)
	orbitSpeed := math.Sqrt(well.escapeEnergy(ground))
	spread := g.radius * (0.45 + 0.75*math.Sqrt(progress))
	for range mostDrops {
		if g.voxelsThrown >= due {
			return
		}
		outward := unit(perpendicularPart(s.dice.Direction().Add(g.downrange.Mul(0.5)), g.normal))
		thrown := drop{grain: g.grain, heat: s.rollMeltHeat()}
		// Lobes in the speed break the curtain into rays.
		wx, wy, wz := warp(60*outward[0]+128, 60*outward[1]+128, 60*outward[2]+128)
		lobe := 1 + 0.7*(wx+wy+wz)
		direction := unit(g.normal.Add(outward.Mul(0.85)).Add(g.downrange.Mul(0.5)).Add(s.dice.Direction().Mul(0.12)))
		thrown.at = site.Add(outward.Mul(spread)).Sub(g.normal.Mul(spread * spread / (2 * ground)))
		switch fate := s.dice.Roll(); {
		case p == s.Pieces[0] && fate < armShare:
			thrown.at = site.Add(g.downrange.Mul(spread)).Add(s.dice.Direction().Mul(0.4 * spread))
			direction = unit(p.upAt(thrown.at).Add(g.downrange.Mul(0.7)).Add(s.dice.Direction().Mul(0.14)))
			thrown.velocity = well.velocityToPeak(thrown.at, direction, s.RocheLimit()*s.dice.Between(1.2, 1.6))
			thrown.grain *= armGrains
			thrown.orbits = true
		case p == s.Pieces[0] && fate < armShare+discShare:
			thrown.velocity = well.velocityToPeak(thrown.at, direction, s.RocheLimit()*lobe*s.dice.Between(0.9, 1.3))
			thrown.orbits = true
		default:
			roll := s.dice.Roll()
			thrown.velocity = direction.Mul(orbitSpeed * lobe * (0.5 + 0.45*roll + math.Pow(roll, 12)) * (1.1 - 0.3*progress))
		}
		voxels := s.throwDrop(p, thrown)
		if voxels == 0 {
			return
		}
		g.voxelsThrown += voxels
	}
}
