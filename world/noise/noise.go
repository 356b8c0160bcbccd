// Package noise is seeded simplex noise in two and three dimensions.
//
// Its results are the same bits on every CPU. Go may fuse a multiply with an
// add unless the product is converted, which is why every product here is.
// The lattice cell is split from the fraction in float64, so the noise is as
// fine two billion cells out as at the origin.
//
// Released terrain is made of this noise, so no result of it may ever change.
package noise

// Noise is one field of noise. Its values lie between -1 and 1, and its
// features are about one unit across.
type Noise struct{ seed uint32 }

// New returns the field for a seed.
func New(seed int64) Noise { return Noise{uint32(Hash(uint64(seed), 0, 0, 0))} }

// Eval2 returns the value at a point of the plane.
func (n Noise) Eval2(x, y float64) float64 { return float64(n.simplex2(x, y)) }

// Eval3 returns the value at a point of space.
func (n Noise) Eval3(x, y, z float64) float64 { return float64(n.simplex3(x, y, z)) }

// Points2 sets dst[i] to the value at (xs[i], ys[i]) times the frequency. With
// AVX2 it is several times quicker than Eval2, given eight points or more.
func (n Noise) Points2(dst []float32, xs, ys []float64, frequency float64) {
	xs = xs[:len(dst)]
	ys = ys[:len(dst)]
	if n.points2SIMD(dst, xs, ys, frequency) {
		return
	}
	for i := range dst {
		dst[i] = n.simplex2(float64(xs[i]*frequency), float64(ys[i]*frequency))
	}
}

// Points3 is Points2 for points of space.
func (n Noise) Points3(dst []float32, xs, ys, zs []float64, frequency float64) {
	xs = xs[:len(dst)]
	ys = ys[:len(dst)]
	zs = zs[:len(dst)]
	if n.points3SIMD(dst, xs, ys, zs, frequency) {
		return
	}
	for i := range dst {
		dst[i] = n.simplex3(float64(xs[i]*frequency), float64(ys[i]*frequency), float64(zs[i]*frequency))
	}
}

// AddScaled adds each value times the weight to dst, which is how octaves are summed.
func AddScaled(dst, values []float32, weight float32) {
	done := addScaledSIMD(dst, values[:len(dst)], weight)
	for i := done; i < len(dst); i++ {
		dst[i] += float32(values[i] * weight)
	}
}

// Hash mixes a seed and a lattice point into 64 well-scrambled bits.
func Hash(seed uint64, x, y, z int64) uint64 {
	hash := seed * 0x9e3779b97f4a7c15
	hash += uint64(x) * 0xd6e8feb86659fd93
	hash += uint64(y) * 0xa0761d6478bd642f
	hash += uint64(z) * 0xe7037ed1a0b428db
	hash = (hash ^ hash>>32 ^ 0x2545f4914f6cdd1d) * 0xbf58476d1ce4e5b9
	hash = (hash ^ hash>>29) * 0x94d049bb133111eb
	return hash ^ hash>>32
}
