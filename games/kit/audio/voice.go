package audio

import "math"

// blockSize is how many samples are made at a time. Pitch and cutoff hold for a block, and the level ramps.
const blockSize = 32

type block = [blockSize][2]float64

// silence is the level at which a voice ends.
const silence = 0.002

var sines = func() (t [2049]float64) {
	for i := range t {
		t[i] = math.Sin(2 * math.Pi * float64(i) / float64(len(t)-1))
	}
	return t
}()

// sine takes its angle in periods.
func sine(phase float64) float64 {
	at := (phase - math.Floor(phase)) * float64(len(sines)-1)
	i := int(at) & (len(sines) - 2)
	return sines[i] + (sines[i+1]-sines[i])*(at-math.Floor(at))
}

// saw rounds its edge over a sample each way, so that high notes do not alias.
func saw(phase, step float64) float64 {
	phase -= math.Floor(phase)
	v := 2*phase - 1
	if phase < step {
		t := 1 - phase/step
		return v + t*t
	} else if phase > 1-step {
		t := 1 - (1-phase)/step
		return v - t*t
	}
	return v
}

// voice is a note that is sounding, or waiting to.
type voice struct {
	Note
	bus  Bus
	age  int     // samples; negative until it starts
	gain float64 // besides the note's own

	phases    [3]float64 // of the two oscillators and the modulator
	noise     uint32
	low, band float64    // the filter's memory
	reached   [2]float64 // the level of each channel as the last block ended
}

func (v *voice) oscillate(phase, step float64) float64 {
	switch v.Wave {
	case Sine:
		return sine(phase)
	case Triangle:
		return 4*math.Abs(phase+0.75-math.Floor(phase+0.75)-0.5) - 1
	case Saw:
		return saw(phase, step)
	case Square:
		return saw(phase, step) - saw(phase+0.5, step)
	case Pulse:
		return saw(phase, step) - saw(phase+0.25, step)
	}
	v.noise = v.noise*1664525 + 1013904223
	return float64(int32(v.noise)) / math.MaxInt32
}

// generate fills samples with the oscillators as they are at time t.
func (v *voice) generate(samples []float64, t float64) {
	pitch := v.Pitch + v.Bend*decayed(t, v.BendDecay) + v.Glide*t + v.Vibrato*sine(v.VibratoRate*t)
	step := min(hertz(pitch)/Rate, 0.45)
	depth := v.FM * decayed(t, v.FMDecay)
	second := step * math.Exp2(v.Detune/12)
	for i := range samples {
		push := 0.0
		if depth != 0 {
			push = depth * sine(v.phases[2])
			v.phases[2] = v.phases[2] + step*v.Ratio
		}
		samples[i] = v.oscillate(v.phases[0]+push, step)
		v.phases[0] = v.phases[0] + step
		if v.Detune != 0 {
			samples[i] = 0.6 * (samples[i] + v.oscillate(v.phases[1]+push, second))
			v.phases[1] = v.phases[1] + second
		}
	}
}

// shape runs samples through a state-variable filter, which is stable at any cutoff, and the drive.
func (v *voice) shape(samples []float64, t float64) {
	if v.Filter != Unfiltered {
		g := math.Tan(math.Pi * min(v.Cutoff*math.Exp2(v.Sweep*decayed(t, v.SweepDecay))/Rate, 0.45))
		damping := 1.5 - 1.4*v.Resonance
		norm := 1 / (1 + g*(g+damping))
		for i, in := range samples {
			band := norm * (v.band + g*(in-v.low))
			low := v.low + g*band
			v.band = 2*band - v.band
			v.low = 2*low - v.low
			samples[i] = [...]float64{LowPass: low, BandPass: band, HighPass: in - damping*band - low}[v.Filter]
		}
	}
	if v.Drive > 0 {
		for i, in := range samples {
			samples[i] = in * (1 + v.Drive) / (1 + v.Drive*math.Abs(in))
		}
	}
}

// play adds one block to the dry mix and the room's, and reports whether the voice goes on.
func (v *voice) play(dry *block, wet *[blockSize]float64, volume float64) bool {
	first := max(-v.age, 0)
	v.age += blockSize
	if first >= blockSize {
		return true
	}
	t := float64(v.age) / Rate
	level := v.level(t)
	gain := level * v.Gain * (1 - v.Softer) * v.gain * volume * (1 - v.Tremolo*(0.5-0.5*sine(v.TremoloRate*t)))
	angle := (min(max(v.Pan, -1), 1) + 1) / 8
	from := v.reached
	to := [2]float64{gain * math.Sqrt2 * sine(angle+0.25), gain * math.Sqrt2 * sine(angle)}
	v.reached = to
	if from != to || gain != 0 {
		var store [blockSize]float64
		samples := store[first:]
		v.generate(samples, t)
		v.shape(samples, t)
		left := (to[0] - from[0]) / float64(len(samples))
		right := (to[1] - from[1]) / float64(len(samples))
		for i, s := range samples {
			from[0], from[1] = from[0]+left, from[1]+right
			dry[first+i][0] += s * from[0]
			dry[first+i][1] += s * from[1]
			wet[first+i] += s * (from[0] + from[1]) * v.Reverb
		}
	}
	return level > silence || t <= v.Attack
}
