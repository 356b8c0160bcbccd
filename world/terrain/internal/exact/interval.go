package exact

import "math"

// Interval is a range of numbers, lowest first.
type Interval [2]float32

// Holds reports whether v is at least the low end, and under the high end.
func (i Interval) Holds(v float32) bool { return v >= i[0] && v < i[1] }

// At returns the number that lies a share of the way through the interval.
func (i Interval) At(share float32) float32 { return Lerp(i[0], i[1], share) }

// OrUnlimited returns an interval that holds everything in place of one that the table left out.
func (i Interval) OrUnlimited() Interval {
	if i == (Interval{}) {
		return Interval{-math.MaxFloat32, math.MaxFloat32}
	}
	return i
}
