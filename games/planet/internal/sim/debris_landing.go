package sim

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

// landingQuota is how much more debris may change the pieces in this tick. It keeps the chunks to mesh again few.
type landingQuota struct{ strikes, deposits int }

// collideDebris lands debris on whichever of some pieces it is inside, and reports whether that is the end of it.
func (s *Space) collideDebris(d *Debris, candidates pieceSet, quota *landingQuota) (gone bool) {
	for rest := candidates; rest != 0; rest &= rest - 1 {
		p := s.Pieces[bits.TrailingZeros64(uint64(rest))]
		radius := p.BoundingRadius()
		if distanceSquared(&p.Position, &d.Position) < radius*radius && p.Body.Contains(p.ToGrid(d.Position)) {
			return s.landDebris(d, p, quota)
		}
	}
	return false
}

// landDebris lets fast debris burst on the ground or bounce, and slow debris settle.
// Molten rock takes back its own kind, and boils the rest away.
func (s *Space) landDebris(d *Debris, p *Piece, quota *landingQuota) (gone bool) {
	const settlingSpeed, damagingSpeed, damagingWidth, burstChance = 34, 58, 4, 0.8
	// Debris settles only on a piece that is less than so many times lighter than the planet.
	const settlingMassRatio = 10
	if s.catchDebris(d, p) {
		return true
	}
	// Debris that settled on a bursting planet would weld its plates together.
	if p.merger.host != nil || p.gathers || p.unrest.stage == bursting || p.isMoltenAt(d.Position) {
		s.splash(d, p, quota)
		return true
	}
	impact := d.Position
	groundVelocity := p.velocityAt(impact)
	normal := p.normalAt(impact)
	ground := p.Body.VoxelAt(p.ToGrid(impact)).Material
	relative := d.Velocity.Sub(groundVelocity)
	speed := relative.Len()
	// The debris steps back out of the ground.
	d.Position = impact.Sub(relative.Mul(ticksPerTurn * dt))
	d.boostTicksLeft = 0

	widthVoxels := math.Cbrt(float64(d.Voxels))
	if speed > damagingSpeed && widthVoxels*s.VoxelSize > damagingWidth && quota.strikes > 0 {
		quota.strikes--
		s.strikeGround(p, impact, normal, widthVoxels*speed/usualOrbitSpeed)
	}

	isFast := speed > settlingSpeed
	bursts := isFast && s.dice.Roll() < burstChance
	boils := globe.IsMolten(ground) && d.Material != ground
	if bursts || boils || p.contains(d.Position) {
		s.stopAgainst(d, p)
		s.lose(d)
		return true
	}
	if !isFast && quota.deposits > 0 && p.Mass*settlingMassRatio > s.Pieces[0].Mass {
		quota.deposits--
		s.stopAgainst(d, p)
		s.settleDebris(d, p, ground)
		return true
	}
	before := d.Velocity
	d.bounce(groundVelocity, normal)
	// Debris that is not far lighter than the piece turns less, and shoves it instead.
	mass := s.massOf(d)
	impulse := d.Velocity.Sub(before).Mul(reducedMass(mass, p.Mass))
	d.Velocity = before.Add(impulse.Mul(1 / float64(mass)))
	p.push(impulse.Mul(-1))
	return false
}

// stopAgainst brings debris and a piece to their common velocity.
func (s *Space) stopAgainst(d *Debris, p *Piece) {
	p.push(d.Velocity.Sub(p.Velocity).Mul(reducedMass(s.massOf(d), p.Mass)))
	d.Velocity = p.Velocity
}

// splash lets debris fall into a piece's pool.
func (s *Space) splash(d *Debris, p *Piece, quota *landingQuota) {
	const showingSpeed = 58
	if quota.strikes > 0 && d.Velocity.Sub(p.Velocity).Len() > showingSpeed {
		quota.strikes--
		s.emit(Event{Kind: DebrisStruck, At: d.Position, Normal: p.upAt(d.Position), Size: math.Cbrt(float64(d.Voxels)) * s.VoxelSize})
	}
	p.absorbDebris(d)
}

// settleDebris turns debris back into voxels of a piece. Whatever finds no room is lost.
func (s *Space) settleDebris(d *Debris, p *Piece, ground matter.Material) {
	const rubbleWear = 0.4
	rubble := p.Body.VoxelAt(p.ToGrid(d.Position))
	rubble.Material = globe.Settled[d.Material]
	if globe.IsMolten(ground) {
		rubble.Material = ground
	}
	rubble.Heat = d.Heat
	rubble.Wear = rubbleWear
	d.Voxels -= int32(p.Body.Deposit(rubble, int(d.Voxels)))
	s.lose(d)
}

func (d *Debris) bounce(groundVelocity, normal mgl64.Vec3) {
	const restitution, slidingKept = 0.22, 0.4
	relative := d.Velocity.Sub(groundVelocity)
	inwards := normal.Mul(min(relative.Dot(normal), 0))
	sliding := relative.Sub(inwards)
	d.Velocity = groundVelocity.Add(sliding.Mul(slidingKept)).Sub(inwards.Mul(restitution))
}

// strikeGround heats the ground where debris has struck, and boils a pit in it if the blow is hard.
// The force is the debris's width in voxels, times its speed as a share of the usual orbit's.
func (s *Space) strikeGround(p *Piece, at, normal mgl64.Vec3, force float64) {
	const hottest, wear, pittingForce, largestPitVoxels = 0.7, 0.15, 2.5, 4
	heat := float32(min(0.035*force*s.VoxelSize, hottest))
	p.Body.HeatSphere(p.ToGrid(at), 1.6*force, heat, wear)
	if force > pittingForce {
		pit := excavator{space: s, budget: &massBudget{remaining: math.MaxInt64}, vapourShare: 1, isCrumbling: true}
		pit.digCrater(p, at, min(0.6*force, largestPitVoxels)*s.VoxelSize)
		pit.flush()
	}
	s.emit(Event{Kind: DebrisStruck, At: at, Normal: normal, Size: force * s.VoxelSize})
}
