package terrain1

import "voxelcade/world/noise"

// maxBatch is the most points that are worked out together.
const maxBatch = 64

// pointBatch is points of the map that are worked out together, which lets the noise use SIMD.
type pointBatch struct {
	xs, zs [maxBatch]float64
	count  int
	// voxelSize is the width of a voxel at the level of detail that the points are for.
	voxelSize float64
}

func (b *pointBatch) add(x, z float64) {
	b.xs[b.count] = x
	b.zs[b.count] = z
	b.count++
}

// addBlock adds the centre of one column of blocks.
func (b *pointBatch) addBlock(x, z int64) { b.add(float64(x)+0.5, float64(z)+0.5) }

// batchValues is one number for each point of a batch.
type batchValues [maxBatch]float32

// fractal is noise over the map, as octaves from the coarsest to the finest.
type fractal []octave

type octave struct {
	noise      noise.Noise
	wavelength float64
	frequency  float64
	weight     float32
}

// fractalMaker gives each octave that it makes the next seed of a sequence.
type fractalMaker struct {
	seed        worldSeed
	octavesMade int64
}

// make returns a fractal whose first octave has the given wavelength. The gain is each octave's weight over the last.
func (m *fractalMaker) make(wavelength float64, octaves int, gain float32) fractal {
	// The ratio is not 2, so that the lattices of the octaves never line up.
	const wavelengthRatio = 2.03
	var made fractal
	weight := float32(1)
	for range octaves {
		m.octavesMade++
		seed := noise.Hash(uint64(m.seed), m.octavesMade, 0, 0)
		made = append(made, octave{noise: noise.New(int64(seed)), wavelength: wavelength, frequency: 1 / wavelength, weight: weight})
		wavelength /= wavelengthRatio
		weight *= gain
	}
	return made
}

// visibleOctaves returns the first octave, and those after it that are coarse enough to show in voxels of a size.
// Leaving out the others is all that makes the relief of a coarse level differ from that of a fine one.
func (f fractal) visibleOctaves(voxelSize float64) fractal {
	const fewestVoxelsPerWave = 3
	count := 1
	for count < len(f) && f[count].wavelength >= fewestVoxelsPerWave*voxelSize {
		count++
	}
	return f[:count]
}

// sum returns the weighted sum of the octaves at each point of a batch.
func (f fractal) sum(points *pointBatch) (sums batchValues) {
	var buffer batchValues
	values := buffer[:points.count]
	for _, o := range f.visibleOctaves(points.voxelSize) {
		o.noise.Points2(values, points.xs[:], points.zs[:], o.frequency)
		noise.AddScaled(sums[:points.count], values, o.weight)
	}
	return sums
}

// sumAt is sum for a single point.
func (f fractal) sumAt(x, z, voxelSize float64) float32 {
	var sum float32
	for _, o := range f.visibleOctaves(voxelSize) {
		value := o.noise.Eval2(float64(x*o.frequency), float64(z*o.frequency))
		sum += mul(float32(value), o.weight)
	}
	return sum
}

// ridges is like sum, but folds each octave into crests, and lets fine crests grow only on coarse ones.
func (f fractal) ridges(points *pointBatch) (sums batchValues) {
	var buffer, damping batchValues
	values := buffer[:points.count]
	for _, o := range f.visibleOctaves(points.voxelSize) {
		o.noise.Points2(values, points.xs[:], points.zs[:], o.frequency)
		for i, value := range values {
			folded := 1 - abs(value)
			crest := mul(folded*folded, 1-damping[i])
			sums[i] += mul(crest, o.weight)
			damping[i] = 1 - smoothstep(-0.25, 0.7, crest)
		}
	}
	return sums
}

// noiseOnMap returns one octave of noise at the corner of a column of blocks.
func noiseOnMap(field noise.Noise, x, z int64, wavelength float64) float64 {
	// A division by a power of two is compiled as a multiplication, so a quotient is converted too.
	return field.Eval2(float64(float64(x)/wavelength), float64(float64(z)/wavelength))
}
