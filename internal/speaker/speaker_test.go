package speaker

import (
	"testing"
	"time"

	"voxelcade/games/kit/audio"
)

func TestADeviceThatNeverBlocksIsHeldToRealTime(t *testing.T) {
	for _, blocks := range []time.Duration{0, time.Second * burst / audio.Rate} {
		now, slept := time.Unix(1, 0), time.Duration(0)
		p := paced{Streamer: audio.NewMixer(), now: func() time.Time { return now.Add(slept) }, sleep: func(d time.Duration) { slept += d }}
		for range 10 * audio.Rate / burst {
			p.Stream(make([][2]float64, burst))
			now = now.Add(blocks)
		}
		if blocks == 0 && (slept < 9700*time.Millisecond || slept > 10*time.Second) || blocks > 0 && slept > 0 {
			t.Errorf("with a device that takes %v for a burst, ten seconds of sound slept for %v", blocks, slept)
		}
	}
}
