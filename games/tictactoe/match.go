package tictactoe

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
)

// How long things take at an animation speed of 1, in ticks.
const (
	placingTicks  = 9
	thinkingTicks = 33
	endingTicks   = games.TickRate // from the last mark landing to the card
)

// event is what happened in a tick.
type event struct {
	kind eventKind
	cell int
}

type eventKind uint8

const (
	quiet eventKind = iota
	began
	placed
	refused
	ended // the last mark has landed
	carded
)

// match is the rules: rounds against one opponent. It draws nothing.
type match struct {
	opponent string
	gameplay       // as the round began
	seed     int64 // of this round; each has the next
	luck     dice.Dice

	board  board
	turn   side
	rounds int // that were decided before this one
	wait   int // ticks until the mark has landed, the computer has thought, or the card shows
	phase  phase

	tally, series [unfinished]int // by result: of the whole match, and of the series in play
	event         event
}

type phase uint8

const (
	choosing phase = iota
	placing
	thinking
	ending
	finished
)

func newMatch(opponent string, g gameplay, seed int64) *match {
	m := &match{opponent: opponent, seed: seed}
	m.deal(g)
	return m
}

// deal clears the board.
func (m *match) deal(g gameplay) {
	m.gameplay, m.board, m.turn, m.event, m.luck = g, board{}, crosses, event{kind: began}, dice.New(m.seed, 0, 0)
	if m.opponent == friend || g.Opener == "take_turns" {
		m.turn = side(m.rounds % 2)
	} else if g.Opener == "computer" {
		m.turn = noughts
	}
	m.handOver()
}

// again starts the next round, and a new series if the last is over or its length has changed.
// A round that was not decided is played over, and the same side opens it.
func (m *match) again(g gameplay) {
	if m.seriesResult() != unfinished || g.Series != m.Series {
		m.series = [unfinished]int{}
	}
	m.seed++
	if m.board.result() != unfinished {
		m.rounds++
	}
	m.deal(g)
}

// seriesResult is unfinished for as long as the rounds that are left could change who leads.
func (m *match) seriesResult() result {
	x, o := m.series[crossesWin], m.series[noughtsWin]
	switch left := m.Series - x - o - m.series[drawn]; {
	case x > o+left:
		return crossesWin
	case o > x+left:
		return noughtsWin
	case left == 0:
		return drawn
	}
	return unfinished
}

func (m *match) enter(p phase, ticks int) {
	m.phase = p
	m.wait = int(math.Round(float64(ticks) / m.Speed))
}

func (m *match) handOver() {
	m.enter(choosing, 0)
	if m.opponent != friend && m.turn == noughts {
		m.enter(thinking, thinkingTicks)
	}
}

// nowhere is the cell of a tick in which none was picked.
const nowhere = -1

// tick takes the cell that the player has picked, if any.
func (m *match) tick(picked int) {
	m.event = event{}
	m.wait = max(m.wait-1, 0)
	if m.wait == 0 {
		m.carryOn()
	}
	switch {
	case picked == nowhere || m.phase != choosing:
	case m.board.free().has(picked):
		m.place(picked)
	default:
		m.event = event{refused, picked}
	}
}

func (m *match) carryOn() {
	switch {
	case m.phase == thinking:
		m.place(m.board.choose(m.turn, m.opponent, &m.luck))
	case m.phase == ending:
		m.phase, m.event.kind = finished, carded
	case m.phase != placing:
	case m.board.result() == unfinished:
		m.turn = m.turn.other()
		m.handOver()
	default:
		m.enter(ending, endingTicks)
		m.event.kind = ended
	}
}

func (m *match) place(cell int) {
	m.board = m.board.with(m.turn, cell)
	m.event = event{placed, cell}
	m.enter(placing, placingTicks)
	if r := m.board.result(); r != unfinished {
		m.tally[r]++
		m.series[r]++
	}
}
