package e2e

import (
	"math"
	"strings"
	"testing"

	"voxelcade/games/kit/audio"
)

func TestTheRealWindowOrbitsBlastsEditsAndResetsAPlanet(t *testing.T) {
	p, _ := desktop(t)
	recording := microphone(t)
	p.open("[audio]\nmusic = 0\n", "play", "planet", "--size=640x360")
	if !strings.Contains(p.read(p.journal), "set planet.detail=64\n") {
		t.Errorf("a software driver did not get less detail:\n%s", p.read(p.journal))
	}
	if s := p.do(p.at("60 180")+"mousedown 1 sleep 0.1 "+p.at("140 180")+"sleep 0.1 mouseup 1", 20); s.Look[0] < 10 || s.Mass.Planet != s.Mass.Initial {
		t.Errorf("after a drag: %+v", s)
	}
	struck := p.do(p.at("248 317")+"click 1 "+p.at("320 180")+"click 1", 70)
	if m := struck.Mass; struck.Weapon != "nuke" || m.Debris == 0 || m.Planet+m.Debris+m.Lost != m.Initial {
		t.Errorf("after a nuke: %+v", struck)
	}
	// The planet plays on beside the panel, and is built again when the slider of its crust is let go.
	edited := p.do("key Tab sleep 0.5 "+p.at("160 152")+"click 1", 30)
	if edited.Paused || edited.Mass.Initial >= struck.Mass.Initial || edited.Mass.Lost > 0 {
		t.Errorf("after an edit: %+v", edited)
	}
	if s := p.do("key 3 "+p.at("430 180")+"click 1", 110); s.Mass.Lost == 0 {
		t.Errorf("after a shot beside the panel: %+v", s)
	}
	if s := p.do(p.at("180 327")+"click 1 sleep 0.3 key r", 5); s.Mass.Planet != edited.Mass.Initial {
		t.Errorf("after saving and resetting: %+v", s)
	}
	p.quit()
	heard, peak := listen(t, recording)
	if boom := heard.find(0, 440*math.Exp2((29.0-69)/12), 0.1); boom < 0 || peak > audio.Ceiling+0.001 {
		t.Errorf("a boom at sample %d, and a peak of %.3f", boom, peak)
	}
}
