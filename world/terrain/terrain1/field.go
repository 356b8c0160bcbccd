package terrain1

import (
	"iter"

	"voxelcade/world/noise"
)

// stripLength is the most points that are worked out together.
const stripLength = 64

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
	xs, zs [stripLength]float64
	n      int
	step   float64 // metres: the width of a voxel there
}

func (s *strip) add(x, z float64) {
	s.xs[s.n] = x
	s.zs[s.n] = z
	s.n = s.n + 1
}

// addBlock adds the centre of one column of blocks.
func (s *strip) addBlock(x, z int64) { s.add(float64(x)+0.5, float64(z)+0.5) }

// values is one number for each point of a strip.
type values = [stripLength]float32

// each yields each octave along the strip, in the given room, and its weight. After the first, it leaves out
// those too fine to show at the strip's step, which is all that makes a coarse level differ from a fine one.
func (f *field) each(s *strip, room *values) iter.Seq2[[]float32, float32] {
	return func(yield func([]float32, float32) bool) {
		wavelength, weight := f.wavelength, float32(1)
		for i := 0; i < len(f.octaves) && (i == 0 || wavelength >= 3*s.step); i++ {
			f.octaves[i].Points2(room[:s.n], s.xs[:], s.zs[:], 1/wavelength)
			if !yield(room[:s.n], weight) {
				return
			}
			wavelength = wavelength / octaveRatio
			weight = weight * f.gain
		}
	}
}

func (f *field) sum(s *strip) (out values) {
	var room values
	for octave, weight := range f.each(s, &room) {
		noise.AddScaled(out[:len(octave)], octave, weight)
	}
	return out
}

// ridges folds each octave into crests, and lets fine crests grow only on coarse ones.
func (f *field) ridges(s *strip) (out values) {
	var room, damping values
	for octave, weight := range f.each(s, &room) {
		for i, v := range octave {
			crest := 1 - abs(v)
			crest = mul(crest*crest, 1-damping[i])
			out[i] += mul(crest, weight)
			damping[i] = 1 - ramp(-0.25, 0.7, crest)
		}
	}
	return out
}
