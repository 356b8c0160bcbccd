// Package speaker plays a mixer on the system's sound device, and opens that again whenever it fails.
package speaker

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/faiface/beep"

	"voxelcade/games/kit/audio"
)

const (
	// burstFrames is how much is mixed and written at a time.
	burstFrames = 512

	// The wait before a device is opened again doubles from firstRetry to lastRetry.
	firstRetry = 250 * time.Millisecond
	lastRetry  = 4 * time.Second
	// steadyPlay is how long a device must have played for that wait to start again from firstRetry.
	steadyPlay = 10 * time.Second

	// stallLimit is how long a device may take no sound. Bluetooth needs a second or two to wake.
	stallLimit = 3 * time.Second
)

// format is what every device is given.
var format = beep.Format{SampleRate: audio.SampleRate, NumChannels: 2, Precision: 2}

var errStalled = errors.New("it takes no sound")

// device is an open sound device.
type device interface {
	// write waits until the device has taken all the frames, which are in format.
	write(frames []byte) error
	// capacity returns how many frames wait between write and the ear.
	capacity() int
	close()
}

// Speaker plays one mixer.
type Speaker struct {
	mixer            *audio.Mixer
	open             func() (device, error)
	stop             context.CancelFunc
	status           chan error
	lastStatusFailed bool
}

// Open starts to play a mixer. It returns at once, because a device can hang, and the outcome follows on Status.
func Open(mixer *audio.Mixer) *Speaker { return start(mixer, openDevice) }

func start(mixer *audio.Mixer, open func() (device, error)) *Speaker {
	const statusBacklog = 16
	ctx, stop := context.WithCancel(context.Background())
	s := &Speaker{mixer: mixer, open: open, stop: stop, status: make(chan error, statusBacklog)}
	go s.run(ctx)
	return s
}

// Status delivers nil whenever the sound starts, and the reason whenever it stops or cannot start.
// The first value is the outcome of Open. Further tries that fail deliver nothing.
func (s *Speaker) Status() <-chan error { return s.status }

// Close stops the sound. It never waits for the device.
func (s *Speaker) Close() { s.stop() }

func (s *Speaker) report(err error) {
	if err != nil && s.lastStatusFailed {
		return
	}
	s.lastStatusFailed = err != nil
	select {
	case s.status <- err:
	default: // Nobody is listening.
	}
}

// run plays on one device after another until ctx ends.
func (s *Speaker) run(ctx context.Context) {
	retry := firstRetry
	for {
		opened := time.Now()
		err := s.play(ctx)
		s.mixer.Detach()
		if ctx.Err() != nil {
			return
		}
		s.report(err)
		if time.Since(opened) > steadyPlay {
			retry = firstRetry
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(retry):
		}
		retry = min(2*retry, lastRetry)
	}
}

// play opens the device, and feeds it until it fails or ctx ends.
func (s *Speaker) play(ctx context.Context) error {
	opened, err := s.open()
	if err != nil {
		return fmt.Errorf("no sound device can be opened (%w)", err)
	}
	defer opened.close()
	s.mixer.SetLatency(float64(opened.capacity()) / audio.SampleRate)
	source := pacedStreamer{Streamer: s.mixer, now: time.Now, sleep: time.Sleep}
	samples := make([][2]float64, burstFrames)
	frames := make([]byte, burstFrames*format.Width())

	// Even a dead device lets its buffer be filled once, so only more than that shows that it plays.
	burstsToProve := opened.capacity()/burstFrames + 3
	for bursts := 1; ctx.Err() == nil; bursts++ {
		source.Stream(samples)
		for i, sample := range samples {
			format.EncodeSigned(frames[i*format.Width():], sample)
		}
		if err := opened.write(frames); err != nil {
			return fmt.Errorf("the sound device has stopped (%w)", err)
		}
		if bursts == burstsToProve {
			s.report(nil)
		}
	}
	return ctx.Err()
}

// pacedStreamer holds a streamer to real time. A device does that itself, unless it
// is a dummy; then it would take samples as fast as a core could make them.
type pacedStreamer struct {
	beep.Streamer
	now   func() time.Time
	sleep func(time.Duration)
	// due is when what has been streamed so far runs out.
	due time.Time
}

func (p *pacedStreamer) Stream(samples [][2]float64) (int, bool) {
	// These allow more sound than a real device holds, and a faster clock than it has, so that a real one is never held back.
	const maxLead = 150 * time.Millisecond
	const clockDrift = 1.002
	now := p.now()
	if p.due.Before(now) {
		p.due = now
	}
	if lead := p.due.Sub(now); lead > maxLead {
		p.sleep(lead - maxLead)
	}
	seconds := float64(len(samples)) / (audio.SampleRate * clockDrift)
	p.due = p.due.Add(time.Duration(seconds * float64(time.Second)))
	return p.Streamer.Stream(samples)
}
