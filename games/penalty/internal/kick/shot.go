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

// styleSpeeds holds the ball's speed off the boot at no power and at full power, in metres a second.
var styleSpeeds = [Styles][2]float64{Driven: {14, 32}, CurlLeft: {14, 30.5}, CurlRight: {14, 30.5}, Chip: {14, 17.5}}

// spins holds the ball's spin off the boot, in radians a second. A curl dips as it bends.
var spins = [Styles]mgl64.Vec3{Driven: {-9, 0, 0}, CurlLeft: {-45, 95, 0}, CurlRight: {-45, -95, 0}, Chip: {4, 0, 0}}

// styleScatters holds what each style adds to the scatter, in metres.
var styleScatters = [Styles]float64{CurlLeft: 0.13, CurlRight: 0.13, Chip: 0.14}

// Curled reports whether the style bends the ball.
func (s Style) Curled() bool { return s == CurlLeft || s == CurlRight }

// Speed returns the ball's as it leaves the boot.
func (s Shot) Speed() float64 {
	const softStart = 1.15 // the exponent that keeps the first of the meter gentle
	speeds := styleSpeeds[s.Style]
	return ease.Mix(speeds[0], speeds[1], math.Pow(s.Power, softStart))
}

// Scatter returns the standard deviation, each way, of where the ball arrives.
func (s Shot) Scatter() float64 {
	const least, fromPower, fromRed = 0.21, 0.18, 0.6 // metres
	wild := s.wildness()
	return least + fromPower*s.Power*s.Power + styleScatters[s.Style] + fromRed*wild*math.Sqrt(wild)
}

// wildness returns how far into the red the power is, from 0 to 1.
func (s Shot) wildness() float64 { return max(s.Power-Red, 0) / (1 - Red) }

// disguise returns the share by which a shot lengthens the keeper's reaction. A chip that is taken with a full swing
// begins as a drive does. A tap fools nobody.
func (s Shot) disguise() float64 {
	const longest = 0.6
	if s.Style != Chip {
		return 0
	}
	return longest * ease.Smooth(0.3, 0.6, s.Power)
}

// toward returns the ball as it must leave the spot to reach a point in still air.
func (s Shot) toward(target mgl64.Vec2) Ball {
	const passes, close = 16, 0.001
	b := Ball{Position: Spot, Spin: spins[s.Style], Rotation: mgl64.QuatIdent()}
	pointed := target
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
	const rise = 0.5   // metres, at full power
	off := func() float64 { return min(max(d.Normal(), -widest), widest) * s.Scatter() }
	return s.toward(mgl64.Vec2{s.Aim[0] + off(), max(s.Aim[1]+off()+rise*s.wildness(), 0.02)})
}

// Choose returns a shot such as a person takes: mostly for a corner, and never quite as it was meant. Nerve runs from 0 to 1.
func Choose(d *dice.Dice, nerve float64) Shot {
	side := float64(2*d.Pick(2) - 1)
	shaky := ease.Mix(0.55, 0.25, nerve)
	s := Shot{Aim: mgl64.Vec2{side * d.Between(2.1, 3.2), [...]float64{0.4, 0.5, 1.1, 1.8}[d.Pick(4)]}, Power: ease.Clamp(0.73 + 0.07*d.Normal())}
	switch luck := d.Roll(); {
	case luck < 0.03:
		s.Aim = mgl64.Vec2{0, 1.5}
		s.Style = Chip
	case luck < 0.14:
		s.Aim[0] *= 0.2
	case luck < 0.3:
		s.Style = CurlLeft + Style(d.Pick(2))
	}
	s.Aim = mgl64.Vec2{s.Aim[0] + shaky*d.Normal(), max(s.Aim[1]+0.7*shaky*d.Normal(), BallRadius)}
	return s
}
