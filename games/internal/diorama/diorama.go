// Package diorama runs the rules behind a game's card in the hub, which is given a time and no ticks.
package diorama

import (
	"math"

	"voxelcade/games"
)

// Clock counts the ticks that have been run. The zero value is at time 0.
type Clock struct{ ticks float64 }

// Advance runs the ticks that are due by a time, but skips all that are more than maxOverdueTicks late.
// It returns how far that time is from the tick before last to the last.
func (c *Clock) Advance(seconds float64, maxOverdueTicks int, tick func()) (blend float64) {
	dueTicks := seconds * games.TickRate
	c.ticks = max(c.ticks, math.Floor(dueTicks)-float64(maxOverdueTicks))
	for c.ticks < dueTicks {
		tick()
		c.ticks++
	}
	return 1 + dueTicks - c.ticks
}
