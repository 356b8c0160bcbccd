package audio

import "math"

// beatClock is how far the music has got, as the player hears it. It runs on the
// game's ticks, so it needs no device, and leans towards a device that is playing.
type beatClock struct {
	seconds float64
	latency float64 // from a sample being streamed to its being heard
	played  int64   // samples of music that had been streamed at the last tick
}

func (c *beatClock) advance(seconds float64, played int64) {
	// A device takes its samples in bursts, so a small gap is closed gently.
	const lean, jump = 0.08, 0.15
	c.seconds += seconds
	if played == c.played {
		return
	}
	gap := float64(played)/Rate - c.latency - c.seconds
	if math.Abs(gap) < jump {
		gap *= lean
	}
	c.seconds = c.seconds + gap
	c.played = played
}

// SetLatency says how many seconds a sample takes from being streamed to being heard.
func (m *Mixer) SetLatency(seconds float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clock.latency = seconds
}

// Beat returns how many beats of the music have been heard, some seconds after the last Tick.
// It runs at any volume, and with no device. Without music it is 0.
func (m *Mixer) Beat(later float64) float64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	if song := m.loops[Music].song; song != nil {
		return max(m.clock.seconds+later, 0) * song.bpm / 60
	}
	return 0
}
