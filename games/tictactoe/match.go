package tictactoe

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/internal/dice"
)

// phase is how far a round has got.
type phase uint8

const (
	choosing phase = iota // A person is to move.
	placing               // A symbol is landing.
	thinking              // The computer is to move.
	ending                // The last symbol has landed, and the end card is yet to show.
	finished
)

// These are the lengths of the phases at an animation speed of 1.
const (
	placingTicks  = 9
	thinkingTicks = 33
	endingTicks   = games.TickRate
)

// event is what happened in a tick. The view and the sounds follow it.
type event struct {
	kind eventKind
	cell int
}

type eventKind uint8

const (
	noEvent eventKind = iota
	roundBegan
	symbolPlaced
	moveRefused
	roundEnded // The last symbol has landed.
	endCardDue
)

// roundCounts is how many rounds have had each result.
type roundCounts [unfinished]int

// match is the rules: rounds against one opponent. It draws nothing.
type match struct {
	opponent opponent
	// gameplay holds the settings as the round began. Only the animation speed changes during one.
	gameplay gameplayOptions
	// seed goes up by one with each round.
	seed int64
	dice dice.Dice

	board            board
	turn             side
	phase            phase
	ticksLeftInPhase int
	event            event

	// earlierRounds counts those that were decided before this one.
	earlierRounds int
	// tally is the score of the whole match, and seriesTally that of the series in play.
	tally, seriesTally roundCounts
}

func newMatch(against opponent, gameplay gameplayOptions, seed int64) *match {
	m := &match{opponent: against, seed: seed}
	m.beginRound(gameplay)
	return m
}

func (m *match) beginRound(gameplay gameplayOptions) {
	m.gameplay = gameplay
	m.dice = dice.New(m.seed, 0, 0)
	m.board = board{}
	m.event = event{kind: roundBegan}
	m.beginTurn(m.openingSide())
}

func (m *match) openingSide() side {
	switch {
	case m.opponent == friend || m.gameplay.Opener == "take_turns":
		return side(m.earlierRounds % 2)
	case m.gameplay.Opener == "computer":
		return noughts
	}
	return crosses
}

// nextRound also starts a new series, if the last is over or its length has changed.
// A round that was not decided is played over, and the same side opens it.
func (m *match) nextRound(gameplay gameplayOptions) {
	if m.seriesResult() != unfinished || gameplay.SeriesLength != m.gameplay.SeriesLength {
		m.seriesTally = roundCounts{}
	}
	if m.board.result() != unfinished {
		m.earlierRounds++
	}
	m.seed++
	m.beginRound(gameplay)
}

// isSeries reports whether the players are after the best of several rounds.
func (m *match) isSeries() bool { return m.gameplay.SeriesLength > 1 }

// seriesResult is unfinished for as long as the rounds that are left could change who leads.
func (m *match) seriesResult() result {
	winsOfX := m.seriesTally[crossesWin]
	winsOfO := m.seriesTally[noughtsWin]
	roundsLeft := m.gameplay.SeriesLength - winsOfX - winsOfO - m.seriesTally[drawn]
	switch {
	case winsOfX > winsOfO+roundsLeft:
		return crossesWin
	case winsOfO > winsOfX+roundsLeft:
		return noughtsWin
	case roundsLeft == 0:
		return drawn
	}
	return unfinished
}

func (m *match) enterPhase(next phase, ticks int) {
	m.phase = next
	m.ticksLeftInPhase = int(math.Round(float64(ticks) / m.gameplay.AnimationSpeed))
}

func (m *match) beginTurn(player side) {
	m.turn = player
	if m.opponent != friend && player == noughts {
		m.enterPhase(thinking, thinkingTicks)
	} else {
		m.enterPhase(choosing, 0)
	}
}

// tick takes the cell that the player has picked, or noCell.
func (m *match) tick(pickedCell int) {
	m.event = event{}
	m.ticksLeftInPhase = max(m.ticksLeftInPhase-1, 0)
	if m.ticksLeftInPhase == 0 {
		m.finishPhase()
	}
	if pickedCell == noCell || m.phase != choosing {
		return
	}
	if m.board.isFree(pickedCell) {
		m.place(pickedCell)
	} else {
		m.event = event{kind: moveRefused, cell: pickedCell}
	}
}

// finishPhase moves on from a phase whose time is up. It leaves alone those that wait for a person.
func (m *match) finishPhase() {
	switch {
	case m.phase == thinking:
		m.place(m.board.chooseMove(m.turn, m.opponent, &m.dice))
	case m.phase == placing && m.board.result() == unfinished:
		m.beginTurn(m.turn.other())
	case m.phase == placing:
		m.enterPhase(ending, endingTicks)
		m.event = event{kind: roundEnded}
	case m.phase == ending:
		m.enterPhase(finished, 0)
		m.event = event{kind: endCardDue}
	}
}

func (m *match) place(cell int) {
	m.board = m.board.withMove(m.turn, cell)
	m.event = event{kind: symbolPlaced, cell: cell}
	m.enterPhase(placing, placingTicks)
	if outcome := m.board.result(); outcome != unfinished {
		m.tally[outcome]++
		m.seriesTally[outcome]++
	}
}
