package app

import (
	"testing"
	"time"

	"voxelcade/games/kit/settings"
)

var epoch = time.Unix(1e9, 0)

func TestAnyFrameRateGivesSixtyTicksASecond(t *testing.T) {
	for _, fps := range []time.Duration{10, 60, 144, 240} {
		var c clock
		total := 0
		for frame := range 10*fps + 1 {
			ticks, blend := c.advance(epoch.Add(frame * time.Second / fps))
			if total += ticks; blend < 0 || blend >= 1 {
				t.Fatalf("a blend of %v", blend)
			}
		}
		if total != 600 {
			t.Errorf("%d fps: %d ticks in ten seconds", fps, total)
		}
	}
}

func TestAStallIsNotCaughtUpWith(t *testing.T) {
	var c clock
	c.advance(epoch)
	stalled, _ := c.advance(epoch.Add(5 * time.Second))
	if next, _ := c.advance(epoch.Add(5*time.Second + time.Millisecond)); stalled != maxCatchUp || next != 0 {
		t.Errorf("%d ticks, and then %d", stalled, next)
	}
}

func TestThePacerHoldsItsCap(t *testing.T) {
	var p pacer
	now := epoch
	for range 101 {
		now = now.Add(3 * time.Millisecond)
		now = now.Add(p.wait(now, 50))
	}
	if took := now.Sub(epoch); took != 2*time.Second+3*time.Millisecond {
		t.Errorf("100 frames at 50 a second took %v", took)
	}
}

func TestAFirstRunStepsDownUntilSixtyHolds(t *testing.T) {
	for want := range ladder {
		tuning, steps := tuner{}, 0
		for frames, done := 0, false; !done; frames++ {
			frame := 25 * time.Millisecond
			if tuning.rung >= want && frames%50 != 0 && frames > 20 { // a stall or slow loading is no verdict
				frame = time.Second / 60
			}
			var changed bool
			if changed, done = tuning.observe(frame, frames <= 20); changed {
				steps++
			}
		}
		if tuning.rung != want || steps != want {
			t.Errorf("stopped at rung %d after %d steps, want %d", tuning.rung, steps, want)
		}
		for key, value := range ladder[tuning.rung].choices {
			if err := (settings.Choices{}).Set(key, value); err != nil {
				t.Error(err)
			}
		}
	}
}
