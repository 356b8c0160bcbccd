package sim

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
	"voxelcade/games/planet/internal/globe"
)

// Each debris stands for a cloud of smaller stuff, so any two that share a cell of space may collide, as in a Monte Carlo
// simulation of a gas. A tick takes every so-manyth debris, and these strides keep changing which meet which.
var collisionStrides = [...]int{7, 8, 9}

// meanCollisionStride is how many ticks pass, on average, between the turns of one debris.
const meanCollisionStride = 8

// collider holds what the collisions of one tick share.
type collider struct {
	space  *Space
	planet *Piece
	well   gravityWell
	// axis is the ring's, and turning adds up the axes of the orbits that are seen in this tick.
	axis, turning mgl64.Vec3
	// lastIn holds, for each hashed cell, 1 more than the index of the last debris that was found there.
	lastIn [1 << 12]int32
	// Cells are cellsPerUnit wide about a corner that moves from tick to tick.
	corner       mgl64.Vec3
	cellsPerUnit float64
	// anyGone says that some debris has been left with no voxels.
	anyGone bool
}

// collideOrbitingDebris lets debris in orbit collide. That flattens it into a disc, and outside the Roche limit it sticks.
func (s *Space) collideOrbitingDebris() {
	// The fewer there are in orbit, the larger the cells, so that each collides about as often.
	const cellRadiiOfOne, smallestCellRadii, largestCellRadii = 10, 0.07, 0.42
	const axisSharePerTick = 0.02
	if len(s.Debris) == 0 || len(s.Pieces) == 0 || s.Pieces[0].Mass == 0 || s.isLightTick() {
		return
	}
	cellRadii := min(max(cellRadiiOfOne/math.Sqrt(float64(s.orbitingDebris+1)), smallestCellRadii), largestCellRadii)
	c := collider{space: s, planet: s.Pieces[0], well: s.wellOf(s.Pieces[0]), cellsPerUnit: 1 / (cellRadii * s.Radius())}
	c.axis = s.RingAxis()
	c.corner = c.well.centre.Add(s.dice.Direction().Mul(s.Radius()))
	var scratch [mostGatherers]gatherer
	gatherers := s.appendGatherers(scratch[:0])

	stride := collisionStrides[s.Ticks%len(collisionStrides)]
	orbiting := 0
	for i, end := s.Ticks/len(collisionStrides)%stride, len(s.Debris); i < end; i += stride {
		d := &s.Debris[i]
		if !c.isInOrbit(d) {
			continue
		}
		orbiting++
		c.countOrbit(d)
		holds := c.holdsTogether(d)
		if holds && c.offerToGatherers(d, gatherers) {
			continue
		}
		c.meetNeighbour(i, holds)
		if holds {
			gatherers = c.trySeedingMoon(d, gatherers)
		} else {
			c.shear(i)
		}
	}
	s.orbitingDebris = orbiting * stride
	s.ringTurning = s.ringTurning.Add(c.turning.Sub(s.ringTurning).Mul(axisSharePerTick))
	if c.anyGone {
		s.Debris = withoutEmpty(s.Debris)
	}
}

// withoutEmpty removes the debris that has no voxels. It moves the runs between them whole, as they are few.
func withoutEmpty(debris []Debris) []Debris {
	kept, runStart := 0, 0
	for i := range debris {
		if debris[i].Voxels == 0 {
			kept += copy(debris[kept:], debris[runStart:i])
			runStart = i + 1
		}
	}
	kept += copy(debris[kept:], debris[runStart:])
	return debris[:kept]
}

// isInOrbit reports whether debris is rock or ice that has got clear of its blast, and goes round rather than up, down or away.
func (c *collider) isInOrbit(d *Debris) bool {
	const leastAgeTicks, lowestRadii = 2 * games.TickRate, 1.1
	// These are shares of the square of a circular orbit's speed.
	const leastSideways, escape = 0.45, 2
	s := c.space
	if d.noCollisionTicks > 0 || d.boostTicksLeft > 0 || s.Ticks-int(d.BornTick) < leastAgeTicks {
		return false
	}
	if d.Material == globe.Water || s.IsGas(d) {
		return false
	}
	x, y, z := offsetBetween(&c.well.centre, &d.Position)
	vx, vy, vz := offsetBetween(&c.planet.Velocity, &d.Velocity)
	squared := x*x + y*y + z*z
	if squared < lowestRadii*lowestRadii*c.well.radius*c.well.radius {
		return false
	}
	circular := c.well.gm / math.Sqrt(squared)
	speedSquared := vx*vx + vy*vy + vz*vz
	climb := x*vx + y*vy + z*vz
	return speedSquared < escape*circular && speedSquared-climb*climb/squared > leastSideways*circular
}

// countOrbit lets debris have its say in the ring's axis. A ring that the world started with is not easily outvoted.
func (c *collider) countOrbit(d *Debris) {
	const primordialVotes = 30
	x, y, z := offsetBetween(&c.well.centre, &d.Position)
	vx, vy, vz := offsetBetween(&c.planet.Velocity, &d.Velocity)
	votes := 1.0
	if d.IsPrimordial() {
		votes = primordialVotes
	}
	c.turning[0] += (y*vz - z*vy) * votes
	c.turning[1] += (z*vx - x*vz) * votes
	c.turning[2] += (x*vy - y*vx) * votes
}

// holdsTogether reports whether the gravity of a heap of such debris would beat the planet's tide where it is.
func (c *collider) holdsTogether(d *Debris) bool {
	density := float64(c.space.substances[d.Material].Density)
	return c.space.tidalStress(c.well.gm, distanceSquared(&c.well.centre, &d.Position), density) < 1
}

// meetNeighbour collides debris with the last that was found in its cell, if there was one.
func (c *collider) meetNeighbour(index int, holds bool) {
	// Where debris holds together it also attracts, and so meets from further off.
	const focusing = 2
	cellsPerUnit := c.cellsPerUnit
	if holds {
		cellsPerUnit /= focusing
	}
	d := &c.space.Debris[index]
	x, y, z := offsetBetween(&c.corner, &d.Position)
	cell := uint32(int32(math.Floor(x*cellsPerUnit)))*73856093 ^
		uint32(int32(math.Floor(y*cellsPerUnit)))*19349663 ^
		uint32(int32(math.Floor(z*cellsPerUnit)))*83492791
	slot := &c.lastIn[cell>>8%uint32(len(c.lastIn))]
	last := *slot - 1
	*slot = int32(index) + 1
	if last < 0 {
		return
	}
	other := &c.space.Debris[last]
	// Far cells can have the same hash.
	x, y, z = offsetBetween(&other.Position, &d.Position)
	isNear := (x*x+y*y+z*z)*cellsPerUnit*cellsPerUnit < 2
	if isNear && other.Voxels > 0 {
		c.collide(d, other, holds && c.holdsTogether(other))
		*slot = 0
	}
}

// strayVelocity returns how debris moves, apart from the circular orbit about the ring's axis that passes through it.
func (c *collider) strayVelocity(d *Debris) mgl64.Vec3 {
	x, y, z := offsetBetween(&c.well.centre, &d.Position)
	pull := c.well.pullPerDistance(x*x + y*y + z*z)
	turn := math.Sqrt(pull)
	// The integrator's velocities are half a tick behind its positions.
	lag := pull * dt / 2
	vx, vy, vz := offsetBetween(&c.planet.Velocity, &d.Velocity)
	axis := &c.axis
	return mgl64.Vec3{
		vx - lag*x - turn*(axis[1]*z-axis[2]*y),
		vy - lag*y - turn*(axis[2]*x-axis[0]*z),
		vz - lag*z - turn*(axis[0]*y-axis[1]*x),
	}
}

// collide takes away some of the stray motion between two debris, and turns it into heat. It leaves the shear between
// their orbits alone, or a ring would soon spread.
func (c *collider) collide(a, b *Debris, mayStick bool) {
	const lostShare, heatPerSpeedSquared, hottest, stickingSpeed, stickingChance = 0.6, 5e-4, 1.2, 24, 0.3
	s := c.space
	massA, massB := s.massOf(a), s.massOf(b)
	strayA, strayB := c.strayVelocity(a), c.strayVelocity(b)
	relative := strayA.Sub(strayB)
	speedSquared := relative.LenSqr()
	canGrow := a.Material == b.Material && int(a.Voxels+b.Voxels) <= 2*s.moonSeedVoxels()
	if mayStick && canGrow && speedSquared < stickingSpeed*stickingSpeed && s.dice.Roll() < stickingChance {
		stick(a, b)
		c.anyGone = true
		return
	}
	if strayA.LenSqr()+strayB.LenSqr() < calmSpeed*calmSpeed {
		return
	}
	impulse := lostShare * reducedMass(massA, massB)
	a.accelerate(relative[0], relative[1], relative[2], -impulse/float64(massA))
	b.accelerate(relative[0], relative[1], relative[2], impulse/float64(massB))
	heat := float32(min(heatPerSpeedSquared*speedSquared, hottest))
	for _, d := range [...]*Debris{a, b} {
		if heat > max(d.Heat, negligibleGlow) && d.Material != globe.Rime {
			d.Heat = heat
		}
		c.settle(d)
	}
}

const (
	// negligibleGlow is a heat that does not show.
	negligibleGlow = 0.1
	// Debris that strays more slowly than calmSpeed meets too gently to lose anything, so a settled ring stays as it is.
	calmSpeed = 1.2
)

// stick makes one clump of two debris of one material, and leaves the smaller with no voxels.
func stick(a, b *Debris) {
	if a.Voxels < b.Voxels {
		a, b = b, a
	}
	share := float64(b.Voxels) / float64(a.Voxels+b.Voxels)
	a.Position = a.Position.Add(b.Position.Sub(a.Position).Mul(share))
	a.Velocity = a.Velocity.Add(b.Velocity.Sub(a.Velocity).Mul(share))
	a.Heat += (b.Heat - a.Heat) * float32(share)
	a.Voxels += b.Voxels
	b.Voxels = 0
}

// settle damps the motion of debris in and out, and across the plane of the ring. Tilted orbits would in time twist apart
// until they crossed, which takes too long to watch, so the planet takes that momentum directly.
func (c *collider) settle(d *Debris) {
	const share = 0.11
	velocity := d.Velocity.Sub(c.planet.Velocity)
	outward := unit(perpendicularPart(d.Position.Sub(c.well.centre), c.axis))
	lost := outward.Mul(velocity.Dot(outward)).Add(c.axis.Mul(velocity.Dot(c.axis))).Mul(share)
	d.Velocity = d.Velocity.Sub(lost)
	c.planet.push(lost.Mul(float64(c.space.massOf(d))))
}

// shear pulls a large clump within the Roche limit in two, while there is room for more debris.
func (c *collider) shear(index int) {
	const clumpsPerSeed, fullestCapShare, chance, partingSpeed = 4, 0.8, 0.1, 1.5
	s := c.space
	d := &s.Debris[index]
	if int(d.Voxels)*clumpsPerSeed < s.moonSeedVoxels() || float64(len(s.Debris)) > fullestCapShare*float64(s.DebrisCap()) {
		return
	}
	if d.IsPrimordial() || s.dice.Roll() > chance {
		return
	}
	half := *d
	half.Voxels = d.Voxels / 2
	half.Luck = uint16(s.dice.Pick(1 << 16))
	d.Voxels -= half.Voxels
	parting := s.dice.Direction().Mul(partingSpeed)
	half.Velocity = half.Velocity.Add(parting)
	d.Velocity = d.Velocity.Sub(parting.Mul(float64(half.Voxels) / float64(d.Voxels)))
	s.Debris = append(s.Debris, half)
}
