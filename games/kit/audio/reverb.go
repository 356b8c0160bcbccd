package audio

const (
	reverbLines    = 8
	reverbFeedback = 0.78
	// reverbBrightness is how closely each line's low-pass filter follows its input, from 0 to 1.
	reverbBrightness = 0.45
	reverbOutputGain = 0.22
	// denormalGuard keeps a dying echo out of the slow, subnormal numbers.
	denormalGuard = 1e-12
)

// reverbDelaySamples are primes, so that their echoes never pile up.
var reverbDelaySamples = [reverbLines]int{1031, 1327, 1583, 1871, 2203, 2539, 2887, 3259}

// reverbInputSigns sends the sound into half of each channel's lines upside down.
var reverbInputSigns = [reverbLines]float64{-1, -1, 1, 1, -1, -1, 1, 1}

// reverb is a feedback delay network: delay lines that feed one another, and dull the sound on each round.
type reverb struct{ lines [reverbLines]delayLine }

type delayLine struct {
	samples  []float64
	position int
	// output is what comes out of the line's low-pass filter.
	output float64
}

func newReverb() reverb {
	var r reverb
	for i, length := range reverbDelaySamples {
		r.lines[i].samples = make([]float64, length)
	}
	return r
}

func (l *delayLine) read() float64 {
	l.output += (l.samples[l.position] - l.output) * reverbBrightness
	return l.output
}

func (l *delayLine) write(sample float64) {
	l.samples[l.position] = sample
	l.position++
	if l.position == len(l.samples) {
		l.position = 0
	}
}

// addEchoes takes in a block, and adds the echoes that are due to the mix. The lines go left and right in turn.
func (r *reverb) addEchoes(mix *stereoBlock, send *monoBlock) {
	for i, sample := range send {
		var sum float64
		for index := range r.lines {
			echo := r.lines[index].read()
			sum += echo
			mix[i][index%2] += echo * reverbOutputGain
		}
		// Taking twice the mean from each line is a Householder reflection, which mixes them and loses no energy.
		twiceMean := sum * 2 / reverbLines
		for index := range r.lines {
			line := &r.lines[index]
			line.write((sample+denormalGuard)*reverbInputSigns[index] + (line.output-twiceMean)*reverbFeedback)
		}
	}
}
