package app

import (
	"strconv"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
)

func TestAFrameOfWildsTakesFewDrawCalls(t *testing.T) {
	// The aim is 400. This world is small, and the whole horizon takes some tens more for its other banks of meshes.
	const mostDraws, slots, width, height = 330, 9, 96, 54
	xvfb.Start(t)
	setup := journal.Setup{Scene: "sandbox", Seed: 1, Creative: true, Choices: settings.Choices{
		settings.QualityKey: "high", "graphics.horizon": "8192", "graphics.detail": "64", "graphics.coarse": "1",
		"graphics.shadow_size": "1024",
	}}
	scene := openScene(t, setup, render.Normal)
	defer scene.end()
	scene.Wait(games.TickRate)
	for slot := range slots {
		scene.Tap(strconv.Itoa(1+slot) + " q")
	}
	scene.Wait(games.TickRate / 2)

	// A first frame is the worst, since it has no cascade to keep.
	scene.compose(width, height, games.Moment{Blend: 1, Still: true})
	if _, err := scene.display.NextPicture(&scene.frame, width, height); err != nil {
		t.Fatal(err)
	}
	frame := &scene.frame
	draws := scene.display.Stats().Draws
	t.Logf("%d draw calls for %d volumes and %d instances", draws, len(frame.Volumes), len(frame.Instances))
	if len(frame.Volumes) < slots/2 || len(frame.Instances) < 50 || len(frame.Canvas.Vertices) == 0 {
		t.Error("the frame lacks dropped blocks, creatures or the heads-up display")
	}
	if draws > mostDraws {
		t.Errorf("that is more than %d", mostDraws)
	}
}
