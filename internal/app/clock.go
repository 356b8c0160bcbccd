package app

import (
	"time"

	"voxelcade/games"
)

// maxCatchUp is the most ticks that one frame runs. After a longer stall the game loses the time.
const maxCatchUp = games.TickRate / 4

// clock turns the passing of real time into ticks.
type clock struct {
	last time.Time
	owed time.Duration // times the tick rate, so that a tick is exactly a second
}

// advance returns how many ticks are due at now, and how far now is into the next.
func (c *clock) advance(now time.Time) (ticks int, blend float64) {
	if !c.last.IsZero() {
		c.owed += min(max(now.Sub(c.last), 0), time.Minute) * games.TickRate
	}
	c.last = now
	ticks = int(c.owed / time.Second)
	c.owed = c.owed % time.Second
	return min(ticks, maxCatchUp), c.owed.Seconds()
}

// pacer holds frames to a cap.
type pacer struct{ next time.Time }

// wait returns how long to sleep after a frame that ended at now.
func (p *pacer) wait(now time.Time, fps int) time.Duration {
	if fps <= 0 {
		return 0
	}
	p.next = p.next.Add(time.Second / time.Duration(fps))
	if p.next.Before(now) {
		p.next = now // a late frame is not made up for
	}
	return p.next.Sub(now)
}
