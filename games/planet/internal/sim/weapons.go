package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
)

// Weapon is one of the seven, in the order of their keys.
type Weapon uint8

// The weapons.
const (
	Laser Weapon = iota
	Nuke
	Asteroid
	BlackHole
	GravityBeam
	Antimatter
	SolarFlare
	Weapons // how many there are
)

// Held reports whether the weapon works for as long as it is held, rather than once.
func (w Weapon) Held() bool { return w == Laser || w == GravityBeam }

// cooldowns is in seconds. Those of missiles start at the launch, and the others when the weapon ends.
var cooldowns = [Weapons]int{Laser: 1, Nuke: 3, Asteroid: 2, BlackHole: 5, GravityBeam: 2, Antimatter: 8, SolarFlare: 6}

// Aim is a line of sight, with the right and the top of the picture.
type Aim struct{ Eye, Direction, Right, Up mgl64.Vec3 }

// beside returns a point some share of the way to a target, and off to one side by shares of that whole way.
func (a *Aim) beside(target mgl64.Vec3, along, right, up float64) mgl64.Vec3 {
	way := target.Sub(a.Eye)
	return a.Eye.Add(way.Mul(along)).Add(a.Right.Mul(right * way.Len())).Add(a.Up.Mul(up * way.Len()))
}

// Trigger is what the player does in a tick.
type Trigger struct {
	Aim
	Weapon Weapon
	Pulled bool // it is fired now
	Held   bool // or still is
	Steady bool // the planet is to stop turning
}

type weapons struct {
	Waits    [Weapons]int // ticks of cooldown
	Beam     Beam
	Missiles []Missile
	Blasts   []Blast
	Hole     Hole
	Flare    Flare
}

func (s *Space) rest(w Weapon) { s.Waits[w] = cooldowns[w] * games.TickRate }

// Spent returns the share of a weapon's time that has run, if it is at work now.
func (s *Space) Spent(w Weapon) (share float64, working bool) {
	switch {
	case w == BlackHole && s.Hole.Open():
		return s.Hole.Progress(), true
	case w == SolarFlare && s.Flare.On():
		return float64(s.Flare.Age) / flareTicks, true
	case w == s.Beam.Weapon && s.Beam.On():
		return float64(s.Beam.Age) / float64(s.Beam.lasts), true
	}
	return 0, false
}

// Charge returns how far a weapon's cooldown has run, from 0 to 1.
func (s *Space) Charge(w Weapon) float64 {
	return 1 - float64(s.Waits[w])/float64(cooldowns[w]*games.TickRate)
}

// Ready reports whether a weapon can be fired.
func (s *Space) Ready(w Weapon) bool {
	_, working := s.Spent(w)
	return !working && s.Waits[w] == 0
}

// Target returns what an aim points at: a piece, or else the plane through the heart.
func (s *Space) Target(a *Aim) Hit {
	hit := s.Ray(a.Eye, a.Direction, furthest)
	if forward := a.Up.Cross(a.Right); hit.Piece == nil {
		hit.Distance = max(s.Heart.Sub(a.Eye).Dot(forward), s.Radius()) / max(a.Direction.Dot(forward), 0.05)
		hit.At = a.Eye.Add(a.Direction.Mul(hit.Distance))
	}
	return hit
}

// work fires what the trigger asks for, and moves every weapon on.
func (s *Space) work(t *Trigger) {
	for w := range Weapons {
		if s.Waits[w] == 1 {
			s.Events = append(s.Events, Event{Happening: Readied, Weapon: w})
		}
		s.Waits[w] = max(s.Waits[w]-1, 0)
	}
	if s.Beam.On() && (!t.Held || t.Weapon != s.Beam.Weapon || s.Beam.Age >= s.Beam.lasts || s.Beam.appetite <= 0) {
		s.rest(s.Beam.Weapon)
		s.Beam.Age = 0
		s.Events = append(s.Events, Event{Happening: Ended, Weapon: s.Beam.Weapon, At: s.Beam.Tip})
	}
	if t.Pulled && s.Ready(t.Weapon) {
		s.fire(t)
	}
	if s.Beam.On() {
		s.shine(&t.Aim)
	}
	s.fly()
	s.blast()
	if s.Hole.Open() {
		s.swallow()
	}
	if s.Flare.On() {
		s.scorch()
	}
}

func (s *Space) fire(t *Trigger) {
	target := s.Target(&t.Aim)
	switch t.Weapon {
	case Laser, GravityBeam:
		s.light(t.Weapon, &t.Aim, target)
	case BlackHole:
		s.open(&t.Aim, target)
		target.At = s.Hole.Position
	case SolarFlare:
		s.kindle(&t.Aim, target)
	default:
		s.launch(t.Weapon, &t.Aim, target)
	}
	s.Events = append(s.Events, Event{Happening: Fired, Weapon: t.Weapon, At: target.At})
}
