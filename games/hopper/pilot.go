package hopper

import (
	"container/heap"
	"math"
	"slices"
)

// The pilot finds a way across by searching places and times with the rules' own
// step. It plays the demo and the diorama, and proves that courses can be crossed.

const (
	// glanceTicks is how often the pilot can decide, so no way that it finds needs a quicker eye.
	glanceTicks = 5
	// maxGlances is how many it tries for each row before it gives up.
	maxGlances = 4000
)

// order is a move, and the time on the clock at which to ask for it.
type order struct {
	at   clock
	move move
}

// waypoint is the player at rest, and how it got there.
type waypoint struct {
	hopper
	from *waypoint
	by   move
}

// frontier gives out the furthest waypoint, and of those the earliest.
type frontier []*waypoint

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f frontier) Less(i, j int) bool {
	if f[i].row != f[j].row {
		return f[i].row > f[j].row
	}
	return f[i].clock < f[j].clock
}
func (f *frontier) Push(w any) { *f = append(*f, w.(*waypoint)) }
func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}

// plan returns orders that take a player at rest to grass at or beyond a row, without
// leaning on a shield. It dwells for some ticks after each hop. It reports whether it found a way.
func (t *track) plan(from hopper, goal int64, dwell int) ([]order, bool) {
	type place struct {
		row, score, x int64
		time          clock
	}
	open, seen := frontier{{hopper: from}}, map[place]bool{}
	for budget := maxGlances * (goal - from.row + 1); len(open) > 0 && budget > 0; budget-- {
		w := heap.Pop(&open).(*waypoint)
		if w.row >= goal && t.at(w.row).ground == grass {
			return w.orders(), true
		}
		for m := stay; m <= back; m++ {
			h, ok := t.try(w.hopper, m, dwell)
			if p := (place{h.row, h.score, int64(math.Round(4 * h.x)), h.clock / glanceTicks}); ok && !seen[p] {
				seen[p] = true
				heap.Push(&open, &waypoint{h, w, m})
			}
		}
	}
	return nil, false
}

// try makes one move, and reports whether it was made and lived through.
func (t *track) try(h hopper, m move, dwell int) (hopper, bool) {
	ticks, all := glanceTicks, events(0)
	h.ask(m)
	if m != stay {
		ticks = t.hopTicks() + dwell
	}
	for ; ticks > 0 && all&(died|saved|refused) == 0; ticks-- {
		all |= h.step(t)
	}
	return h, all&(died|saved|refused) == 0 && (m == stay || all&hopped != 0)
}

func (w *waypoint) orders() (all []order) {
	for ; w.from != nil; w = w.from {
		if w.by != stay {
			all = append(all, order{w.from.clock, w.by})
		}
	}
	slices.Reverse(all)
	return all
}

// pilot follows one plan after another.
type pilot struct {
	orders []order
	dwell  int
}

// next returns what to ask for before the round's next tick, on the way to a row.
func (p *pilot) next(r *round, goal int64) move {
	if len(p.orders) == 0 && r.air == 0 && r.at(r.hopper.row).ground == grass {
		p.orders, _ = r.plan(r.hopper, goal, p.dwell)
	}
	if len(p.orders) == 0 || p.orders[0].at > r.clock {
		return stay
	}
	m := p.orders[0].move
	p.orders = p.orders[1:]
	return m
}
