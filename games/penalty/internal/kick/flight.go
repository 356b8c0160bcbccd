// Package kick is the rules of one penalty: the ball, the goal, the keeper and the striker.
//
// Lengths are in metres and times in seconds. The goal line is z = 0, with the pitch
// towards +z, and x runs to the striker's right.
package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The measures of the Laws of the Game. Those of the goal are inside its frame.
const (
	GoalWidth    = 7.32
	GoalHeight   = 2.44
	PostRadius   = 0.06
	BallRadius   = 0.11
	SpotDistance = 11
)

// Spot is where the ball's centre is before a kick.
var Spot = mgl64.Vec3{0, BallRadius, SpotDistance}

const (
	gravity = 9.81
	// airPerMetre is the air's density times the ball's cross-section, over twice its mass.
	airPerMetre = 0.0530
	// longestStep keeps the flight accurate.
	longestStep = 1.0 / 240
)

// Ball is the ball. Its spin is in radians a second.
type Ball struct {
	Position, Velocity, Spin mgl64.Vec3
	Rotation                 mgl64.Quat
}

// Air is what the ball flies through.
type Air struct {
	Wind    mgl64.Vec3
	Gravity float64
	// Drag fixes the drag coefficient. At 0, that falls with speed as a real ball's does.
	Drag float64
}

// StillAir has no wind.
var StillAir = Air{Gravity: gravity}

// drag follows the curve that Goff and Carré fitted in 2010.
func (a *Air) drag(speed float64) float64 {
	if a.Drag > 0 {
		return a.Drag
	}
	return 0.155 + 0.346/(1+math.Exp((speed-12.19)/1.309))
}

// lift returns the lift coefficient, given the speed of the ball's surface over that of the air.
func lift(ratio float64) float64 { return ratio / (2*ratio + 1) }

func (a *Air) acceleration(velocity, spin mgl64.Vec3) mgl64.Vec3 {
	through := velocity.Sub(a.Wind)
	speed := through.Len()
	push := through.Mul(-airPerMetre * a.drag(speed) * speed).Sub(mgl64.Vec3{0, a.Gravity, 0})
	if aside := spin.Cross(through); aside.LenSqr() > 1e-9 {
		push = push.Add(aside.Normalize().Mul(airPerMetre * lift(BallRadius*aside.Len()/(speed*speed)) * speed * speed))
	}
	return push
}

// fly moves the ball through a short time, by the midpoint rule.
func (b *Ball) fly(a *Air, seconds float64) {
	const spinLoss = 0.08 // the share in a second
	half := b.Velocity.Add(a.acceleration(b.Velocity, b.Spin).Mul(seconds / 2))
	b.Position, b.Velocity = b.Position.Add(half.Mul(seconds)), b.Velocity.Add(a.acceleration(half, b.Spin).Mul(seconds))
	b.Spin = b.Spin.Mul(1 - spinLoss*seconds)
}

// Arrival returns where and when a ball would reach the goal line with nothing in its way, not even the ground.
func (b Ball) Arrival(a *Air) (at mgl64.Vec2, seconds float64) {
	const giveUp = 5
	for ; b.Position[2] > 0 && seconds < giveUp; seconds += 3 * longestStep {
		b.fly(a, 3*longestStep)
	}
	past := b.Position[2] / min(b.Velocity[2], -0.1)
	return b.Position.Sub(b.Velocity.Mul(past)).Vec2(), seconds - past
}
