// Package stream keeps a Source meshed around a viewer, in less detail with distance.
//
// Chunks form an octree. A chunk is split while the viewer is near enough to
// see the level below it, and stays on show until all eight children are
// ready, so levels swap without holes. Its mesh is kept, so merging is instant.
// Workers take the nearest chunks first from a bounded queue.
package stream

import (
	"cmp"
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
	// Blocks returns the table of blocks for a level's chunks.
	Blocks(level int) *world.BlockTable
	// Survey says what k, and the finer chunks inside it, may hold.
	Survey(k world.Key) world.Occupancy
	// Rock returns the material that stands for buried chunks and sealed caves. It is opaque.
	Rock() world.Material
	// Ground returns the height of the land, which tells how deep the viewer is.
	Ground(x, z int64) int64
}

// Range says how much of a source to keep.
type Range struct {
	// Horizon is the metres to the furthest chunk.
	Horizon float64
	// Detail is the metres within which every block is drawn.
	Detail float64
	// Coarse is how many of its own chunks each further level reaches.
	Coarse float64
}

// Options configures a Stream. Only the Range is needed.
type Options struct {
	Range
	// Workers is by default one for each core, up to twelve.
	Workers int
	// Budget is the bytes of new meshes that one Update hands over, and is 1 MiB by default.
	Budget int
	// Flat meshes without light or occlusion, so that each face is one colour.
	Flat bool
}

// Stats describes a Stream after an Update.
type Stats struct {
	// Chunks is how many have a mesh, and Bytes is the size of those meshes.
	Chunks, Bytes int
	// Waiting is how many chunks are wanted and not yet queued.
	Waiting int
	// Working is how many chunks are queued, being built, or built and not yet handed over.
	Working int
}

const (
	defaultBudgetBytes = 1 << 20
	// replanMetres is how far the viewer moves before the tree is looked at again.
	replanMetres = 4
)

// Stream is a source, meshed. All its methods belong to one goroutine.
type Stream struct {
	source      Source
	budgetBytes int
	tree        tree
	// ownBuilder meshes the edits that cannot wait for a worker.
	ownBuilder *builder
	queues
	workers sync.WaitGroup
	stats   Stats
	parts   []mesh.Part

	// changed holds the changes that have not yet been propagated, which was last done lagUpdates ago.
	changed    changedBoxes
	lagUpdates int

	// needsPlan means that the tree has changed since it was planned, and needsList that it has been planned since it was listed.
	needsPlan, needsList bool
	hasNewEdit           bool
}

// New starts the workers of a stream. Close stops them.
func New(source Source, options Options) *Stream {
	s := &Stream{
		source:      source,
		budgetBytes: cmp.Or(options.Budget, defaultBudgetBytes),
		ownBuilder:  newBuilder(source, options.Flat),
		queues:      newQueues(),
		changed:     changedBoxes{},
	}
	s.tree.lo, s.tree.hi, s.tree.sourceLevels = source.Extent()
	s.SetRange(options.Range)

	workers := cmp.Or(options.Workers, min(runtime.NumCPU(), maxWorkers))
	for i := range workers {
		isReserve := workers > 1 && i == workers-1
		s.workers.Go(func() { s.work(newBuilder(source, options.Flat), isReserve) })
	}
	return s
}

// SetRange changes how much is kept.
func (s *Stream) SetRange(r Range) {
	if r != s.tree.Range {
		s.tree.setRange(r)
		s.needsPlan = true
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
	s.lagUpdates++
	if s.lagUpdates >= maxLagUpdates {
		s.propagateChanges((*node).markDirty)
	}
	switch {
	case s.hasNewEdit:
		s.plan(viewer)
		s.list()
	case s.needsList:
		s.list()
	default:
		s.plan(viewer)
	}
}

func (s *Stream) list() {
	s.parts, s.stats.Bytes = s.tree.list(s.parts[:0])
	s.stats.Chunks = len(s.parts)
	s.needsList = false
	s.hasNewEdit = false
}

func (s *Stream) plan(viewer [3]float64) {
	for bytes := 0; bytes < s.budgetBytes && len(s.results) > 0; {
		bytes += s.accept(<-s.results)
	}
	if !s.needsPlan && s.tree.wasPlannedNear(viewer, replanMetres) {
		return
	}
	ground := s.source.Ground(int64(viewer[0]), int64(viewer[2]))
	s.tree.plan(viewer, float64(ground)-viewer[1])
	s.needsPlan = false
	s.needsList = true
	s.queueWanted()
	if s.stats.Working > reserveBacklog || !s.Shows(s.tree.viewerBlock) {
		s.wakeReserve()
	}
}

// queueWanted queues as many of the wanted chunks as there is room for, the most urgent first.
func (s *Stream) queueWanted() {
	s.stats.Waiting = 0
	for urgency, nodes := range &s.tree.wanted {
		queue := s.jobs
		room := queueLength - urgentRoom
		if urgency == 0 {
			// The chunks around the viewer pass the rest.
			queue = s.urgentJobs
			room = queueLength
		}
		for _, n := range nodes {
			if s.stats.Working >= room {
				s.stats.Waiting++
				continue
			}
			n.queued = true
			n.changedSinceQueued = false
			s.stats.Working++
			queue <- s.tree.jobFor(n)
		}
	}
}

// accept takes a worker's result, and returns the bytes that it adds.
func (s *Stream) accept(r result) (bytes int) {
	s.stats.Working--
	s.needsPlan = true
	r.node.queued = false
	if r.skipped || r.isOutOfDate() {
		return 0
	}
	r.node.builtChunk = r.builtChunk
	r.node.built = true
	r.node.dirty = r.node.changedSinceQueued
	return int(r.pieceBytes)
}

// Settle updates until every chunk around the viewer is ready.
func (s *Stream) Settle(viewer [3]float64) {
	s.propagateChanges((*node).markDirty)
	s.needsPlan = true
	s.Update(viewer)
	for !s.Settled() {
		s.wakeReserve()
		// Waiting for only some of the results leaves the workers busy during the next plan.
		for taken := 0; !s.needsList && taken < (s.stats.Working+1)/2; taken++ {
			s.accept(<-s.results)
		}
		s.Update(viewer)
	}
}

// Settled reports whether the last Update left nothing to do.
func (s *Stream) Settled() bool { return !s.needsPlan && !s.needsList && s.stats.Working == 0 }

// Parts returns every mesh, valid until the next Update. The hidden ones are
// listed so that the renderer has them ready.
func (s *Stream) Parts() []mesh.Part { return s.parts }

// Stats returns the figures of the last Update.
func (s *Stream) Stats() Stats { return s.stats }

// Shows reports whether the block at p is drawn in full detail, or is known to need no drawing.
func (s *Stream) Shows(p world.Pos) bool {
	n := s.tree.shownAt(p.Key(0))
	return n != nil && n.built && (n.key.Level == 0 || n.content == world.Empty)
}

// Light returns the light at a block, and whether it is known yet.
func (s *Stream) Light(p world.Pos) (world.Light, bool) {
	n := s.tree.leaf(p.Key(0))
	if n == nil || !n.built {
		return world.Light{}, false
	}
	if n.content == world.Empty {
		return world.Light{world.Sky: world.MaxLight}, true
	}
	if n.probe == nil {
		return world.Light{}, false
	}
	return n.probe.At(p), true
}
