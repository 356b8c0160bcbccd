package speaker

import (
	"errors"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"voxelcade/games/kit/audio"
)

func TestADeviceThatNeverBlocksIsHeldToRealTime(t *testing.T) {
	for _, blocks := range []time.Duration{0, time.Second * burstFrames / audio.Rate} {
		now, slept := time.Unix(1, 0), time.Duration(0)
		p := paced{Streamer: audio.NewMixer(), now: func() time.Time { return now.Add(slept) }, sleep: func(d time.Duration) { slept += d }}
		for range 10 * audio.Rate / burstFrames {
			p.Stream(make([][2]float64, burstFrames))
			now = now.Add(blocks)
		}
		if blocks == 0 && (slept < 9700*time.Millisecond || slept > 10*time.Second) || blocks > 0 && slept > 0 {
			t.Errorf("with a device that takes %v for a burst, ten seconds of sound slept for %v", blocks, slept)
		}
	}
}

// headphones is a device that a test can unplug or jam.
type headphones struct {
	unplugged, jammed atomic.Bool
	open, opened      atomic.Int32 // how many times it is open now, and has been opened
	buffered          int          // frames
}

func (h *headphones) connect() (device, error) {
	if h.unplugged.Load() {
		return nil, errors.New("no such device")
	}
	h.open.Add(1)
	h.opened.Add(1)
	h.buffered = 0
	return h, nil
}

func (h *headphones) write([]byte) error {
	if h.unplugged.Load() {
		return errors.New("unplugged")
	}
	h.buffered += burstFrames
	if h.jammed.Load() && h.buffered > h.capacity() {
		time.Sleep(stallLimit)
		return errStalled
	}
	return nil
}

func (h *headphones) capacity() int { return 4 * burstFrames }

func (h *headphones) close() { h.open.Add(-1) }

// expectNews lets time pass, and checks that the speaker reports one thing in it. Want is empty for the sound's starting.
func expectNews(t *testing.T, s *Speaker, within time.Duration, want string) {
	t.Helper()
	time.Sleep(within)
	if count := len(s.Status()); count != 1 {
		t.Fatalf("%d reports, want one of %q", count, want)
	}
	err := <-s.Status()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Fatalf("it reported %v, want %q", err, want)
	}
}

func TestTheSoundComesBackAndEachChangeIsReportedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const longWait = time.Minute
		const shortWait = lastRetry + stallLimit + time.Second
		var h headphones
		h.unplugged.Store(true)
		s := start(audio.NewMixer(), h.connect)
		expectNews(t, s, longWait, "no sound device can be opened")
		h.unplugged.Store(false)
		expectNews(t, s, shortWait, "")

		h.unplugged.Store(true)
		expectNews(t, s, longWait, "has stopped (unplugged)")
		h.unplugged.Store(false)
		expectNews(t, s, shortWait, "")

		h.jammed.Store(true) // It still opens, and takes a bufferful each time.
		expectNews(t, s, longWait, "takes no sound")
		h.jammed.Store(false)
		expectNews(t, s, shortWait, "")

		s.Close()
		time.Sleep(time.Second)
		if open := h.open.Load(); open != 0 {
			t.Errorf("of %d devices, %d were left open", h.opened.Load(), open)
		}
	})
}
