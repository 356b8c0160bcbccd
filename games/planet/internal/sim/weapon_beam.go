package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games"
)

// Beam is the laser, the gravity beam or the freezing ray.
type Beam struct {
	Weapon Weapon
	// AgeTicks is 0 while the beam is off.
	AgeTicks    int
	Muzzle, Tip mgl64.Vec3
	// Touching says that the beam has met a piece.
	Touching bool
	Width    float64
	// Entry is where the laser passes the level of the ground.
	Entry mgl64.Vec3
	// Focus is where the gravity beam gathers what it lifts.
	Focus mgl64.Vec3

	budget    massBudget
	lifeTicks int
	// direction trails the player's aim.
	direction     mgl64.Vec3
	focusVelocity mgl64.Vec3
	pull          float64
	// whirlScale shrinks the load while the camera is close, so that it fits the picture.
	whirlScale float64
}

// Active reports whether the beam is on.
func (b *Beam) Active() bool { return b.AgeTicks > 0 }

func newBeam(s *Space, w Weapon, aim *Aim, target Hit) Beam {
	const gravityBeamSeconds, freezingRaySeconds = 10, 30
	lifeTicks := gravityBeamSeconds * games.TickRate
	switch w {
	case Laser:
		lifeTicks = int(s.Arsenal.LaserDuration * games.TickRate)
	case FreezingRay:
		lifeTicks = freezingRaySeconds * games.TickRate
	}
	return Beam{
		Weapon:    w,
		AgeTicks:  1,
		Focus:     target.At,
		budget:    s.newShotBudget(),
		lifeTicks: lifeTicks,
		direction: aim.Direction,
	}
}

func (b *Beam) staysOn(t *Trigger) bool {
	return t.Held && t.Weapon == b.Weapon && b.AgeTicks < b.lifeTicks && !b.budget.spent()
}

func (b *Beam) stop(s *Space) {
	b.AgeTicks = 0
	s.startCooldown(b.Weapon)
	s.emit(Event{Kind: WeaponEnded, Weapon: b.Weapon, At: b.Tip})
}

func (b *Beam) tick(s *Space, aim *Aim) {
	// The beam turns only this share of the way to the pointer in a tick, so that a sweep has no gaps at any frame rate.
	const followShare = 0.3
	b.AgeTicks++
	b.direction = unit(b.direction.Add(aim.Direction.Sub(b.direction).Mul(followShare)))
	smoothed := *aim
	smoothed.Direction = b.direction

	middleOfPicture := aim.Eye.Add(aim.cameraForward().Mul(s.Barycentre.Sub(aim.Eye).Len()))
	b.Muzzle = aim.pointBeside(middleOfPicture, 0.3, 0.16, -0.16)
	switch b.Weapon {
	case Laser:
		b.melt(s, &smoothed)
	case FreezingRay:
		b.freeze(s, &smoothed)
	default:
		b.lift(s, &smoothed)
	}
}
