package view

import (
	"voxelcade/games"
	"voxelcade/games/kit/ease"
)

// approach moves a value one tick towards a target. The gap shrinks exponentially, at a rate per second.
func approach(value *float64, target, rate float64) {
	*value = ease.Toward(*value, target, rate, games.TickSeconds)
}

// approachOn is approach for a level that closes on 1 while on is true, and on 0 otherwise.
func approachOn(level *float64, on bool, rate float64) {
	*level = ease.TowardOn(*level, on, rate, games.TickSeconds)
}

// interpolated is a number at the last two ticks, between which a frame blends.
type interpolated struct{ before, now float64 }

func (n *interpolated) beginTick() { n.before = n.now }

func (n *interpolated) jumpTo(value float64) { *n = interpolated{before: value, now: value} }

func (n *interpolated) at(blend float64) float64 { return ease.Mix(n.before, n.now, blend) }

// barelyShown is the level under which something that fades or slides away is no longer drawn.
const barelyShown = 0.02
