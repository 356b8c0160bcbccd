package sim

import (
	"math"

	"voxelcade/world/weather"
)

// These are hours after midnight. A player can go to bed from dusk until lastBedtime, and wakes at dawn.
const (
	firstHour   = 8.5
	dusk        = 18.25
	dawn        = 6.25
	lastBedtime = dawn - 1
)

// Clock is a world's time.
type Clock struct {
	// Ticks counts those that were played, and so no pauses.
	Ticks int64
	// Hours is the time since the first midnight.
	Hours        float64
	HoursPerTick float64
}

func (c *Clock) advance() {
	c.Ticks++
	c.Hours += c.HoursPerTick
}

// Hour returns the time of day some ticks from now.
func (c *Clock) Hour(ticks float64) float64 { return math.Mod(c.Hours+24+ticks*c.HoursPerTick, 24) }

// WeatherSeconds returns the weather's time some ticks from now. It follows the hours, so a night's sleep lets a storm pass.
func (c *Clock) WeatherSeconds(ticks float64) float64 {
	return (c.Hours + ticks*c.HoursPerTick) * weather.SecondsPerHour
}

// Night reports whether it is late enough to sleep.
func (c *Clock) Night() bool { return c.Hour(0) > dusk || c.Hour(0) < lastBedtime }

// every is true once in each period of some ticks.
func (c *Clock) every(period int64) bool { return c.Ticks%period == 0 }

func (c *Clock) skipToDawn() { c.Hours += math.Mod(dawn+24-c.Hour(0), 24) }
