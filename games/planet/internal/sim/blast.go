package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/planet/internal/matter"
)

const (
	// Pieces that collide start no more blasts while there are maxBlasts.
	maxBlasts = 8
	// A shock wave runs for shockTicks, out to shockRadii of its crater.
	shockTicks = 100
	shockRadii = 4.2
)

// Blast is a crater as it is dug, and the shock wave that spreads from it.
type Blast struct {
	Weapon   Weapon
	Position mgl64.Vec3
	Radius   float64
	AgeTicks int

	normal mgl64.Vec3
	budget *massBudget
	// ground is the piece that carries the blast along, or nil in empty space.
	ground *Piece

	digTicks int
	// bore is how far the blast travels into the ground while it digs.
	bore            mgl64.Vec3
	ignoresStrength bool

	ejectaSpeed float64
	// ejectaSteepness narrows the cone of what is thrown out.
	ejectaSteepness float64
	// debrisShare is the share of the debris cap that the blast makes, and vapourShare is the share of its mass that is lost.
	debrisShare, vapourShare float64
	// lumps is how many pieces it throws off the rim, one in a tick.
	lumps int

	heat float64
	// heatRadii is how far the heat reaches, in radii of the crater.
	heatRadii  float64
	shockForce float64
}

// addBlast starts a blast where a ray has ended.
func (s *Space) addBlast(hit Hit, normal mgl64.Vec3, b Blast) {
	const leastHeatRadii = 1.4
	budget := s.newShotBudget()
	b.budget = &budget
	b.Position = hit.At
	b.ground = hit.Piece
	b.normal = normal
	b.heatRadii = max(b.heatRadii, leastHeatRadii)
	s.Blasts = append(s.Blasts, b)
}

func (s *Space) tickBlasts() {
	for i := range s.Blasts {
		s.Blasts[i].tick(s)
	}
	s.Blasts = slices.DeleteFunc(s.Blasts, func(b Blast) bool { return b.finished() })
}

func (b *Blast) finished() bool {
	return b.AgeTicks >= shockTicks || (b.shockForce == 0 && b.AgeTicks >= b.digTicks)
}

func (b *Blast) tick(s *Space) {
	b.AgeTicks++
	if b.ground != nil && b.ground.VoxelCount > 0 {
		b.Position = b.Position.Add(b.ground.velocityAt(b.Position).Mul(dt))
	}
	if b.ground != nil && b.AgeTicks <= b.lumps {
		b.throwLump(s)
	}
	if b.AgeTicks <= b.digTicks {
		b.dig(s)
	}
	if b.shockForce > 0 {
		b.spreadShockWave(s)
	}
}

// throwLump throws a slab off the rim. Each tick's comes from further round it.
func (b *Blast) throwLump(s *Space) {
	angle := 2 * math.Pi * (float64(b.AgeTicks) + 0.6*s.dice.Roll()) / float64(b.lumps)
	// Any direction that is not along the normal serves to start from.
	tangent := unit(b.normal.Cross(mgl64.Vec3{0.36, 0.48, 0.8}))
	outward := mgl64.QuatRotate(angle, b.normal).Rotate(tangent)
	aboveRim := b.Position.Add(outward.Mul(0.95 * b.Radius)).Add(b.normal.Mul(0.3 * b.Radius))
	rim := s.Raycast(aboveRim, b.normal.Mul(-1), 1.5*b.Radius)
	if rim.Piece != b.ground {
		return
	}
	velocity := unit(outward.Mul(0.55).Add(b.normal)).Mul(b.ejectaSpeed * s.dice.Between(0.75, 1.05))
	radius := b.Radius * s.dice.Between(0.28, 0.46)
	centre := rim.At.Sub(b.normal.Mul(0.08 * b.Radius))
	s.tearLump(b.budget, b.ground, centre, radius, velocity)
}

// dig widens and deepens the crater by a tick.
func (b *Blast) dig(s *Space) {
	progress := float64(b.AgeTicks) / float64(b.digTicks)
	radius := b.Radius * math.Pow(progress, 0.4)
	boreHead := b.Position.Add(b.bore.Mul(progress))
	finalVolume := math.Pi * b.Radius * b.Radius * (0.7*b.Radius + 0.35*b.bore.Len())
	ejecta := excavator{
		space:       s,
		budget:      b.budget,
		grain:       s.grainFor(finalVolume*(1-b.vapourShare), b.debrisShare),
		vapourShare: b.vapourShare,
		orbitShare:  0.24,
		addedHeat:   float32(b.heat),
		launch:      func(at mgl64.Vec3) mgl64.Vec3 { return b.rollEjectaVelocity(s, at) },
	}
	for _, p := range s.Pieces {
		justThrownClear := p.noCollisionTicks > 0 && p.ageTicks < b.AgeTicks
		if justThrownClear {
			continue
		}
		if b.ignoresStrength {
			ejecta.carve(p, boreHead, radius, matter.TakeAll)
			continue
		}
		ejecta.digCrater(p, b.Position, radius)
		if b.bore != (mgl64.Vec3{}) {
			ejecta.digCrater(p, boreHead, b.Radius*(0.85-0.45*progress))
		}
	}
	ejecta.flush()

	if b.ignoresStrength {
		b.heatCrater(s, boreHead, radius)
	} else {
		b.heatCrater(s, b.Position, radius)
	}
}

// heatCrater heats the walls as they are laid bare, and the country round about once.
func (b *Blast) heatCrater(s *Space, centre mgl64.Vec3, radius float64) {
	const ticksPerHeating, wallWear, countryWear = 2, 0.04, 0.8
	if b.AgeTicks%ticksPerHeating == 0 {
		s.heatShell(centre, radius, 0.3*b.Radius, ticksPerHeating*b.heat/float64(b.digTicks), wallWear)
	}
	if b.AgeTicks == b.digTicks/2 {
		middleOfBore := b.Position.Add(b.bore.Mul(0.5))
		s.heatSphere(middleOfBore, b.heatRadii*b.Radius+0.3*b.bore.Len(), b.heat, countryWear)
	}
}

// rollEjectaVelocity returns the velocity of what leaves a place in the crater: in a cone, and fastest from the middle.
func (b *Blast) rollEjectaVelocity(s *Space, at mgl64.Vec3) mgl64.Vec3 {
	outward := perpendicularPart(at.Sub(b.Position), b.normal).Mul(1 / b.Radius)
	upward := b.normal.Mul(0.75 + b.ejectaSteepness)
	scatter := s.dice.Direction().Mul(0.38)
	direction := unit(outward.Mul(1.15).Add(upward).Add(scatter))

	// The high power lets a rare few fly much faster than the rest.
	roll := s.dice.Roll()
	byChance := 0.36 + 0.62*roll + 1.1*math.Pow(roll, 14)
	byPlace := 1.15 - 0.3*min(outward.Len(), 1)
	return direction.Mul(b.ejectaSpeed * byChance * byPlace)
}

// ShockFront returns the radius of the shock wave at an age, and how much of its force is left.
func (b *Blast) ShockFront(ageTicks float64) (radius, force float64) {
	progress := ease.Clamp(ageTicks / shockTicks)
	radius = b.Radius * shockRadii * math.Pow(progress, 0.62)
	force = b.shockForce * (1 - progress) * (1 - progress)
	return radius, force
}

// spreadShockWave moves the wave on. It pushes what is loose, wears what is not, and cracks ground that was weak already.
func (b *Blast) spreadShockWave(s *Space) {
	const ticksPerWearing, leastWearingForce, crackTries = 6, 0.15, 48
	before, _ := b.ShockFront(float64(b.AgeTicks - 1))
	front, force := b.ShockFront(float64(b.AgeTicks))
	b.pushLooseMatter(s, before, front, force)
	if b.AgeTicks%ticksPerWearing == 0 && force > leastWearingForce {
		s.heatShell(b.Position, front, 0.35*b.Radius, 0, 0.22*force)
	}
	if b.ground == nil || front <= 1.1*b.Radius {
		return
	}
	for range crackTries {
		onFront := b.Position.Add(s.dice.Direction().Mul(front))
		s.tryCrack(crack{budget: b.budget, piece: b.ground, inGrid: b.ground.ToGrid(onFront), force: 0.85 * force})
	}
}

// pushLooseMatter kicks the debris and the pieces that the wave has passed between two radii, unless the blast made them.
func (b *Blast) pushLooseMatter(s *Space, inner, outer, force float64) {
	// A piece that is larger than fullKickRadius gets less.
	const kickSpeed, fullKickRadius = 85, 20
	startTick := s.Ticks - b.AgeTicks
	var given mgl64.Vec3
	for i := range s.Debris {
		d := &s.Debris[i]
		squared := distanceSquared(&b.Position, &d.Position)
		if squared > inner*inner && squared <= outer*outer && int(d.BornTick) < startTick {
			kick := d.Position.Sub(b.Position).Mul(kickSpeed * force / outer)
			d.Velocity = d.Velocity.Add(kick)
			given = given.Add(kick.Mul(float64(s.massOf(d))))
		}
	}
	for rank, p := range s.Pieces {
		offset := p.Position.Sub(b.Position)
		passed := offset.Len() > inner && offset.Len() <= outer
		if passed && rank > 0 && p != b.ground && p.ageTicks > b.AgeTicks && p.merger.host == nil {
			speed := kickSpeed * force * min(fullKickRadius/p.EffectiveRadius(), 1)
			p.pendingKick = p.pendingKick.Add(unit(offset).Mul(speed))
			given = given.Add(unit(offset).Mul(speed * float64(p.Mass)))
		}
	}
	// The ground recoils, unless it is so light that it would be flung away.
	if b.ground != nil && len(s.Pieces) > 0 && b.ground.Mass*greatMassRatio > s.Pieces[0].Mass {
		b.ground.push(given.Mul(-1))
	}
}
