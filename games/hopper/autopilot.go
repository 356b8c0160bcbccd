package hopper

import (
	"container/heap"
	"math"
	"slices"
)

// The autopilot finds a way across by a best-first search over places and times, which runs the rules' own tick.
// It plays the demo, the preview and the diorama, and proves that courses can be crossed.

const (
	// decisionTicks is how often the search may decide, so no route that it finds needs quicker reactions.
	decisionTicks = 5
	// searchNodesPerRow is how many nodes the search expands for each row before it gives up.
	searchNodesPerRow = 4000
	// Two players count as the same if they round to the same one of these parts of a column.
	searchStepsPerColumn = 4
)

// autopilot follows one planned route after another.
type autopilot struct {
	route []timedMove
	// restTicks is how long it stands after each hop.
	restTicks int
}

// timedMove is a move, and the time on the player's clock at which to ask for it.
type timedMove struct {
	at   halfTicks
	move move
}

// nextMove returns what to ask for before the round's next tick, on the way to a row.
func (a *autopilot) nextMove(r *round, goalRow int64) move {
	if len(a.route) == 0 && !r.player.inAir() && r.playerRow().ground == grass {
		a.route, _ = findRoute(r.track, r.player, goalRow, a.restTicks)
	}
	if len(a.route) == 0 || a.route[0].at > r.player.clock {
		return stay
	}
	next := a.route[0].move
	a.route = a.route[1:]
	return next
}

// findRoute returns moves that take a standing player to grass at or beyond a row, without leaning on a shield.
// It reports whether it found a way.
func findRoute(t *track, start player, goalRow int64, restTicks int) ([]timedMove, bool) {
	frontier := searchQueue{{player: start}}
	visited := map[searchKey]bool{}
	for budget := searchNodesPerRow * (goalRow - start.row + 1); len(frontier) > 0 && budget > 0; budget-- {
		node := heap.Pop(&frontier).(*searchNode)
		if node.player.row >= goalRow && t.rowAt(node.player.row).ground == grass {
			return node.route(), true
		}
		for m := range moveCount {
			after, safe := tryMove(t, node.player, m, restTicks)
			key := searchKeyOf(&after)
			if safe && !visited[key] {
				visited[key] = true
				heap.Push(&frontier, &searchNode{player: after, parent: node, move: m})
			}
		}
	}
	return nil, false
}

// tryMove plays one move on a copy of the player, and reports whether it was made and lived through unharmed.
func tryMove(t *track, p player, m move, restTicks int) (after player, safe bool) {
	ticks := decisionTicks
	if m != stay {
		ticks = t.hopTicks() + restTicks
	}
	p.queueMove(m)
	var happened events
	for range ticks {
		happened |= p.tick(t)
		if happened.has(died | shieldBroke | hopBlocked) {
			return p, false
		}
	}
	return p, m == stay || happened.has(hopped)
}

// searchKey is a player rounded off, so that the search visits only one of many that are much alike.
type searchKey struct {
	row, score, x int64
	time          halfTicks
}

func searchKeyOf(p *player) searchKey {
	return searchKey{
		row:   p.row,
		score: p.score,
		x:     int64(math.Round(searchStepsPerColumn * p.x)),
		time:  p.clock / decisionTicks,
	}
}

// searchNode is a standing player, and the move that brought it there from its parent.
type searchNode struct {
	player player
	parent *searchNode
	move   move
}

// route returns the hops that lead to the node, first to last.
func (n *searchNode) route() []timedMove {
	var moves []timedMove
	for ; n.parent != nil; n = n.parent {
		if n.move != stay {
			moves = append(moves, timedMove{at: n.parent.player.clock, move: n.move})
		}
	}
	slices.Reverse(moves)
	return moves
}

// searchQueue is a heap.Interface that gives out the furthest node, and of those the earliest.
type searchQueue []*searchNode

func (q searchQueue) Len() int      { return len(q) }
func (q searchQueue) Swap(i, j int) { q[i], q[j] = q[j], q[i] }

func (q searchQueue) Less(i, j int) bool {
	a, b := &q[i].player, &q[j].player
	if a.row != b.row {
		return a.row > b.row
	}
	return a.clock < b.clock
}

func (q *searchQueue) Push(node any) { *q = append(*q, node.(*searchNode)) }

func (q *searchQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
