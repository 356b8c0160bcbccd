package movement

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/sandbox/internal/content"
	"voxelcade/physics"
)

const (
	// windShare is how much of the wind a glider takes on. At its cruising speed, it makes way against the strongest gust.
	windShare = 0.5
	// currentShare is the most of a swimmer's own speed that a current has, so that they can always make way against it.
	currentShare = 0.8
)

// CurrentAt returns the velocity of the water at a point, but no faster than some speed.
func (t *Terrain) CurrentAt(point mgl64.Vec3, fastest float64) mgl64.Vec3 {
	current := t.Blocks.CurrentAt(physics.BlockAt(point))
	velocity := mgl64.Vec3{float64(current.X), 0, float64(current.Z)}
	if speed := math.Hypot(velocity[0], velocity[2]); speed > fastest {
		return velocity.Mul(fastest / speed)
	}
	return velocity
}

// current returns the velocity at which a river carries the body. A player who crouches on its bed holds their ground.
func (s *step) current() mgl64.Vec3 {
	const ankleHeight = 0.1
	if s.Grounded && s.in.Crouch {
		return mgl64.Vec3{}
	}
	ownSpeed := swimSpeed * s.condition.Modifiers[content.SwimmingSpeed]
	if s.condition.Downed {
		ownSpeed *= crawlShare
	}
	return s.around.CurrentAt(s.Above(ankleHeight), currentShare*ownSpeed)
}

// wind returns the velocity at which the air carries a glider.
func (s *step) wind() mgl64.Vec3 {
	return mgl64.Vec3{s.around.Wind[0], 0, s.around.Wind[1]}.Mul(windShare)
}
