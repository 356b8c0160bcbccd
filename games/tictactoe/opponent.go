package tictactoe

import (
	"sync"

	"voxelcade/games/internal/dice"
)

// opponent is who plays noughts: a friend, or the computer at some level. The scores are stored under these names.
type opponent string

const (
	friend opponent = "friend"
	easy   opponent = "easy"
	medium opponent = "medium"
	hard   opponent = "hard"
)

var opponentTitles = map[opponent]string{easy: "Easy", medium: "Medium", hard: "Hard", friend: "Friend"}

// chooseMove returns the cell that the computer plays.
func (b board) chooseMove(player side, level opponent, random *dice.Dice) int {
	candidates := b.candidateMoves(player, level)
	return candidates.nth(random.Pick(candidates.count()))
}

// candidateMoves returns the cells that a level of play picks from at random.
func (b board) candidateMoves(player side, level opponent) cellSet {
	if level == hard {
		return solvedPositions()[position{mover: b[player], waiter: b[player.other()]}].bestMoves
	}
	if level == medium {
		if wins := b.winningMoves(player); wins != 0 {
			return wins
		}
		if blocks := b.winningMoves(player.other()); blocks != 0 {
			return blocks
		}
	}
	return b.freeCells()
}

// winningMoves returns the free cells that would give a side a line.
func (b board) winningMoves(player side) cellSet {
	var moves cellSet
	for cell := range cellCount {
		if b.isFree(cell) && b[player].with(cell).hasLine() {
			moves = moves.with(cell)
		}
	}
	return moves
}

// position is a board as the cells of the side to move, and those of the other.
type position struct{ mover, waiter cellSet }

// solution is what minimax makes of a position.
type solution struct {
	// value is above 0 if the side to move wins, and the sooner the higher.
	value     int
	bestMoves cellSet
}

// solvedPositions has every position that can come about and that nobody has won yet.
var solvedPositions = sync.OnceValue(func() map[position]solution {
	solved := map[position]solution{}
	minimax(position{}, solved)
	return solved
})

// minimax returns the value of a position to the side to move. It adds that position, and all that follow it, to solved.
func minimax(p position, solved map[position]solution) int {
	free := allCells &^ (p.mover | p.waiter)
	if p.waiter.hasLine() {
		return -1 - free.count()
	}
	if known, ok := solved[p]; ok {
		return known.value
	}
	var best solution
	for cell := range cellCount {
		if !free.has(cell) {
			continue
		}
		value := -minimax(position{mover: p.waiter, waiter: p.mover.with(cell)}, solved)
		if best.bestMoves == 0 || value > best.value {
			best = solution{value: value}
		}
		if value == best.value {
			best.bestMoves = best.bestMoves.with(cell)
		}
	}
	solved[p] = best
	return best.value
}
