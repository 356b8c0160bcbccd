package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// Missile is a nuke, an asteroid or antimatter on its way.
type Missile struct {
	Weapon             Weapon
	Position, Velocity mgl64.Vec3
	Radius             float64
	Age                int // ticks
	fuse               int // the age at which it bursts if it has struck nothing
}

func (s *Space) launch(w Weapon, a *Aim, target Hit) {
	const asteroidSpeed = 620
	m := Missile{Weapon: w, Radius: 5}
	from := a.beside(target.At, 0.3, -0.2, -0.15)
	speed := target.At.Sub(from).Len() / 0.75
	switch w {
	case Antimatter:
		m.Radius, speed = 9, speed*0.6
	case Asteroid:
		m.Radius, speed, from = s.Arsenal.AsteroidSize, asteroidSpeed*s.Arsenal.AsteroidSpeed, a.beside(target.At, 0.6, 0.26, 0.14)
		if target.Piece == nil { // it starts where the player has pointed
			from, target.At = target.At, s.Heart
		} else { // and comes in steeply enough not to clip the horizon
			from = from.Add(unit(target.At.Sub(target.Piece.Position)).Mul(0.22 * target.Distance))
		}
	}
	flight := target.At.Sub(from).Len() / speed
	if target.Piece != nil {
		target.At = target.At.Add(target.Piece.velocityAt(target.At).Mul(flight))
	}
	m.Position, m.Velocity, m.fuse = from, unit(target.At.Sub(from)).Mul(speed), int(flight/dt)+1
	if w == Asteroid {
		m.fuse += 600
	} else if target.Piece != nil {
		m.fuse += 30
	}
	s.Missiles = append(s.Missiles, m)
	s.rest(w)
}

func (s *Space) fly() {
	for i := range s.Missiles {
		m := &s.Missiles[i]
		way, step := unit(m.Velocity), m.Velocity.Len()*dt
		hit := s.Ray(m.Position, way, step+m.Radius/2)
		m.Position = m.Position.Add(way.Mul(step))
		m.Age = m.Age + 1
		if hit.Piece != nil || m.Age >= m.fuse && m.Weapon != Asteroid {
			s.burst(m, hit)
			m.fuse = 0
		}
	}
	s.Missiles = slices.DeleteFunc(s.Missiles, func(m Missile) bool { return m.Age >= m.fuse })
}

func (s *Space) burst(m *Missile, hit Hit) {
	a, way := &s.Arsenal, unit(m.Velocity)
	out := way.Mul(-1)
	if hit.Piece != nil {
		out = unit(hit.Piece.outwards(hit.At).Add(unit(hit.At.Sub(hit.Piece.Position)).Mul(2)))
	}
	var b Blast
	switch m.Weapon {
	case Nuke:
		b = Blast{Radius: a.NukeRadius, digs: 14, speed: usualSpeed * math.Sqrt(a.NukeShock), share: 0.26, heat: 1.7, spread: a.NukeHeat, vapour: 0.55, shock: a.NukeShock, lumps: 5}
	case Asteroid:
		// A crater's width goes as the energy to the power 0.29, and its depth with the momentum over the area.
		size := m.Radius / Default.Arsenal.AsteroidSize
		energy := a.AsteroidDensity * size * size * size * a.AsteroidSpeed * a.AsteroidSpeed
		depth := min(3.6*m.Radius*math.Sqrt(a.AsteroidDensity)*a.AsteroidSpeed, 1.6*s.Radius())
		b = Blast{Radius: 52 * math.Pow(energy, 0.29), digs: 16, travel: way.Mul(depth), speed: usualSpeed * math.Pow(energy, 0.07), share: 0.3, heat: 1.1, spread: 1.5, vapour: 0.4, shock: 0.45, lumps: 6, upright: 1.1}
	default:
		b = Blast{Radius: a.AntimatterRadius, digs: 26, travel: way.Mul(0.5 * a.AntimatterRadius), speed: 1.25 * usualSpeed, share: 0.14, heat: 2, spread: 1.45, vapour: 0.93, shock: 1.3, lumps: 10, perfect: true}
	}
	b.Weapon, b.Radius = m.Weapon, min(b.Radius, 0.62*s.Radius())
	s.Blasts = append(s.Blasts, s.newBlast(hit, out, b))
	s.Events = append(s.Events, Event{Happening: Burst, Weapon: m.Weapon, At: hit.At, Out: out, Size: b.Radius})
}
