package app

import (
	"fmt"
	"strings"
	"testing"

	"voxelcade/games"
	"voxelcade/games/kit/settings"
	"voxelcade/internal/journal"
	"voxelcade/internal/xvfb"
	"voxelcade/render"
)

func TestEveryShootOutModeIsReachedByKeysAndDrawsToItsEnd(t *testing.T) {
	xvfb.Start(t)
	for i, mode := range []string{"striker", "keeper", "two_players", "tournament"} {
		choices := settings.Choices{"graphics.quality": []string{"medium", "low"}[i%2], "penalty.theme": []string{"day", "sunset", "night"}[i%3], "penalty.wind": "strong"}
		s, err := openStage(&journal.Setup{Scene: "penalty", Seed: 1, Size: journal.DefaultSize, Choices: choices}, Hidden, render.Normal)
		if err != nil {
			t.Fatal(err)
		}
		look := func() {
			s.wait(30)
			s.compose(160, 90, games.Moment{Blend: 1})
			expectFinite(t, &s.frame)
			s.take(t, 160, 90)
		}
		presses := []string{"m", strings.Repeat("down ", i) + "enter"}
		if mode == "tournament" {
			presses = append(presses, "right enter", "enter") // a nation, and then its first tie
		}
		for _, keys := range presses {
			s.keys(keys)
			look()
		}
		if want := fmt.Sprintf(`"mode":%q,"phase":"aiming","sheet":""`, mode); !strings.Contains(s.report(), want) || !s.captures() {
			t.Errorf("want %s in %s", want, s.report())
		}
		for tick := 0; !strings.Contains(s.report(), `"phase":"ended"`); tick++ {
			s.scene.Demo(&s.queue)
			s.step()
			if tick%400 == 0 {
				look()
			}
		}
		look()
		s.keys("enter")
		look()
		if !strings.Contains(s.report(), `"result":""`) {
			t.Errorf("the last card led to %s", s.report())
		}
		s.close()
	}
}

// A blade of grass is thinner than a pixel, and multisampling must not shade it by a point outside it.
func TestThePitchHasNoBlackSpecks(t *testing.T) {
	xvfb.Start(t)
	s, err := openStage(&journal.Setup{Scene: "penalty", Seed: 1, Size: journal.DefaultSize, Choices: settings.Choices{"graphics.quality": "medium", "graphics.hud": "false"}}, Hidden, render.Normal)
	if err != nil {
		t.Fatal(err)
	}
	defer s.close()
	const width, height = 640, 360
	s.compose(width, height, games.Moment{Blend: 1, Still: true})
	picture := s.take(t, width, height)
	for y := height * 59 / 100; y < height*80/100; y++ { // between the goal line and the ball, and right of the striker
		for x := width / 4; x < width; x++ {
			if p := picture.RGBAAt(x, y); p.G < 70 {
				t.Errorf("%v at %d, %d", p, x, y)
			}
		}
	}
}
