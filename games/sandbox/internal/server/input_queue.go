package server

import (
	"math"
	"slices"

	"voxelcade/games"
	"voxelcade/games/kit/link"
	"voxelcade/games/sandbox/internal/protocol"
	"voxelcade/games/sandbox/internal/sim"
)

const (
	// slackTicks is how long the queue must have had inputs to spare before it is shortened.
	slackTicks = 2 * games.TickRate
	// A queue keeps sparesKept in hand. With more than longBacklog, as after an outage, it is shortened at once.
	sparesKept  = 1
	longBacklog = 24
	// mostPerTick is how many inputs are carried out in one tick while a player catches up.
	mostPerTick = 3
	// driftPerTick is how much faster than the server's a client's clock may run.
	driftPerTick = 0.01
	// A backlog of more than tolerableSurplus that the player has no time for is skipped.
	tolerableSurplus = 6
)

// inputQueue evens out the inputs of a client on another machine.
//
// Each is carried out once and in order, and none is made up, so the client's forecast comes true. When the queue runs dry
// the player waits, which leaves it longer from then on. It is shortened by carrying out several in a tick, but only
// as far as the player has waited before. So nobody plays faster by sending more.
type inputQueue struct {
	// taken is the Sequence of the last input that has been carried out. waiting holds those after it, by Sequence.
	taken   uint64
	waiting map[uint64]sim.Command
	// ready counts those that follow it without a gap.
	ready int

	// credit is how many ticks the player has waited and not made up for.
	credit float64
	// leastSpare is the fewest inputs that were left over in any of the last measuredTicks.
	leastSpare, measuredTicks int
	// surplus is how many are to be worked off.
	surplus int
}

// add takes in inputs, of which it may have some already.
func (q *inputQueue) add(inputs []protocol.Input) error {
	if q.waiting == nil {
		q.waiting = map[uint64]sim.Command{}
	}
	for _, input := range inputs {
		if input.Sequence > q.taken+protocol.MaxUnacknowledged {
			return link.TooFast
		}
		if _, has := q.waiting[input.Sequence]; !has && input.Sequence > q.taken {
			q.waiting[input.Sequence] = input.Command
		}
	}
	for {
		if _, has := q.waiting[q.taken+uint64(q.ready)+1]; !has {
			return nil
		}
		q.ready++
	}
}

// due returns how many inputs to carry out in this tick. It is called once in each.
func (q *inputQueue) due() int {
	q.credit = min(q.credit+driftPerTick, protocol.MaxUnacknowledged)
	q.measureSlack()
	if q.ready == 0 {
		q.credit++
		q.surplus = 0
		return 0
	}
	if q.ready > longBacklog {
		q.surplus = max(q.surplus, q.ready-longBacklog/2)
	}
	q.surplus = min(q.surplus, q.ready-1)
	extra := min(q.surplus, mostPerTick-1, int(q.credit))
	if extra == 0 && q.surplus > tolerableSurplus {
		q.skipSurplus()
	}
	q.surplus -= extra
	q.credit -= float64(extra)
	return 1 + extra
}

func (q *inputQueue) measureSlack() {
	if q.measuredTicks == 0 {
		q.leastSpare = math.MaxInt
	}
	q.leastSpare = min(q.leastSpare, q.ready-1)
	q.measuredTicks++
	if q.measuredTicks == slackTicks {
		q.surplus = max(q.leastSpare-sparesKept, 0)
		q.measuredTicks = 0
	}
}

// skipSurplus is for a server that has run slow. The skipped inputs' turns, presses and actions go with the next.
func (q *inputQueue) skipSurplus() {
	for ; q.surplus > 0; q.surplus-- {
		skipped := q.waiting[q.taken+1]
		next := q.waiting[q.taken+2]
		if len(skipped.Actions)+len(next.Actions) > sim.MaxActions {
			break
		}
		next.Actions = slices.Concat(skipped.Actions, next.Actions)
		next.Controls = next.Controls.WithSkipped(skipped.Controls)
		q.take()
		q.waiting[q.taken+1] = next
	}
	q.measuredTicks = 0
}

func (q *inputQueue) take() sim.Command {
	q.taken++
	q.ready--
	command := q.waiting[q.taken]
	delete(q.waiting, q.taken)
	return command
}
