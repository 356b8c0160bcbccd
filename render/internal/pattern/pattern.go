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
	for i := range n * n {
		x, y := float64(i%n)/n, float64(i/n)/n
		for octave, weight := range []float64{1, 0.8, 0.42, 0.2, 0.1} {
			channels[0][i] += weight * smooth(x, y, 4<<octave)
		}
		channels[1][i] = -cells([3]float64{x, y}, 14, 0) - 0.45*cells([3]float64{x, y}, 37, 0)
		waves[i] = smooth(x, y, 9) + 0.45*smooth(x, y, 19) + 0.15*smooth(x, y, 41)
	}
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
	for i := range values {
		p := [3]float64{float64(i%n) / n, float64(i/n%n) / n, float64(i/(n*n)) / n}
		values[i] = -cells(p, 4, 1) - 0.45*cells(p, 9, 1)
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

// chance returns three numbers from 0 to 1 for a cell of a lattice that repeats every period cells.
func chance(x, y, z, period int) [3]float64 {
	wrap := func(v int) int64 { return int64((v + period) % period) }
	h := noise.Hash(uint64(period), wrap(x), wrap(y), wrap(z))
	return [3]float64{float64(uint16(h)) / 65536, float64(uint16(h>>16)) / 65536, float64(uint16(h>>32)) / 65536}
}

// smooth is gradient noise with period cells across the unit square.
func smooth(x, y float64, period int) (sum float64) {
	x, y = x*float64(period), y*float64(period)
	fade := func(t float64) float64 { return 1 - t*t*t*(10+t*(6*t-15)) }
	for corner := range 4 {
		cx, cy := int(x)+corner&1, int(y)+corner>>1
		dx, dy, g := x-float64(cx), y-float64(cy), chance(cx, cy, 0, period)
		sum += fade(math.Abs(dx)) * fade(math.Abs(dy)) * ((g[0]-0.5)*dx + (g[1]-0.5)*dy + (g[2]-0.5)*0.3)
	}
	return sum
}

// cells returns the distance, in cells, to the nearest of one scattered point a
// cell. A depth of 0 keeps to the plane, and 1 fills space.
func cells(p [3]float64, period, depth int) float64 {
	x, y, z := p[0]*float64(period), p[1]*float64(period), p[2]*float64(period)
	nearest := math.Inf(1)
	for cz := int(z) - depth; cz <= int(z)+depth; cz++ {
		for i := range 9 {
			cx, cy := int(x)+i%3-1, int(y)+i/3-1
			at := chance(cx, cy, cz, period)
			dx, dy, dz := float64(cx)+at[0]-x, float64(cy)+at[1]-y, (float64(cz)+at[2]-z)*float64(depth)
			if d := dx*dx + dy*dy + dz*dz; d < nearest {
				nearest = d
			}
		}
	}
	return math.Sqrt(nearest)
}
