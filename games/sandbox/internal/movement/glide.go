package movement

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/kit/ease"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
	"voxelcade/world"
)

// A glider flies no slower than stallSpeed, and goes furthest at cruiseSpeed. All are in metres a second.
const (
	stallSpeed     = 7
	cruiseSpeed    = 14
	sideslipSpeed  = 3
	glideGravity   = 16
	glideTurnRate  = 4
	updraftPickup  = 1.5
	airbrakeFactor = 0.6
)

// These slopes are in radians. A stalling glider noses down to stallSlope at least.
const (
	steepestDive  = -1.1
	steepestClimb = 0.6
	stallSlope    = -0.45
)

const (
	// roomToOpen is the metres of air that a glider needs below it.
	roomToOpen = 1.6
	// Rising air can be joined up to updraftReach blocks above its source, and updraftSide to its side.
	updraftReach = 20
	updraftSide  = 5
	// updraftSearchTicks is the time between one search for it and the next.
	updraftSearchTicks = 6
)

// Updraft is a column of rising air. The zero value is none.
type Updraft struct {
	From   world.Pos `json:"from"`
	Radius float64   `json:"radius"`
	Height float64   `json:"height"`
	Speed  float64   `json:"speed"`
}

// UpdraftFrom returns the air that rises from a block.
func (t *Terrain) UpdraftFrom(at world.Pos) Updraft {
	switch t.RoleAt(at) {
	case content.Updraft:
		return Updraft{From: at, Radius: 5.5, Height: 640, Speed: 28}
	case content.Campfire:
		return Updraft{From: at, Radius: 2, Height: 18, Speed: 7}
	}
	return Updraft{}
}

// Holds reports whether a point is in the column.
func (u Updraft) Holds(point mgl64.Vec3) bool {
	offset := point.Sub(physics.FloorOf(u.From))
	return math.Hypot(offset[0], offset[2]) < u.Radius && offset[1] > -3 && offset[1] < u.Height
}

// findUpdraft looks for the tallest rising air about the player, who keeps it in mind for the rest of the flight.
// It reports whether they are in any.
func (s *step) findUpdraft() bool {
	at := physics.BlockAt(s.Feet)
	lo := at.Add(world.Pos{X: -updraftSide, Y: -updraftReach, Z: -updraftSide})
	hi := at.Add(world.Pos{X: updraftSide, Y: 2, Z: updraftSide})
	for source := range world.Between(lo, hi) {
		updraft := s.around.UpdraftFrom(source)
		if updraft.Radius == 0 || !updraft.Holds(s.Feet) {
			continue
		}
		if !s.Updraft.Holds(s.Feet) || updraft.Height > s.Updraft.Height {
			s.Updraft = updraft
		}
	}
	return s.Updraft.Holds(s.Feet)
}

// glides reports whether the glider is to be open. A jump in the air opens or closes it.
func (s *step) glides() bool {
	if s.condition.GlideRatio == 0 || s.Grounded || s.in.Crouch {
		return false
	}
	if s.Gait == Gliding {
		return !s.in.JumpPressed
	}
	if !s.in.JumpPressed || s.Gait != OnFoot || s.GraceTicks > 0 {
		return false
	}
	return !s.around.HasFloorWithin(s.Box(), roomToOpen) || s.findUpdraft()
}

func (s *step) glide() {
	s.outcome.Glided = true
	if s.around.Tick%updraftSearchTicks == 0 {
		s.findUpdraft()
	}
	if s.Updraft.Holds(s.Feet) {
		s.rideUpdraft()
	} else {
		s.glideFreely()
	}
}

// rideUpdraft rises, and drifts to the middle of the column unless the player steers out.
func (s *step) rideUpdraft() {
	toMiddle := physics.FloorOf(s.Updraft.From).Sub(s.Feet)
	s.steer(s.wish().Mul(2*WalkSpeed).Add(toMiddle), glideTurnRate)
	s.steerVertically(s.Updraft.Speed, updraftPickup)
	s.Airspeed = cruiseSpeed
}

// glideFreely flies where the player looks. A dive trades height for speed, and pulling up trades some of it back.
func (s *step) glideFreely() {
	ratio := s.condition.GlideRatio
	slope := min(max(s.Pitch, steepestDive), steepestClimb) - math.Atan(1/ratio)
	control := ease.Smooth(stallSpeed, cruiseSpeed-3, s.Airspeed)
	slope = ease.Mix(min(slope, stallSlope), slope, control)
	sin, cos := math.Sincos(slope)

	// Drag is least at the cruising speed, and rises on both sides of it.
	pressure := s.Airspeed * s.Airspeed / (cruiseSpeed * cruiseSpeed)
	braking := max(-s.in.Ahead, 0) * airbrakeFactor
	drag := (pressure+1/pressure)/2/math.Hypot(1, ratio) + braking
	s.Airspeed = max(s.Airspeed-glideGravity*(sin+drag)*dt, stallSpeed)

	s.steer(s.heading(cos*s.Airspeed, s.in.Aside*sideslipSpeed).Add(s.wind()), glideTurnRate)
	s.steerVertically(sin*s.Airspeed, glideTurnRate)
}
