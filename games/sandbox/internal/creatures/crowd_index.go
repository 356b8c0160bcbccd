package creatures

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// leastIndexed is the size of crowd from which an index is quicker than looking at every creature.
	leastIndexed = 256
	// A cell of the index is a column, 2^cellShift metres square.
	cellShift = 5
	// strideMetres is more than any creature moves in a tick, which is as long as an index is used.
	strideMetres = 2
)

// crowdIndex finds creatures by place, herd and ID, in a time that does not grow with the crowd.
// It always gives them in the crowd's order, so the rules come out the same as if they had looked at all.
type crowdIndex struct {
	crowd *Crowd
	// valid says that the tables describe the crowd. They are filled again when they are next needed.
	valid                bool
	byCell, byHerd, byID hashChains
	// found is where near gathers its creatures.
	found []int32
}

// invalidate must be called when creatures have come, gone or had a tick in which to move.
func (x *crowdIndex) invalidate() { x.valid = false }

// prepare fills the tables if they are out of date, and reports whether they are to be used.
func (x *crowdIndex) prepare() bool {
	if len(*x.crowd) < leastIndexed {
		return false
	}
	if x.valid {
		return true
	}
	crowd := *x.crowd
	x.byCell.reset(len(crowd))
	x.byHerd.reset(len(crowd))
	x.byID.reset(len(crowd))
	for i := len(crowd) - 1; i >= 0; i-- {
		c := &crowd[i]
		x.byCell.prepend(cellKey(cellOf(c.Feet[0]), cellOf(c.Feet[2])), i)
		x.byHerd.prepend(c.Herd, i)
		x.byID.prepend(c.ID, i)
	}
	x.valid = true
	return true
}

// find returns the creature with an ID, or nil. The pointer is good until the next tick.
func (x *crowdIndex) find(id uint64) *Creature {
	if !x.prepare() {
		return x.crowd.Find(id)
	}
	for i := x.byID.first(id); i != endOfChain; i = x.byID.next[i] {
		if c := &(*x.crowd)[i]; c.ID == id {
			return c
		}
	}
	return nil
}

// herdOf visits the living members of a creature's herd, itself among them. The first leads.
func (x *crowdIndex) herdOf(c *Creature) iter.Seq[*Creature] {
	return func(yield func(*Creature) bool) {
		crowd := *x.crowd
		visit := func(other *Creature) bool { return other.Herd != c.Herd || !other.Alive() || yield(other) }
		if !x.prepare() {
			crowd.visitAll(visit)
			return
		}
		for i := x.byHerd.first(c.Herd); i != endOfChain; i = x.byHerd.next[i] {
			if !visit(&crowd[i]) {
				return
			}
		}
	}
}

func (x *crowdIndex) leaderOf(c *Creature) *Creature {
	for first := range x.herdOf(c) {
		return first
	}
	return c
}

// near visits the creatures whose feet are within some metres of a point along both X and Z. It cannot be nested in itself.
func (x *crowdIndex) near(point mgl64.Vec3, metres float64) iter.Seq[*Creature] {
	return func(yield func(*Creature) bool) {
		crowd := *x.crowd
		for _, i := range x.gather(point[0], point[2], metres) {
			if !yield(&crowd[i]) {
				return
			}
		}
	}
}

// gather returns the places in the crowd of the creatures that near visits.
func (x *crowdIndex) gather(east, south, metres float64) []int32 {
	if !x.prepare() {
		return x.scan(east, south, metres)
	}
	crowd := *x.crowd
	found := x.found[:0]
	reach := metres + strideMetres
	for cellZ := cellOf(south - reach); cellZ <= cellOf(south+reach); cellZ++ {
		for cellX := cellOf(east - reach); cellX <= cellOf(east+reach); cellX++ {
			for i := x.byCell.first(cellKey(cellX, cellZ)); i != endOfChain; i = x.byCell.next[i] {
				if crowd[i].isWithin(east, south, metres) {
					found = append(found, i)
				}
			}
		}
	}
	// Two cells may share a chain.
	slices.Sort(found)
	x.found = slices.Compact(found)
	return x.found
}

// scan is gather without the tables.
func (x *crowdIndex) scan(east, south, metres float64) []int32 {
	crowd := *x.crowd
	x.found = x.found[:0]
	for i := range crowd {
		if crowd[i].isWithin(east, south, metres) {
			x.found = append(x.found, int32(i))
		}
	}
	return x.found
}

func (c *Creature) isWithin(east, south, metres float64) bool {
	return math.Abs(c.Feet[0]-east) <= metres && math.Abs(c.Feet[2]-south) <= metres
}

func (crowd Crowd) visitAll(visit func(*Creature) (goOn bool)) {
	for i := range crowd {
		if !visit(&crowd[i]) {
			return
		}
	}
}

func cellOf(coordinate float64) int64 { return int64(math.Floor(coordinate)) >> cellShift }

func cellKey(x, z int64) uint64 { return uint64(x)<<32 + uint64(z) }

// hashChains is a hash table of places in a crowd that is quick to fill, and allocates nothing once it has grown.
// A chain holds every place that was given some key, and maybe some of other keys.
type hashChains struct {
	heads, next []int32
	shift       int
}

const endOfChain = -1

// reset empties the table, and makes room for so many places.
func (h *hashChains) reset(places int) {
	sizeBits := bits.Len(uint(places))
	h.shift = 64 - sizeBits
	h.next = slices.Grow(h.next[:0], places)[:places]
	h.heads = slices.Grow(h.heads[:0], 1<<sizeBits)[:1<<sizeBits]
	for i := range h.heads {
		h.heads[i] = endOfChain
	}
}

func (h *hashChains) head(key uint64) *int32 {
	// This is 2^64 divided by the golden ratio, which spreads keys that are close together.
	const multiplier = 0x9e3779b97f4a7c15
	return &h.heads[key*multiplier>>h.shift]
}

func (h *hashChains) prepend(key uint64, place int) {
	head := h.head(key)
	h.next[place] = *head
	*head = int32(place)
}

func (h *hashChains) first(key uint64) int32 { return *h.head(key) }
