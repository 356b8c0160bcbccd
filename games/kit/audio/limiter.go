package audio

import "math"

// Ceiling is the most that a sample of the mix can be.
const Ceiling = 0.89

const (
	limiterRecoverySeconds  = 0.25
	limiterRecoveryPerBlock = blockSize / (limiterRecoverySeconds * SampleRate)
)

// limiter looks a block ahead, so that it has turned down before a peak arrives.
type limiter struct {
	// gain is where the last block ended.
	gain float64
	// delayed is the next block to go out, and delayedMaxGain is the most that it can bear.
	delayed        stereoBlock
	delayedMaxGain float64
}

func newLimiter() limiter { return limiter{gain: 1, delayedMaxGain: 1} }

// process swaps a block for the one before it, turned down as far as is needed.
func (l *limiter) process(block *stereoBlock) {
	peak := Ceiling
	for _, sample := range block {
		peak = max(peak, math.Abs(sample[left]), math.Abs(sample[right]))
	}
	maxGain := Ceiling / peak
	recovered := l.gain + (1-l.gain)*limiterRecoveryPerBlock
	endGain := min(recovered, l.delayedMaxGain, maxGain)

	*block, l.delayed = l.delayed, *block
	for i := range block {
		gain := l.gain + (endGain-l.gain)*float64(i+1)/blockSize
		block[i][left] *= gain
		block[i][right] *= gain
	}
	l.gain = endGain
	l.delayedMaxGain = maxGain
}
