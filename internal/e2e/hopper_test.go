package e2e

import (
	"strings"
	"testing"

	"voxelcade/games/kit/audio"
)

func TestTheRealWindowPlaysHubHopperDeathRestartAndBack(t *testing.T) {
	p := newPlayerOnDesktop(t)
	soundPath := redirectSound(t)
	// The first hazard is a road, and cars come for whoever stands on it.
	p.open("[audio]\nmusic = 0\nambience = 0\n[hopper]\ngrass = 30\nroad = 70\n", "--size=640x360")
	if entered := p.do("key Right sleep 0.2 key Return", 40); entered.Scene != "hopper" {
		t.Fatalf("%+v", entered)
	}
	if tapped := p.do(p.clickAt(320, 200), 30); tapped.Score != 1 {
		t.Errorf("after a tap: %+v", tapped)
	}

	// On a busy machine a swipe can take too long to count, so there are three tries.
	swipeLeft := p.pointAt(320, 200) + "mousedown 1 " + p.pointAt(260, 200) + "mouseup 1"
	var swiped state
	for try := 0; try < 3 && swiped.Position[0] == 0; try++ {
		swiped = p.do(swipeLeft, 30)
	}
	if swiped.Position[0] != -1 || swiped.Score != 1 {
		t.Errorf("after a swipe: %+v", swiped)
	}

	dead := p.do("key Up", 30)
	for !dead.Over {
		dead = p.do("key w", 300)
	}
	runOver := dead.Cause == "flattened" || dead.Cause == "plastered"
	if later := p.wait(30); !runOver || !later.Over {
		t.Errorf("%+v", dead)
	}
	if restarted := p.do("key Return", 10); restarted.Over || restarted.Score != 0 {
		t.Errorf("after restarting: %+v", restarted)
	}

	// M changes the mode, which is a setting to be saved. The click is on the pause menu's way back to the hub.
	p.do("key m key Escape", 10)
	if left := p.do(p.clickAt(200, 255), 40); left.Scene != "hub" {
		t.Errorf("after leaving: %+v", left)
	}
	p.xdotool("key Escape sleep 0.2 key Return")
	if err := p.game.Wait(); err != nil || strings.Contains(p.log(), "sound") {
		t.Errorf("%v\n%s", err, p.log())
	}
	settings := readOrEmpty(p.path("settings.toml"))
	scores := readOrEmpty(p.path("scores.json"))
	if !strings.Contains(settings, "road = 70\nmode = \"wild\"\n") || !strings.Contains(scores, `"classic"`) {
		t.Errorf("it saved\n%s\n%s", settings, scores)
	}
	expectHopPointAndCrash(t, readRecording(t, soundPath))
}

// A hop slides up through G4 and a point rings C6. Only a crash has a thump as low as 85 Hz.
func expectHopPointAndCrash(t *testing.T, heard recording) {
	hop := heard.firstHeard(0, 392, 0.03)
	point := heard.firstHeard(hop, 1046.5, 0.05)
	crash := heard.firstHeard(0, 85, 0.15)
	if hop == notHeard || point == notHeard || crash < point+audio.SampleRate/2 {
		t.Errorf("a hop at sample %d, a point at %d and a crash at %d", hop, point, crash)
	}
	if heard.tooLoud() || heard.peak < 0.4 {
		t.Errorf("the peak is %.3f", heard.peak)
	}
}
