package app

import (
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

var epoch = time.Unix(1e9, 0)

func TestAnyFrameRateGivesSixtyTicksASecond(t *testing.T) {
	for _, fps := range []time.Duration{10, 60, 144, 240} {
		var clock tickClock
		total := 0
		for frame := range 10*fps + 1 {
			ticks, blend := clock.advance(epoch.Add(frame * time.Second / fps))
			total += ticks
			if blend < 0 || blend >= 1 {
				t.Fatalf("a blend of %v", blend)
			}
		}
		if total != 600 {
			t.Errorf("%d fps: %d ticks in ten seconds", fps, total)
		}
	}
}

func TestAStallIsNotCaughtUpWith(t *testing.T) {
	var clock tickClock
	clock.advance(epoch)
	afterStall, _ := clock.advance(epoch.Add(5 * time.Second))
	next, _ := clock.advance(epoch.Add(5*time.Second + time.Millisecond))
	if afterStall != maxTicksPerFrame || next != 0 {
		t.Errorf("%d ticks, and then %d", afterStall, next)
	}
}

func TestTheFrameLimiterHoldsItsCap(t *testing.T) {
	const work = 3 * time.Millisecond
	var limiter frameLimiter
	now := epoch
	for range 101 {
		now = now.Add(work)
		now = now.Add(limiter.wait(now, 50))
	}
	if took := now.Sub(epoch); took != 2*time.Second+work {
		t.Errorf("100 frames at 50 a second took %v", took)
	}
}

func TestTheLoopFollowsTheWindowsTimer(t *testing.T) {
	const frames = 5
	ctx, stop := stoppable(t)
	drawn := 0
	game := gameWithDrawHook(func() {
		glfw.SetTime(glfw.GetTime() + 1)
		drawn++
		if drawn == frames {
			stop()
		}
	})
	l := openTestLoop(t, smallSetup("", nil), Options{First: game})
	if err := l.run(ctx); err != nil {
		t.Fatal(err)
	}
	if want := int64(frames-1) * maxTicksPerFrame; l.session.Ticks != want {
		t.Errorf("with a second between its frames, it ran %d ticks, want %d", l.session.Ticks, want)
	}
}
