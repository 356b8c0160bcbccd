// Package exact is arithmetic that gives the same bits on every CPU.
package exact

import (
	"math"
)

// Mul multiplies, and rounds the product before anything is added to it.
//
// The terrain must be the same bits on every CPU, and Go may fuse a multiply with an add unless the product is
// converted. So every product that feeds a sum goes through mul, and nothing here calls math beyond Sqrt.
func Mul(a, b float32) float32 { return float32(a * b) }

// Lerp returns the number that lies a share of the way from a to b.
func Lerp(a, b, share float32) float32 { return a + Mul(b-a, share) }

// Smoothstep rises smoothly from 0 to 1 as v goes from one edge to the other. Either edge may be the greater.
func Smoothstep(zeroAt, oneAt, v float32) float32 {
	t := float32((v - zeroAt) / (oneAt - zeroAt))
	if t <= 0 {
		return 0
	}
	if t >= 1 {
		return 1
	}
	return Mul(t*t, 3-Mul(2, t))
}

// Max is max without its costly care for NaN and the sign of zero.
func Max(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// Min is to min what Max is to max.
func Min(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

// Clamp returns the number from low to high that is nearest to v.
func Clamp[T int | int64 | float32](v, low, high T) T { return min(max(v, low), high) }

// Abs clears the sign of v.
func Abs(v float32) float32 {
	const signBit = 1 << 31
	return math.Float32frombits(math.Float32bits(v) &^ signBit)
}

// Sqrt returns the square root, which every CPU rounds alike.
func Sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// SumOfSquares returns the square of the length of (a, b).
func SumOfSquares(a, b float32) float32 { return Mul(a, a) + Mul(b, b) }

// Floor rounds down.
func Floor(v float32) int {
	truncated := int(v)
	if float32(truncated) > v {
		return truncated - 1
	}
	return truncated
}

// Round returns the nearest whole number, and rounds halves up.
func Round(v float32) int64 { return int64(Floor(v + 0.5)) }

// FloorDiv divides by a positive number, rounding down.
func FloorDiv(a, b int64) int64 {
	if a < 0 {
		return (a - b + 1) / b
	}
	return a / b
}
