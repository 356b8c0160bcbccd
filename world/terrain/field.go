package terrain

import "voxelcade/world/noise"

// rowLength is a chunk's row with one more sample at each end, for slopes.
const rowLength = size + 2

// field is fractal noise over the map.
type field struct {
	octaves    []noise.Noise
	wavelength float64 // of the first octave, in metres
	gain       float32 // each octave's weight over the one before
}

// octaveRatio is not 2, so that the lattices of the octaves never line up.
const octaveRatio = 2.03

// strip is points of the map that are worked out together.
type strip struct {
	xs, zs [rowLength]float64
	n      int
	step   float64 // metres: the width of a voxel there
}

func (s *strip) add(x, z float64) { s.xs[s.n], s.zs[s.n], s.n = x, z, s.n+1 }

// addBlock adds the centre of one column of blocks.
func (s *strip) addBlock(x, z int64) { s.add(float64(x)+0.5, float64(z)+0.5) }

// row returns the centres of n voxels of a level along x, from the one whose corner is (x, z).
func row(x, z int64, level, n int) (s strip) {
	s.step = float64(int64(1) << level)
	for i := range int64(n) {
		s.add(float64(x+i<<level)+float64(s.step*0.5), float64(z)+float64(s.step*0.5))
	}
	return s
}

// layers is the octaves of a field along a strip, and their weights.
type layers struct {
	values  [maxOctaves][rowLength]float32
	weights [maxOctaves]float32
	n       int
}

const maxOctaves = 9

// sample fills l. After the first octave, it leaves out those too fine to show
// at the strip's step, which is all that makes a coarse level differ from a fine one.
func (f *field) sample(l *layers, s *strip) {
	wavelength, weight := f.wavelength, float32(1)
	for l.n = 0; l.n < len(f.octaves) && (l.n == 0 || wavelength >= 3*s.step); l.n++ {
		f.octaves[l.n].Points2(l.values[l.n][:s.n], s.xs[:], s.zs[:], 1/wavelength)
		l.weights[l.n], wavelength, weight = weight, wavelength/octaveRatio, weight*f.gain
	}
}

func (f *field) sum(s *strip) (out [rowLength]float32) {
	var l layers
	f.sample(&l, s)
	for octave, weight := range l.weights[:l.n] {
		for i, v := range l.values[octave][:s.n] {
			out[i] += mul(v, weight)
		}
	}
	return out
}

// ridges folds each octave into crests, and lets fine crests grow only on coarse ones.
func (f *field) ridges(s *strip) (out [rowLength]float32) {
	var l layers
	var damping [rowLength]float32
	f.sample(&l, s)
	for octave, weight := range l.weights[:l.n] {
		for i, v := range l.values[octave][:s.n] {
			crest := 1 - abs(v)
			crest = mul(crest*crest, 1-damping[i])
			out[i] += mul(crest, weight)
			damping[i] = 1 - ramp(-0.25, 0.7, crest)
		}
	}
	return out
}
