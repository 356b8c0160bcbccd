package app

import (
	"time"

	"voxelcade/games"
)

// maxTicksPerFrame is the most that one frame catches up. After a longer stall the game loses the time.
const maxTicksPerFrame = games.TickRate / 4

// tickClock turns the passing of real time into ticks.
type tickClock struct {
	last time.Time
	// owed is the time that no tick has used yet, multiplied by the tick rate so that a tick is exactly a second of it.
	owed time.Duration
}

// advance returns how many ticks are due at now, and how far now is into the next.
func (c *tickClock) advance(now time.Time) (ticks int, blend float64) {
	return c.advanceUpTo(now, maxTicksPerFrame)
}

// advanceUpTo is advance with another limit on catching up.
func (c *tickClock) advanceUpTo(now time.Time, maxTicks int) (ticks int, blend float64) {
	if !c.last.IsZero() {
		elapsed := min(max(now.Sub(c.last), 0), time.Minute)
		c.owed += elapsed * games.TickRate
	}
	c.last = now
	ticks = int(c.owed / time.Second)
	c.owed %= time.Second
	return min(ticks, maxTicks), c.owed.Seconds()
}

// frameLimiter holds the frame rate to a cap.
type frameLimiter struct{ nextFrame time.Time }

// wait returns how long to sleep after a frame that ended at now. A late frame is not made up for.
func (l *frameLimiter) wait(now time.Time, fps int) time.Duration {
	if fps <= 0 {
		return 0
	}
	l.nextFrame = l.nextFrame.Add(time.Second / time.Duration(fps))
	if l.nextFrame.Before(now) {
		l.nextFrame = now
	}
	return l.nextFrame.Sub(now)
}
