package stream

import (
	"math"

	"voxelcade/world"
)

const (
	// urgencies is how many buckets the wanted chunks are sorted into. Bucket 0 is the most urgent.
	urgencies = 64
	// stepsPerChunk divides a chunk's width into the steps by which urgency is measured.
	// What is kept is also let go one such step further out than it is taken up, so that nothing flickers.
	stepsPerChunk = 8
	// minLevelGrowth is the least factor by which each level reaches further than the one below.
	minLevelGrowth = 1.25
)

// tree is the octree, and decides which chunks are wanted.
type tree struct {
	Range
	// These three are the source's Extent.
	lo, hi       world.Pos
	sourceLevels int
	// levelMetres is the distance to which each level is drawn. The last is the coarsest.
	levelMetres []float64

	// roots is in a fixed order, so that the same view gives the same list.
	roots      []*node
	rootsByKey map[world.Key]*node
	centreRoot world.Key

	// The rest is as of the last plan.
	planned        bool
	viewer         [3]float64
	viewerBlock    world.Pos
	openCaveMetres float64
	wanted         [urgencies][]*node
}

func (t *tree) coarsestDrawn() int { return len(t.levelMetres) - 1 }

// rootLevel is the finest level whose chunks are as wide as the horizon is
// far, so that the 27 around the viewer hold all of it. Roots are never drawn.
func (t *tree) rootLevel() int {
	reachesHorizon := int(math.Ceil(math.Log2(t.Horizon / world.ChunkSize)))
	return max(t.coarsestDrawn()+1, reachesHorizon)
}

func (t *tree) setRange(r Range) {
	t.clear()
	t.Range = r
	t.levelMetres = []float64{r.Detail}
	for level := 1; level < t.sourceLevels && t.levelMetres[level-1] < r.Horizon; level++ {
		chunkMetres := float64(int64(world.ChunkSize) << level)
		t.levelMetres = append(t.levelMetres, max(r.Coarse*chunkMetres, t.levelMetres[level-1]*minLevelGrowth))
	}
}

func (t *tree) clear() {
	for _, root := range t.roots {
		root.release()
	}
	t.roots = nil
	t.rootsByKey = nil
	t.planned = false
}

// wasPlannedNear reports whether the last plan was made within a distance of a point.
func (t *tree) wasPlannedNear(point [3]float64, metres float64) bool {
	x := point[0] - t.viewer[0]
	y := point[1] - t.viewer[1]
	z := point[2] - t.viewer[2]
	return t.planned && x*x+y*y+z*z < metres*metres
}

// distance returns how far the viewer is from the nearest point of a chunk.
func (t *tree) distance(k world.Key) float64 {
	origin := k.Origin()
	half := float64(k.Span() / 2)
	gap := func(start int64, viewer float64) float64 {
		beyond := math.Abs(float64(start)+half-viewer) - half
		return (beyond + math.Abs(beyond)) / 2 // This is max(beyond, 0), and quicker.
	}
	x := gap(origin.X, t.viewer[0])
	y := gap(origin.Y, t.viewer[1])
	z := gap(origin.Z, t.viewer[2])
	return math.Sqrt(x*x + y*y + z*z)
}

// plan splits and merges the tree for a viewer who is so far underground, and fills wanted.
func (t *tree) plan(viewer [3]float64, depthMetres float64) {
	t.viewer = viewer
	t.viewerBlock = world.Pos{X: int64(math.Floor(viewer[0])), Y: int64(math.Floor(viewer[1])), Z: int64(math.Floor(viewer[2]))}
	if centre := t.viewerBlock.Key(t.rootLevel()); !t.planned || centre != t.centreRoot {
		t.moveRoots(centre)
	}
	t.openCaveMetres = t.openCaveRange(depthMetres)
	t.planned = true
	for urgency := range t.wanted {
		clear(t.wanted[urgency])
		t.wanted[urgency] = t.wanted[urgency][:0]
	}
	for _, root := range t.roots {
		t.planNode(root, 0)
	}
}

// moveRoots makes the roots the 27 chunks around a centre, and keeps those that it has already.
func (t *tree) moveRoots(centre world.Key) {
	old := t.rootsByKey
	t.centreRoot = centre
	t.roots = nil
	t.rootsByKey = map[world.Key]*node{}
	for i := range int64(27) {
		key := centre.Offset(i%3-1, i/9-1, i/3%3-1)
		root := old[key]
		delete(old, key)
		if root == nil {
			root = &node{key: key}
		}
		t.roots = append(t.roots, root)
		t.rootsByKey[key] = root
	}
	for _, root := range old {
		root.release()
	}
}

func (t *tree) planNode(n *node, urgency int) {
	level := n.key.Level
	if n.built && !n.dirty && n.content == world.Empty && level < t.coarsestDrawn() {
		return
	}
	distance := t.distance(n.key)
	step := float64(n.key.Span()) / stepsPerChunk
	if level >= t.coarsestDrawn() {
		t.checkRange(n, distance, step)
		if n.outOfRange {
			return
		}
	}
	n.showsCaves = false
	if level == 0 {
		t.planCaves(n, distance)
	}
	if !n.queued && (!n.built || n.dirty) {
		t.wanted[urgency] = append(t.wanted[urgency], n)
	}
	if level == 0 || !n.built {
		return
	}

	splitMetres := t.splitMetres(n)
	if n.children != nil {
		splitMetres += step
	}
	if n.content == world.Empty || distance >= splitMetres {
		n.merge()
		return
	}
	// Urgency is distance in the chunk's own widths, so what looks largest comes first.
	t.planChildren(n, min(int(distance/step), urgencies-1))
}

// checkRange notes whether a node is out of range, and releases one that has just left it.
func (t *tree) checkRange(n *node, distance, step float64) {
	horizon := t.Horizon
	if n.built {
		horizon += step
	}
	wasOut := n.outOfRange
	n.outOfRange = distance > horizon || !t.inExtent(n.key)
	if n.outOfRange && !wasOut {
		n.release()
	}
}

func (t *tree) inExtent(k world.Key) bool {
	origin := k.Origin()
	span := k.Span()
	startsBeforeEnd := origin.X < t.hi.X && origin.Y < t.hi.Y && origin.Z < t.hi.Z
	return startsBeforeEnd && origin.X+span > t.lo.X && origin.Y+span > t.lo.Y && origin.Z+span > t.lo.Z
}

// planCaves asks for a new mesh of a level-0 chunk whose caves should be opened or filled.
func (t *tree) planCaves(n *node, distance float64) {
	areOpen := n.mayHaveCaves && !n.cavesFilled
	areFilled := n.mayHaveCaves && n.cavesFilled
	n.showsCaves = areOpen || n.content == world.Edited
	if areFilled && distance < t.openCaveMetres || areOpen && distance > t.openCaveMetres+world.ChunkSize {
		n.dirty = true
	}
}

// splitMetres returns how near the viewer must come for a node to be split.
func (t *tree) splitMetres(n *node) float64 {
	if n.key.Level > t.coarsestDrawn() {
		return math.Inf(1)
	}
	if n.content == world.Underground {
		return t.openCaveMetres
	}
	return t.levelMetres[n.key.Level-1]
}

// planChildren gives them all one urgency, because none is shown without the others.
func (t *tree) planChildren(n *node, urgency int) {
	if n.children == nil {
		n.split()
	}
	allBuilt := true
	n.childFlags = childFlags{}
	for i := range n.children {
		child := &n.children[i]
		t.planNode(child, urgency)
		n.childFlags.add(i, child)
		allBuilt = allBuilt && child.built
	}
	n.showsChildren = allBuilt || n.key.Level > t.coarsestDrawn()
	n.showsCaves = n.showsChildren && n.childFlags.showsCaves != 0
}

func (t *tree) jobFor(n *node) job {
	return job{
		node:       n,
		version:    n.version.Load(),
		surveyOnly: n.key.Level > t.coarsestDrawn(),
		openCaves:  n.key.Level == 0 && t.distance(n.key) < t.openCaveMetres,
	}
}

// leaf returns the node at k, or else the finest one that contains it.
func (t *tree) leaf(k world.Key) *node {
	return t.find(k, func(n *node) bool { return n.children != nil })
}

// shownAt returns the node at k, or else the coarser one that is drawn in its place.
func (t *tree) shownAt(k world.Key) *node {
	return t.find(k, func(n *node) bool { return n.showsChildren })
}

// find goes down from a root towards k for as long as it may.
func (t *tree) find(k world.Key, mayDescend func(*node) bool) *node {
	levelsAbove := t.centreRoot.Level - k.Level
	if levelsAbove < 0 {
		return nil
	}
	n := t.rootsByKey[k.Origin().Key(t.centreRoot.Level)]
	for n != nil && levelsAbove > 0 && mayDescend(n) {
		levelsAbove--
		x := k.X >> levelsAbove & 1
		y := k.Y >> levelsAbove & 1
		z := k.Z >> levelsAbove & 1
		n = &n.children[x|y<<1|z<<2]
	}
	return n
}

// eachNear visits the nodes of one level that lie within a margin, in blocks, of the box from lo to hi.
func (t *tree) eachNear(lo, hi world.Pos, margin int64, level int, visit func(*node)) {
	first := lo.Add(world.Pos{X: -margin, Y: -margin, Z: -margin}).Key(level)
	last := hi.Add(world.Pos{X: margin, Y: margin, Z: margin}).Key(level)
	for k := first; k.Y <= last.Y; k.Y++ {
		for k.Z = first.Z; k.Z <= last.Z; k.Z++ {
			for k.X = first.X; k.X <= last.X; k.X++ {
				if n := t.leaf(k); n != nil && n.key == k {
					visit(n)
				}
			}
		}
	}
}
