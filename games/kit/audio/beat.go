package audio

import "math"

// A device takes its samples in bursts, so the clock closes only a share of a small gap in each tick.
// It jumps a larger one.
const (
	clockCatchUpShare = 0.08
	clockJumpSeconds  = 0.15
)

// beatClock is how far the music has got, as the player hears it. It runs on the
// game's ticks, so it needs no device, and leans towards a device that is playing.
type beatClock struct {
	seconds float64
	// latencySeconds is the time from a sample being streamed to its being heard.
	latencySeconds float64
	// streamedSamples is how much music had been streamed at the last tick.
	streamedSamples int64
}

func (c *beatClock) restart() { *c = beatClock{latencySeconds: c.latencySeconds} }

func (c *beatClock) advance(seconds float64, streamedSamples int64) {
	c.seconds += seconds
	if streamedSamples == c.streamedSamples {
		return
	}
	c.streamedSamples = streamedSamples
	heardSeconds := float64(streamedSamples)/SampleRate - c.latencySeconds
	gap := heardSeconds - c.seconds
	if math.Abs(gap) < clockJumpSeconds {
		gap *= clockCatchUpShare
	}
	c.seconds += gap
}

// SetLatency says how many seconds a sample takes from being streamed to being heard.
func (m *Mixer) SetLatency(seconds float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clock.latencySeconds = seconds
}

// Beat returns how many beats of the music have been heard, some seconds after the last Tick.
// It runs at any volume, and with no device. Without music it is 0.
func (m *Mixer) Beat(later float64) float64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	song := m.buses[Music].sequencer.song
	if song == nil {
		return 0
	}
	return max(m.clock.seconds+later, 0) * song.beatsPerMinute / 60
}
