package audio

import "math"

// blockSize is how many samples are made at a time. Pitch and cutoff hold for a block, and the level ramps.
const blockSize = 32

// The channels of a stereo sample.
const (
	left = iota
	right
)

type (
	stereoBlock [blockSize][2]float64
	monoBlock   [blockSize]float64
)

const (
	// silentLevel is the level at which a voice ends.
	silentLevel = 0.002
	// maxCyclesPerSample keeps pitches and cutoffs under half the sample rate.
	maxCyclesPerSample = 0.45
	// detunedGain makes two oscillators about as loud as one.
	detunedGain = 0.6
)

// voice is a note that is sounding, or waiting to.
type voice struct {
	note Note
	bus  Bus
	// ageSamples is negative until the note starts.
	ageSamples int
	// gain comes on top of the note's own.
	gain float64

	phase, detunedPhase, modulatorPhase float64
	noise                               whiteNoise
	filterLow, filterBand               float64
	// lastGains is the gain of each channel as the last block ended.
	lastGains [2]float64
}

// render adds one block to the dry mix and to what the reverb is sent, and reports whether the voice goes on.
func (v *voice) render(dry *stereoBlock, reverbSend *monoBlock, busVolume float64) bool {
	firstSample := max(-v.ageSamples, 0)
	v.ageSamples += blockSize
	if firstSample >= blockSize {
		return true
	}
	seconds := float64(v.ageSamples) / SampleRate
	envelope := v.note.envelope(seconds)
	tremolo := 1 - v.note.Tremolo*(0.5-0.5*sine(v.note.TremoloRate*seconds))
	gain := envelope * v.note.Gain * (1 - v.note.Attenuation) * v.gain * busVolume * tremolo
	startGains := v.lastGains
	v.lastGains = panGains(gain, v.note.Pan)

	if gain != 0 || startGains != v.lastGains {
		var block monoBlock
		samples := block[firstSample:]
		v.runOscillators(samples, seconds)
		v.applyFilter(samples, seconds)
		v.applyDrive(samples)
		v.addWithRamp(dry[firstSample:], reverbSend[firstSample:], samples, startGains)
	}
	return envelope > silentLevel || seconds <= v.note.Attack
}

// panGains shares a gain between the channels at constant power. In the middle, each gets all of it.
func panGains(gain, pan float64) [2]float64 {
	// The angle is in periods, and runs through a quarter of one from left to right.
	angle := (min(max(pan, -1), 1) + 1) / 8
	return [2]float64{
		left:  gain * math.Sqrt2 * sine(angle+0.25),
		right: gain * math.Sqrt2 * sine(angle),
	}
}

// addWithRamp mixes samples in, while the gains go evenly from the given ones to lastGains.
func (v *voice) addWithRamp(dry [][2]float64, reverbSend, samples []float64, gains [2]float64) {
	leftStep := (v.lastGains[left] - gains[left]) / float64(len(samples))
	rightStep := (v.lastGains[right] - gains[right]) / float64(len(samples))
	for i, sample := range samples {
		gains[left] += leftStep
		gains[right] += rightStep
		dry[i][left] += sample * gains[left]
		dry[i][right] += sample * gains[right]
		reverbSend[i] += sample * (gains[left] + gains[right]) * v.note.Reverb
	}
}

// runOscillators fills samples with the oscillators as they are some seconds into the note.
func (v *voice) runOscillators(samples []float64, seconds float64) {
	n := &v.note
	bend := n.Bend * remaining(seconds, n.BendDecay)
	vibrato := n.Vibrato * sine(n.VibratoRate*seconds)
	pitch := n.Pitch + bend + n.Glide*seconds + vibrato
	step := min(hertz(pitch)/SampleRate, maxCyclesPerSample)
	detunedStep := step * math.Exp2(n.Detune/12)
	fmDepth := n.FM * remaining(seconds, n.FMDecay)

	for i := range samples {
		modulation := 0.0
		if fmDepth != 0 {
			modulation = fmDepth * sine(v.modulatorPhase)
			v.modulatorPhase += step * n.Ratio
		}
		sample := v.oscillate(v.phase+modulation, step)
		v.phase += step
		if n.Detune != 0 {
			sample = detunedGain * (sample + v.oscillate(v.detunedPhase+modulation, detunedStep))
			v.detunedPhase += detunedStep
		}
		samples[i] = sample
	}
}

func (v *voice) oscillate(phase, phasePerSample float64) float64 {
	switch v.note.Wave {
	case Sine:
		return sine(phase)
	case Triangle:
		return triangle(phase)
	case Saw:
		return saw(phase, phasePerSample)
	case Square:
		return pulse(phase, phasePerSample, 0.5)
	case Pulse:
		return pulse(phase, phasePerSample, 0.25)
	default:
		return v.noise.next()
	}
}

// applyFilter runs samples through a state-variable filter, which is stable at any cutoff.
func (v *voice) applyFilter(samples []float64, seconds float64) {
	n := &v.note
	if n.Filter == Unfiltered {
		return
	}
	cutoffHertz := n.Cutoff * math.Exp2(n.Sweep*remaining(seconds, n.SweepDecay))
	integratorGain := math.Tan(math.Pi * min(cutoffHertz/SampleRate, maxCyclesPerSample))
	damping := 1.5 - 1.4*n.Resonance
	scale := 1 / (1 + integratorGain*(integratorGain+damping))

	for i, sample := range samples {
		band := scale * (v.filterBand + integratorGain*(sample-v.filterLow))
		low := v.filterLow + integratorGain*band
		v.filterBand = 2*band - v.filterBand
		v.filterLow = 2*low - v.filterLow
		switch n.Filter {
		case LowPass:
			samples[i] = low
		case BandPass:
			samples[i] = band
		default:
			samples[i] = sample - damping*band - low
		}
	}
}

// applyDrive clips softly. A sample of 1 stays 1, and smaller ones grow.
func (v *voice) applyDrive(samples []float64) {
	drive := v.note.Drive
	if drive <= 0 {
		return
	}
	for i, sample := range samples {
		samples[i] = sample * (1 + drive) / (1 + drive*math.Abs(sample))
	}
}
