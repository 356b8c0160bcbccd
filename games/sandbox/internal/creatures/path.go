package creatures

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/physics"
	"voxelcade/world"
)

const (
	// cellsATick is how many cells all searches together may open in one tick.
	cellsATick = 300
	// A search that has opened this many cells settles for the nearest that it has found.
	shortSearch, longSearch = 500, 2400
	routeLength             = 24  // steps that a creature remembers
	greed                   = 1.2 // above 1, a search gives up a little length for speed
)

// route is the first steps of a way to a goal.
type route struct {
	start       world.Pos
	steps       [routeLength][3]int8 // from the start
	next, count int
	goal        mgl64.Vec3
	found       int64 // the tick
}

func (r *route) left() bool { return r.next < r.count }

func (r *route) cell(i int) world.Pos {
	if i < 0 {
		return r.start
	}
	return r.start.Add(world.Pos{X: int64(r.steps[i][0]), Y: int64(r.steps[i][1]), Z: int64(r.steps[i][2])})
}

// finder runs one A* search at a time, for each creature that has asked in turn. A search may
// span many ticks, so the world can change under it: whoever follows a route checks each step.
type finder struct {
	asking []uint64
	busy   bool // with the first of them

	walker
	goal   mgl64.Vec3
	near   float64
	left   int // cells that it may still open
	best   int32
	nodes  []node
	known  map[world.Pos]int32
	fringe fringe
	opened int // in the last tick
}

type node struct {
	at         world.Pos
	parent     int32
	cost, rest float64 // to here, and as the crow flies from here
	closed     bool
}

// ask puts a creature in the queue for a route to its goal.
func (l *Population) ask(c *Creature) {
	c.route.count = 0
	if !c.asked {
		c.asked = true
		l.finder.asking = append(l.finder.asking, c.ID)
	}
}

// findRoutes spends one tick's budget.
func (l *Population) findRoutes() {
	f := &l.finder
	for f.opened = 0; len(f.asking) > 0 && f.opened < cellsATick; f.opened++ {
		c := l.Crowd.Find(f.asking[0])
		if c != nil && c.going {
			if !f.busy {
				f.begin(c)
			}
			for f.busy && f.opened < cellsATick-1 {
				l.expand()
				f.opened++
			}
			if f.busy {
				return
			}
			c.route = f.route(l.now.Ticks)
			c.lost = !c.route.left()
		}
		if c != nil {
			c.asked = false
		}
		f.asking = slices.Delete(f.asking, 0, 1)
		f.busy = false
	}
}

func (f *finder) begin(c *Creature) {
	if f.known == nil {
		f.known = map[world.Pos]int32{}
	}
	clear(f.known)
	f.busy, f.walker, f.goal, f.near, f.left = true, c.walker(), c.goal, max(c.near, 0.75), shortSearch
	if f.breaks > 0 {
		f.left = longSearch
	}
	f.nodes = f.nodes[:0]
	f.fringe = f.fringe[:0]
	f.best = 0
	f.reach(c.cell(), -1, 0)
}

// reach notes a way to a cell, if it is the cheapest so far.
func (f *finder) reach(at world.Pos, parent int32, cost float64) {
	i, seen := f.known[at]
	if !seen {
		i = int32(len(f.nodes))
		f.known[at], f.nodes = i, append(f.nodes, node{at: at, cost: math.Inf(1), rest: physics.FloorOf(at).Sub(f.goal).Len()})
	}
	if n := &f.nodes[i]; cost < n.cost && !n.closed {
		n.parent, n.cost = parent, cost
		f.fringe.push(lead{cost + greed*n.rest, i})
	}
}

var sides = [4][2]int64{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// expand opens the most promising cell.
func (l *Population) expand() {
	f := &l.finder
	f.left--
	if f.left < 0 || len(f.fringe) == 0 {
		f.busy = false
		return
	}
	i := f.fringe.pop().node
	n := f.nodes[i]
	if n.closed || !l.covers(n.at.Key(0)) {
		return
	}
	f.nodes[i].closed = true
	if n.rest < f.nodes[f.best].rest {
		f.best = i
	}
	if arrived(physics.FloorOf(n.at), f.goal, f.near) {
		f.best, f.busy = i, false
		return
	}
	var flat [len(sides)]bool
	for side, d := range sides {
		if s, ok := l.step(f.walker, n.at, d[0], d[1]); ok {
			f.reach(s.to, i, n.cost+s.cost)
			flat[side] = s.to.Y == n.at.Y && !s.batters && l.roomy(s.to, f.height)
		}
	}
	for side, a := range sides { // a corner is cut only where both ways round it are clear
		if b := sides[(side+1)%4]; flat[side] && flat[(side+1)%4] {
			if s, ok := l.step(f.walker, n.at, a[0]+b[0], a[1]+b[1]); ok && s.to.Y == n.at.Y {
				f.reach(s.to, i, n.cost+math.Sqrt2*s.cost)
			}
		}
	}
}

// route returns the way to the best cell.
func (f *finder) route(tick int64) route {
	r := route{start: f.nodes[0].at, goal: f.goal, found: tick}
	length := 0
	for i := f.best; i != 0; i = f.nodes[i].parent {
		length++
	}
	r.count = min(length, routeLength)
	for i := f.best; i != 0; i = f.nodes[i].parent {
		length--
		if length < routeLength {
			by := physics.Corner(f.nodes[i].at).Sub(physics.Corner(r.start))
			r.steps[length] = [3]int8{int8(by[0]), int8(by[1]), int8(by[2])}
		}
	}
	return r
}

func arrived(feet, goal mgl64.Vec3, near float64) bool {
	return across(goal.Sub(feet)) <= near && math.Abs(goal[1]-feet[1]) <= max(near, 1.3)
}

// fringe is a binary heap of the cells that a search may open next. container/heap would allocate for each.
type fringe []lead

type lead struct {
	promise float64
	node    int32
}

func (f *fringe) push(x lead) {
	h := append(*f, x)
	for i := len(h) - 1; i > 0 && h[i].promise < h[(i-1)/2].promise; i = (i - 1) / 2 {
		h[i], h[(i-1)/2] = h[(i-1)/2], h[i]
	}
	*f = h
}

func (f *fringe) pop() lead {
	h, last := *f, len(*f)-1
	top := h[0]
	h[0], h = h[last], h[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && h[child+1].promise < h[child].promise {
			child++
		}
		if h[i].promise <= h[child].promise {
			break
		}
		h[i], h[child] = h[child], h[i]
	}
	*f = h
	return top
}
