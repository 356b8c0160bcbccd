package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Missile is a nuke, an asteroid, antimatter or a comet on its way.
type Missile struct {
	Weapon             Weapon
	Position, Velocity mgl64.Vec3
	Radius             float64
	AgeTicks           int
	// lifeTicks is the age at which a warhead that has struck nothing explodes, and such an asteroid or comet is forgotten.
	lifeTicks int
}

func newMissile(s *Space, w Weapon, aim *Aim, target Hit) Missile {
	switch w {
	case Asteroid:
		return newAsteroid(s, aim, target)
	case Comet:
		return newComet(s, aim, target)
	default:
		return newWarhead(w, aim, target)
	}
}

// newWarhead launches a nuke or antimatter. One that is aimed at empty space explodes there.
func newWarhead(w Weapon, aim *Aim, target Hit) Missile {
	const nukeRadius, nukeFlightSeconds = 5, 0.75
	const antimatterRadius, antimatterSpeedShare = 9, 0.6
	// The ground may be gone by the time that it arrives, so it flies on a little to find what is left.
	const overshootTicks = 30
	m := Missile{Weapon: w, Radius: nukeRadius, Position: aim.pointBeside(target.At, 0.3, -0.2, -0.15)}
	speed := target.At.Sub(m.Position).Len() / nukeFlightSeconds
	if w == Antimatter {
		m.Radius = antimatterRadius
		speed *= antimatterSpeedShare
	}
	m.setCourse(target, speed)
	if target.Piece != nil {
		m.lifeTicks += overshootTicks
	}
	return m
}

func newAsteroid(s *Space, aim *Aim, target Hit) Missile {
	const usualSpeed, overshootTicks = 620, 600
	m := Missile{Weapon: Asteroid, Radius: s.Arsenal.AsteroidSize}
	if target.Piece == nil {
		// It starts where the player has pointed, and heads for the planet.
		m.Position = target.At
		target.At = s.Barycentre
	} else {
		// It starts high enough not to clip the horizon.
		height := target.Piece.upAt(target.At).Mul(0.22 * target.Distance)
		m.Position = aim.pointBeside(target.At, 0.6, 0.26, 0.14).Add(height)
	}
	m.setCourse(target, usualSpeed*s.Arsenal.AsteroidSpeed)
	m.lifeTicks += overshootTicks
	return m
}

// setCourse heads for where the target will be, and makes the missile last until it gets there.
func (m *Missile) setCourse(target Hit, speed float64) {
	flightSeconds := target.At.Sub(m.Position).Len() / speed
	destination := target.At
	if target.Piece != nil {
		destination = destination.Add(target.Piece.velocityAt(target.At).Mul(flightSeconds))
	}
	m.Velocity = unit(destination.Sub(m.Position)).Mul(speed)
	m.lifeTicks = int(flightSeconds/dt) + 1
}

func (s *Space) tickMissiles() {
	for i := range s.Missiles {
		s.Missiles[i].tick(s)
	}
	s.Missiles = slices.DeleteFunc(s.Missiles, func(m Missile) bool { return m.expired() })
}

func (m *Missile) expired() bool { return m.AgeTicks >= m.lifeTicks }

func (m *Missile) tick(s *Space) {
	direction := unit(m.Velocity)
	step := m.Velocity.Len() * dt
	hit := s.raycastWithSeas(m.Position, direction, step+m.Radius/2)
	m.Position = m.Position.Add(direction.Mul(step))
	m.AgeTicks++
	isWarhead := m.Weapon == Nuke || m.Weapon == Antimatter
	if hit.Piece != nil || (m.expired() && isWarhead) {
		m.explode(s, hit)
		m.lifeTicks = 0
	}
}

func (m *Missile) explode(s *Space, hit Hit) {
	const largestShareOfPlanet = 0.62
	direction := unit(m.Velocity)
	normal := direction.Mul(-1)
	if hit.Piece != nil {
		normal = unit(hit.Piece.normalAt(hit.At).Add(hit.Piece.upAt(hit.At).Mul(2)))
	}
	var blast Blast
	switch m.Weapon {
	case Nuke:
		blast = nukeBlast(&s.Arsenal)
	case Asteroid:
		blast = asteroidBlast(s, m.Radius, direction)
	case Comet:
		blast = cometBlast(m.Radius, direction)
		s.meltComet(m, hit.At)
	default:
		blast = antimatterBlast(&s.Arsenal, direction)
	}
	blast.Weapon = m.Weapon
	blast.Radius = min(blast.Radius, largestShareOfPlanet*s.Radius())
	s.addBlast(hit, normal, blast)
	s.emit(Event{Kind: WeaponStruck, Weapon: m.Weapon, At: hit.At, Normal: normal, Size: blast.Radius})
}

func nukeBlast(a *Arsenal) Blast {
	return Blast{
		Radius:      a.NukeRadius,
		digTicks:    14,
		ejectaSpeed: usualOrbitSpeed * math.Sqrt(a.NukeShock),
		debrisShare: 0.26,
		vapourShare: 0.55,
		lumps:       5,
		heat:        1.7,
		heatRadii:   a.NukeHeat,
		shockForce:  a.NukeShock,
	}
}

// asteroidBlast makes a crater whose width goes as the energy to the power 0.29, and whose depth follows the momentum over the area.
func asteroidBlast(s *Space, asteroidRadius float64, direction mgl64.Vec3) Blast {
	const usualCraterRadius = 52
	a := &s.Arsenal
	// The size and the energy are multiples of the default asteroid's.
	size := asteroidRadius / Default.Arsenal.AsteroidSize
	energy := a.AsteroidDensity * size * size * size * a.AsteroidSpeed * a.AsteroidSpeed
	depth := min(3.6*asteroidRadius*math.Sqrt(a.AsteroidDensity)*a.AsteroidSpeed, 1.6*s.Radius())
	return Blast{
		Radius:          usualCraterRadius * math.Pow(energy, 0.29),
		digTicks:        16,
		bore:            direction.Mul(depth),
		ejectaSpeed:     usualOrbitSpeed * math.Pow(energy, 0.07),
		ejectaSteepness: 1.1,
		debrisShare:     0.3,
		vapourShare:     0.4,
		lumps:           6,
		heat:            1.1,
		heatRadii:       1.5,
		shockForce:      0.45,
	}
}

func antimatterBlast(a *Arsenal, direction mgl64.Vec3) Blast {
	return Blast{
		Radius:          a.AntimatterRadius,
		digTicks:        26,
		bore:            direction.Mul(0.5 * a.AntimatterRadius),
		ignoresStrength: true,
		ejectaSpeed:     1.25 * usualOrbitSpeed,
		debrisShare:     0.14,
		vapourShare:     0.93,
		lumps:           10,
		heat:            2,
		heatRadii:       1.45,
		shockForce:      1.3,
	}
}
