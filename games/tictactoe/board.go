package tictactoe

import (
	"math/bits"
	"slices"
)

// side is a player.
type side uint8

const (
	crosses side = iota
	noughts
)

var sideNames = [...]string{crosses: "X", noughts: "O"}

func (s side) String() string { return sideNames[s] }

func (s side) other() side { return 1 - s }

// Cells are numbered in reading order, from 0 at the top left.
const (
	cellCount  = 9
	middleCell = 4
	noCell     = -1
)

func columnOf(cell int) int { return cell % 3 }
func rowOf(cell int) int    { return cell / 3 }

// cellSet has a bit for each cell. In octal, each digit is a row.
type cellSet uint16

const allCells cellSet = 0o777

// lines is the rows, the columns and the two diagonals.
var lines = [...]cellSet{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

func (s cellSet) has(cell int) bool         { return s>>cell&1 != 0 }
func (s cellSet) hasAll(other cellSet) bool { return s&other == other }
func (s cellSet) hasLine() bool             { return slices.ContainsFunc(lines[:], s.hasAll) }
func (s cellSet) with(cell int) cellSet     { return s | 1<<cell }
func (s cellSet) count() int                { return bits.OnesCount16(uint16(s)) }

// nth returns a cell of the set, counting from 0.
func (s cellSet) nth(n int) int {
	for range n {
		s &= s - 1 // This clears the lowest bit.
	}
	return bits.TrailingZeros16(uint16(s))
}

// board is the cells that each side holds.
type board [2]cellSet

func (b board) freeCells() cellSet   { return allCells &^ (b[crosses] | b[noughts]) }
func (b board) isFree(cell int) bool { return b.freeCells().has(cell) }

// holder returns the side that holds a cell, which must not be free.
func (b board) holder(cell int) side {
	if b[noughts].has(cell) {
		return noughts
	}
	return crosses
}

func (b board) withMove(player side, cell int) board {
	b[player] = b[player].with(cell)
	return b
}

// isComplete reports whether one side holds the whole of a line.
func (b board) isComplete(line cellSet) bool {
	return b[crosses].hasAll(line) || b[noughts].hasAll(line)
}

func (b board) isInCompleteLine(cell int) bool {
	return slices.ContainsFunc(lines[:], func(line cellSet) bool { return line.has(cell) && b.isComplete(line) })
}

// result is how a round, or a series, has come out. A win converts to the side that won.
type result uint8

const (
	crossesWin result = iota
	noughtsWin
	drawn
	unfinished
)

var resultNames = [...]string{crossesWin: "X", noughtsWin: "O", drawn: "draw", unfinished: ""}

func (b board) result() result {
	switch {
	case b[crosses].hasLine():
		return crossesWin
	case b[noughts].hasLine():
		return noughtsWin
	case b.freeCells() == 0:
		return drawn
	}
	return unfinished
}

// String returns an X, an O or a full stop for each cell.
func (b board) String() string {
	text := ""
	for cell := range cellCount {
		if b.isFree(cell) {
			text += "."
		} else {
			text += b.holder(cell).String()
		}
	}
	return text
}
