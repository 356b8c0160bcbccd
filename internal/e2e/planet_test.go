package e2e

import (
	"strings"
	"testing"
)

func TestTheRealWindowOrbitsBlastsEditsAndResetsAPlanet(t *testing.T) {
	p := newPlayerOnDesktop(t)
	soundPath := redirectSound(t)
	p.open("[audio]\nmusic = 0\n", "play", "planet", "--size=640x360")
	if !strings.Contains(p.journal(), "set planet.detail=64\n") {
		t.Errorf("a software driver did not get less detail:\n%s", p.journal())
	}
	dragInSpace := p.pointAt(60, 180) + "mousedown 1 sleep 0.1 " + p.pointAt(140, 180) + "sleep 0.1 mouseup 1"
	if orbited := p.do(dragInSpace, 20); orbited.Look[0] < 10 || orbited.Mass.Planet != orbited.Mass.Initial {
		t.Errorf("after a drag: %+v", orbited)
	}

	chooseNuke := p.clickAt(248, 317)
	struck := p.do(chooseNuke+p.clickAt(320, 180), 70)
	mass := struck.Mass
	if struck.Weapon != "nuke" || mass.Debris == 0 || mass.Planet+mass.Debris+mass.Lost != mass.Initial {
		t.Errorf("after a nuke: %+v", struck)
	}

	// The planet plays on beside the panel, and is built again when the slider of its crust is let go.
	moveCrustSlider := p.clickAt(160, 152)
	edited := p.do("key Tab sleep 0.5 "+moveCrustSlider, 30)
	if edited.Paused || edited.Mass.Initial >= struck.Mass.Initial || edited.Mass.Lost > 0 {
		t.Errorf("after an edit: %+v", edited)
	}
	if shot := p.do("key 3 "+p.clickAt(430, 180), 110); shot.Mass.Lost == 0 {
		t.Errorf("after a shot beside the panel: %+v", shot)
	}
	saveEdit := p.clickAt(180, 327)
	if reset := p.do(saveEdit+"sleep 0.3 key r", 5); reset.Mass.Planet != edited.Mass.Initial {
		t.Errorf("after saving and resetting: %+v", reset)
	}
	p.quit()

	heard := readRecording(t, soundPath)
	if boom := heard.firstHeard(0, midiToHz(29), 0.1); boom == notHeard || heard.tooLoud() {
		t.Errorf("a boom at sample %d, and a peak of %.3f", boom, heard.peak)
	}
}
