package e2e

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/games/kit/audio"
)

func TestTheRealWindowPlaysAWholeShootOut(t *testing.T) {
	p, _ := desktop(t)
	recording := microphone(t)
	p.open("[penalty]\nattempts = 5\ngoals = 3\nreplays = false\n", "play", "penalty", "--size=480x270")
	p.do("mousemove_relative 1 0", 0)
	p.do("key Escape", 20)
	if s := p.do(p.at("5 265")+"mousedown 1 sleep 0.3 mouseup 1", 10); s.Paused || s.Phase != "aiming" {
		t.Fatalf("the click that took the pointer back led to %+v", s)
	}
	s := p.do("mousemove_relative 1 0", 0)
	for kicks := 1; s.Result == ""; kicks++ {
		way := kicks%2*2 - 1
		aimed := p.do(fmt.Sprintf("mousemove_relative -- %d 0 sleep 0.1 mousemove_relative -- %[1]d 0 click 5", 115*way), 2)
		if aimed.Aim[0]*float64(way) < 2 || aimed.Aim[1] >= s.Aim[1] {
			t.Fatalf("the aim went from %v to %v", s.Aim, aimed.Aim)
		}
		p.do([]string{"mousedown 1 sleep 0.7 mouseup 1", "keydown space sleep 0.7 keyup space"}[kicks%2], 80)
		p.until("a verdict", func() bool { s = p.do("sleep 0", 5); return s.Attempts == kicks })
		p.do("sleep 0", 20)
		s = p.do("click 1", 25)
		if s.Result == "" && s.Phase == "reacting" {
			t.Fatalf("a click did not skip to the next kick: %+v", s)
		}
	}
	if won := s.Goals == 3; s.Phase != "ended" || won != (s.Result == "won") || !won && s.Attempts-s.Goals != 3 {
		t.Errorf("it ended as %+v", s)
	}
	p.do("sleep 0", 40)
	if again := p.do("key Return", 5); again.Attempts != 0 || again.Phase != "aiming" {
		t.Errorf("the next match began as %+v", again)
	}
	p.quit()
	if !strings.Contains(p.read(filepath.Join(p.home, "scores.json")), `"best_streak"`) {
		t.Error("no streak was saved")
	}
	heard, peak := listen(t, recording)
	if whistle := heard.find(0, 440*math.Exp2((101.0-69)/12), 0.02); whistle < 0 || peak > audio.Ceiling+0.001 {
		t.Errorf("a whistle at sample %d, and a peak of %.3f", whistle, peak)
	}
}
