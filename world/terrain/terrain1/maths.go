package terrain1

import "math"

// The terrain must be the same bits on every CPU, and Go may fuse a multiply
// with an add unless the product is converted. So a product that feeds a sum
// goes through mul, and nothing here calls math beyond Sqrt.

func mul(a, b float32) float32 { return float32(a * b) }

func lerp(a, b, t float32) float32 { return a + mul(b-a, t) }

// larger and smaller are max and min without their costly care for NaN and the sign of zero.
func larger(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

func smaller(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func abs(v float32) float32 { return math.Float32frombits(math.Float32bits(v) &^ (1 << 31)) }

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func floor(v float32) int {
	n := int(v)
	if float32(n) > v {
		n--
	}
	return n
}

// bit is 1 if the condition holds. It compiles to no branch.
func bit(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

// ramp rises smoothly from 0 to 1 as v goes from a to b.
func ramp(a, b, v float32) float32 {
	t := float32((v - a) / (b - a))
	if t <= 0 {
		return 0
	}
	if t >= 1 {
		return 1
	}
	return mul(t*t, 3-mul(2, t))
}

// floorDiv divides, rounding down.
func floorDiv(a, b int64) int64 {
	if a < 0 {
		return (a - b + 1) / b
	}
	return a / b
}

// dice is a short sequence of random numbers that follows from a hash.
type dice uint64

// roll returns a number from 0 up to 1.
func (d *dice) roll() float32 {
	*d = *d*6364136223846793005 + 1442695040888963407
	return mul(float32(int32(*d>>40)), 1.0/(1<<24))
}

func (d *dice) within(s Span) float32 { return lerp(s[0], s[1], d.roll()) }

// below returns a whole number from 0 up to n.
func (d *dice) below(n int) int { return int(d.roll() * float32(n)) }
