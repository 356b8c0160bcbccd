package kick

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/games/internal/dice"
	"voxelcade/games/kit/ease"
)

// Style is how the ball is struck.
type Style uint8

// These are the styles. A curl is named for the way that it bends.
const (
	Driven Style = iota
	CurlLeft
	CurlRight
	Chip
	StyleCount
)

// Curled reports whether the style bends the ball.
func (s Style) Curled() bool { return s == CurlLeft || s == CurlRight }

// styleTraits says how each style leaves the boot. A curl dips as it bends.
var styleTraits = [StyleCount]struct {
	fullSpeed    float64
	spin         mgl64.Vec3
	extraScatter float64
}{
	Driven:    {fullSpeed: 32, spin: mgl64.Vec3{-9, 0, 0}},
	CurlLeft:  {fullSpeed: 30.5, spin: mgl64.Vec3{-45, 95, 0}, extraScatter: 0.13},
	CurlRight: {fullSpeed: 30.5, spin: mgl64.Vec3{-45, -95, 0}, extraScatter: 0.13},
	Chip:      {fullSpeed: 17.5, spin: mgl64.Vec3{4, 0, 0}, extraScatter: 0.14},
}

// RedPower is the power above which the meter is red, and a shot grows wild.
const RedPower = 0.8

// Shot is what the striker means to do.
type Shot struct {
	// Aim is where the ball should cross the goal line in still air.
	Aim mgl64.Vec2
	// Power runs from 0 to 1.
	Power float64
	Style Style
}

// Speed returns the ball's speed as it leaves the boot.
func (s Shot) Speed() float64 {
	// The exponent keeps the start of the meter gentle.
	const tapSpeed, exponent = 14, 1.15
	return ease.Mix(tapSpeed, styleTraits[s.Style].fullSpeed, math.Pow(s.Power, exponent))
}

// Scatter returns the standard deviation, each way, of where the ball arrives.
func (s Shot) Scatter() float64 {
	const leastMetres, metresFromPower, metresFromRed = 0.21, 0.18, 0.6
	fromPower := metresFromPower * s.Power * s.Power
	fromRed := metresFromRed * s.wildness() * math.Sqrt(s.wildness())
	return leastMetres + fromPower + styleTraits[s.Style].extraScatter + fromRed
}

// wildness returns how far into the red the power is, from 0 to 1.
func (s Shot) wildness() float64 { return max(s.Power-RedPower, 0) / (1 - RedPower) }

// disguise returns the share by which a shot lengthens the keeper's reaction. A chip that is taken with a full swing
// begins as a drive does. A tap fools nobody.
func (s Shot) disguise() float64 {
	const most, tapPower, fullSwingPower = 0.6, 0.3, 0.6
	if s.Style != Chip {
		return 0
	}
	return most * ease.Smooth(tapPower, fullSwingPower, s.Power)
}

// launch returns the ball as it really leaves the spot. A wild shot tends to rise.
func (s Shot) launch(random *dice.Dice) Ball {
	const mostDeviations, wildRiseMetres, lowestMetres = 2.6, 0.5, 0.02
	stray := func() float64 { return mgl64.Clamp(random.Normal(), -mostDeviations, mostDeviations) * s.Scatter() }
	x := s.Aim.X() + stray()
	y := s.Aim.Y() + stray() + wildRiseMetres*s.wildness()
	return s.launchAt(mgl64.Vec2{x, max(y, lowestMetres)})
}

// launchAt returns the ball as it must leave the spot to reach a point in still air. It corrects itself by trial flights.
func (s Shot) launchAt(target mgl64.Vec2) Ball {
	const mostTrials, toleranceMetres, overcorrection = 16, 0.001, 1.1
	ball := Ball{Position: Spot, Spin: styleTraits[s.Style].spin, Rotation: mgl64.QuatIdent()}
	pointedAt := target
	for range mostTrials {
		ball.Velocity = pointedAt.Vec3(0).Sub(Spot).Normalize().Mul(s.Speed())
		arrival, _ := ball.Arrival(&stillAir)
		miss := target.Sub(arrival)
		if miss.Len() < toleranceMetres {
			break
		}
		pointedAt = pointedAt.Add(miss.Mul(overcorrection))
	}
	return ball
}

// RandomShot returns a shot such as a person takes: mostly for a corner, and never quite as it was meant.
// Composure runs from 0 to 1.
func RandomShot(random *dice.Dice, composure float64) Shot {
	const usualPower, powerDeviation = 0.73, 0.07
	heights := [...]float64{0.4, 0.5, 1.1, 1.8}
	side := float64(2*random.Pick(2) - 1)
	x := side * random.Between(2.1, 3.2)
	y := heights[random.Pick(len(heights))]
	shot := Shot{Power: ease.Clamp(usualPower + powerDeviation*random.Normal())}

	// Each of these chances includes those before it.
	const chipChance, middleChance, curlChance = 0.03, 0.14, 0.3
	switch roll := random.Roll(); {
	case roll < chipChance:
		x, y = 0, 1.5
		shot.Style = Chip
	case roll < middleChance:
		x *= 0.2
	case roll < curlChance:
		shot.Style = CurlLeft + Style(random.Pick(2))
	}

	errorMetres := ease.Mix(0.55, 0.25, composure)
	x += errorMetres * random.Normal()
	y += 0.7 * errorMetres * random.Normal()
	shot.Aim = mgl64.Vec2{x, max(y, BallRadius)}
	return shot
}
