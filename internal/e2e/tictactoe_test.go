package e2e

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"voxelcade/games/kit/audio"
)

func TestTheRealWindowPlaysAWinAndADrawByMouse(t *testing.T) {
	for _, c := range []struct {
		size, friend, again string
		x, y, pitch         int // of the middle cell, and between cells
	}{{"620x360", "310 181", "310 237", 310, 180, 110}, {"360x640", "180 280", "180 377", 180, 280, 110}} {
		t.Run(c.size, func(t *testing.T) {
			p, _ := desktop(t)
			recording := microphone(t)
			p.open("", "play", "tictactoe", "--size="+c.size)
			play := func(cells ...int) (s state) {
				for _, cell := range cells {
					s = p.do(p.at(fmt.Sprint(c.x+(cell%3-1)*c.pitch, c.y+(cell/3-1)*c.pitch))+"click 1", 10)
				}
				return s
			}
			p.do(p.at(c.friend)+"click 1", 0)
			if s := play(0, 3, 3, 1, 4, 2); s.Board != "XXXOO...." || s.Result != "X" {
				t.Fatalf("%+v", s)
			}
			p.do("sleep 0", 70)
			p.do(p.at(c.again)+"click 1", 0)
			if s := play(0, 1, 2, 4, 3, 5, 7, 6, 8); s.Board != "OXOOXXXOO" || s.Result != "draw" {
				t.Errorf("%+v", s)
			}
			p.do("sleep 0", 120) // for enough bars to tell the tempo by
			p.quit()
			if !strings.Contains(p.read(filepath.Join(p.home, "scores.json")), `"drawn": 1`) {
				t.Error("the draw was not saved")
			}

			// The kick is what is loudest near 70 Hz, so that should rise and fall at the track's 108 beats a minute.
			heard, peak := listen(t, recording)
			var low sound
			for from := 0; from < len(heard); from += audio.Rate / 100 {
				low = append(low, heard.amplitude(from, 75))
			}
			if on, off := low.rhythm(108), max(low.rhythm(98), low.rhythm(118)); on < 2*off || peak > audio.Ceiling+0.001 || peak < 0.3 {
				t.Errorf("the beat is %.3f against %.3f beside it, and the peak is %.3f", on, off, peak)
			}
		})
	}
}
