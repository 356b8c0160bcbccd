// Package ease holds the curves that motion follows. Each takes a share of the
// way from 0 to 1, and holds still outside that.
package ease

import "math"

// Float is either size of number.
type Float interface{ ~float32 | ~float64 }

// Clamp holds t to the range from 0 to 1.
func Clamp[F Float](t F) F { return min(max(t, 0), 1) }

// Mix returns the number a share t of the way from a to b.
func Mix[F Float](a, b, t F) F { return a + (b-a)*t }

// Smooth rises gently from 0, where v is a, to 1, where v is b.
func Smooth[F Float](a, b, v F) F {
	t := Clamp((v - a) / (b - a))
	return t * t * (3 - 2*t)
}

// Out starts quickly and settles.
func Out[F Float](t F) F {
	left := 1 - Clamp(t)
	return 1 - left*left*left
}

// Overshoot goes a tenth too far and comes back. It is CSS's cubic-bezier(0.34, 1.56, 0.64, 1), with time taken as even.
func Overshoot[F Float](t F) F {
	const controlHeight = 1.56
	t = Clamp(t)
	return 3*controlHeight*t*(1-t)*(1-t) + 3*t*t*(1-t) + t*t*t
}

// Arc is a parabola that reaches 1 half way.
func Arc[F Float](t F) F { return 4 * Clamp(t) * (1 - Clamp(t)) }

// Wobble swings some times about 0, from a height of about 1, and dies away.
func Wobble[F Float](t, swings F) F {
	t = Clamp(t)
	return F(math.Sin(2*math.Pi*float64(t*swings))) * (1 - t) * (1 - t)
}

// Toward returns v after it has closed on a target for some seconds. The gap shrinks exponentially, at a rate per second.
func Toward[F Float](v, target, rate, seconds F) F {
	return target + (v-target)*F(math.Exp(float64(-rate*seconds)))
}

// TowardOn is Toward for a level that follows a switch: it closes on 1 while on is true, and on 0 otherwise.
func TowardOn[F Float](level F, on bool, rate, seconds F) F {
	if on {
		return Toward(level, 1, rate, seconds)
	}
	return Toward(level, 0, rate, seconds)
}
