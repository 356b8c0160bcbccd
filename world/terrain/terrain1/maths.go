package terrain1

import (
	"math"
)

// mul multiplies, and rounds the product before anything is added to it.
//
// The terrain must be the same bits on every CPU, and Go may fuse a multiply with an add unless the product is
// converted. So every product that feeds a sum goes through mul, and nothing here calls math beyond Sqrt.
func mul(a, b float32) float32 { return float32(a * b) }

func lerp(a, b, share float32) float32 { return a + mul(b-a, share) }

// smoothstep rises smoothly from 0 to 1 as v goes from one edge to the other. Either edge may be the greater.
func smoothstep(zeroAt, oneAt, v float32) float32 {
	t := float32((v - zeroAt) / (oneAt - zeroAt))
	if t <= 0 {
		return 0
	}
	if t >= 1 {
		return 1
	}
	return mul(t*t, 3-mul(2, t))
}

// fastMax is max without its costly care for NaN and the sign of zero.
func fastMax(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// fastMin is to min what fastMax is to max.
func fastMin(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

func clamp[T int | int64 | float32](v, low, high T) T { return min(max(v, low), high) }

func abs(v float32) float32 {
	const signBit = 1 << 31
	return math.Float32frombits(math.Float32bits(v) &^ signBit)
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

func sumOfSquares(a, b float32) float32 { return mul(a, a) + mul(b, b) }

func floor(v float32) int {
	truncated := int(v)
	if float32(truncated) > v {
		return truncated - 1
	}
	return truncated
}

// round returns the nearest whole number, and rounds halves up.
func round(v float32) int64 { return int64(floor(v + 0.5)) }

// floorDiv divides by a positive number, rounding down.
func floorDiv(a, b int64) int64 {
	if a < 0 {
		return (a - b + 1) / b
	}
	return a / b
}
