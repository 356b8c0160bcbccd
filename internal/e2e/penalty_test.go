package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheRealWindowPlaysAWholeShootOut(t *testing.T) {
	p := newPlayerOnDesktop(t)
	soundPath := redirectSound(t)
	p.open("[penalty]\nattempts = 5\ngoals = 3\nreplays = false\n", "play", "penalty", "--size=480x270")
	p.do("mousemove_relative 1 0", 0)
	p.do("key Escape", 20)
	resumed := p.do(p.pointAt(5, 265)+"mousedown 1 sleep 0.3 mouseup 1", 10)
	if resumed.Paused || resumed.Phase != "aiming" {
		t.Fatalf("the click that took the pointer back led to %+v", resumed)
	}

	match := p.do("mousemove_relative 1 0", 0)
	for number := 1; match.Result == ""; number++ {
		match = p.takeKick(number, match)
	}
	won := match.Goals == 3
	misses := match.Attempts - match.Goals
	if match.Phase != "ended" || won != (match.Result == "won") || (!won && misses != 3) {
		t.Errorf("it ended as %+v", match)
	}

	p.wait(40)
	if next := p.do("key Return", 5); next.Attempts != 0 || next.Phase != "aiming" {
		t.Errorf("the next match began as %+v", next)
	}
	p.quit()
	if !strings.Contains(readOrEmpty(p.path("scores.json")), `"best_streak"`) {
		t.Error("no streak was saved")
	}
	heard := readRecording(t, soundPath)
	if whistle := heard.firstHeard(0, midiToHz(101), 0.02); whistle == notHeard || heard.tooLoud() {
		t.Errorf("a whistle at sample %d, and a peak of %.3f", whistle, heard.peak)
	}
}

// takeKick shoots low into a corner: to the right with the keyboard for odd numbers, and to the left with the mouse for even ones.
func (p *player) takeKick(number int, before state) (after state) {
	side := 1
	charge := "keydown space sleep 0.7 keyup space"
	if number%2 == 0 {
		side = -1
		charge = "mousedown 1 sleep 0.7 mouseup 1"
	}
	turn := fmt.Sprintf("mousemove_relative -- %d 0 ", 115*side)
	const wheelDown = "click 5"
	aimed := p.do(turn+"sleep 0.1 "+turn+wheelDown, 2)
	if aimed.Aim[0]*float64(side) < 2 || aimed.Aim[1] >= before.Aim[1] {
		p.t.Fatalf("the aim went from %v to %v", before.Aim, aimed.Aim)
	}
	p.do(charge, 80)
	p.waitUntil("a verdict", func() bool { return p.wait(5).Attempts == number })
	p.wait(20)
	after = p.do("click 1", 25)
	if after.Result == "" && after.Phase == "reacting" {
		p.t.Fatalf("a click did not skip to the next kick: %+v", after)
	}
	return after
}
