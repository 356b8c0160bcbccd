package audio

import "math"

// room is a reverb: delay lines that feed one another, and dull the sound on each round.
type room struct {
	lines [len(roomDelays)][]float64
	at    [len(roomDelays)]int
	dull  [len(roomDelays)]float64
}

// roomDelays is in samples. They are primes, so that their echoes never pile up.
var roomDelays = [8]int{1031, 1327, 1583, 1871, 2203, 2539, 2887, 3259}

const roomFeedback, roomBrightness = 0.78, 0.45

func newRoom() (r room) {
	for i, n := range roomDelays {
		r.lines[i] = make([]float64, n)
	}
	return r
}

func (r *room) add(to *block, in *[blockSize]float64) {
	const hush = 1e-12 // keeps a dying echo out of the slow, subnormal numbers
	for i, s := range in {
		var sum float64
		for k := range r.lines {
			r.dull[k] += (r.lines[k][r.at[k]] - r.dull[k]) * roomBrightness
			sum += r.dull[k]
			to[i][k&1] += r.dull[k] * 0.22
		}
		for k := range r.lines {
			r.lines[k][r.at[k]] = (s+hush)*float64(k&2-1) + (r.dull[k]-sum*2/float64(len(r.lines)))*roomFeedback
			r.at[k]++
			if r.at[k] == len(r.lines[k]) {
				r.at[k] = 0
			}
		}
	}
}

// Ceiling is the most that a sample of the mix can be.
const Ceiling = 0.89

// limiter looks a block ahead, so that it has turned down before a peak arrives.
type limiter struct {
	held      block
	gain, fit float64 // as the last block ended, and the most that the held block can bear
}

// pass swaps a block for the one before it, turned down as far as is needed.
func (l *limiter) pass(b *block) {
	const recovery = blockSize / (0.25 * Rate) // of the way back to 1, in a block
	peak := Ceiling
	for _, s := range b {
		peak = max(peak, math.Abs(s[0]), math.Abs(s[1]))
	}
	next := min(l.gain+(1-l.gain)*recovery, l.fit, Ceiling/peak)
	*b, l.held = l.held, *b
	for i := range b {
		gain := l.gain + (next-l.gain)*float64(i+1)/blockSize
		b[i][0], b[i][1] = b[i][0]*gain, b[i][1]*gain
	}
	l.gain = next
	l.fit = Ceiling / peak
}
