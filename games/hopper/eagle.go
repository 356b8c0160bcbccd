package hopper

import "math"

// eagleWarning is how long before it strikes the eagle gives itself away.
const eagleWarning halfTicks = 2 * halfTicksPerSecond

// tickEagle brings Wild mode's eagle to a player who reaches no new row.
func (p *player) tickEagle(t *track, elapsed halfTicks) events {
	if !t.isWild() || !p.hasHopped || p.fate != alive {
		return 0
	}
	if p.idleLimit == 0 {
		p.idleLimit = t.idleLimitAt(p.score)
	}
	idleBefore := p.idle
	p.idle += elapsed
	if p.idle >= p.idleLimit {
		p.fate = takenByEagle
		p.drift = 0
		return 0
	}
	warnAt := p.idleLimit - eagleWarning
	if idleBefore < warnAt && p.idle >= warnAt {
		return eagleWarned
	}
	return 0
}

// timeUntilEagle returns how long the player has left, and false if the eagle is not counting.
func (p *player) timeUntilEagle() (halfTicks, bool) { return p.idleLimit - p.idle, p.idleLimit > 0 }

// idleLimitAt returns how long the eagle waits for a player at a row.
// It allows for hopping across the whole course, and for the hazards of that row and the next two.
func (t *track) idleLimitAt(index int64) halfTicks {
	const leastSeconds = 5
	seconds := leastSeconds + float64(t.Width)*t.HopTime
	for ahead := range int64(3) {
		seconds += t.rowAt(index + ahead).longestWaitSeconds()
	}
	return halfTicks(seconds * halfTicksPerSecond)
}

// longestWaitSeconds is a generous estimate of how long a row can keep a player from entering it.
func (r *row) longestWaitSeconds() float64 {
	speed := math.Abs(r.lane.velocity)
	switch r.ground {
	case river:
		return 1.5 * (r.lane.widestGap + logLength) / speed
	case road:
		return 1 + truckLength/speed
	case railway:
		return 2.5
	default:
		return 0
	}
}
