package hopper

import (
	"math"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
)

// move is a hop in one direction.
type move uint8

const (
	stay move = iota
	forward
	left
	right
	back
)

var steps = [...]struct{ across, along int }{forward: {0, 1}, left: {-1, 0}, right: {1, 0}, back: {0, -1}}

// fate is how a run ended.
type fate uint8

const (
	alive     fate = iota
	flattened      // by a car
	plastered      // on to the side of one
	railroaded
	drowned
	swept // off the edge, on a log
	snatched
)

var fateNames = [...]string{"", "flattened", "plastered", "railroaded", "drowned", "swept", "snatched"}

// events is what happened in a tick, one bit each.
type events uint16

const (
	hopped events = 1 << iota
	refused
	landed
	scored
	died
	empowered
	saved // by the shield
	paid  // a coin
	warned
)

const (
	// bodyReach is how far from its middle the player is hit, in cells: a little less than it looks.
	bodyReach = 0.3
	// A landing this far past the end of a log still holds, and slides to this far from that end.
	logGrace, logMargin = 0.25, 0.3
	// backRows is how far behind the furthest row a player can hop.
	backRows = 3
	// graceTicks is how long nothing hurts after the shield has broken.
	graceTicks = 3 * games.TickRate / 2
	// warning is how long before it strikes the eagle gives itself away.
	warning = 2 * clockRate
)

// powerTicks is how long each power lasts.
var powerTicks = [powers]int{shield: 20 * games.TickRate, slowTime: 7 * games.TickRate, magnet: 15 * games.TickRate}

// hopper is all that staying alive depends on. It is a plain value, so a search can copy it.
type hopper struct {
	clock clock
	x     float64 // in columns
	row   int64   // that it stands on, or has left
	fate  fate
	score int64

	air        int // ticks into a hop, or 0
	facing     move
	fromX, toX float64
	drift      float64 // cells a second, on a log or along one
	waiting    [2]move

	begun       bool
	idle, limit clock // since the last new row, and when the eagle comes
	power       [powers]int
	grace       int
	poweredAt   int64 // the furthest row whose power has been taken
}

// ask takes a move if there is room for it: the next to be made, and one more.
func (h *hopper) ask(m move) {
	switch {
	case h.fate != alive:
	case h.waiting[0] == stay:
		h.waiting[0] = m
	case h.waiting[1] == stay && h.air == 0:
		h.waiting[1] = m
	}
}

func (h *hopper) progress(t *track) float64 { return float64(h.air) / float64(t.hopTicks()) }

// target returns the row that the hop ends on.
func (h *hopper) target() int64 {
	if h.air == 0 {
		return h.row
	}
	return h.row + int64(steps[h.facing].along)
}

// over returns the row whose traffic can hit it.
func (h *hopper) over(t *track) int64 {
	if h.progress(t) < 0.5 {
		return h.row
	}
	return h.target()
}

func (h *hopper) step(t *track) (e events) {
	passed := clock(2)
	if h.power[slowTime] > 0 {
		passed = 1
	}
	h.clock += passed
	carried := h.drift * passed.seconds()
	if h.fate != alive {
		h.x += carried
		return 0
	}
	for i := range h.power {
		h.power[i] = max(h.power[i]-1, 0)
	}
	was := h.over(t)
	if h.air == 0 && h.waiting[0] != stay {
		e = h.takeOff(t)
	}
	if e&hopped == 0 && h.air == 0 {
		h.x += carried
	} else {
		carried = h.drift * passed.seconds()
		h.air = h.air + 1
		h.fromX = h.fromX + carried
		h.toX = h.toX + carried
		h.x = ease.Mix(h.fromX, h.toX, h.progress(t))
	}
	e |= h.collide(t, was)
	if h.fate == alive && h.air == t.hopTicks() {
		e |= h.land(t)
	}
	if h.fate == alive && h.air == 0 && !t.holds(h.x) {
		h.fate = swept
	}
	e |= h.loiter(t, passed)
	if h.fate != alive {
		h.waiting = [2]move{}
		h.power = [powers]int{}
		h.grace = 0
		e = e | died
	}
	return e
}

// holds reports whether a place is between the edges of the course.
func (c *course) holds(x float64) bool { return math.Abs(x-c.middle()) <= float64(c.Width)/2 }

func (h *hopper) takeOff(t *track) events {
	m := h.waiting[0]
	h.waiting = [2]move{h.waiting[1]}
	h.facing = m
	x := h.x + float64(steps[m].across)
	i := h.row + int64(steps[m].along)
	if !t.holds(x) || i < max(h.score-backRows, 0) || m == back && !t.wild() {
		return refused
	}
	if r := t.at(i); r.ground != river {
		column := min(max(int(math.Round(x)), t.left()), t.right())
		x = float64(column)
		if r.ground == grass && t.has(r, column) {
			return refused
		}
	}
	h.fromX = h.x
	h.toX = x
	h.begun = true
	if i != h.row {
		h.drift = 0
	}
	return hopped
}

// collide checks the traffic. Was is the row that it was over a tick ago.
func (h *hopper) collide(t *track, was int64) events {
	r := t.at(h.over(t))
	h.grace = max(h.grace-1, 0)
	if r.ground != road && r.ground != railway || h.grace > 0 {
		return 0
	}
	vehicle, hit := r.lane.touching(h.clock, h.x, bodyReach)
	switch {
	case !hit:
	case h.power[shield] > 0:
		h.power[shield], h.grace = 0, graceTicks
		return saved
	case r.ground == railway:
		h.fate = railroaded
	case was != h.over(t) && math.Abs(h.x-vehicle.middle()) < vehicle.length/2:
		h.fate = plastered
		h.drift = r.lane.speed
	default:
		h.fate = flattened
	}
	return 0
}

func (h *hopper) land(t *track) events {
	h.row = h.target()
	h.air = 0
	h.drift = 0
	r, e := t.at(h.row), landed
	switch r.ground {
	case river:
		log, afloat := r.lane.touching(h.clock, h.x, logGrace)
		if !afloat {
			h.fate = drowned
			return 0
		}
		if settled := min(max(h.x, log.start+logMargin), log.start+log.length-logMargin); t.holds(settled) {
			h.x = settled
		}
		h.drift = r.lane.speed
	case pond:
		if !t.has(r, int(h.x)) {
			h.fate = drowned
			return 0
		}
	}
	if h.row > h.score && t.holds(h.x) {
		h.score = h.row
		h.idle = 0
		h.limit = 0
		e = e | scored
	}
	if r.prize < powers && h.row > h.poweredAt && int(h.x) == r.prizeAt {
		h.power[r.prize] = powerTicks[r.prize]
		h.poweredAt = h.row
		e = e | empowered
	}
	return e
}

// loiter brings the eagle to one who makes no headway.
func (h *hopper) loiter(t *track, passed clock) events {
	if !t.wild() || !h.begun || h.fate != alive {
		return 0
	}
	if h.limit == 0 {
		h.limit = t.patience(h.score)
	}
	before := h.idle
	h.idle += passed
	if h.idle >= h.limit {
		h.fate, h.drift = snatched, 0
	} else if soon := h.limit - warning; before < soon && h.idle >= soon {
		return warned
	}
	return 0
}

// patience returns how long the eagle waits at a row. It allows for what that and the next two can make a player wait.
func (t *track) patience(i int64) clock {
	seconds := 5 + float64(t.Width)*t.HopTime
	for _, r := range [3]*row{t.at(i), t.at(i + 1), t.at(i + 2)} {
		switch speed := math.Abs(r.lane.speed); r.ground {
		case river:
			seconds += 1.5 * (r.lane.widest + logLength) / speed
		case road:
			seconds += 1 + truckLength/speed
		case railway:
			seconds += 2.5
		}
	}
	return clock(seconds * clockRate)
}
