package live

import (
	"cmp"
	"math"
	"slices"

	"voxelcade/world"
)

// Wakefulness is how much goes on in a chunk near a player.
type Wakefulness uint8

const (
	// BlocksAwake means that liquids flow and loose ground falls.
	BlocksAwake Wakefulness = iota
	// BodiesAwake means that creatures and dropped items move as well.
	BodiesAwake
	wakefulnessLevels
)

// Radius is how many chunks to each side of an anchor's own are awake.
const Radius = 3

// layers is how many chunks above and below an anchor's own are awake. Bodies cost more, and seldom matter so far up or down.
var layers = [wakefulnessLevels]int64{BlocksAwake: Radius, BodiesAwake: 2}

// anchorSlack is how many metres an anchor may stray from its chunk before another takes its place.
// Without it, a player on a border would wake and put to sleep the same chunks with every step.
const anchorSlack = 6

// AwakeMetres is the furthest along X or Z that an anchor keeps anything awake.
const AwakeMetres = (Radius+1)*world.ChunkSize + anchorSlack

// Awake is the set of chunks in which things happen, which are those about any of its anchors.
// Each chunk counts the anchors that cover it, so it sleeps only when the last has gone.
type Awake struct {
	anchors []*Anchor
	counts  [wakefulnessLevels]map[world.Key]int
	// version rises whenever an anchor comes, goes or moves to another chunk.
	version  uint64
	watchers []*Watcher
}

// Anchor keeps the chunks about one player awake.
type Anchor struct {
	at     world.Pos
	middle world.Key
	// version is the set's as of when the anchor took its middle.
	version uint64
	// resumedRows counts the rows of its chunks in which a World has looked for suspended updates since then.
	resumedRows int
	// heading is the last chunk beside the middle that the anchor has stepped into.
	heading world.Key
	// prefetched is the corners of the chunks that a World last prefetched about it.
	prefetched [2]world.Key
}

// NewAwake returns a set in which nothing is awake.
func NewAwake() *Awake {
	a := new(Awake)
	for level := range a.counts {
		a.counts[level] = map[world.Key]int{}
	}
	return a
}

// Add wakes the chunks about a point, until the anchor is removed.
func (a *Awake) Add(point [3]float64) *Anchor {
	at := blockAt(point)
	anchor := &Anchor{at: at, middle: at.Key(0), heading: at.Key(0)}
	a.anchors = append(a.anchors, anchor)
	a.announceUpcoming(anchor.middle)
	a.count(anchor.middle, 1)
	anchor.version = a.version
	return anchor
}

// Move takes an anchor to another point.
func (a *Awake) Move(anchor *Anchor, point [3]float64) {
	anchor.at = blockAt(point)
	chunk := anchor.at.Key(0)
	if chunk != anchor.middle && chunk != anchor.heading {
		anchor.heading = chunk
		a.announceUpcoming(chunk)
	}
	if !anchor.hasStrayed(point) {
		return
	}
	a.count(chunk, 1)
	a.count(anchor.middle, -1)
	anchor.middle = chunk
	anchor.resumedRows = 0
	anchor.version = a.version
}

// Remove lets the chunks about an anchor sleep, unless another covers them.
func (a *Awake) Remove(anchor *Anchor) {
	a.count(anchor.middle, -1)
	a.anchors = slices.DeleteFunc(a.anchors, func(other *Anchor) bool { return other == anchor })
}

// Has reports whether a chunk is awake to some degree.
func (a *Awake) Has(chunk world.Key, level Wakefulness) bool { return a.counts[level][chunk] > 0 }

// count adds to the counts of the chunks about one.
func (a *Awake) count(middle world.Key, by int) {
	a.version++
	for level, counts := range a.counts {
		for _, offset := range offsets[level] {
			chunk := middle.Offset(offset.X, offset.Y, offset.Z)
			counts[chunk] += by
			if by < 0 && counts[chunk] == 0 {
				a.putToSleep(chunk, Wakefulness(level))
			}
		}
	}
}

func (a *Awake) putToSleep(chunk world.Key, level Wakefulness) {
	delete(a.counts[level], chunk)
	if level != BodiesAwake {
		return
	}
	for _, w := range a.watchers {
		w.slept = append(w.slept, chunk)
	}
}

// Covers reports whether this anchor alone would keep a chunk awake to some degree.
func (anchor *Anchor) Covers(chunk world.Key, level Wakefulness) bool {
	dx := chunk.X - anchor.middle.X
	dy := chunk.Y - anchor.middle.Y
	dz := chunk.Z - anchor.middle.Z
	return max(dx, -dx, dz, -dz) <= Radius && max(dy, -dy) <= layers[level]
}

func (anchor *Anchor) hasStrayed(point [3]float64) bool {
	const halfChunk = world.ChunkSize / 2
	corner := anchor.middle.Origin()
	for axis, start := range [3]int64{corner.X, corner.Y, corner.Z} {
		if math.Abs(point[axis]-float64(start)-halfChunk) > halfChunk+anchorSlack {
			return true
		}
	}
	return false
}

func blockAt(point [3]float64) world.Pos {
	return world.Pos{X: int64(math.Floor(point[0])), Y: int64(math.Floor(point[1])), Z: int64(math.Floor(point[2]))}
}

// offsets lists the chunks about an anchor's own that are awake to each degree, nearest first.
var offsets = [wakefulnessLevels][]world.Pos{offsetsWithin(layers[BlocksAwake]), offsetsWithin(layers[BodiesAwake])}

func offsetsWithin(layers int64) []world.Pos {
	lo := world.Pos{X: -Radius, Y: -layers, Z: -Radius}
	hi := world.Pos{X: Radius, Y: layers, Z: Radius}
	squared := func(p world.Pos) int64 { return p.X*p.X + p.Y*p.Y + p.Z*p.Z }
	return slices.SortedStableFunc(world.Between(lo, hi), func(a, b world.Pos) int { return cmp.Compare(squared(a), squared(b)) })
}
