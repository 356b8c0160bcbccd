package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
)

// Weapon is one of the seven, in the order of their keys.
type Weapon uint8

// These are the weapons, and how many there are.
const (
	Laser Weapon = iota
	Nuke
	Asteroid
	BlackHole
	GravityBeam
	Antimatter
	SolarFlare
	WeaponCount
)

// IsBeam reports whether the weapon works for as long as it is held, rather than once.
func (w Weapon) IsBeam() bool { return w == Laser || w == GravityBeam }

// cooldownSeconds starts at the launch for a missile, and for any other weapon when it ends.
var cooldownSeconds = [WeaponCount]int{Laser: 1, Nuke: 3, Asteroid: 2, BlackHole: 5, GravityBeam: 2, Antimatter: 8, SolarFlare: 6}

func (w Weapon) cooldownTicks() int { return cooldownSeconds[w] * games.TickRate }

// Aim is a line of sight, with the directions to the right and to the top of the picture.
type Aim struct{ Eye, Direction, Right, Up mgl64.Vec3 }

// cameraForward returns the direction through the middle of the picture.
func (a *Aim) cameraForward() mgl64.Vec3 { return a.Up.Cross(a.Right) }

// pointBeside returns a point some share of the way to a target, and off to one side by shares of that whole way.
// Weapons start there, so that the player sees them from the side.
func (a *Aim) pointBeside(target mgl64.Vec3, along, right, up float64) mgl64.Vec3 {
	toTarget := target.Sub(a.Eye)
	distance := toTarget.Len()
	return a.Eye.Add(toTarget.Mul(along)).Add(a.Right.Mul(right * distance)).Add(a.Up.Mul(up * distance))
}

func (a *Aim) pointAt(distance float64) mgl64.Vec3 { return a.Eye.Add(a.Direction.Mul(distance)) }

// Trigger is what the player does in a tick.
type Trigger struct {
	Aim
	Weapon Weapon
	// Pulled fires the weapon, and Held keeps a beam on.
	Pulled, Held bool
	// StopSpin holds the planet still.
	StopSpin bool
}

func (s *Space) startCooldown(w Weapon) { s.CooldownTicks[w] = w.cooldownTicks() }

// ActiveProgress returns the share of a weapon's time that has run, if it is at work now.
func (s *Space) ActiveProgress(w Weapon) (share float64, active bool) {
	switch {
	case w == BlackHole && s.BlackHole.Active():
		return s.BlackHole.Progress(), true
	case w == SolarFlare && s.Flare.Active():
		return float64(s.Flare.AgeTicks) / flareTicks, true
	case w == s.Beam.Weapon && s.Beam.Active():
		return float64(s.Beam.AgeTicks) / float64(s.Beam.lifeTicks), true
	default:
		return 0, false
	}
}

// CooldownProgress returns how far a weapon's cooldown has run, from 0 to 1.
func (s *Space) CooldownProgress(w Weapon) float64 {
	return 1 - float64(s.CooldownTicks[w])/float64(w.cooldownTicks())
}

// Ready reports whether a weapon can be fired.
func (s *Space) Ready(w Weapon) bool {
	_, active := s.ActiveProgress(w)
	return !active && s.CooldownTicks[w] == 0
}

// Target returns what an aim points at: a piece, or else the plane through the barycentre that faces the camera.
func (s *Space) Target(a *Aim) Hit {
	const leastCosine = 0.05
	hit := s.Raycast(a.Eye, a.Direction, edgeOfSpace)
	if hit.Piece != nil {
		return hit
	}
	forward := a.cameraForward()
	planeDistance := max(s.Barycentre.Sub(a.Eye).Dot(forward), s.Radius())
	distance := planeDistance / max(a.Direction.Dot(forward), leastCosine)
	return Hit{At: a.pointAt(distance), Distance: distance}
}

// tickWeapons fires what the trigger asks for, and moves every weapon on.
func (s *Space) tickWeapons(t *Trigger) {
	for w := range WeaponCount {
		if s.CooldownTicks[w] == 1 {
			s.emit(Event{Kind: WeaponRecharged, Weapon: w})
		}
		s.CooldownTicks[w] = max(s.CooldownTicks[w]-1, 0)
	}
	if s.Beam.Active() && !s.Beam.staysOn(t) {
		s.Beam.stop(s)
	}
	if t.Pulled && s.Ready(t.Weapon) {
		s.fire(t.Weapon, &t.Aim)
	}
	if s.Beam.Active() {
		s.Beam.tick(s, &t.Aim)
	}
	s.tickMissiles()
	s.tickBlasts()
	if s.BlackHole.Active() {
		s.BlackHole.tick(s)
	}
	if s.Flare.Active() {
		s.Flare.tick(s)
	}
}

func (s *Space) fire(w Weapon, aim *Aim) {
	target := s.Target(aim)
	fired := Event{Kind: WeaponFired, Weapon: w, At: target.At}
	switch w {
	case Laser, GravityBeam:
		s.Beam = newBeam(s, w, aim, target)
	case BlackHole:
		s.BlackHole = newHole(s, aim, target)
		fired.At = s.BlackHole.Position
	case SolarFlare:
		s.Flare = newFlare(s, aim, target)
	default:
		s.Missiles = append(s.Missiles, newMissile(s, w, aim, target))
		s.startCooldown(w)
	}
	s.emit(fired)
}
