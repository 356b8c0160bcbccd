package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/planet/internal/globe"
	"voxelcade/games/planet/internal/matter"
)

// Debris is some voxels of one material that fly as a point. There are thousands, so its fields are small.
type Debris struct {
	Position, Velocity mgl64.Vec3
	Voxels             int32
	BornTick           int32
	Heat               float32
	// Luck is a random number that sets it apart from its neighbours.
	Luck     uint16
	Material matter.Material
	// IsMelt says that it is molten right through, and so cools slowly.
	IsMelt bool

	noCollisionTicks uint8
	// boostTicksLeft is 0 for debris that is not to orbit. Otherwise it stays at orbitBoostTicks until the boost begins.
	boostTicksLeft uint8
}

// Debris moves in every tick, but strikes pieces and feels a black hole only in one of every ticksPerTurn.
const ticksPerTurn = 2

// orbitBoostTicks is the length of the sideways push that puts debris into orbit.
const orbitBoostTicks = 36

// DebrisCap returns the most debris that there can be.
func (s *Space) DebrisCap() int {
	const usualCap, leastCap = 20_000, 2000
	detail := s.Shape.Detail
	return max(usualCap*detail*min(detail, usualDetail)/(usualDetail*usualDetail), leastCap)
}

func (s *Space) massOf(d *Debris) int64 {
	return int64(d.Voxels) * int64(s.substances[d.Material].Density)
}

// lose counts debris as lost. The caller removes it.
func (s *Space) lose(d *Debris) {
	s.LostMass += s.massOf(d)
	s.momentum.noteLoss(s.massOf(d), d.Velocity)
	if d.Material == globe.Water {
		s.lostWater += s.massOf(d)
	}
}

// holdClear keeps debris from striking anything, for as long as it is called in each of its turns.
func (d *Debris) holdClear() { d.noCollisionTicks = max(d.noCollisionTicks, 1+ticksPerTurn) }

func (s *Space) moveDebris() {
	const coolingPerSecond, meltCoolingPerSecond = 0.42, 0.1
	heatKept := float32(1 - coolingPerSecond*dt*s.Physics.Cooling)
	meltHeatKept := float32(1 - meltCoolingPerSecond*dt*s.Physics.Cooling)
	// The wells recoil from all the momentum that they give to debris.
	var given [mostWells]mgl64.Vec3
	totalMass := 0.0
	common := s.commonPull.Add(s.momentum.frameShift)
	quota := landingQuota{strikes: 4, deposits: 12}
	holeIsOpen := s.BlackHole.Active()
	beamIsLifting := s.Beam.Active() && s.Beam.Weapon == GravityBeam
	kept := 0
	for i := range s.Debris {
		d := &s.Debris[i]
		mass := float64(s.massOf(d))
		totalMass += mass
		d.accelerate(common[0], common[1], common[2], 1)
		for w := range s.wells {
			well := &s.wells[w]
			x, y, z := offsetBetween(&d.Position, &well.centre)
			pull := well.pullPerDistance(x*x+y*y+z*z) * dt
			d.accelerate(x, y, z, pull)
			given[w][0] += x * pull * mass
			given[w][1] += y * pull * mass
			given[w][2] += z * pull * mass
		}
		if d.boostTicksLeft > 0 && len(s.wells) > 0 {
			before := d.Velocity
			d.boostIntoOrbit(&s.wells[0], s.Pieces[0].Velocity)
			given[0] = given[0].Add(d.Velocity.Sub(before).Mul(mass))
		}
		isItsTurn := (int(d.Luck)+s.Ticks)%ticksPerTurn == 0
		if holeIsOpen && isItsTurn {
			swallowed := s.BlackHole.pullDebris(d)
			if swallowed {
				s.lose(d)
				continue
			}
		}
		if beamIsLifting {
			s.Beam.carryDebris(d)
		}
		if d.IsMelt {
			d.integrate(meltHeatKept)
		} else {
			d.integrate(heatKept)
		}

		if d.noCollisionTicks > 0 {
			d.noCollisionTicks--
		} else if isItsTurn {
			near := s.sectors.piecesNear(&d.Position)
			gone := near != 0 && s.collideDebris(d, near, &quota)
			if gone {
				continue
			}
		}
		if kept != i {
			s.Debris[kept] = *d
		}
		kept++
	}
	s.Debris = s.Debris[:kept]
	given[0] = given[0].Add(s.commonPull.Mul(totalMass))
	for w := range s.wells {
		s.Pieces[w].push(given[w].Mul(-1))
	}
}

// accelerate adds a multiple of a vector to the velocity.
func (d *Debris) accelerate(x, y, z, scale float64) {
	d.Velocity[0] += x * scale
	d.Velocity[1] += y * scale
	d.Velocity[2] += z * scale
}

// integrate moves the debris by a tick, and leaves it a share of its heat.
func (d *Debris) integrate(heatKept float32) {
	const negligibleHeat = 1e-6
	d.Position[0] += d.Velocity[0] * dt
	d.Position[1] += d.Velocity[1] * dt
	d.Position[2] += d.Velocity[2] * dt
	d.Heat *= heatKept
	if d.Heat < negligibleHeat {
		d.Heat = 0
	}
}

// boostIntoOrbit turns debris sideways near the top of its flight. Nothing thrown from the ground could orbit otherwise.
func (d *Debris) boostIntoOrbit(w *gravityWell, wellVelocity mgl64.Vec3) {
	// These are shares of the square of the orbit's speed, and of the square of the well's radius.
	const risingShare, lowestOrbit = 0.1, 1.45
	if d.boostTicksLeft == orbitBoostTicks {
		x, y, z := offsetBetween(&w.centre, &d.Position)
		squared := x*x + y*y + z*z
		climb := x*d.Velocity[0] + y*d.Velocity[1] + z*d.Velocity[2]
		stillRising := climb > 0 && climb*climb > risingShare*w.pullPerDistance(squared)*squared*squared
		if stillRising || d.noCollisionTicks > 0 {
			return
		}
		if squared < lowestOrbit*w.radius*w.radius {
			d.boostTicksLeft = 0
			return
		}
	}
	speedShare := 0.98 + 0.1*float64(d.Luck)/math.MaxUint16
	target := w.orbitVelocity(d.Position.Sub(w.centre), d.Velocity).Mul(speedShare).Add(wellVelocity)
	d.Velocity = d.Velocity.Add(target.Sub(d.Velocity).Mul(1 / float64(d.boostTicksLeft)))
	d.boostTicksLeft--
}

// A cull leaves room for one in roomRatio of the cap.
const roomRatio = 40

// cullRanks is how many values cullRank can have.
const cullRanks = 1 << 11

// cullRank is higher for debris that is further from a centre and smaller.
func (d *Debris) cullRank(centre *mgl64.Vec3, radiusSquared float64) uint32 {
	// The top bits of a float are its logarithm, in eighths of an octave.
	const droppedBits = 20
	// A ring that the world started with goes last, or any large blast would sweep it away.
	if d.IsPrimordial() {
		return 0
	}
	remoteness := (distanceSquared(centre, &d.Position) + radiusSquared) / radiusSquared
	return math.Float32bits(float32(remoteness*remoteness)/float32(d.Voxels)) >> droppedBits
}

// cullDebris loses the debris that is over the cap, the far and small first. A histogram of ranks spares it a sort.
func (s *Space) cullDebris() {
	excess := len(s.Debris) - s.DebrisCap()
	if excess <= 0 {
		return
	}
	// It makes a little room, so as not to be needed again in the next tick.
	excess += s.DebrisCap() / roomRatio
	radiusSquared := s.Radius() * s.Radius()
	var histogram [cullRanks]int
	for i := range s.Debris {
		histogram[s.Debris[i].cullRank(&s.Barycentre, radiusSquared)]++
	}
	// Everything above the cutoff goes, and so does what is left of the excess at the cutoff.
	cutoff := uint32(cullRanks - 1)
	for histogram[cutoff] < excess {
		excess -= histogram[cutoff]
		cutoff--
	}

	kept := s.Debris[:0]
	for i := range s.Debris {
		d := &s.Debris[i]
		rank := d.cullRank(&s.Barycentre, radiusSquared)
		switch {
		case rank > cutoff:
			s.lose(d)
		case rank == cutoff && excess > 0:
			s.lose(d)
			excess--
		default:
			kept = append(kept, *d)
		}
	}
	s.Debris = kept
}
