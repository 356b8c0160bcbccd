package app

import (
	"context"
	"testing"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"voxelcade/internal/xvfb"
)

var epoch = time.Unix(1e9, 0)

func TestAnyFrameRateGivesSixtyTicksASecond(t *testing.T) {
	for _, fps := range []time.Duration{10, 60, 144, 240} {
		var c clock
		total := 0
		for frame := range 10*fps + 1 {
			ticks, blend := c.advance(epoch.Add(frame * time.Second / fps))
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

func TestTheLoopFollowsTheWindowsTimer(t *testing.T) {
	const frames = 5
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	drawn := 0
	game := withOverlay(func() {
		glfw.SetTime(glfw.GetTime() + 1)
		drawn++
		if drawn == frames {
			stop()
		}
	})
	setup := smallSetup("", nil)
	l, err := openLoop(&setup, Options{First: game, Folders: FoldersIn(xvfb.Start(t)), Mute: true, Log: t.Output()})
	if err != nil {
		t.Fatal(err)
	}
	defer l.Close()
	if err := l.run(ctx); err != nil {
		t.Fatal(err)
	}
	if want := int64(frames-1) * maxCatchUp; l.ticks != want {
		t.Errorf("with a second between its frames, it ran %d ticks, want %d", l.ticks, want)
	}
}
