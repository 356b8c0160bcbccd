package tictactoe

import (
	"maps"
	"slices"
	"testing"

	"voxelcade/games/kit/settings"
)

// until ticks to a phase, and returns how many ticks that took.
func (m *match) until(phases ...phase) (ticks int) {
	for ; !slices.Contains(phases, m.phase); ticks++ {
		m.tick(nowhere)
	}
	return ticks
}

func (m *match) playOut(moves ...int) {
	for _, cell := range moves {
		m.tick(cell)
		m.until(choosing, finished)
	}
}

// openerWins and nobodyWins are whole games.
var openerWins, nobodyWins = []int{0, 3, 1, 4, 2}, []int{0, 1, 2, 4, 3, 5, 7, 6, 8}

func TestTheBoardIsLockedOnlyWhileItMustBe(t *testing.T) {
	for speed, want := range map[float64][3]int{1: {9, 33, 60}, 2: {5, 17, 30}, 0.5: {18, 66, 120}} {
		g := defaults.Gameplay
		g.Speed = speed
		m := newMatch(hard, g, 1)
		m.tick(4)
		m.tick(0)
		got := [3]int{1 + m.until(thinking)}
		m.tick(1)
		got[1] = 1 + m.until(placing)
		if m.board[crosses] != 1<<4 || m.board[noughts].count() != 1 {
			t.Errorf("the board is %v", m.board)
		}
		m.until(choosing)
		m.tick(4)
		if m.event != (event{refused, 4}) || m.phase != choosing {
			t.Errorf("a taken cell gave %+v", m.event)
		}
		for m.phase != ending {
			m.tick(m.board.free().nth(0) % cells)
		}
		got[2] = m.until(finished)
		if got != want {
			t.Errorf("at %v×: %v ticks, want %v", speed, got, want)
		}
	}
}

func TestWhoOpens(t *testing.T) {
	for _, c := range [][3]string{{friend, "computer", "XOX"}, {easy, "player", "XXX"}, {easy, "computer", "OOO"}, {easy, "take_turns", "XOX"}} {
		g := defaults.Gameplay
		g.Opener = c[1]
		m, got := newMatch(c[0], g, 1), ""
		for range 3 {
			got += m.turn.String()
			if m.phase == thinking != (c[0] != friend && m.turn == noughts) {
				t.Errorf("%v: phase %d on the turn of %v", c, m.phase, m.turn)
			}
			opener := m.turn
			m.again(g)
			if m.turn != opener {
				t.Errorf("%v: a round that was played over had another opener", c)
			}
			m.board[crosses] = lines[0]
			m.again(g)
		}
		if got != c[2] {
			t.Errorf("%v: %s", c, got)
		}
	}
}

func TestASeriesEndsOnceDecidedAndIsRecorded(t *testing.T) {
	for _, c := range []struct {
		length int
		games  [][]int // friends take turns to open
		want   result
		record standing
	}{
		{3, [][]int{openerWins, openerWins, openerWins}, crossesWin, standing{Won: 2, Lost: 1, Streak: 1, Best: 1, Series: 1}},
		{3, [][]int{openerWins, {8, 0, 3, 1, 4, 2}}, crossesWin, standing{Won: 2, Streak: 2, Best: 2, Series: 1}},
		{3, [][]int{openerWins, openerWins, nobodyWins}, drawn, standing{Won: 1, Lost: 1, Drawn: 1, Best: 1}},
		{5, [][]int{nobodyWins, openerWins, nobodyWins, openerWins}, noughtsWin, standing{Lost: 2, Drawn: 2}},
	} {
		g := defaults.Gameplay
		g.Series = c.length
		m, r := newMatch(friend, g, 1), record{}
		for n, moves := range c.games {
			m.playOut(moves...)
			r.note(m)
			if m.seriesResult() == unfinished != (n < len(c.games)-1) || n == len(c.games)-1 && m.seriesResult() != c.want {
				t.Errorf("%v: after game %d it is %d", c.games, n, m.seriesResult())
			}
			m.again(g)
		}
		if r[friend] != c.record || m.series != [3]int{} {
			t.Errorf("%v: %+v, and the next series starts at %v", c.games, r[friend], m.series)
		}
	}
}

func TestSymbolsAlwaysStandOut(t *testing.T) {
	if got := defaults.Visual.inks(); got != [2]settings.Color{0x00f5ff, 0xff00ff} {
		t.Errorf("the defaults became %v", got)
	}
	if options := group.Fields[0].Options; !slices.Equal(slices.Sorted(slices.Values(options)), slices.Sorted(maps.Keys(palettes))) {
		t.Fatalf("the palettes are not %v", options)
	}
	for name, p := range palettes {
		for _, c := range []settings.Color{0, 0xffffff, 0x0000ff, 0x808080, 0xff00ff, p.top} {
			inks := (&visual{Palette: name, X: c, O: c}).inks()
			least := min(inks[0].Contrast(p.top), inks[1].Contrast(p.top), inks[0].Contrast(p.bottom), inks[1].Contrast(p.top.Turned(hueShifts[2])))
			if least < 3 || inks[0].Distance(inks[1]) < leastDistance {
				t.Errorf("%s: %v became %v", name, c, inks)
			}
		}
	}
}
