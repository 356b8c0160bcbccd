// Package stream keeps a Source meshed around a viewer, in less detail with distance.
//
// Chunks form an octree. A chunk is split while the viewer is near enough to
// see the level below it, and stays on show until all eight children are
// ready, so levels swap without holes. Its mesh is kept, so merging is instant.
// Workers take the nearest chunks first from a bounded queue.
package stream

import (
	"runtime"
	"sync"

	"voxelcade/world"
	"voxelcade/world/light"
	"voxelcade/world/mesh"
)

// Source supplies voxels. Workers call it at the same time as each other.
type Source interface {
	light.Source
	// Extent returns the corners of the source, in blocks, and how many levels it can make.
	Extent() (lo, hi world.Pos, levels int)
	// Palette returns the palette of a level's chunks.
	Palette(level int) *world.BlockTable
	// Survey says what k, and the finer chunks inside it, may hold.
	Survey(k world.Key) world.Content
	// Rock returns the material that stands for buried chunks and sealed caves. It is opaque.
	Rock() world.Material
	// Ground returns the height of the land, which tells how deep the viewer is.
	Ground(x, z int64) int64
}

// Range says how much of a source to keep.
type Range struct {
	Horizon float64 // metres to the furthest chunk
	Detail  float64 // metres within which every block is drawn
	// Coarse is how many of its own chunks each further level reaches.
	Coarse float64
}

// Options configures a Stream. Only the Range is needed.
type Options struct {
	Range
	Workers int // by default, one for each core up to maxWorkers
	// Budget is the bytes of new meshes that one Update hands over; 1 MiB by default.
	Budget int
	// Flat meshes without light or occlusion, so that each face is one colour.
	Flat bool
}

// Stats describes a Stream after an Update.
type Stats struct {
	Chunks  int // with a mesh
	Bytes   int // of those meshes
	Waiting int // chunks wanted and not yet queued
	Working int // chunks queued, being built, or built and not yet handed over
}

const (
	defaultBudget = 1 << 20
	replanStep    = 4 // metres that the viewer moves before the tree is looked at again
)

// Stream is a source, meshed. All its methods belong to one goroutine.
type Stream struct {
	source Source
	budget int
	tree   tree
	own    *builder // for edits that cannot wait
	queues
	workers sync.WaitGroup
	stats   Stats
	parts   []mesh.Part
	changed regions // that are yet to be followed up
	lag     int     // the updates for which they have waited
	// The tree has changed since it was planned, has been planned since it was listed, or holds a new edit.
	stale, unlisted, edited bool
}

// New starts the workers of a stream. Close stops them.
func New(src Source, o Options) *Stream {
	if o.Workers == 0 {
		o.Workers = min(runtime.NumCPU(), maxWorkers)
	}
	if o.Budget == 0 {
		o.Budget = defaultBudget
	}
	s := &Stream{source: src, budget: o.Budget, own: newBuilder(src, o.Flat), queues: newQueues(), changed: regions{}}
	s.tree.lo, s.tree.hi, s.tree.levels = src.Extent()
	s.SetRange(o.Range)
	for i := range o.Workers {
		s.workers.Go(func() { s.work(newBuilder(src, o.Flat), i > 0 && i == o.Workers-1) })
	}
	return s
}

// SetRange changes how much is kept.
func (s *Stream) SetRange(r Range) {
	if r != s.tree.Range {
		s.tree.setRange(r)
		s.stale = true
	}
}

// Close stops the workers and waits for them.
func (s *Stream) Close() {
	s.tree.clear()
	s.close()
	s.workers.Wait()
}

// Update takes in finished chunks, follows the viewer and queues more work. Call it once a frame.
// Planning and listing each walk the whole tree, so a frame does only one, unless it has an edit to show.
func (s *Stream) Update(viewer [3]float64) {
	s.lag++
	if s.lag >= lagUpdates {
		s.followUp((*node).age)
	}
	listing := s.unlisted
	if !listing || s.edited {
		s.plan(viewer)
	}
	if listing || s.edited {
		s.parts, s.stats.Bytes = s.tree.list(s.parts[:0])
		s.stats.Chunks = len(s.parts)
		s.unlisted = false
		s.edited = false
	}
}

func (s *Stream) plan(viewer [3]float64) {
	for spent := 0; spent < s.budget && len(s.results) > 0; {
		spent += s.accept(<-s.results)
	}
	if !s.stale && s.tree.near(viewer, replanStep) {
		return
	}
	depth := float64(s.source.Ground(int64(viewer[0]), int64(viewer[2]))) - viewer[1]
	s.tree.plan(viewer, depth)
	s.stats.Waiting = 0
	s.stale = false
	s.unlisted = true
	for urgency, bucket := range &s.tree.wanted {
		queue, room := s.jobs, queueLength-urgentRoom
		if urgency == 0 { // the chunks around the viewer pass the rest
			queue, room = s.urgent, queueLength
		}
		for _, n := range bucket {
			if s.stats.Working >= room {
				s.stats.Waiting++
				continue
			}
			n.queued, n.again = true, false
			s.stats.Working++
			queue <- s.tree.jobFor(n)
		}
	}
	if s.stats.Working > rushLength || !s.Shows(s.tree.at) {
		s.hurry()
	}
}

// Settle updates until every chunk around the viewer is ready.
func (s *Stream) Settle(viewer [3]float64) {
	s.followUp((*node).age)
	s.stale = true
	for s.Update(viewer); !s.Settled(); s.Update(viewer) {
		s.hurry()
		for i := 0; !s.unlisted && i < (s.stats.Working+1)/2; i++ {
			s.accept(<-s.results)
		}
	}
}

// Settled reports whether the last Update left nothing to do.
func (s *Stream) Settled() bool { return !s.stale && !s.unlisted && s.stats.Working == 0 }

// accept takes a worker's result, and returns the bytes that it adds.
func (s *Stream) accept(r result) int {
	s.stats.Working--
	r.node.queued, s.stale = false, true
	if r.dropped || r.version != r.node.version.Load() {
		return 0
	}
	r.node.product = r.product
	r.node.built = true
	r.node.dirty = r.node.again
	return int(r.bytes)
}

// Parts returns every mesh, valid until the next Update. The hidden ones are
// listed so that the renderer has them ready.
func (s *Stream) Parts() []mesh.Part { return s.parts }

// Stats returns the figures of the last Update.
func (s *Stream) Stats() Stats { return s.stats }

// Shows reports whether the block at p is drawn in full detail, or is known to need no drawing.
func (s *Stream) Shows(p world.Pos) bool {
	n := s.tree.find(p.Key(0), func(n *node) bool { return n.open })
	return n != nil && n.built && (n.key.Level == 0 || n.content == world.Void)
}

// Light returns the light at a block, and whether it is known yet.
func (s *Stream) Light(p world.Pos) (world.Light, bool) {
	n := s.tree.leaf(p.Key(0))
	switch {
	case n == nil || !n.built:
	case n.content == world.Void:
		return world.Light{world.Sky: world.MaxLight}, true
	case n.probe != nil:
		return n.probe.At(p), true
	}
	return world.Light{}, false
}
