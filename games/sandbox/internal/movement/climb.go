package movement

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
)

// These speeds are in metres a second.
const (
	ladderSpeed     = 3.6
	ladderSideSpeed = crouchSpeed * 1.4
	scaleSpeed      = 2.3
	mantleSpeed     = 5
	mantlePush      = 3
	// catchSpeed is the fastest fall in which hands can take hold.
	catchSpeed = 14
)

const (
	// mantleReach is how many metres above the feet a ledge may be.
	mantleReach = 1.45
	// A player who looks down more steeply than downLadderPitch, in radians, does not climb by walking at a ladder.
	downLadderPitch = -0.6
)

func (s *step) wantsToClimb() bool {
	return s.in.Jump || s.in.Ahead > 0 && s.Pitch > downLadderPitch
}

func (s *step) holdsLadder() bool {
	if s.Grounded && !s.wantsToClimb() {
		return false
	}
	legs := s.Box()
	legs.Max[1] = legs.Min[1] + WaistHeight
	for at := range legs.Touched() {
		if role := s.around.RoleAt(at); role == content.Ladder || role == content.Vine {
			return true
		}
	}
	return false
}

func (s *step) canGrip() bool { return s.condition.Grip > 0 && s.condition.Energy > 0 }

func (s *step) holdsWall() bool {
	return s.in.Jump && s.canGrip() && s.Box().Moved(s.Wall.Mul(0.05)).Blocked(s.around.Blocks)
}

// meetWall mantles or takes hold, if the player has gone into a wall off the ground and means to.
func (s *step) meetWall(wall mgl64.Vec3) {
	if s.Gait == Gliding {
		s.Airspeed = stallSpeed
	}
	if s.Gait == Flying || s.Gait == Mantling || s.Grounded || s.Velocity[1] < -catchSpeed {
		return
	}
	goingUp := s.in.Jump || s.Gait == OnLadder && s.Velocity[1] > 0
	if !goingUp || s.wish().Dot(wall) < 0.5 {
		return
	}

	upwardSpeed := max(s.Velocity[1], 0)
	rise, hasLedge := s.findLedge(wall)
	if !hasLedge {
		if s.Gait == OnFoot && upwardSpeed < scaleSpeed && s.canGrip() {
			s.Gait = Scaling
			s.Wall = wall
		}
		return
	}
	jumpClearsIt := s.Gait == OnFoot && rise <= upwardSpeed*upwardSpeed/(2*Gravity)
	if jumpClearsIt {
		return
	}
	s.setGait(Mantling)
	s.Wall = wall
	s.Ledge = s.Feet[1] + rise
	s.outcome.Mantle = Contact{Happened: true, At: s.Feet, Material: s.around.Underfoot(s.Body)}
}

// findLedge returns how far above the feet there is room on the wall, if that is within reach. It tries every half block.
func (s *step) findLedge(wall mgl64.Vec3) (rise float64, found bool) {
	box := s.Box()
	headroom := box.Sweep(s.around.Blocks, 1, mantleReach)
	nextHalfBlock := math.Floor(2*s.Feet[1]+1) / 2
	for rise = nextHalfBlock - s.Feet[1]; rise <= headroom; rise += 0.5 {
		onLedge := box.Moved(wall.Mul(0.2).Add(mgl64.Vec3{0, rise, 0}))
		if !onLedge.Blocked(s.around.Blocks) {
			return rise, true
		}
	}
	return 0, false
}

// mantle pulls up at a steady speed, and ends with a step that just clears the ledge.
func (s *step) mantle() {
	s.Velocity = s.Wall.Mul(mantlePush)
	s.Velocity[1] = mantleSpeed
	left := s.Ledge - s.Feet[1]
	if left < mantleSpeed*dt {
		s.Velocity[1] = (left + 0.01) / dt
		s.Gait = OnFoot
	}
}

// scaleWall turns the part of the player's wish that goes into the wall into climbing.
func (s *step) scaleWall() {
	wish := s.wish()
	into := wish.Dot(s.Wall)
	along := wish.Sub(s.Wall.Mul(into))
	s.steer(along.Mul(crouchSpeed).Add(s.Wall), groundTraction)
	s.steerVertically(into*scaleSpeed, groundTraction)
}

// climbLadder goes up, holds still in a crouch, and otherwise slides down.
func (s *step) climbLadder() {
	speed := -ladderSpeed
	if s.wantsToClimb() {
		speed = ladderSpeed
	} else if s.in.Crouch {
		speed = 0
	}
	s.steer(s.wish().Mul(ladderSideSpeed), groundTraction)
	s.steerVertically(speed, groundTraction)
}
