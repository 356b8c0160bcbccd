package planet

import "voxelcade/games"

// timeSpeed is how fast the planet's time runs.
type timeSpeed uint8

const (
	frozen timeSpeed = iota
	slowMotion
	fullSpeed
	speedCount
)

// speedNames is what the replay command prints.
var speedNames = [speedCount]string{frozen: "frozen", slowMotion: "slow", fullSpeed: "normal"}

// slowTicksPerStep is how many ticks of slow motion make one step of the planet, whose physics is thus the same at any speed.
const slowTicksPerStep = 4

// simClock decides in which of the scene's ticks the planet takes a step.
type simClock struct {
	speed timeSpeed
	// slowTicks counts the ticks of slow motion since the last step.
	slowTicks int
}

func (c *simClock) setSpeed(speed timeSpeed) {
	if c.speed == fullSpeed && speed != fullSpeed {
		// The picture has all but reached the last step, and must not jump back.
		c.slowTicks = slowTicksPerStep - 1
	}
	c.speed = speed
}

// tick reports whether the planet is to step now.
func (c *simClock) tick() bool {
	if c.speed == slowMotion {
		c.slowTicks++
	}
	if c.speed != fullSpeed && c.slowTicks < slowTicksPerStep {
		return false
	}
	c.slowTicks = 0
	return true
}

// stepBlend returns how far a frame is from the planet's step before last to its last.
func (c *simClock) stepBlend(m games.Moment, paused bool) float64 {
	tickBlend := m.Blend
	if paused || c.speed == frozen {
		tickBlend = 1
	}
	if c.speed != fullSpeed || c.slowTicks > 0 {
		return min((float64(c.slowTicks)+tickBlend)/slowTicksPerStep, 1)
	}
	if m.Still {
		return 1
	}
	return tickBlend
}
