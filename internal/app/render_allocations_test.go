package app

import (
	"testing"

	"voxelcade/internal/xvfb"
	"voxelcade/render/draw"
	"voxelcade/render/rehearsal"
)

func TestDrawingAFrameAgainAllocatesNothing(t *testing.T) {
	const edgePixels = 64
	xvfb.Start(t)
	display := mustOpenDisplay(t, Hidden)
	defer display.Close()
	display.Quality.ShadowSize = 1 // The quick pipeline then draws flat shadows.
	features := draw.FlatGround | draw.LevelGround | draw.Planets
	if soak {
		features = ^draw.Features(0)
	}
	var frame draw.Frame
	for i, step := range rehearsal.Steps(features) {
		frame.Reset(edgePixels, edgePixels)
		step(&frame)
		allocations := testing.AllocsPerRun(20, func() { display.Draw(&frame, edgePixels, edgePixels) })
		if allocations > 0 {
			t.Errorf("step %d of the warm-up allocates %v times a frame", i, allocations)
		}
	}
}
