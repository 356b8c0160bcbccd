package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/planet/internal/matter"
)

// merger is a piece that sinks into a heavier one, its host. Its voxels join the host's pool as they go under.
type merger struct {
	// host is nil for a piece that is not sinking.
	host      *Piece
	ageTicks  int
	nextChunk int
}

// shouldMerge reports whether a contact is between bodies that melt together, rather than rocks that bounce and break.
func (s *Space) shouldMerge(c *contact) bool {
	// A slab that a blast has thrown up must be larger than a moon, or each such blast would end in a sea of magma.
	const moonRadii, slabRadii = 0.11, 0.2
	leastRadii := moonRadii
	if c.light.native {
		leastRadii = slabRadii
	}
	return c.light.RoundRadius() > leastRadii*s.Radius() || c.heavy.gathers || c.heavy.isMoltenAt(c.point)
}

// startMerger melts the two bodies with the energy of their blow.
func (s *Space) startMerger(c *contact) {
	// meltingEnergy, for each unit of mass, melts the whole outside of a body.
	const meltingEnergy, leastShare = 520, 0.004
	host, sinker := c.heavy, c.light
	relative := sinker.Velocity.Sub(host.Velocity)
	well := s.wellOfPair(host, sinker)
	// Sinking frees about this much more energy for each unit of the reduced mass.
	fall := 0.4 * well.escapeEnergy(host.RoundRadius())
	share := reducedMass(host.Mass, sinker.Mass) * (relative.LenSqr()/2 + fall) / float64(host.Mass+sinker.Mass) / meltingEnergy
	// However gently they meet, the host must soften enough to take the other in.
	sizeRatio := sinker.RoundRadius() / host.RoundRadius()
	share = max(share, 3*sizeRatio*sizeRatio)
	if share > leastShare || !host.isMoltenAt(c.point) {
		s.melt(host, host.ToGrid(c.centre), share)
	}
	s.melt(sinker, sinker.ToGrid(c.centre), 1)
	sinker.merger = merger{host: host}
	sinker.awaitsOrbitBoost = false
	s.startImpact(c, relative)
}

// tickMergers drags every sinking piece in. One of them in turn gives up what has gone under.
func (s *Space) tickMergers() {
	var sinkers []*Piece
	for _, p := range s.Pieces {
		if p.merger.host == nil {
			continue
		}
		if !s.canGoOnSinking(p) {
			p.merger = merger{}
			continue
		}
		p.merger.ageTicks++
		s.sink(p)
		sinkers = append(sinkers, p)
	}
	if len(sinkers) > 0 && !s.isLightTick() {
		s.swallow(sinkers[s.Ticks%len(sinkers)])
	}
}

// canGoOnSinking is false once the host has gone or become much the lighter, or if the blow was so fast and glancing that they have parted.
func (s *Space) canGoOnSinking(p *Piece) bool {
	host := p.merger.host
	touching := p.Position.Sub(host.Position).Len() < p.BoundingRadius()+host.BoundingRadius()
	return touching && host.VoxelCount > 0 && 2*host.Mass >= p.Mass && slices.Contains(s.Pieces, host)
}

// sink is the drag of the magma, which leaves a piece only a slow fall towards its host's centre.
func (s *Space) sink(p *Piece) {
	const dragPerSecond, sinkingRadiiPerSecond = 2.4, 0.045
	host := p.merger.host
	inward := unit(host.Position.Sub(p.Position))
	wanted := host.velocityAt(p.Position).Add(inward.Mul(sinkingRadiiPerSecond * s.Radius()))
	p.exchangeMomentum(host, wanted.Sub(p.Velocity).Mul(dragPerSecond*dt))
	p.Spin = p.Spin.Add(host.Spin.Sub(p.Spin).Mul(dragPerSecond * dt))
}

// swallow moves the voxels of a few chunks from a piece to its host, where the host hides them.
// If the piece is slow to go, it also melts away from its far side.
func (s *Space) swallow(p *Piece) {
	const mostScans, mostChanges, mostVoxels = 24, 4, 14_000
	const patienceSeconds, meltingRadiiPerSecond = 9, 0.2
	host := p.merger.host
	p.updateMass()
	origin := host.ToGrid(p.ToWorld(mgl64.Vec3{}))
	turn := host.Rotation.Conjugate().Mul(p.Rotation).Mat4().Mat3()
	overdue := max(float64(p.merger.ageTicks)/games.TickRate-patienceSeconds, 0)
	limit := max((2-meltingRadiiPerSecond*overdue)*s.Globe.Radius, 0)
	hasGoneUnder := func(x, y, z float64) bool {
		inHost := mgl64.Vec3{
			origin[0] + turn[0]*x + turn[3]*y + turn[6]*z,
			origin[1] + turn[1]*x + turn[4]*y + turn[7]*z,
			origin[2] + turn[2]*x + turn[5]*y + turn[8]*z,
		}
		return host.Body.IsBuried(inHost) || (overdue > 0 && distanceSquared(&inHost, &host.CentreOfMass) >= limit*limit)
	}

	var taken matter.Pool
	chunks := p.Body.Chunks()
	changes := 0
	for scans := 0; scans < min(mostScans, len(chunks)) && changes < mostChanges && taken.VoxelCount() < mostVoxels; scans++ {
		p.merger.nextChunk = (p.merger.nextChunk + 1) % len(chunks)
		if p.Body.DrainCells(chunks[p.merger.nextChunk], hasGoneUnder, nil, &taken) > 0 {
			changes++
		}
	}
	// The last crumbs go all at once.
	if p.VoxelCount-taken.VoxelCount() < s.leastPieceVoxels() {
		p.Body.Shatter(func(v *matter.Voxel) { taken[v.Material]++ })
	}
	taken.Add(&p.pool)
	p.pool = matter.Pool{}
	s.handOver(p, host, &taken)
}

// handOver gives a host what has been taken out of a piece. The two keep their momentum, and their common centre of mass.
func (s *Space) handOver(p, host *Piece, taken *matter.Pool) {
	massBefore := p.Mass
	momentBefore := p.Position.Sub(host.Position).Mul(float64(p.Mass))
	p.updateMass()
	if p.Mass == massBefore {
		return
	}
	host.absorb(taken, p.Velocity.Add(p.pendingKick))
	momentAfter := p.Position.Sub(host.Position).Mul(float64(p.Mass))
	host.Position = host.Position.Add(momentBefore.Sub(momentAfter).Mul(1 / float64(host.Mass)))
	if !host.magma.isActive() {
		s.soften(host, accretionSeconds, oceanHeat)
	}
}

// dragGreatPair slows two bodies of like mass that circle closely, as the tides that they raise on each other do. So they meet again.
func (s *Space) dragGreatPair() {
	const leastMassShare, reachRadii, dragPerSecond = 0.15, 4, 0.022
	if len(s.Pieces) < 2 {
		return
	}
	planet, other := s.Pieces[0], s.Pieces[1]
	isNear := other.Position.Sub(planet.Position).Len() < reachRadii*s.Radius()
	if isNear && other.massShareWith(planet) > leastMassShare && !other.awaitsOrbitBoost {
		other.exchangeMomentum(planet, other.Velocity.Sub(planet.Velocity).Mul(math.Expm1(-dragPerSecond*dt)))
	}
}
