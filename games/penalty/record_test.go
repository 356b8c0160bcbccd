package penalty

import (
	"testing"

	"voxelcade/games/internal/scoretest"
)

func TestTwoWindowsBothCount(t *testing.T) {
	old, begun := newCup("JPN", 1), newCup("BRA", 2)
	w := scoretest.TwoWindows(t, name, record{Streak: 2, Best: 4, Wins: 10, Cups: 1, Cup: old})
	w.Save(w.First, record{Streak: 6, Best: 6, Wins: 14, Cups: 2, Cup: begun})
	w.Save(w.Second, record{Streak: 3, Best: 4, Wins: 11, Cups: 1, Cup: old})
	w.Expect(record{Streak: 3, Best: 6, Wins: 15, Cups: 2, Cup: begun})
}
