package terrain

import (
	"unsafe"

	"voxelcade/world/noise"
)

const (
	// margin is how many layers above and below a chunk are worked out with it,
	// so that what grows from a floor or hangs from a roof crosses chunk borders.
	margin = 8
	tall   = size + 2*margin
	// pitch is the distance between the samples of a lattice, in voxels.
	pitch       = 4
	across      = size/pitch + 1
	sheetPoints = across * across
)

// lattice is three-dimensional noise sampled over a chunk and its margins, as [y][z][x].
type lattice [tall/pitch + 1][size/pitch + 1][size/pitch + 1]float32

// sample fills a lattice. A squash above 1 flattens the noise's features.
func (b *builder) sample(n noise.Noise, frequency, squash float64) *lattice {
	l, origin, level := new(lattice), b.key.Origin(), b.key.Level
	var xs, ys, zs [sheetPoints]float64
	for i := range xs {
		xs[i], zs[i] = float64(origin.X+int64(i%across*pitch)<<level), float64(origin.Z+int64(i/across*pitch)<<level)
	}
	for y := range l {
		height := float64(float64(origin.Y+int64(y*pitch-margin)<<level) * squash)
		for i := range ys {
			ys[i] = height
		}
		n.Points3(unsafe.Slice(&l[y][0][0], sheetPoints), xs[:], ys[:], zs[:], frequency)
	}
	return l
}

// fraction is how far through its lattice cell the centre of a voxel lies.
var fraction = [pitch]float32{0.125, 0.375, 0.625, 0.875}

// across interpolates sheet y of the lattice at a voxel's x and z.
func (l *lattice) across(x, y, z int) float32 {
	near, far, i, t := &l[y][z/pitch], &l[y][z/pitch+1], x/pitch, fraction[x%pitch]
	return lerp(lerp(near[i], near[i+1], t), lerp(far[i], far[i+1], t), fraction[z%pitch])
}

// patch is across for all the columns of one cell, as [z*pitch+x].
func (l *lattice) patch(x, y, z int) (p [pitch * pitch]float32) {
	for i, t := range fraction {
		near, far := lerp(l[y][z][x], l[y][z][x+1], t), lerp(l[y][z+1][x], l[y][z+1][x+1], t)
		for k, u := range fraction {
			p[k*pitch+i] = lerp(near, far, u)
		}
	}
	return p
}

// at interpolates the lattice at a voxel, with y counted from the bottom of the margin.
func (l *lattice) at(x, y, z int) float32 {
	return lerp(l.across(x, y/pitch, z), l.across(x, y/pitch+1, z), fraction[y%pitch])
}

// extremes returns the least and greatest value in one cell of the lattice.
func (l *lattice) extremes(x, y, z int) (lo, hi float32) {
	lo, hi = l[y][z][x], l[y][z][x]
	for i := 1; i < 8; i++ {
		if v := l[y+i>>2][z+i>>1&1][x+i&1]; v < lo {
			lo = v
		} else if v > hi {
			hi = v
		}
	}
	return lo, hi
}
