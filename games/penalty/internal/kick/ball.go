package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	gravity = 9.81
	// airFactorPerMetre is the air's density times the ball's cross-section, over twice its mass.
	airFactorPerMetre = 0.0530
	// longestStepSeconds keeps the flight accurate.
	longestStepSeconds = 1.0 / 240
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
	// FixedDrag, if it is above 0, is the drag coefficient. Otherwise that falls with speed, as a real ball's does.
	FixedDrag float64
}

var stillAir = Air{Gravity: gravity}

// dragCoefficient follows the curve that Goff and Carré fitted in 2010.
func (a *Air) dragCoefficient(speed float64) float64 {
	if a.FixedDrag > 0 {
		return a.FixedDrag
	}
	return 0.155 + 0.346/(1+math.Exp((speed-12.19)/1.309))
}

// liftCoefficient takes the speed of the ball's surface over that of the air.
func liftCoefficient(spinRatio float64) float64 { return spinRatio / (2*spinRatio + 1) }

// acceleration adds up drag, gravity, and the Magnus force that bends a spinning ball.
func (a *Air) acceleration(velocity, spin mgl64.Vec3) mgl64.Vec3 {
	throughAir := velocity.Sub(a.Wind)
	speed := throughAir.Len()
	drag := throughAir.Mul(-airFactorPerMetre * a.dragCoefficient(speed) * speed)
	total := drag.Sub(mgl64.Vec3{0, a.Gravity, 0})

	sideways := spin.Cross(throughAir)
	if sideways.LenSqr() <= 1e-9 {
		return total
	}
	spinRatio := BallRadius * sideways.Len() / (speed * speed)
	magnus := sideways.Normalize().Mul(airFactorPerMetre * liftCoefficient(spinRatio) * speed * speed)
	return total.Add(magnus)
}

// fly moves the ball through a short time, by the midpoint rule.
func (b *Ball) fly(air *Air, seconds float64) {
	const spinLossPerSecond = 0.08
	midVelocity := b.Velocity.Add(air.acceleration(b.Velocity, b.Spin).Mul(seconds / 2))
	b.Position = b.Position.Add(midVelocity.Mul(seconds))
	b.Velocity = b.Velocity.Add(air.acceleration(midVelocity, b.Spin).Mul(seconds))
	b.Spin = b.Spin.Mul(1 - spinLossPerSecond*seconds)
}

// rotate turns the ball by its spin. Only the picture needs that.
func (b *Ball) rotate(seconds float64) {
	if rate := b.Spin.Len(); rate > 0 {
		turn := mgl64.QuatRotate(rate*seconds, b.Spin.Mul(1/rate))
		b.Rotation = turn.Mul(b.Rotation).Normalize()
	}
}

func (b *Ball) stop() {
	b.Velocity = mgl64.Vec3{}
	b.Spin = mgl64.Vec3{}
}

// Arrival returns where and when a ball would reach the goal line with nothing in its way, not even the ground.
func (b Ball) Arrival(air *Air) (at mgl64.Vec2, seconds float64) {
	const stepSeconds, longestSeconds = 3 * longestStepSeconds, 5
	for b.Position.Z() > 0 && seconds < longestSeconds {
		b.fly(air, stepSeconds)
		seconds += stepSeconds
	}
	secondsPastLine := b.Position.Z() / min(b.Velocity.Z(), -0.1)
	crossing := b.Position.Sub(b.Velocity.Mul(secondsPastLine))
	return crossing.Vec2(), seconds - secondsPastLine
}

// surface is something that the ball bounces off.
type surface struct {
	normal, velocity mgl64.Vec3
	// restitution is the share of the closing speed that the ball leaves with.
	restitution float64
	// friction is the most that the ball's slipping changes, for each unit of the impulse along the normal.
	friction float64
}

func (b *Ball) bounce(off surface) {
	// A hollow ball's moment of inertia is this share of its mass times the square of its radius.
	const inertia = 2.0 / 3
	relative := b.Velocity.Sub(off.velocity)
	closingSpeed := max(-relative.Dot(off.normal), 0)
	tangential := relative.Add(off.normal.Mul(-relative.Dot(off.normal)))
	slip := tangential.Sub(b.Spin.Cross(off.normal).Mul(BallRadius))

	// Friction acts until the ball rolls, or as far as the impulse allows.
	const shareToRoll = inertia / (1 + inertia)
	shareAllowed := off.friction * (1 + off.restitution) * closingSpeed / max(slip.Len(), 1e-9)
	grip := slip.Mul(-min(shareToRoll, shareAllowed))
	rebound := off.normal.Mul((1 + off.restitution) * closingSpeed)
	b.Velocity = b.Velocity.Add(rebound).Add(grip)
	b.Spin = b.Spin.Sub(off.normal.Cross(grip).Mul(1 / (inertia * BallRadius)))
}
