package noise

import "golang.org/x/sys/cpu"

// constants is what the assembly reads, at fixed offsets.
type constants struct {
	skew, rounder                  float64 // adding the rounder leaves a whole number in the low bits
	unskew, last, half, one, scale float32
	strideX, strideY, mix1, mix2   uint32
	gradientX, gradientY           [lanes]float32
}

const lanes = 8

var constants2 = func() *constants {
	c := &constants{
		skew: skew2, rounder: 3 << 51, unskew: unskew2, last: 2*unskew2 - 1, half: 0.5, one: 1, scale: scale2,
		strideX: strideX, strideY: strideY, mix1: mix1, mix2: mix2,
	}
	for i := range lanes {
		c.gradientX[i], c.gradientY[i] = gradients2[i][0], gradients2[i][1]
	}
	return c
}()

//go:noescape
func points2AVX2(dst *float32, xs, ys *float64, groups int, frequency float64, seed uint32, c *constants)

// wide2 does the work of Points2 if this CPU can do it eight at a time, and reports whether it could.
func (n Noise) wide2(dst []float32, xs, ys []float64, frequency float64) bool {
	if len(dst) < lanes || !cpu.X86.HasAVX2 {
		return false
	}
	points2AVX2(&dst[0], &xs[0], &ys[0], len(dst)/lanes, frequency, n.seed, constants2)
	if last := len(dst) - lanes; len(dst)%lanes != 0 { // it overlaps the group before
		points2AVX2(&dst[last], &xs[last], &ys[last], 1, frequency, n.seed, constants2)
	}
	return true
}
