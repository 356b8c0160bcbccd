// Package field samples noise: in octaves over the map, and on a lattice through a chunk.
package field

import (
	"voxelcade/world/noise"
	"voxelcade/world/terrain/internal/chance"
	"voxelcade/world/terrain/internal/exact"
)

// MaxBatch is the most points that are worked out together.
const MaxBatch = 64

// Batch is points of the map that are worked out together, which lets the noise use SIMD.
type Batch struct {
	xs, zs [MaxBatch]float64
	Count  int
	// VoxelSize is the width of a voxel at the level of detail that the points are for.
	VoxelSize float64
}

// Add adds a point, for which there must be room.
func (b *Batch) Add(x, z float64) {
	b.xs[b.Count] = x
	b.zs[b.Count] = z
	b.Count++
}

// At returns one of the points.
func (b *Batch) At(i int) (x, z float64) { return b.xs[i], b.zs[i] }

// AddBlock adds the centre of one column of blocks.
func (b *Batch) AddBlock(x, z int64) { b.Add(float64(x)+0.5, float64(z)+0.5) }

// Padded returns how many points to give the noise, of which the first few are wanted. It uses SIMD only for eight or more,
// and eight then cost less than two do without.
func Padded(wanted int) int {
	const lanes = 8
	if wanted < 2 {
		return wanted
	}
	return max(wanted, lanes)
}

// Values is one number for each point of a batch.
type Values [MaxBatch]float32

// Fractal is noise over the map, as octaves from the coarsest to the finest.
type Fractal []octave

type octave struct {
	noise      noise.Noise
	wavelength float64
	frequency  float64
	weight     float32
}

// Maker gives each octave that it makes the next seed of a sequence.
type Maker struct {
	Seed        chance.Seed
	octavesMade int64
}

// Make returns a fractal whose first octave has the given wavelength. The gain is each octave's weight over the last.
func (m *Maker) Make(wavelength float64, octaves int, gain float32) Fractal {
	// The ratio is not 2, so that the lattices of the octaves never line up.
	const wavelengthRatio = 2.03
	var made Fractal
	weight := float32(1)
	for range octaves {
		m.octavesMade++
		seed := noise.Hash(uint64(m.Seed), m.octavesMade, 0, 0)
		made = append(made, octave{noise: noise.New(int64(seed)), wavelength: wavelength, frequency: 1 / wavelength, weight: weight})
		wavelength /= wavelengthRatio
		weight *= gain
	}
	return made
}

// visibleOctaves returns the first octave, and those after it that are coarse enough to show in voxels of a size.
// Leaving out the others is all that makes the relief of a coarse level differ from that of a fine one.
func (f Fractal) visibleOctaves(voxelSize float64) Fractal {
	const fewestVoxelsPerWave = 3
	count := 1
	for count < len(f) && f[count].wavelength >= fewestVoxelsPerWave*voxelSize {
		count++
	}
	return f[:count]
}

// Sum returns the weighted sum of the octaves at each point of a batch.
func (f Fractal) Sum(points *Batch) (sums Values) {
	var buffer Values
	values := buffer[:Padded(points.Count)]
	for _, o := range f.visibleOctaves(points.VoxelSize) {
		o.noise.Points2(values, points.xs[:], points.zs[:], o.frequency)
		noise.AddScaled(sums[:len(values)], values, o.weight)
	}
	return sums
}

// SumAt is sum for a single point.
func (f Fractal) SumAt(x, z, voxelSize float64) float32 {
	var sum float32
	for _, o := range f.visibleOctaves(voxelSize) {
		value := o.noise.Eval2(float64(x*o.frequency), float64(z*o.frequency))
		sum += exact.Mul(float32(value), o.weight)
	}
	return sum
}

// Ridges is like sum, but folds each octave into crests, and lets fine crests grow only on coarse ones.
func (f Fractal) Ridges(points *Batch) (sums Values) {
	var buffer, damping Values
	values := buffer[:points.Count]
	for _, o := range f.visibleOctaves(points.VoxelSize) {
		o.noise.Points2(values, points.xs[:], points.zs[:], o.frequency)
		for i, value := range values {
			folded := 1 - exact.Abs(value)
			crest := exact.Mul(folded*folded, 1-damping[i])
			sums[i] += exact.Mul(crest, o.weight)
			damping[i] = 1 - exact.Smoothstep(-0.25, 0.7, crest)
		}
	}
	return sums
}

// OnMap returns one octave of noise at the corner of a column of blocks.
func OnMap(field noise.Noise, x, z int64, wavelength float64) float64 {
	// A division by a power of two is compiled as a multiplication, so a quotient is converted too.
	return field.Eval2(float64(float64(x)/wavelength), float64(float64(z)/wavelength))
}
