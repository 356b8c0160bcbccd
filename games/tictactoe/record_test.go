package tictactoe

import (
	"testing"

	"voxelcade/games/internal/scoretest"
)

func TestTwoWindowsBothCount(t *testing.T) {
	start := standing{Won: 5, Lost: 1, Streak: 2, Best: 2}
	w := scoretest.TwoWindows(t, name, record{easy: start})
	w.Save(w.First, record{easy: {Won: 6, Lost: 1, Streak: 3, Best: 3, Series: 1}})
	w.Save(w.Second, record{easy: start, hard: {Drawn: 1}})
	w.Expect(record{easy: {Won: 6, Lost: 1, Streak: 3, Best: 3, Series: 1}, hard: {Drawn: 1}})
	w.Save(w.Second, record{easy: {Won: 5, Lost: 2, Best: 2}, hard: {Drawn: 1}})
	w.Expect(record{easy: {Won: 6, Lost: 2, Best: 3, Series: 1}, hard: {Drawn: 1}})
}
