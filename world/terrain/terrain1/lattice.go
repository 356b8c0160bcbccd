package terrain1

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

// sample fills the lowest sheets of a lattice. A squash above 1 flattens the noise's features.
func (b *builder) sample(l *lattice, n noise.Noise, frequency, squash float64, sheets int) {
	origin, level := b.key.Origin(), b.key.Level
	var xs, ys, zs [sheetPoints]float64
	for i := range xs {
		xs[i] = float64(origin.X + int64(i%across*pitch)<<level)
		zs[i] = float64(origin.Z + int64(i/across*pitch)<<level)
	}
	for y := range sheets {
		height := float64(float64(origin.Y+int64(y*pitch-margin)<<level) * squash)
		for i := range ys {
			ys[i] = height
		}
		n.Points3(unsafe.Slice(&l[y][0][0], sheetPoints), xs[:], ys[:], zs[:], frequency)
	}
}

// fraction is how far through its lattice cell the centre of a voxel lies.
var fraction = [pitch]float32{0.125, 0.375, 0.625, 0.875}

// across interpolates sheet y of the lattice at a voxel's x and z.
func (l *lattice) across(x, y, z int) float32 {
	near := &l[y][z/pitch]
	far := &l[y][z/pitch+1]
	i := x / pitch
	t := fraction[x%pitch]
	return lerp(lerp(near[i], near[i+1], t), lerp(far[i], far[i+1], t), fraction[z%pitch])
}

// patch is some value for each column of one cell, as [z*pitch+x].
type patch [pitch * pitch]float32

// fill sets p to across for all the columns of one cell.
func (p *patch) fill(l *lattice, x, y, z int) {
	a := l[y][z][x]
	b := l[y][z][x+1]
	c := l[y][z+1][x]
	d := l[y][z+1][x+1]
	for i, t := range fraction {
		near, far := lerp(a, b, t), lerp(c, d, t)
		p[i], p[pitch+i], p[2*pitch+i], p[3*pitch+i] = between(near, far)
	}
}

// between interpolates at each fraction.
func between(from, to float32) (a, b, c, d float32) {
	return from + mul(to-from, 0.125), from + mul(to-from, 0.375), from + mul(to-from, 0.625), from + mul(to-from, 0.875)
}

// at interpolates the lattice at a voxel, with y counted from the bottom of the margin.
func (l *lattice) at(x, y, z int) float32 {
	return lerp(l.across(x, y/pitch, z), l.across(x, y/pitch+1, z), fraction[y%pitch])
}

// cellSet is some cells of one layer of a lattice: bit z*8 + x.
type cellSet = uint64

// beyond returns the cells with a corner on sheet y that is below the high value, and those with one above the low.
func (l *lattice) beyond(y int, low, high float32) (below, above cellSet) {
	for z := range l[y] {
		var under, over uint64
		for x := across - 1; x >= 0; x-- {
			under, over = 2*under+bit(l[y][z][x] < high), 2*over+bit(l[y][z][x] > low)
		}
		under = (under | under>>1) & 0xff
		over = (over | over>>1) & 0xff
		// A row of corners belongs to the cells on both sides of it.
		below = below | under<<(8*z)
		above = above | over<<(8*z)
		if z > 0 {
			below = below | under<<(8*z-8)
			above = above | over<<(8*z-8)
		}
	}
	return below, above
}

// reaching is beyond for all eight corners of the cells of layer y.
func (l *lattice) reaching(y int, low, high float32) (below, above cellSet) {
	b0, a0 := l.beyond(y, low, high)
	b1, a1 := l.beyond(y+1, low, high)
	return b0 | b1, a0 | a1
}
