package noise

import "voxelcade/world/internal/simd"

// lanes is how many points one AVX2 register holds.
const lanes = 8

// batchSize is how many points the assembly is given at once. Its frame has room for one group of lanes more,
// so that a remainder too short to fill a register can join the last batch.
const batchSize = 64

type (
	float64Lanes [lanes / 2]float64
	float32Lanes [lanes]float32
	uint32Lanes  [lanes]uint32
)

// constants is what the assembly reads. Each number fills a whole register, so that it can be an operand.
type constants struct {
	skew2, skew3 float64Lanes
	// Adding the rounder to a whole number leaves that number in the low bits.
	rounder float64Lanes

	half, one                             float32Lanes
	unskew2, last2, scale2                float32Lanes
	unskew3, twice3, thrice3, scale3      float32Lanes
	strideX, strideY, strideZ, mix1, mix2 uint32Lanes
	// These hold the first eight gradients of the plane. The other eight are their opposites.
	gradientX, gradientY float32Lanes
	// This holds the sixteen gradients of space, in two registers for each axis.
	gradients3 [3][2]float32Lanes
}

var assemblyConstants = newConstants()

func newConstants() *constants {
	c := &constants{
		skew2:   broadcastFloat64(skew2),
		skew3:   broadcastFloat64(skew3),
		rounder: broadcastFloat64(3 << 51),
		half:    broadcastFloat32(0.5),
		one:     broadcastFloat32(1),
		unskew2: broadcastFloat32(unskew2),
		last2:   broadcastFloat32(2*unskew2 - 1),
		scale2:  broadcastFloat32(scale2),
		unskew3: broadcastFloat32(unskew3),
		twice3:  broadcastFloat32(2 * unskew3),
		thrice3: broadcastFloat32(3 * unskew3),
		scale3:  broadcastFloat32(scale3),
		strideX: broadcastUint32(strideX),
		strideY: broadcastUint32(strideY),
		strideZ: broadcastUint32(strideZ),
		mix1:    broadcastUint32(mix1),
		mix2:    broadcastUint32(mix2),
	}
	for i := range lanes {
		c.gradientX[i] = gradients2[i][0]
		c.gradientY[i] = gradients2[i][1]
	}
	for i, gradient := range gradients3 {
		for axis := range c.gradients3 {
			c.gradients3[axis][i/lanes][i%lanes] = gradient[axis]
		}
	}
	return c
}

func broadcastFloat64(v float64) float64Lanes { return float64Lanes{v, v, v, v} }
func broadcastFloat32(v float32) float32Lanes { return float32Lanes{v, v, v, v, v, v, v, v} }
func broadcastUint32(v uint32) uint32Lanes    { return uint32Lanes{v, v, v, v, v, v, v, v} }

// points2SIMD does the work of Points2 if there are enough points and this CPU can, and reports whether it did.
func (n Noise) points2SIMD(dst []float32, xs, ys []float64, frequency float64) bool {
	if len(dst) < lanes || !simd.AVX2 {
		return false
	}
	done := 0
	for len(dst)-done > batchSize+lanes {
		points2AVX2(&dst[done], &xs[done], &ys[done], batchSize, frequency, n.seed, assemblyConstants)
		done += batchSize
	}
	points2AVX2(&dst[done], &xs[done], &ys[done], len(dst)-done, frequency, n.seed, assemblyConstants)
	return true
}

// points3SIMD is to Points3 what points2SIMD is to Points2.
func (n Noise) points3SIMD(dst []float32, xs, ys, zs []float64, frequency float64) bool {
	if len(dst) < lanes || !simd.AVX2 {
		return false
	}
	done := 0
	for len(dst)-done > batchSize+lanes {
		points3AVX2(&dst[done], &xs[done], &ys[done], &zs[done], batchSize, frequency, n.seed, assemblyConstants)
		done += batchSize
	}
	points3AVX2(&dst[done], &xs[done], &ys[done], &zs[done], len(dst)-done, frequency, n.seed, assemblyConstants)
	return true
}

// addScaledSIMD does as much of AddScaled as fills whole registers, and returns how many values that was.
func addScaledSIMD(dst, values []float32, weight float32) int {
	if len(dst) < lanes || !simd.AVX2 {
		return 0
	}
	count := len(dst) &^ (lanes - 1)
	addAVX2(&dst[0], &values[0], count, weight)
	return count
}

//go:noescape
func points2AVX2(dst *float32, xs, ys *float64, count int, frequency float64, seed uint32, c *constants)

//go:noescape
func points3AVX2(dst *float32, xs, ys, zs *float64, count int, frequency float64, seed uint32, c *constants)

//go:noescape
func addAVX2(dst, values *float32, count int, weight float32)
