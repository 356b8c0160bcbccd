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
	clouds := sumOctaves((*lattice).gradient, []octave{{4, 1}, {8, 0.8}, {16, 0.42}, {32, 0.2}, {64, 0.1}})
	billows := sumOctaves((*lattice).flatCells, []octave{{14, -1}, {37, -0.45}})
	waves := sumOctaves((*lattice).gradient, []octave{{9, 1}, {19, 0.45}, {41, 0.15}})
	channels := [...][]float64{clouds, billows, slope(waves, 1, 0), slope(waves, 0, 1)}

	texels := make([]byte, len(channels)*PlaneSize*PlaneSize)
	for channel, values := range channels {
		for i, level := range toBytes(values) {
			texels[len(channels)*i+channel] = level
		}
	}
	return texels
})

// octave is one layer of noise.
type octave struct {
	// period is how many cells it has along an edge.
	period int
	weight float64
}

// sumOctaves returns a plane of one kind of noise.
func sumOctaves(noiseAt func(l *lattice, x, y float64) float64, octaves []octave) []float64 {
	sums := make([]float64, PlaneSize*PlaneSize)
	for _, o := range octaves {
		l := newLattice(o.period, flat)
		for i := range sums {
			x := float64(i%PlaneSize) / PlaneSize
			y := float64(i/PlaneSize) / PlaneSize
			sums[i] += o.weight * noiseAt(l, x, y)
		}
	}
	return sums
}

// slope returns how much a plane rises across each texel, in one direction.
func slope(heights []float64, dx, dy int) []float64 {
	at := func(x, y int) float64 { return heights[(y+PlaneSize)%PlaneSize*PlaneSize+(x+PlaneSize)%PlaneSize] }
	rises := make([]float64, len(heights))
	for y := range PlaneSize {
		for x := range PlaneSize {
			rises[y*PlaneSize+x] = at(x+dx, y+dy) - at(x-dx, y-dy)
		}
	}
	return rises
}

// Volume returns one byte a texel of rounded lumps.
var Volume = sync.OnceValue(func() []byte {
	large := newLattice(4, solid)
	small := newLattice(9, solid)
	values := make([]float64, VolumeSize*VolumeSize*VolumeSize)
	for i := range values {
		x := float64(i%VolumeSize) / VolumeSize
		y := float64(i/VolumeSize%VolumeSize) / VolumeSize
		z := float64(i/(VolumeSize*VolumeSize)) / VolumeSize
		values[i] = -large.cells(x, y, z) - 0.45*small.cells(x, y, z)
	}
	return toBytes(values)
})

// toBytes scales values to bytes, with their mean in the middle.
func toBytes(values []float64) []byte {
	mean := 0.0
	for _, v := range values {
		mean += v / float64(len(values))
	}
	reach := max(slices.Max(values)-mean, mean-slices.Min(values))
	levels := make([]byte, len(values))
	for i, v := range values {
		levels[i] = byte(127.5 + 127.5*(v-mean)/reach)
	}
	return levels
}

// The depth of a lattice is how many layers of cells a lookup searches on each side.
const (
	flat  = 0
	solid = 1
)

// lattice holds three random numbers from 0 to 1 for each cell of a grid that repeats,
// with a border of one cell so that a lookup need not wrap.
type lattice struct {
	period, depth int
	randoms       [][3]float64
}

func newLattice(period, depth int) *lattice {
	l := &lattice{period: period, depth: depth}
	wrap := func(cell int) int64 { return int64((cell + period) % period) }
	fraction := func(bits uint64) float64 { return float64(uint16(bits)) / (1 << 16) }
	for z := -depth; z <= depth*period; z++ {
		for y := -1; y <= period; y++ {
			for x := -1; x <= period; x++ {
				hash := noise.Hash(uint64(period), wrap(x), wrap(y), wrap(z))
				l.randoms = append(l.randoms, [3]float64{fraction(hash), fraction(hash >> 16), fraction(hash >> 32)})
			}
		}
	}
	return l
}

func (l *lattice) at(x, y, z int) *[3]float64 {
	edge := l.period + 2
	return &l.randoms[((z+l.depth)*edge+y+1)*edge+x+1]
}

// gradient is gradient noise across the unit square.
func (l *lattice) gradient(x, y float64) (sum float64) {
	x *= float64(l.period)
	y *= float64(l.period)
	fade := func(t float64) float64 { return 1 - t*t*t*(10+t*(6*t-15)) }
	for corner := range 4 {
		cellX := int(x) + corner&1
		cellY := int(y) + corner>>1
		dx := x - float64(cellX)
		dy := y - float64(cellY)
		random := l.at(cellX, cellY, 0)
		height := (random[0]-0.5)*dx + (random[1]-0.5)*dy + (random[2]-0.5)*0.3
		sum += fade(math.Abs(dx)) * fade(math.Abs(dy)) * height
	}
	return sum
}

func (l *lattice) flatCells(x, y float64) float64 { return l.cells(x, y, 0) }

// cells is Worley noise: the distance, in cells, to the nearest of one scattered point a cell.
func (l *lattice) cells(x, y, z float64) float64 {
	x *= float64(l.period)
	y *= float64(l.period)
	z *= float64(l.period)
	nearestSquared := math.Inf(1)
	for cellZ := int(z) - l.depth; cellZ <= int(z)+l.depth; cellZ++ {
		for cellY := int(y) - 1; cellY <= int(y)+1; cellY++ {
			for cellX := int(x) - 1; cellX <= int(x)+1; cellX++ {
				point := l.at(cellX, cellY, cellZ)
				dx := float64(cellX) + point[0] - x
				dy := float64(cellY) + point[1] - y
				dz := (float64(cellZ) + point[2] - z) * float64(l.depth)
				nearestSquared = min(nearestSquared, dx*dx+dy*dy+dz*dz)
			}
		}
	}
	return math.Sqrt(nearestSquared)
}
