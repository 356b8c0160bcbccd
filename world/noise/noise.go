// Package noise is seeded simplex noise in two and three dimensions.
//
// Its results are the same bits on every CPU. Go may fuse a multiply with an
// add unless the product is converted, which is why every product here is.
// The lattice cell is split from the fraction in float64, so the noise is as
// fine two billion cells out as at the origin.
package noise

import "math"

// Noise is one field of noise. Its values lie between -1 and 1, and its
// features are about one unit across.
type Noise struct{ seed uint32 }

// New returns the field for a seed.
func New(seed int64) Noise { return Noise{uint32(Hash(uint64(seed), 0, 0, 0))} }

// Eval2 returns the value at a point of the plane.
func (n Noise) Eval2(x, y float64) float64 { return float64(n.at2(x, y)) }

// Eval3 returns the value at a point of space.
func (n Noise) Eval3(x, y, z float64) float64 { return float64(n.at3(x, y, z)) }

// Points2 sets dst[i] to the value at (xs[i], ys[i]) times the frequency. With
// AVX2 it is several times quicker than Eval2, given eight points or more.
func (n Noise) Points2(dst []float32, xs, ys []float64, frequency float64) {
	xs = xs[:len(dst)]
	ys = ys[:len(dst)]
	if n.wide2(dst, xs, ys, frequency) {
		return
	}
	for i := range dst {
		dst[i] = n.at2(float64(xs[i]*frequency), float64(ys[i]*frequency))
	}
}

// AddScaled adds each value times the weight to dst, which is how octaves are summed.
func AddScaled(dst, values []float32, weight float32) {
	for i := wideAdd(dst, values[:len(dst)], weight); i < len(dst); i++ {
		dst[i] += float32(values[i] * weight)
	}
}

// Points3 is Points2 for points of space.
func (n Noise) Points3(dst []float32, xs, ys, zs []float64, frequency float64) {
	xs = xs[:len(dst)]
	ys = ys[:len(dst)]
	zs = zs[:len(dst)]
	if n.wide3(dst, xs, ys, zs, frequency) {
		return
	}
	for i := range dst {
		dst[i] = n.at3(float64(xs[i]*frequency), float64(ys[i]*frequency), float64(zs[i]*frequency))
	}
}

// Hash mixes a seed and a lattice point into 64 well-scrambled bits.
func Hash(seed uint64, x, y, z int64) uint64 {
	h := seed*0x9e3779b97f4a7c15 + uint64(x)*0xd6e8feb86659fd93 + uint64(y)*0xa0761d6478bd642f + uint64(z)*0xe7037ed1a0b428db
	h = (h ^ h>>32 ^ 0x2545f4914f6cdd1d) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>29) * 0x94d049bb133111eb
	return h ^ h>>32
}

// One step along each axis of the lattice, as seen by the corner hash.
const strideX, strideY, strideZ uint32 = 0x8da6b343, 0xd8163841, 0xcb1ab31f

const mix1, mix2 = 0x2c1b3c6d, 0x297a2d39

// split returns the lattice cell of v, as a multiple of stride, and the fraction within it.
func split(v float64, stride uint32) (uint32, float32) {
	cell := math.Floor(v)
	return uint32(int64(cell)) * stride, float32(v - cell)
}

// gradient picks one of sixteen for a lattice corner.
func (n Noise) gradient(corner uint32) uint32 {
	h := (corner ^ n.seed) * mix1
	return (h ^ h>>15) * mix2 >> 28
}

// falloff returns max(r, 0) to the fourth power.
func falloff(r float32) float32 {
	b := math.Float32bits(r)
	r = math.Float32frombits(b &^ uint32(int32(b)>>31))
	r *= r
	return r * r
}

// below returns 1 if a < b, and 0 if not, without a branch.
func below(a, b float32) uint32 { return math.Float32bits(a-b) >> 31 }

// Sixteen directions, none along an axis.
var gradients2 = [16][2]float32{
	{.98079, .19509}, {.83147, .55557}, {.55557, .83147}, {.19509, .98079},
	{-.19509, .98079}, {-.55557, .83147}, {-.83147, .55557}, {-.98079, .19509},
	{-.98079, -.19509}, {-.83147, -.55557}, {-.55557, -.83147}, {-.19509, -.98079},
	{.19509, -.98079}, {.55557, -.83147}, {.83147, -.55557}, {.98079, -.19509},
}

// The twelve edges of a cube, and a tetrahedron of them again.
var gradients3 = [16][4]float32{
	{1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1},
	{0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1}, {1, 1, 0}, {-1, 1, 0}, {0, -1, 1}, {0, -1, -1},
}

const skew2, unskew2, scale2 = 0.36602540378443865, 0.21132486540518713, 99.2

func (n Noise) at2(x, y float64) float32 {
	const skew, unskew, scale = skew2, unskew2, scale2
	s := float64((x + y) * skew)
	i, fx := split(x+s, strideX)
	j, fy := split(y+s, strideY)
	t := float32((fx + fy) * unskew)
	x0, y0 := fx-t, fy-t
	up := below(fx, fy)
	corner := func(hash uint32, x, y float32) float32 {
		g := &gradients2[n.gradient(hash)]
		return float32(falloff(0.5-float32(x*x)-float32(y*y)) * (float32(g[0]*x) + float32(g[1]*y)))
	}
	sum := corner(i+j, x0, y0) +
		corner(i+j+(1-up)*strideX+up*strideY, x0-float32(int32(1-up))+unskew, y0-float32(int32(up))+unskew) +
		corner(i+j+strideX+strideY, x0+(2*unskew-1), y0+(2*unskew-1))
	return float32(sum * scale)
}

const skew3, unskew3, scale3 = 1.0 / 3, 1.0 / 6, 76.8

func (n Noise) at3(x, y, z float64) float32 {
	const skew, unskew, scale = skew3, unskew3, scale3
	s := float64((x + y + z) * skew)
	i, fx := split(x+s, strideX)
	j, fy := split(y+s, strideY)
	k, fz := split(z+s, strideZ)
	t := float32((fx + fy + fz) * unskew)
	x0, y0, z0 := fx-t, fy-t, fz-t
	corner := func(a, b, c uint32, shift float32) float32 {
		x := x0 - float32(int32(a)) + shift
		y := y0 - float32(int32(b)) + shift
		z := z0 - float32(int32(c)) + shift
		g := &gradients3[n.gradient(i+j+k+a*strideX+b*strideY+c*strideZ)]
		return float32(falloff(0.5-float32(x*x)-float32(y*y)-float32(z*z)) * (float32(g[0]*x) + float32(g[1]*y) + float32(g[2]*z)))
	}
	// The simplex steps along the axes in the order of their fractions, largest first.
	xy, xz, yz := below(fx, fy), below(fx, fz), below(fy, fz)
	sum := corner(0, 0, 0, 0) +
		corner((xy|xz)^1, xy&^yz, xz&yz, unskew) +
		corner(xy&xz^1, xy|(yz^1), xz|yz, 2*unskew) +
		corner(1, 1, 1, 3*unskew)
	return float32(sum * scale)
}
