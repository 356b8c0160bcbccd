package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/games/kit/audio"
)

// at returns the xdotool command that points at a place in the window.
func (p *player) at(place string) string { return "mousemove --window " + p.window + " " + place + " " }

func TestTheRealWindowPlaysHubHopperDeathRestartAndBack(t *testing.T) {
	p, _ := desktop(t)
	recording := microphone(t)
	// The first hazard is a road, and cars come for whoever stands on it.
	p.open("[audio]\nmusic = 0\nambience = 0\n[hopper]\ngrass = 30\nroad = 70\n", "--size=640x360")
	if s := p.do("key Right sleep 0.2 key Return", 40); s.Scene != "hopper" {
		t.Fatalf("%+v", s)
	}
	if s := p.do(p.at("320 200")+"click 1", 30); s.Score != 1 {
		t.Errorf("after a tap: %+v", s)
	}
	var swiped state
	for try := 0; try < 3 && swiped.Position[0] == 0; try++ { // on a busy machine, one can take too long to count
		swiped = p.do(p.at("320 200")+"mousedown 1 "+p.at("260 200")+"mouseup 1", 30)
	}
	if swiped.Position[0] != -1 || swiped.Score != 1 {
		t.Errorf("after a swipe: %+v", swiped)
	}
	dead := p.do("key Up", 30)
	for !dead.Over {
		dead = p.do("key w", 300)
	}
	if s := p.do("sleep 0", 30); dead.Cause != "flattened" && dead.Cause != "plastered" || !s.Over {
		t.Errorf("%+v", dead)
	}
	if s := p.do("key Return", 10); s.Over || s.Score != 0 {
		t.Errorf("after restarting: %+v", s)
	}
	p.do("key m key Escape", 10)
	if s := p.do(p.at("200 255")+"click 1", 40); s.Scene != "hub" {
		t.Errorf("after leaving: %+v", s)
	}
	p.xdotool("key Escape sleep 0.2 key Return")
	if err := p.game.Wait(); err != nil || strings.Contains(p.read(p.log), "sound") {
		t.Errorf("%v\n%s", err, p.read(p.log))
	}
	settings := p.read(filepath.Join(p.home, "settings.toml"))
	scores := p.read(filepath.Join(p.home, "scores.json"))
	if !strings.Contains(settings, "road = 70\nmode = \"wild\"\n") || !strings.Contains(scores, `"classic"`) {
		t.Errorf("it saved\n%s\n%s", settings, scores)
	}

	// A hop slides up through G4 and a point rings C6. Only a crash has a thump as low as this.
	heard, peak := listen(t, recording)
	hop := heard.find(0, 392, 0.03)
	point := heard.find(hop, 1046.5, 0.05)
	crash := heard.find(0, 85, 0.15)
	if hop < 0 || point < hop || crash < point+audio.Rate/2 || peak > audio.Ceiling+0.001 || peak < 0.4 {
		t.Errorf("a hop at sample %d, a point at %d, a crash at %d, and a peak of %.3f", hop, point, crash, peak)
	}
}
