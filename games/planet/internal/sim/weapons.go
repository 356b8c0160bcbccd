package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
)

// Weapon is one of the weapons and tools, in the order of their keys.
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
	Moon
	FreezingRay
	Comet
	WeaponCount
)

// IsBeam reports whether the weapon works for as long as it is held, rather than once.
func (w Weapon) IsBeam() bool { return w == Laser || w == GravityBeam || w == FreezingRay }

// cooldownSeconds starts at the launch for a missile, and for any other weapon when it ends.
var cooldownSeconds = [WeaponCount]int{
	Laser: 1, Nuke: 3, Asteroid: 2, BlackHole: 5, GravityBeam: 2, Antimatter: 8, SolarFlare: 6, Moon: 4, FreezingRay: 1, Comet: 2,
}

// Even with cooldowns off, a weapon rests for leastCooldownTicks, which bounds the blasts that can be at work at once.
const leastCooldownTicks = 10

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
	// Push steers a moon, as PlanThrow describes.
	Push mgl64.Vec2
	// StopSpin holds the planet still.
	StopSpin bool
}

// fullCooldownTicks returns how long a weapon rests under the present settings.
func (s *Space) fullCooldownTicks(w Weapon) int {
	if !s.Arsenal.Cooldowns {
		return leastCooldownTicks
	}
	return w.cooldownTicks()
}

func (s *Space) startCooldown(w Weapon) { s.CooldownTicks[w] = s.fullCooldownTicks(w) }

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
	return max(1-float64(s.CooldownTicks[w])/float64(s.fullCooldownTicks(w)), 0)
}

// Ready reports whether a weapon can be fired. With cooldowns off, a new black hole or flare takes the place of the last.
func (s *Space) Ready(w Weapon) bool {
	_, active := s.ActiveProgress(w)
	if !s.Arsenal.Cooldowns && !w.IsBeam() {
		active = false
	}
	return !active && s.CooldownTicks[w] == 0
}

// Target returns what an aim points at: a piece, or else the plane through the barycentre that faces the camera.
func (s *Space) Target(a *Aim) Hit {
	const leastCosine = 0.05
	hit := s.raycastWithSeas(a.Eye, a.Direction, edgeOfSpace)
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
		if s.CooldownTicks[w] == 1 && s.Arsenal.Cooldowns {
			s.emit(Event{Kind: WeaponRecharged, Weapon: w})
		}
		s.CooldownTicks[w] = min(max(s.CooldownTicks[w]-1, 0), s.fullCooldownTicks(w))
	}
	if s.Beam.Active() && !s.Beam.staysOn(t) {
		s.Beam.stop(s)
	}
	if t.Pulled && s.Ready(t.Weapon) {
		s.fire(t)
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

func (s *Space) fire(t *Trigger) {
	w, aim := t.Weapon, &t.Aim
	target := s.Target(aim)
	fired := Event{Kind: WeaponFired, Weapon: w, At: target.At}
	switch w {
	case Laser, GravityBeam, FreezingRay:
		s.Beam = newBeam(s, w, aim, target)
	case BlackHole:
		s.BlackHole = newHole(s, aim, target)
		fired.At = s.BlackHole.Position
	case SolarFlare:
		s.Flare = newFlare(s, aim, target)
	case Moon:
		throw := s.PlanThrow(aim, t.Push)
		if s.AddMoon(throw.Position, throw.Velocity, throw.Radius) == nil {
			s.emit(Event{Kind: WeaponRefused, Weapon: w, At: throw.Position})
			return
		}
		fired.At = throw.Position
		fired.Size = throw.Radius
		s.startCooldown(w)
	default:
		s.Missiles = append(s.Missiles, newMissile(s, w, aim, target))
		s.startCooldown(w)
	}
	s.emit(fired)
}
