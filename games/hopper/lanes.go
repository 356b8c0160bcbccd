package hopper

import (
	"iter"
	"math"

	"voxelcade/games"
)

// clock is the time that traffic keeps, in half ticks, so that it can run at half speed.
type clock int64

const clockRate = 2 * games.TickRate

func (c clock) seconds() float64 { return float64(c) / clockRate }

// Each lane repeats after this many groups.
const groups, maxSpans = 3, groups * 5

// span is one vehicle or log, in cells from left to right.
type span struct {
	start, length float64
	look          uint8
}

func (s span) middle() float64 { return s.start + s.length/2 }

// lane is one row of moving things. They share a velocity, so their places follow from the time and are never stored.
type lane struct {
	speed  float64 // cells a second, to the right
	period float64 // cells after which the pattern repeats
	widest float64 // of the gaps
	count  int
	spans  [maxSpans]span
}

func (l *lane) add(length, gap float64, look uint8) {
	l.spans[l.count] = span{l.period, length, look}
	l.count = l.count + 1
	l.period = l.period + length + gap
	l.widest = max(l.widest, gap)
}

// shift moves the pattern along by a share of its period.
func (l *lane) shift(share float64) {
	for i := range l.count {
		l.spans[i].start += share * l.period
	}
}

// within yields the things that overlap a stretch of the lane at a time, from left to right.
func (l *lane) within(seconds, lo, hi float64) iter.Seq[span] {
	return func(yield func(span) bool) {
		if l.count == 0 {
			return
		}
		moved := l.speed * seconds
		for base := moved + l.period*math.Floor((lo-moved-l.spans[0].start)/l.period); ; base += l.period {
			for _, s := range l.spans[:l.count] {
				s.start += base
				if s.start >= hi || s.start+s.length > lo && !yield(s) {
					return
				}
			}
		}
	}
}

// touching returns the first thing within some reach of a point.
func (l *lane) touching(c clock, x, reach float64) (span, bool) {
	for s := range l.within(c.seconds(), x-reach, x+reach) {
		return s, true
	}
	return span{}, false
}
