package stream

import (
	"math"
	"sync/atomic"

	"voxelcade/world"
)

// node is one chunk of the octree.
type node struct {
	product
	key      world.Key
	children *[8]node
	brood    brood
	// version rises when the chunk is edited or let go, which makes work on it stale.
	version atomic.Uint32
	built   bool // the product is there, though it may be out of date
	dirty   bool // it is out of date
	queued  bool
	again   bool // it has changed since it was queued
	outside bool // beyond the horizon or the source
	open    bool // the children are drawn in its place
	caves   bool // open caves are drawn in it
}

// urgencies is how many buckets the wanted chunks are sorted into.
const urgencies = 64

// tree decides which chunks are wanted.
type tree struct {
	Range
	lo, hi world.Pos
	levels int

	reach   []float64 // metres to which each level is drawn; the last is the coarsest
	roots   []*node   // in a fixed order, so that the same view gives the same list
	byKey   map[world.Key]*node
	centre  world.Key
	viewer  [3]float64
	at      world.Pos // the viewer's block
	planned bool
	caves   float64 // metres within which caves are open
	wanted  [urgencies][]*node
}

func (t *tree) top() int { return len(t.reach) - 1 }

// rootLevel is the finest level whose chunks are as wide as the horizon is
// far, so that the 27 around the viewer hold all of it. Roots are never drawn.
func (t *tree) rootLevel() int {
	return max(t.top()+1, int(math.Ceil(math.Log2(t.Horizon/world.ChunkSize))))
}

func (t *tree) setRange(r Range) {
	t.clear()
	t.Range = r
	t.reach = []float64{r.Detail}
	for level := 1; level < t.levels && t.reach[level-1] < r.Horizon; level++ {
		t.reach = append(t.reach, max(r.Coarse*float64(int64(world.ChunkSize)<<level), t.reach[level-1]*1.25))
	}
}

func (t *tree) clear() {
	for _, n := range t.roots {
		n.release()
	}
	t.roots = nil
	t.byKey = nil
	t.planned = false
}

// release lets go of a node and everything below it.
func (n *node) release() {
	n.version.Add(1)
	n.prune()
	n.product = product{}
	n.built = false
	n.dirty = false
	n.caves = false
}

func (n *node) prune() {
	if n.children != nil {
		for i := range n.children {
			n.children[i].release()
		}
	}
	n.children = nil
	n.brood = brood{}
	n.open = false
}

// near reports whether the tree was planned from within a distance of p.
func (t *tree) near(p [3]float64, distance float64) bool {
	x := p[0] - t.viewer[0]
	y := p[1] - t.viewer[1]
	z := p[2] - t.viewer[2]
	return t.planned && x*x+y*y+z*z < distance*distance
}

// distance returns how far the viewer is from the nearest point of a chunk.
func (t *tree) distance(k world.Key) float64 {
	o, half := k.Origin(), float64(k.Span()/2)
	gap := func(from int64, v float64) float64 {
		d := math.Abs(float64(from)+half-v) - half
		return (d + math.Abs(d)) / 2
	}
	x := gap(o.X, t.viewer[0])
	y := gap(o.Y, t.viewer[1])
	z := gap(o.Z, t.viewer[2])
	return math.Sqrt(x*x + y*y + z*z)
}

// plan splits and merges the tree for a viewer who is depth metres underground, and fills wanted.
func (t *tree) plan(viewer [3]float64, depth float64) {
	t.at = world.Pos{X: int64(math.Floor(viewer[0])), Y: int64(math.Floor(viewer[1])), Z: int64(math.Floor(viewer[2]))}
	if centre := t.at.Key(t.rootLevel()); !t.planned || centre != t.centre {
		t.reroot(centre)
	}
	t.viewer, t.caves, t.planned = viewer, t.caveRange(depth), true
	for i := range t.wanted {
		clear(t.wanted[i])
		t.wanted[i] = t.wanted[i][:0]
	}
	for _, n := range t.roots {
		t.visit(n, 0)
	}
}

func (t *tree) reroot(centre world.Key) {
	old := t.byKey
	t.centre, t.roots, t.byKey = centre, nil, map[world.Key]*node{}
	for i := range int64(27) {
		k := centre.Offset(i%3-1, i/9-1, i/3%3-1)
		n := old[k]
		delete(old, k)
		if n == nil {
			n = &node{key: k}
		}
		t.roots = append(t.roots, n)
		t.byKey[k] = n
	}
	for _, n := range old {
		n.release()
	}
}

func (t *tree) inExtent(k world.Key) bool {
	o, s := k.Origin(), k.Span()
	return o.X < t.hi.X && o.Y < t.hi.Y && o.Z < t.hi.Z && o.X+s > t.lo.X && o.Y+s > t.lo.Y && o.Z+s > t.lo.Z
}

// visit plans one node. Siblings share an urgency, because none is shown without the others.
func (t *tree) visit(n *node, urgency int) {
	level := n.key.Level
	if n.built && !n.dirty && n.content == world.Void && level < t.top() {
		return
	}
	// What is kept is let go a little further out than it is taken up.
	d, slack := t.distance(n.key), float64(n.key.Span())/8
	if level >= t.top() {
		was := n.outside
		n.outside = d > t.Horizon && (!n.built || d > t.Horizon+slack) || !t.inExtent(n.key)
		if n.outside {
			if !was {
				n.release()
			}
			return
		}
	}
	n.caves = level == 0 && (n.hollow && !n.sealed || n.content == world.Edited)
	if level == 0 && n.hollow {
		n.dirty = n.dirty || n.sealed && d < t.caves || !n.sealed && d > t.caves+world.ChunkSize
	}
	if !n.queued && (!n.built || n.dirty) {
		t.wanted[urgency] = append(t.wanted[urgency], n)
	}
	if level == 0 || !n.built {
		return
	}

	reach := math.Inf(1)
	if level <= t.top() {
		reach = t.reach[level-1]
	}
	if n.content == world.Buried && level <= t.top() {
		reach = t.caves
	}
	if n.content == world.Void || d >= reach && (n.children == nil || d >= reach+slack) {
		n.prune()
		return
	}
	if n.children == nil {
		n.children = new([8]node)
		for i := range int64(8) {
			n.children[i].key = world.Key{X: 2*n.key.X + i&1, Y: 2*n.key.Y + i>>1&1, Z: 2*n.key.Z + i>>2, Level: level - 1}
		}
	}
	// Urgency is distance in the chunk's own widths: what looks largest comes first.
	urgency = min(int(d/slack), urgencies-1)
	ready := true
	n.brood = brood{}
	for i := range n.children {
		child := &n.children[i]
		t.visit(child, urgency)
		n.brood.add(i, child)
		ready = ready && child.built
	}
	n.open = ready || level > t.top()
	n.caves = n.open && n.brood.caves != 0
}

func (t *tree) jobFor(n *node) job {
	return job{
		node: n, version: n.version.Load(), survey: n.key.Level > t.top(),
		caves: n.key.Level == 0 && t.distance(n.key) < t.caves,
	}
}

// leaf returns the node at k, or else the finest one that contains it.
func (t *tree) leaf(k world.Key) *node {
	return t.find(k, func(n *node) bool { return n.children != nil })
}

// find goes down towards k for as long as it may.
func (t *tree) find(k world.Key, descend func(*node) bool) *node {
	up := t.centre.Level - k.Level
	if up < 0 {
		return nil
	}
	n := t.byKey[world.Key{X: k.X >> up, Y: k.Y >> up, Z: k.Z >> up, Level: t.centre.Level}]
	for n != nil && up > 0 && descend(n) {
		up--
		n = &n.children[k.X>>up&1|k.Y>>up&1<<1|k.Z>>up&1<<2]
	}
	return n
}
