package movement

import (
	"math"

	"voxelcade/games/sandbox/internal/content"
)

// These speeds are in metres a second.
const (
	WalkSpeed    = 4.5
	SprintSpeed  = 7.2
	FlySpeed     = 14
	FastFlySpeed = 60
	// JumpSpeed clears a block and a quarter.
	JumpSpeed = 8.7

	crouchSpeed = 1.7
	swimSpeed   = 3.2
	sinkSpeed   = 0.8
	dodgeSpeed  = 13
)

// floatingRise is how hard a downed player rises in a liquid, against one who swims up.
const floatingRise = 0.6

// Traction is the rate at which the velocity closes on the one that is wanted.
const (
	groundTraction = 16
	airTraction    = 4
	waterTraction  = 5
	flightTraction = 6
	dodgeTraction  = 1.5
)

// A dodge slides for dodgeSlideTicks, and the next can be made after dodgeCooldownTicks.
const (
	dodgeSlideTicks    = 13
	dodgeCooldownTicks = 48
)

// Dodging reports whether the body is in the slide of a dodge.
func (b *Body) Dodging() bool { return b.DodgeCooldown > dodgeCooldownTicks-dodgeSlideTicks }

// walk also covers jumping and falling.
func (s *step) walk() {
	s.steer(s.wish().Mul(s.walkingSpeed()).Add(s.current()), s.walkingTraction())
	if s.in.Jump && s.GraceTicks > 0 {
		s.Velocity[1] = JumpSpeed
		s.GraceTicks = 0
		return
	}
	s.Velocity[1] = max(s.Velocity[1]-Gravity*dt, -TerminalSpeed)
}

func (s *step) walkingSpeed() float64 {
	speed := WalkSpeed
	if s.Crouching {
		speed = crouchSpeed
	} else if s.Sprinting {
		speed = SprintSpeed
	}
	if s.condition.Encumbered {
		speed /= 2
	}
	return speed * s.condition.Modifiers[content.WalkingSpeed]
}

func (s *step) walkingTraction() float64 {
	switch {
	case s.Dodging():
		return dodgeTraction
	case s.Grounded:
		return groundTraction
	}
	return airTraction
}

// dodge leaps the way that the player is going, or else back. It moves them, and wards off nothing.
func (s *step) dodge() {
	s.DodgeCooldown = max(s.DodgeCooldown-1, 0)
	ready := s.DodgeCooldown == 0 && s.GraceTicks > 0 && s.Gait == OnFoot
	if !s.in.DodgePressed || s.condition.Creative || !ready {
		return
	}
	if s.condition.Energy == 0 {
		s.outcome.TooTiredToDodge = true
		return
	}
	direction := s.wish()
	// A wish that is too slight has no direction that can be worked out.
	const slightestWish = 1e-6
	if direction.Len() < slightestWish {
		direction = s.heading(-1, 0)
	}
	leap := direction.Normalize().Mul(dodgeSpeed * s.condition.Modifiers[content.WalkingSpeed])
	s.Velocity[0] = leap[0]
	s.Velocity[2] = leap[2]
	s.DodgeCooldown = dodgeCooldownTicks
	s.condition.Energy = max(s.condition.Energy-s.condition.DodgeEnergy, 0)
	s.outcome.Dodged = true
}

// swim goes up and down with the buttons and with the view, and sinks slowly otherwise.
func (s *step) swim() {
	speed := swimSpeed
	if s.Sprinting {
		speed = WalkSpeed
	}
	speed *= s.condition.Modifiers[content.SwimmingSpeed]
	rise := s.wantedRise() + s.in.Ahead*math.Sin(s.Pitch)
	if s.condition.Downed {
		rise = floatingRise
	}
	s.steer(s.wish().Mul(speed).Add(s.current()), waterTraction)
	s.steerVertically(rise*speed-sinkSpeed, waterTraction)
}

func (s *step) fly() {
	speed := float64(FlySpeed)
	if s.in.Sprint {
		speed = FastFlySpeed
	}
	s.steer(s.wish().Mul(speed), flightTraction)
	s.steerVertically(s.wantedRise()*speed, flightTraction)
}

// wantedRise returns 1 for up, -1 for down and 0 for neither or both.
func (s *step) wantedRise() (rise float64) {
	if s.in.Jump {
		rise++
	}
	if s.in.Crouch {
		rise--
	}
	return rise
}
