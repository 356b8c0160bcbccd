// Package dice is seeded chance. A Dice is a plain value, so rules that hold one can be copied and hashed.
package dice

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world/noise"
)

// Dice is a run of numbers. The zero value is ready to use.
type Dice struct {
	seed                  uint64
	place, purpose, count int64
}

// New returns the run that belongs to one place and one purpose.
func New(seed, place, purpose int64) Dice {
	return Dice{seed: uint64(seed), place: place, purpose: purpose}
}

// Roll returns a number from 0 up to 1.
func (d *Dice) Roll() float64 {
	// A float64 holds this many bits exactly.
	const bits = 53
	d.count++
	hash := noise.Hash(d.seed, d.place, d.purpose, d.count)
	return float64(hash>>(64-bits)) / (1 << bits)
}

// Skip passes over some numbers, or goes back by them.
func (d *Dice) Skip(n int) { d.count += int64(n) }

// Between returns a number from lo up to hi.
func (d *Dice) Between(lo, hi float64) float64 { return lo + (hi-lo)*d.Roll() }

// Pick returns a whole number from 0 up to n.
func (d *Dice) Pick(n int) int { return int(d.Roll() * float64(n)) }

// Normal returns a number from the bell curve about 0 whose standard deviation is 1.
func (d *Dice) Normal() float64 {
	// This is the Box-Muller transform.
	radius := math.Sqrt(-2 * math.Log(1-d.Roll()))
	angle := 2 * math.Pi * d.Roll()
	return radius * math.Cos(angle)
}

// Direction returns a vector of unit length, with every way as likely as any other.
func (d *Dice) Direction() mgl64.Vec3 {
	// This is Marsaglia's method, which maps a point of the unit disc onto the sphere.
	for {
		x := d.Between(-1, 1)
		y := d.Between(-1, 1)
		radiusSquared := x*x + y*y
		if radiusSquared < 1 {
			scale := 2 * math.Sqrt(1-radiusSquared)
			return mgl64.Vec3{x * scale, y * scale, 1 - 2*radiusSquared}
		}
	}
}
