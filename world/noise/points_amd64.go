package noise

import "voxelcade/world/internal/simd"

const lanes = 8

type (
	floats [lanes]float32
	words  [lanes]uint32
)

// constants is what the assembly reads: each in every lane, so that it can be an operand.
type constants struct {
	skew2, skew3, rounder [lanes / 2]float64 // adding the rounder leaves a whole number in the low bits

	half, one                             floats
	unskew2, last2, scale2                floats
	unskew3, twice3, thrice3, scale3      floats
	strideX, strideY, strideZ, mix1, mix2 words
	// The second eight gradients of the plane are the first eight turned round.
	gradientX, gradientY floats
	gradients3           [3][2]floats // by axis
}

func every[T float32 | uint32](v T) [lanes]T { return [lanes]T{v, v, v, v, v, v, v, v} }

var shared = func() *constants {
	four := func(v float64) [4]float64 { return [4]float64{v, v, v, v} }
	f, w := every[float32], every[uint32]
	c := &constants{
		skew2: four(skew2), skew3: four(skew3), rounder: four(3 << 51), half: f(0.5), one: f(1),
		unskew2: f(unskew2), last2: f(2*unskew2 - 1), scale2: f(scale2),
		unskew3: f(unskew3), twice3: f(2 * unskew3), thrice3: f(3 * unskew3), scale3: f(scale3),
		strideX: w(strideX), strideY: w(strideY), strideZ: w(strideZ), mix1: w(mix1), mix2: w(mix2),
	}
	for i := range lanes {
		c.gradientX[i] = gradients2[i][0]
		c.gradientY[i] = gradients2[i][1]
	}
	for i, g := range gradients3 {
		for axis := range c.gradients3 {
			c.gradients3[axis][i/lanes][i%lanes] = g[axis]
		}
	}
	return c
}()

//go:noescape
func points2AVX2(dst *float32, xs, ys *float64, count int, frequency float64, seed uint32, c *constants)

//go:noescape
func points3AVX2(dst *float32, xs, ys, zs *float64, count int, frequency float64, seed uint32, c *constants)

// wide2 does the work of Points2 if this CPU can do it eight at a time, and reports whether it could.
func (n Noise) wide2(dst []float32, xs, ys []float64, frequency float64) bool {
	if len(dst) < lanes || !simd.AVX2 {
		return false
	}
	for len(dst) > batch+lanes {
		points2AVX2(&dst[0], &xs[0], &ys[0], batch, frequency, n.seed, shared)
		dst = dst[batch:]
		xs = xs[batch:]
		ys = ys[batch:]
	}
	points2AVX2(&dst[0], &xs[0], &ys[0], len(dst), frequency, n.seed, shared)
	return true
}

// wide3 is wide2 for Points3.
func (n Noise) wide3(dst []float32, xs, ys, zs []float64, frequency float64) bool {
	if len(dst) < lanes || !simd.AVX2 {
		return false
	}
	for len(dst) > batch+lanes {
		points3AVX2(&dst[0], &xs[0], &ys[0], &zs[0], batch, frequency, n.seed, shared)
		dst = dst[batch:]
		xs = xs[batch:]
		ys = ys[batch:]
		zs = zs[batch:]
	}
	points3AVX2(&dst[0], &xs[0], &ys[0], &zs[0], len(dst), frequency, n.seed, shared)
	return true
}

//go:noescape
func addAVX2(dst, values *float32, count int, weight float32)

// wideAdd does as much of AddScaled as it can eight at a time, and returns how much.
func wideAdd(dst, values []float32, weight float32) int {
	if len(dst) < lanes || !simd.AVX2 {
		return 0
	}
	addAVX2(&dst[0], &values[0], len(dst)&^(lanes-1), weight)
	return len(dst) &^ (lanes - 1)
}

// batch is how many points the assembly takes at once, or up to eight more: what its frame can hold.
const batch = 64
