// Package pattern makes the tiling noise textures that clouds, waves and ground colour come from.
package pattern

import (
	"math"
	"slices"
	"sync"

	"voxelcade/world/noise"
)

// The edges of the two textures, in texels.
const (
	PlaneSize  = 256
	VolumeSize = 32
)

// Plane returns RGBA texels: soft clouds, billows, and the slope of waves along x and y.
var Plane = sync.OnceValue(func() []byte {
	const n = PlaneSize
	var channels [4][]float64
	for i := range channels {
		channels[i] = make([]float64, n*n)
	}
	waves := make([]float64, n*n)
	add := func(to []float64, period int, weight float64, kind func(l *lattice, x, y float64) float64) {
		l := newLattice(period, 0)
		for i := range to {
			to[i] += weight * kind(l, float64(i%n)/n, float64(i/n)/n)
		}
	}
	for octave, weight := range []float64{1, 0.8, 0.42, 0.2, 0.1} {
		add(channels[0], 4<<octave, weight, (*lattice).smooth)
	}
	cells := func(l *lattice, x, y float64) float64 { return l.cells(x, y, 0) }
	add(channels[1], 14, -1, cells)
	add(channels[1], 37, -0.45, cells)
	add(waves, 9, 1, (*lattice).smooth)
	add(waves, 19, 0.45, (*lattice).smooth)
	add(waves, 41, 0.15, (*lattice).smooth)
	for i := range n * n {
		x, y := i%n, i/n
		channels[2][i] = waves[y*n+(x+1)%n] - waves[y*n+(x+n-1)%n]
		channels[3][i] = waves[(y+1)%n*n+x] - waves[(y+n-1)%n*n+x]
	}
	texels := make([]byte, 4*n*n)
	for c, values := range channels {
		for i, v := range spread(values) {
			texels[4*i+c] = v
		}
	}
	return texels
})

// Volume returns one byte a texel of rounded lumps.
var Volume = sync.OnceValue(func() []byte {
	const n = VolumeSize
	values := make([]float64, n*n*n)
	large, small := newLattice(4, 1), newLattice(9, 1)
	for i := range values {
		x := float64(i%n) / n
		y := float64(i/n%n) / n
		z := float64(i/(n*n)) / n
		values[i] = -large.cells(x, y, z) - 0.45*small.cells(x, y, z)
	}
	return spread(values)
})

// spread scales values to bytes, with their mean in the middle.
func spread(values []float64) []byte {
	mean := 0.0
	for _, v := range values {
		mean += v / float64(len(values))
	}
	reach := max(slices.Max(values)-mean, mean-slices.Min(values))
	out := make([]byte, len(values))
	for i, v := range values {
		out[i] = byte(127.5 + 127.5*(v-mean)/reach)
	}
	return out
}

// lattice holds three numbers from 0 to 1 for each cell of a grid that repeats,
// with a border of one cell so that a lookup need not wrap.
type lattice struct {
	period, depth int // a depth of 0 keeps to the plane, and 1 fills space
	chances       [][3]float64
}

func newLattice(period, depth int) *lattice {
	l := &lattice{period: period, depth: depth}
	wrap := func(v int) int64 { return int64((v + period) % period) }
	for z := -depth; z <= depth*period; z++ {
		for y := -1; y <= period; y++ {
			for x := -1; x <= period; x++ {
				h := noise.Hash(uint64(period), wrap(x), wrap(y), wrap(z))
				l.chances = append(l.chances, [3]float64{float64(uint16(h)) / 65536, float64(uint16(h>>16)) / 65536, float64(uint16(h>>32)) / 65536})
			}
		}
	}
	return l
}

func (l *lattice) at(x, y, z int) *[3]float64 {
	return &l.chances[((z+l.depth)*(l.period+2)+y+1)*(l.period+2)+x+1]
}

// smooth is gradient noise across the unit square.
func (l *lattice) smooth(x, y float64) (sum float64) {
	x = x * float64(l.period)
	y = y * float64(l.period)
	fade := func(t float64) float64 { return 1 - t*t*t*(10+t*(6*t-15)) }
	for corner := range 4 {
		cx, cy := int(x)+corner&1, int(y)+corner>>1
		dx, dy, g := x-float64(cx), y-float64(cy), l.at(cx, cy, 0)
		sum += fade(math.Abs(dx)) * fade(math.Abs(dy)) * ((g[0]-0.5)*dx + (g[1]-0.5)*dy + (g[2]-0.5)*0.3)
	}
	return sum
}

// cells returns the distance, in cells, to the nearest of one scattered point a cell.
func (l *lattice) cells(x, y, z float64) float64 {
	x = x * float64(l.period)
	y = y * float64(l.period)
	z = z * float64(l.period)
	nearest := math.Inf(1)
	for cz := int(z) - l.depth; cz <= int(z)+l.depth; cz++ {
		for i := range 9 {
			cx, cy := int(x)+i%3-1, int(y)+i/3-1
			at := l.at(cx, cy, cz)
			dx := float64(cx) + at[0] - x
			dy := float64(cy) + at[1] - y
			dz := (float64(cz) + at[2] - z) * float64(l.depth)
			nearest = min(nearest, dx*dx+dy*dy+dz*dz)
		}
	}
	return math.Sqrt(nearest)
}
