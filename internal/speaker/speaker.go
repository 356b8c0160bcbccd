// Package speaker plays a mixer on the system's sound device.
package speaker

import (
	"fmt"
	"time"

	"github.com/faiface/beep"
	"github.com/faiface/beep/speaker"

	"voxelcade/games/kit/audio"
)

// burst is how many samples the device takes at a time.
const burst = 1024

// latency is the seconds that a sample waits: the device holds about two bursts.
const latency = 2.0 * burst / audio.Rate

// Speaker plays one mixer.
type Speaker struct {
	status chan error
}

// Open starts to play a mixer. It returns at once, because a device can hang, and the outcome follows on Status.
func Open(m *audio.Mixer) *Speaker {
	s := &Speaker{status: make(chan error, 1)}
	go func() {
		hush()
		if err := speaker.Init(audio.Rate, burst); err != nil {
			s.status <- fmt.Errorf("no sound device can be opened (%w)", err)
			return
		}
		m.SetLatency(latency)
		speaker.Play(&paced{Streamer: m, now: time.Now, sleep: time.Sleep})
		s.status <- nil
	}()
	return s
}

// Status delivers nil when the sound starts, and the reason when it cannot. The first value is the outcome of Open.
func (s *Speaker) Status() <-chan error { return s.status }

// Close stops the sound. It never waits for the device.
func (s *Speaker) Close() { go speaker.Clear() }

// paced holds a streamer to real time. A device does that itself, until it
// fails or is a dummy; then it would take samples as fast as a core could make them.
type paced struct {
	beep.Streamer
	now   func() time.Time
	sleep func(time.Duration)
	due   time.Time // when what has been streamed so far runs out
}

func (p *paced) Stream(samples [][2]float64) (int, bool) {
	const lead = 150 * time.Millisecond // more than a real device holds
	const drift = 1.002                 // and faster than its clock runs
	if now := p.now(); p.due.Before(now) {
		p.due = now
	} else if ahead := p.due.Sub(now); ahead > lead {
		p.sleep(ahead - lead)
	}
	p.due = p.due.Add(time.Duration(float64(len(samples)) / (audio.Rate * drift) * float64(time.Second)))
	return p.Streamer.Stream(samples)
}
