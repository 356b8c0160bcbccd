package kick

import "github.com/go-gl/mathgl/mgl64"

// These are the measures of the Laws of the Game. Those of the goal are inside its frame.
const (
	GoalWidth    = 7.32
	GoalHeight   = 2.44
	PostRadius   = 0.06
	BallRadius   = 0.11
	SpotDistance = 11
)

// PostX and BarY are the middles of the frame's tubes, which stand on the goal line.
const (
	PostX = GoalWidth/2 + PostRadius
	BarY  = GoalHeight + PostRadius
)

// These place what lies behind the goal line: the back of the net, the advertising boards and the crowd.
const (
	NetDepth      = 2.0
	BoardsZ       = -4.6
	BoardHeight   = 0.95
	StandDistance = 15.5
)

// Spot is where the ball's centre is before a kick.
var Spot = mgl64.Vec3{0, BallRadius, SpotDistance}

// IsOnTarget reports whether a point above the goal line is inside the frame.
func IsOnTarget(point mgl64.Vec2) bool {
	return mgl64.Abs(point.X()) < GoalWidth/2 && point.Y() < GoalHeight
}

var (
	xAxis = mgl64.Vec3{1, 0, 0}
	yAxis = mgl64.Vec3{0, 1, 0}
	zAxis = mgl64.Vec3{0, 0, 1}
)

// Lerp returns the point a share of the way from one point to another.
func Lerp(from, to mgl64.Vec3, share float64) mgl64.Vec3 { return from.Add(to.Sub(from).Mul(share)) }
