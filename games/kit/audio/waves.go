package audio

import "math"

// Every phase in this file is in periods.

const sineTableSteps = 2048

// sineTable repeats its first entry at the end, so that the last step has two ends too.
var sineTable = func() (table [sineTableSteps + 1]float64) {
	for i := range table {
		table[i] = math.Sin(2 * math.Pi * float64(i) / sineTableSteps)
	}
	return table
}()

func fraction(x float64) float64 { return x - math.Floor(x) }

func sine(phase float64) float64 {
	position := fraction(phase) * sineTableSteps
	i := int(position) & (sineTableSteps - 1)
	return sineTable[i] + (sineTable[i+1]-sineTable[i])*fraction(position)
}

func triangle(phase float64) float64 { return 4*math.Abs(fraction(phase+0.75)-0.5) - 1 }

// saw rounds its edge over a sample each way, so that high notes do not alias.
func saw(phase, phasePerSample float64) float64 {
	phase = fraction(phase)
	ramp := 2*phase - 1
	switch {
	case phase < phasePerSample:
		nearness := 1 - phase/phasePerSample
		return ramp + nearness*nearness
	case phase > 1-phasePerSample:
		nearness := 1 - (1-phase)/phasePerSample
		return ramp - nearness*nearness
	default:
		return ramp
	}
}

// pulse is at one level for a share of its period, and at another for the rest.
func pulse(phase, phasePerSample, share float64) float64 {
	return saw(phase, phasePerSample) - saw(phase+share, phasePerSample)
}

// whiteNoise is the state of a linear congruential generator.
type whiteNoise uint32

// next returns a number from -1 to 1.
func (n *whiteNoise) next() float64 {
	*n = *n*1664525 + 1013904223
	return float64(int32(*n)) / math.MaxInt32
}
