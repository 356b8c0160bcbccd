package hopper

import (
	"iter"
	"math"

	"voxelcade/games"
)

// halfTicks is the time that lanes keep. The unit lets them run at half speed under the slow-time power.
type halfTicks int64

const halfTicksPerSecond = 2 * games.TickRate

func (t halfTicks) seconds() float64 { return float64(t) / halfTicksPerSecond }

// variant is a random byte from which the view picks a mover's model and paint. No rule reads it.
type variant uint8

// mover is one vehicle, train or log. It covers length cells from start rightwards.
type mover struct {
	start, length float64
	variant       variant
}

func (m mover) middle() float64 { return m.start + m.length/2 }
func (m mover) end() float64    { return m.start + m.length }

// lane is a repeating pattern of movers. They share a velocity, so their places follow from the time and are never stored.
type lane struct {
	// velocity is in cells a second, rightwards.
	velocity float64
	// period is the length of the pattern in cells.
	period    float64
	widestGap float64
	count     int
	movers    [groupsPerLane * largestGroup]mover
}

// add extends the pattern by a mover and the gap on its right.
func (l *lane) add(length, gap float64, v variant) {
	l.movers[l.count] = mover{start: l.period, length: length, variant: v}
	l.count++
	l.period = l.period + length + gap
	l.widestGap = max(l.widestGap, gap)
}

// shift moves the pattern along by a share of its period.
func (l *lane) shift(share float64) {
	for i := range l.count {
		l.movers[i].start += share * l.period
	}
}

// within yields the movers that overlap a stretch of the lane at a time, from left to right.
func (l *lane) within(seconds, fromX, toX float64) iter.Seq[mover] {
	return func(yield func(mover) bool) {
		if l.count == 0 {
			return
		}
		travelled := l.velocity * seconds
		firstRepeat := math.Floor((fromX - travelled - l.movers[0].start) / l.period)
		for offset := travelled + l.period*firstRepeat; ; offset += l.period {
			for _, m := range l.movers[:l.count] {
				m.start += offset
				if m.start >= toX {
					return
				}
				if m.end() > fromX && !yield(m) {
					return
				}
			}
		}
	}
}

func (l *lane) firstWithin(seconds, fromX, toX float64) (mover, bool) {
	for m := range l.within(seconds, fromX, toX) {
		return m, true
	}
	return mover{}, false
}

// touching returns the leftmost mover within some reach of x.
func (l *lane) touching(now halfTicks, x, reach float64) (mover, bool) {
	return l.firstWithin(now.seconds(), x-reach, x+reach)
}
