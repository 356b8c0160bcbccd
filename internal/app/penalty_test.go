package app

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
)

func openPenalty(t *testing.T, choices settings.Choices) testScene {
	return openScene(t, journal.Setup{Scene: "penalty", Seed: 1, Size: journal.DefaultSize, Choices: choices}, render.Normal)
}

func TestEveryShootOutModeIsReachedByKeysAndDrawsToItsEnd(t *testing.T) {
	xvfb.Start(t)
	cases := []struct {
		mode, quality, theme string
		// presses are made one group at a time, once the list of modes is open.
		presses []string
	}{
		{mode: "striker", quality: "medium", theme: "day", presses: []string{"enter"}},
		{mode: "keeper", quality: "low", theme: "sunset", presses: []string{"down enter"}},
		{mode: "two_players", quality: "medium", theme: "night", presses: []string{"down down enter"}},
		// A tournament also asks for a nation, and then shows its first tie.
		{mode: "tournament", quality: "low", theme: "day", presses: []string{"down down down enter", "right enter", "enter"}},
	}
	for _, c := range cases {
		scene := openPenalty(t, settings.Choices{"graphics.quality": c.quality, "penalty.theme": c.theme, "penalty.wind": "strong"})
		waitAndDraw := func() {
			scene.Wait(30)
			scene.compose(160, 90, games.Moment{Blend: 1})
			expectFinite(t, &scene.frame)
			scene.drawFrame(160, 90)
		}
		for _, keys := range append([]string{"m"}, c.presses...) {
			scene.Tap(keys)
			waitAndDraw()
		}
		want := fmt.Sprintf(`"mode":%q,"phase":"aiming","sheet":""`, c.mode)
		if !strings.Contains(scene.State(), want) || !scene.CapturesPointer() {
			t.Errorf("want %s in %s", want, scene.State())
		}

		for tick := 0; !strings.Contains(scene.State(), `"phase":"ended"`); tick++ {
			scene.PlayDemo(1)
			if tick%400 == 0 {
				waitAndDraw()
			}
		}
		waitAndDraw()
		scene.Tap("enter")
		waitAndDraw()
		if !strings.Contains(scene.State(), `"result":""`) {
			t.Errorf("the last card led to %s", scene.State())
		}
		scene.end()
	}
}

// A blade of grass is thinner than a pixel, and multisampling must not shade it by a point outside it.
func TestThePitchHasNoBlackSpecks(t *testing.T) {
	const width, height = 640, 360
	xvfb.Start(t)
	scene := openPenalty(t, settings.Choices{"graphics.quality": "medium", "graphics.hud": "false"})
	defer scene.end()
	picture := scene.takeStill(width, height)
	// This lies between the goal line and the ball, and right of the striker.
	bareGrass := image.Rect(width/4, height*59/100, width, height*80/100)
	for x, y := range pixelsIn(bareGrass) {
		if pixel := picture.RGBAAt(x, y); pixel.G < 70 {
			t.Errorf("%v at %d, %d", pixel, x, y)
		}
	}
}
