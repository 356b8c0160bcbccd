package tictactoe

import (
	"math"
	"testing"
)

// explore visits every line of play in which each side keeps to its level, with the chance of its coming about.
func explore(opener side, levels [2]opponent, visit func(b board, turn side, chance float64)) {
	var descend func(b board, turn side, chance float64)
	descend = func(b board, turn side, chance float64) {
		visit(b, turn, chance)
		if b.result() != unfinished {
			return
		}
		moves := b.candidateMoves(turn, levels[turn])
		for n := range moves.count() {
			descend(b.withMove(turn, moves.nth(n)), turn.other(), chance/float64(moves.count()))
		}
	}
	descend(board{}, opener, 1)
}

func countCompleteLines(b board) int {
	count := 0
	for _, line := range lines {
		if b.isComplete(line) {
			count++
		}
	}
	return count
}

func TestTheRulesGiveThePublishedCounts(t *testing.T) {
	var games roundCounts
	positions := map[board]bool{}
	explore(crosses, [2]opponent{easy, easy}, func(b board, _ side, _ float64) {
		positions[b] = true
		if b.result() != unfinished {
			games[b.result()]++
		}
	})
	if games != (roundCounts{crossesWin: 131184, noughtsWin: 77904, drawn: 46080}) {
		t.Errorf("by result, there are %v games", games)
	}

	var final, withTwoLines int
	for b := range positions {
		if b.result() != unfinished {
			final++
		}
		if countCompleteLines(b) == 2 {
			withTwoLines++
		}
	}
	if len(positions) != 5478 || final != 958 || withTwoLines != 22 {
		t.Errorf("%d positions, %d final, %d with two lines", len(positions), final, withTwoLines)
	}
}

func TestEachLevelHasItsPublishedOdds(t *testing.T) {
	published := map[opponent][unfinished]float64{
		easy:   {737.0 / 1260, 121.0 / 420, 8.0 / 63},
		medium: {0.3114, 0.1738, 0.5148},
		hard:   {0, 0, 1},
	}
	for level, want := range published {
		var odds [unfinished]float64
		explore(crosses, [2]opponent{level, level}, func(b board, _ side, chance float64) {
			if b.result() != unfinished {
				odds[b.result()] += chance
			}
		})
		for outcome := range want {
			if math.Abs(odds[outcome]-want[outcome]) > 5e-5 {
				t.Errorf("%s: %v, want %v", level, odds, want)
			}
		}
	}
}

// forcedMovesOfNoughts returns the wins, or failing those the blocks, or failing those every free cell.
// It goes line by line, which is not how the game finds them.
func forcedMovesOfNoughts(b board) cellSet {
	var wins, blocks cellSet
	for _, line := range lines {
		gap := line & b.freeCells()
		if (line & b[noughts]).count() == 2 {
			wins |= gap
		} else if (line & b[crosses]).count() == 2 {
			blocks |= gap
		}
	}
	switch {
	case wins != 0:
		return wins
	case blocks != 0:
		return blocks
	}
	return b.freeCells()
}

func TestHardLosesNoLineAndMediumMissesNothing(t *testing.T) {
	for _, opener := range []side{crosses, noughts} {
		for _, level := range []opponent{medium, hard} {
			everWon := false
			explore(opener, [2]opponent{crosses: easy, noughts: level}, func(b board, turn side, _ float64) {
				switch outcome := b.result(); {
				case outcome == noughtsWin:
					everWon = true
				case outcome == crossesWin && level == hard:
					t.Fatalf("hard has lost: %v", b)
				case outcome == unfinished && turn == noughts:
					if moves := b.candidateMoves(noughts, level); !forcedMovesOfNoughts(b).hasAll(moves) {
						t.Fatalf("%s would play %09b on %v", level, moves, b)
					}
				}
			})
			if !everWon {
				t.Errorf("%s never wins", level)
			}
		}
	}
	if openings := (board{}).candidateMoves(noughts, hard); openings != allCells {
		t.Errorf("hard opens only at %09b", openings)
	}
}
