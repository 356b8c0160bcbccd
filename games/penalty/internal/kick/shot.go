package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
)

// Style is how the ball is struck.
type Style uint8

// The styles. A curl is named for the way that it bends.
const (
	Driven Style = iota
	CurlLeft
	CurlRight
	Chip
	Styles // how many there are
)

// Red is the power above which a shot grows wild.
const Red = 0.8

// Shot is what the striker means to do.
type Shot struct {
	Aim   mgl64.Vec2 // where the ball should cross the goal line in still air
	Power float64    // from 0 to 1
	Style Style
}

// Speed returns the ball's as it leaves the boot.
func (s Shot) Speed() float64 {
	switch s.Style {
	case Chip:
		return ease.Mix(14.5, 17.5, s.Power)
	case Driven:
		return ease.Mix(16, 33, s.Power)
	default:
		return ease.Mix(16, 29, s.Power)
	}
}

// Scatter returns the standard deviation, each way, of where the ball arrives.
func (s Shot) Scatter() float64 {
	wild := max(s.Power-Red, 0) / (1 - Red)
	return 0.21 + 0.18*s.Power*s.Power + [...]float64{0, 0.03, 0.03, 0.14}[s.Style] + 0.55*wild*math.Sqrt(wild)
}

// toward returns the ball as it must leave the spot to reach a point in still air.
func (s Shot) toward(target mgl64.Vec2) Ball {
	const passes, close = 8, 0.001
	spin := [...]mgl64.Vec3{Driven: {-9, 0, 0}, CurlLeft: {-8, 78, 0}, CurlRight: {-8, -78, 0}, Chip: {4, 0, 0}}[s.Style]
	b, pointed := Ball{Position: Spot, Spin: spin, Rotation: mgl64.QuatIdent()}, target
	for range passes {
		b.Velocity = pointed.Vec3(0).Sub(Spot).Normalize().Mul(s.Speed())
		at, _ := b.Arrival(&StillAir)
		if at.Sub(target).Len() < close {
			break
		}
		pointed = pointed.Add(target.Sub(at).Mul(1.1))
	}
	return b
}

// strike returns the ball as it really leaves. A wild shot tends to rise.
func (s Shot) strike(d *dice.Dice) Ball {
	const widest = 2.6 // standard deviations
	off := func() float64 { return min(max(d.Normal(), -widest), widest) * s.Scatter() }
	return s.toward(mgl64.Vec2{s.Aim[0] + off(), max(s.Aim[1]+off()+1.2*max(s.Power-Red, 0), 0.02)})
}

// Choose returns a shot such as a person takes: mostly for a corner, and never quite as it was meant. Nerve runs from 0 to 1.
func Choose(d *dice.Dice, nerve float64) Shot {
	side, shaky := float64(2*d.Pick(2)-1), ease.Mix(0.55, 0.25, nerve)
	s := Shot{Aim: mgl64.Vec2{side * d.Between(2.1, 3.2), [...]float64{0.4, 0.5, 1.1, 1.8}[d.Pick(4)]}, Power: ease.Clamp(0.68 + 0.1*d.Normal())}
	switch luck := d.Roll(); {
	case luck < 0.03:
		s.Aim, s.Style = mgl64.Vec2{0, 1.5}, Chip
	case luck < 0.14:
		s.Aim[0] *= 0.2
	case luck < 0.3:
		s.Style = CurlLeft + Style(d.Pick(2))
	}
	s.Aim = mgl64.Vec2{s.Aim[0] + shaky*d.Normal(), max(s.Aim[1]+0.7*shaky*d.Normal(), BallRadius)}
	return s
}
