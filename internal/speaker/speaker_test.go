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

// sleepOverTenSeconds returns how long pacing sleeps over ten seconds of sound, for a device that takes some time over each burst.
func sleepOverTenSeconds(burstTime time.Duration) (slept time.Duration) {
	now := time.Unix(1, 0)
	paced := pacedStreamer{
		Streamer: audio.NewMixer(),
		now:      func() time.Time { return now.Add(slept) },
		sleep:    func(pause time.Duration) { slept += pause },
	}
	for range 10 * audio.SampleRate / burstFrames {
		paced.Stream(make([][2]float64, burstFrames))
		now = now.Add(burstTime)
	}
	return slept
}

func TestOnlyADeviceThatNeverBlocksIsHeldToRealTime(t *testing.T) {
	if slept := sleepOverTenSeconds(0); slept < 9700*time.Millisecond || slept > 10*time.Second {
		t.Errorf("with a dummy device it slept for %v", slept)
	}
	if slept := sleepOverTenSeconds(time.Second * burstFrames / audio.SampleRate); slept > 0 {
		t.Errorf("with a real device it slept for %v", slept)
	}
}

// headphones is a device that a test can unplug or jam.
type headphones struct {
	unplugged, jammed    atomic.Bool
	openNow, timesOpened atomic.Int32
	bufferedFrames       int
}

func (h *headphones) connect() (device, error) {
	if h.unplugged.Load() {
		return nil, errors.New("no such device")
	}
	h.openNow.Add(1)
	h.timesOpened.Add(1)
	h.bufferedFrames = 0
	return h, nil
}

func (h *headphones) write([]byte) error {
	if h.unplugged.Load() {
		return errors.New("unplugged")
	}
	h.bufferedFrames += burstFrames
	if h.jammed.Load() && h.bufferedFrames > h.capacity() {
		time.Sleep(stallLimit)
		return errStalled
	}
	return nil
}

func (h *headphones) capacity() int { return 4 * burstFrames }

func (h *headphones) close() { h.openNow.Add(-1) }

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
		if open := h.openNow.Load(); open != 0 {
			t.Errorf("of %d devices, %d were left open", h.timesOpened.Load(), open)
		}
	})
}
