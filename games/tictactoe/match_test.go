package tictactoe

import (
	"slices"
	"testing"
)

// tickUntil ticks to one of some phases, and returns how many ticks that took.
func (m *match) tickUntil(phases ...phase) int {
	ticks := 0
	for !slices.Contains(phases, m.phase) {
		m.tick(noCell)
		ticks++
	}
	return ticks
}

func (m *match) playMoves(cells []int) {
	for _, cell := range cells {
		m.tick(cell)
		m.tickUntil(choosing, finished)
	}
}

func TestTheBoardIsLockedOnlyWhileItMustBe(t *testing.T) {
	type phaseTicks struct{ placing, thinking, ending int }
	for speed, want := range map[float64]phaseTicks{
		1:   {placing: 9, thinking: 33, ending: 60},
		2:   {placing: 5, thinking: 17, ending: 30},
		0.5: {placing: 18, thinking: 66, ending: 120},
	} {
		gameplay := defaults.Gameplay
		gameplay.AnimationSpeed = speed
		m := newMatch(hard, gameplay, 1)
		var got phaseTicks

		// After the first move, a cell is picked in each of the phases that must ignore it.
		m.tick(middleCell)
		m.tick(0)
		got.placing = 1 + m.tickUntil(thinking)
		m.tick(1)
		got.thinking = 1 + m.tickUntil(placing)
		if m.board[crosses] != 1<<middleCell || m.board[noughts].count() != 1 {
			t.Errorf("the board is %v", m.board)
		}

		m.tickUntil(choosing)
		m.tick(middleCell)
		if m.event != (event{kind: moveRefused, cell: middleCell}) || m.phase != choosing {
			t.Errorf("a taken cell gave %+v", m.event)
		}

		for m.phase != ending {
			m.tick(m.board.freeCells().nth(0) % cellCount)
		}
		got.ending = m.tickUntil(finished)
		if got != want {
			t.Errorf("at %v×: %+v ticks, want %+v", speed, got, want)
		}
	}
}

func TestWhoOpens(t *testing.T) {
	for _, c := range []struct {
		against      opponent
		opener, want string
	}{
		{against: friend, opener: "computer", want: "XOX"},
		{against: easy, opener: "player", want: "XXX"},
		{against: easy, opener: "computer", want: "OOO"},
		{against: easy, opener: "take_turns", want: "XOX"},
	} {
		gameplay := defaults.Gameplay
		gameplay.Opener = c.opener
		m := newMatch(c.against, gameplay, 1)
		got := ""
		for range len(c.want) {
			opener := m.turn
			got += opener.String()
			computerOpens := c.against != friend && opener == noughts
			if (m.phase == thinking) != computerOpens {
				t.Errorf("%+v: phase %d on the turn of %v", c, m.phase, opener)
			}
			m.nextRound(gameplay)
			if m.turn != opener {
				t.Errorf("%+v: a round that was played over had another opener", c)
			}
			m.board[crosses] = lines[0]
			m.nextRound(gameplay)
		}
		if got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestASeriesEndsOnceDecidedAndIsRecorded(t *testing.T) {
	// Each of these is a whole round. Friends take turns to open.
	var (
		openerWins  = []int{0, 3, 1, 4, 2}
		openerLoses = []int{8, 0, 3, 1, 4, 2}
		nobodyWins  = []int{0, 1, 2, 4, 3, 5, 7, 6, 8}
	)
	for _, c := range []struct {
		length int
		rounds [][]int
		result result
		stats  statistics
	}{
		{
			length: 3, rounds: [][]int{openerWins, openerWins, openerWins},
			result: crossesWin, stats: statistics{Won: 2, Lost: 1, Streak: 1, BestStreak: 1, SeriesWon: 1},
		},
		{
			length: 3, rounds: [][]int{openerWins, openerLoses},
			result: crossesWin, stats: statistics{Won: 2, Streak: 2, BestStreak: 2, SeriesWon: 1},
		},
		{
			length: 3, rounds: [][]int{openerWins, openerWins, nobodyWins},
			result: drawn, stats: statistics{Won: 1, Lost: 1, Drawn: 1, BestStreak: 1},
		},
		{
			length: 5, rounds: [][]int{nobodyWins, openerWins, nobodyWins, openerWins},
			result: noughtsWin, stats: statistics{Lost: 2, Drawn: 2},
		},
	} {
		gameplay := defaults.Gameplay
		gameplay.SeriesLength = c.length
		m := newMatch(friend, gameplay, 1)
		saved := record{}
		for n, moves := range c.rounds {
			m.playMoves(moves)
			saved.addRound(m)
			want := unfinished
			if n == len(c.rounds)-1 {
				want = c.result
			}
			if got := m.seriesResult(); got != want {
				t.Errorf("%v: after round %d it is %d, want %d", c.rounds, n, got, want)
			}
			m.nextRound(gameplay)
		}
		if saved[friend] != c.stats || m.seriesTally != (roundCounts{}) {
			t.Errorf("%v: %+v, and the next series starts at %v", c.rounds, saved[friend], m.seriesTally)
		}
	}
}
