package client

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/sandbox/internal/protocol"
)

const (
	// usualDelay is how many ticks behind the newest sighting the bodies are shown at first.
	usualDelay = 2 * protocol.UpdateTicks
	// The delay is adjusted after every measuringTicks, by letting time run at most fastestSlew faster or slower.
	measuringTicks = games.TickRate
	fastestSlew    = 0.1
	// furthestAhead is how many ticks past the newest sighting the bodies go on moving.
	furthestAhead = 27
	// longestDelay is the most that time lags before it jumps.
	longestDelay = 45
)

// timeline is the moment, on the server's clock, at which the other bodies are shown.
// It keeps just far enough behind what has come that there is nearly always a sighting to move towards.
type timeline struct {
	now    float64
	newest int64
	begun  bool

	// slew is added to each tick. leastLead is the least by which newest was ahead in the last measuredTicks.
	slew          float64
	leastLead     float64
	measuredTicks int
}

// observe notes that the server has told of a tick.
func (t *timeline) observe(tick int64) { t.newest = max(t.newest, tick) }

// advance moves on by one tick of the client's.
func (t *timeline) advance() {
	t.now = min(t.now+1+t.slew, float64(t.newest+furthestAhead))
	lead := float64(t.newest) - t.now
	if !t.begun || lead > longestDelay {
		*t = timeline{now: float64(t.newest - usualDelay), newest: t.newest, begun: true}
		return
	}

	if t.measuredTicks == 0 {
		t.leastLead = math.Inf(1)
	}
	t.leastLead = min(t.leastLead, lead)
	t.measuredTicks++
	if t.measuredTicks == measuringTicks {
		// Taking up half of the difference keeps one late packet from swinging the delay.
		t.slew = min(max(t.leastLead/2/measuringTicks, -fastestSlew), fastestSlew)
		t.measuredTicks = 0
	}
}

// seenTick returns the tick that is on the screen, which is never 0.
func (t *timeline) seenTick() int64 { return max(int64(t.now), 1) }
