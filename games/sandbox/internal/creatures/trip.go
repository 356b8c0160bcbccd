package creatures

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// trip is where a creature is going.
type trip struct {
	active bool
	goal   mgl64.Vec3
	// toleranceMetres is how near the goal it must come.
	toleranceMetres float64
	// speed is in metres a second.
	speed float64

	// It goes straight for as long as it can, and asks for a route when it cannot.
	route  route
	queued bool
	// lost says that it has found no way.
	lost       bool
	stuckTicks int
}

// goTo sets out for within some metres of a point. It keeps a route whose goal is near enough to the new one.
func (c *Creature) goTo(goal mgl64.Vec3, toleranceMetres, speed float64) {
	const youngSpeedFactor = 0.9
	if c.Young {
		speed *= youngSpeedFactor
	}
	t := &c.trip
	t.active = true
	t.goal = goal
	t.toleranceMetres = toleranceMetres
	t.speed = speed
	t.lost = false
	goalMoved := t.route.goal.Sub(goal).Len()
	if goalMoved > 1.5+0.2*c.distanceTo(goal) {
		t.route.discard()
	}
}

func (c *Creature) halt() {
	c.trip.active = false
	c.trip.route.discard()
	c.trip.stuckTicks = 0
}

func hasArrived(feet, goal mgl64.Vec3, toleranceMetres float64) bool {
	const minHeightToleranceMetres = 1.3
	left := goal.Sub(feet)
	return horizontalLength(left) <= toleranceMetres && math.Abs(left[1]) <= max(toleranceMetres, minHeightToleranceMetres)
}
