package tictactoe

import (
	"math"
	"testing"
)

// explore visits every line of play in which each side keeps to its level, with the chance of its coming about.
func explore(b board, turn side, levels [2]string, chance float64, visit func(b board, turn side, chance float64)) {
	visit(b, turn, chance)
	if b.result() != unfinished {
		return
	}
	options := b.choices(turn, levels[turn])
	for n := range options.count() {
		explore(b.with(turn, options.nth(n)), turn.other(), levels, chance/float64(options.count()), visit)
	}
}

func TestTheRulesGiveThePublishedCounts(t *testing.T) {
	var games [unfinished + 1]int
	positions, final, double := map[board]bool{}, 0, 0
	explore(board{}, crosses, [2]string{easy, easy}, 1, func(b board, _ side, _ float64) {
		games[b.result()]++
		positions[b] = true
	})
	for b := range positions {
		complete := 0
		for _, line := range lines {
			if b[crosses]&line == line || b[noughts]&line == line {
				complete++
			}
		}
		double += complete / 2
		if b.result() != unfinished {
			final++
		}
	}
	if [3]int(games[:3]) != [3]int{131184, 77904, 46080} || len(positions) != 5478 || final != 958 || double != 22 {
		t.Errorf("%v games, %d positions, %d final, %d with two lines", games[:3], len(positions), final, double)
	}
}

func TestEachLevelHasItsPublishedOdds(t *testing.T) {
	for level, want := range map[string][3]float64{easy: {737.0 / 1260, 121.0 / 420, 8.0 / 63}, medium: {0.3114, 0.1738, 0.5148}, hard: {0, 0, 1}} {
		var odds [unfinished + 1]float64
		explore(board{}, crosses, [2]string{level, level}, 1, func(b board, _ side, chance float64) { odds[b.result()] += chance })
		for r := range want {
			if math.Abs(odds[r]-want[r]) > 5e-5 {
				t.Errorf("%s: %v, want %v", level, odds[:3], want)
			}
		}
	}
}

func TestHardLosesNoLineAndMediumMissesNothing(t *testing.T) {
	for _, opener := range []side{crosses, noughts} {
		for _, level := range []string{medium, hard} {
			won := false
			explore(board{}, opener, [2]string{easy, level}, 1, func(b board, turn side, _ float64) {
				won = won || b.result() == noughtsWin
				if b.result() == crossesWin && level == hard {
					t.Fatalf("hard has lost: %v", b)
				}
				if turn != noughts || b.result() != unfinished {
					return
				}
				var wins, blocks set // found the slow way
				for _, line := range lines {
					if gap := line & b.free(); (line & b[noughts]).count() == 2 {
						wins |= gap
					} else if (line & b[crosses]).count() == 2 {
						blocks |= gap
					}
				}
				if options := b.choices(noughts, level); wins != 0 && options&^wins != 0 || wins == 0 && blocks != 0 && options&^blocks != 0 {
					t.Fatalf("%s would play %09b on %v", level, options, b)
				}
			})
			if !won {
				t.Errorf("%s never wins", level)
			}
		}
	}
	if got := (board{}).choices(noughts, hard); got.count() != cells {
		t.Errorf("hard opens only at %09b", got)
	}
}
