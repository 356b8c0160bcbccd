package tictactoe

import (
	"math/bits"
	"sync"

	"voxelcade/games/internal/dice"
)

// side is a player.
type side uint8

const (
	crosses side = iota
	noughts
)

func (s side) other() side    { return 1 - s }
func (s side) String() string { return [...]string{"X", "O"}[s] }

const cells = 9

// set is some cells, with bit 0 at the top left and the rest in reading order.
type set uint16

func (s set) has(cell int) bool { return s>>cell&1 != 0 }

// nth returns a cell of the set, counting from 0.
func (s set) nth(n int) int {
	for ; n > 0; n-- {
		s &= s - 1
	}
	return bits.TrailingZeros16(uint16(s))
}

func (s set) count() int { return bits.OnesCount16(uint16(s)) }

var lines = [...]set{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

func (s set) wins() bool {
	for _, line := range lines {
		if s&line == line {
			return true
		}
	}
	return false
}

// board is the cells that each side holds.
type board [2]set

func (b board) free() set { return 0o777 &^ (b[crosses] | b[noughts]) }

func (b board) with(s side, cell int) board {
	b[s] |= 1 << cell
	return b
}

// result is how a game, or a series, has come out.
type result uint8

const (
	crossesWin = result(crosses)
	noughtsWin = result(noughts)
	drawn      = 2
	unfinished = 3
)

func (b board) result() result {
	switch {
	case b[crosses].wins():
		return crossesWin
	case b[noughts].wins():
		return noughtsWin
	case b.free() == 0:
		return drawn
	}
	return unfinished
}

func (b board) String() string {
	text := []byte(".........")
	for cell := range cells {
		for s, held := range b {
			if held.has(cell) {
				text[cell] = side(s).String()[0]
			}
		}
	}
	return string(text)
}

// The opponents. All but the first are the computer, which plays noughts.
const friend, easy, medium, hard = "friend", "easy", "medium", "hard"

// completing returns the free cells that would give a side a line.
func (b board) completing(s side) (all set) {
	for cell := range cells {
		if b.free().has(cell) && b.with(s, cell)[s].wins() {
			all |= 1 << cell
		}
	}
	return all
}

// choices returns the moves that a level of play picks from at random.
func (b board) choices(s side, level string) set {
	if level == hard {
		return perfect()[board{b[s], b[s.other()]}].moves
	}
	for _, urgent := range [2]set{b.completing(s), b.completing(s.other())} {
		if level == medium && urgent != 0 {
			return urgent
		}
	}
	return b.free()
}

func (b board) choose(s side, level string, luck *dice.Dice) int {
	options := b.choices(s, level)
	return options.nth(luck.Pick(options.count()))
}

// verdict is what minimax makes of a position: above 0 it is won, and the sooner the higher.
type verdict struct {
	value int
	moves set // that keep it so
}

// perfect has every position, with the side to move first.
var perfect = sync.OnceValue(func() map[board]verdict {
	known := map[board]verdict{}
	var solve func(b board) int
	solve = func(b board) int {
		if b[1].wins() {
			return -1 - b.free().count()
		}
		v, seen := known[b]
		for cell := 0; cell < cells && !seen; cell++ {
			if !b.free().has(cell) {
				continue
			}
			if value := -solve(board{b[1], b[0] | 1<<cell}); value > v.value || v.moves == 0 {
				v = verdict{value, 1 << cell}
			} else if value == v.value {
				v.moves |= 1 << cell
			}
		}
		known[b] = v
		return v.value
	}
	solve(board{})
	return known
})
