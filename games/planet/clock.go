package planet

import "voxelcade/games"

// timeSpeed is how fast the planet's time runs.
type timeSpeed uint8

const (
	frozen timeSpeed = iota
	slowMotion
	fullSpeed
	fastForward
	speedCount
)

// speedNames is what the replay command prints.
var speedNames = [speedCount]string{frozen: "frozen", slowMotion: "slow", fullSpeed: "normal", fastForward: "fast"}

// A step of the planet is always the same, so its physics is the same at any speed. Only the number of steps differs.
const (
	slowTicksPerStep = 4
	fastStepsPerTick = 4
)

// simClock decides how many steps the planet takes in each of the scene's ticks.
type simClock struct {
	speed timeSpeed
	// slowTicks counts the ticks of slow motion since the last step.
	slowTicks int
}

func (c *simClock) setSpeed(speed timeSpeed) {
	if c.speed >= fullSpeed && speed < fullSpeed {
		// The picture has all but reached the last step, and must not jump back.
		c.slowTicks = slowTicksPerStep - 1
	}
	c.speed = speed
}

// tick returns how many steps the planet is to take now.
func (c *simClock) tick() (steps int) {
	if c.speed == slowMotion {
		c.slowTicks++
	}
	if c.speed < fullSpeed && c.slowTicks < slowTicksPerStep {
		return 0
	}
	c.slowTicks = 0
	if c.speed == fastForward {
		return fastStepsPerTick
	}
	return 1
}

// stepBlend returns how far a frame is from the planet's step before last to its last. In fast time that may be below 0.
func (c *simClock) stepBlend(m games.Moment, paused bool) float64 {
	tickBlend := m.Blend
	if paused || c.speed == frozen {
		tickBlend = 1
	}
	switch {
	case c.speed < fullSpeed || c.slowTicks > 0:
		return min((float64(c.slowTicks)+tickBlend)/slowTicksPerStep, 1)
	case m.Still:
		return 1
	case c.speed == fastForward:
		return 1 - fastStepsPerTick*(1-tickBlend)
	default:
		return tickBlend
	}
}
