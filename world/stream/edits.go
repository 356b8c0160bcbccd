package stream

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/light"
)

const (
	// maxImmediateChunks is the most chunks that one call of Edited meshes itself.
	maxImmediateChunks = 8
	// maxLagUpdates is how long the light and the coarse levels may lag behind blocks that change by themselves.
	maxLagUpdates = 20
	// shadowMarginBlocks is how far below the range of full detail an edit's shadow is followed.
	shadowMarginBlocks = 3 * world.ChunkSize
)

// changedBox bounds the changed blocks of one chunk.
type changedBox struct {
	lo, hi world.Pos
	// shadowBottom is the Y of the lowest block whose view of the sky passes through one of them.
	shadowBottom int64
}

// changedBoxes groups changed blocks by their chunk, so that many cost little more than one.
type changedBoxes map[world.Key]changedBox

func (boxes changedBoxes) add(p world.Pos, shadowBottom int64) {
	box, ok := boxes[p.Key(0)]
	if !ok {
		box = changedBox{lo: p, hi: p, shadowBottom: shadowBottom}
	}
	box.lo = world.Pos{X: min(box.lo.X, p.X), Y: min(box.lo.Y, p.Y), Z: min(box.lo.Z, p.Z)}
	box.hi = world.Pos{X: max(box.hi.X, p.X), Y: max(box.hi.Y, p.Y), Z: max(box.hi.Z, p.Z)}
	box.shadowBottom = min(box.shadowBottom, shadowBottom)
	boxes[p.Key(0)] = box
}

// Edited tells the stream that the source's blocks have changed at these
// places. The chunks that show them are meshed before it returns, so the next
// Update has them. Light further off, and the coarser levels, follow from the workers.
func (s *Stream) Edited(places []world.Pos) {
	if len(places) == 0 {
		return
	}
	var immediate []*node
	for _, p := range places {
		s.changed.add(p, s.shadowBottom(p))
		s.tree.eachNear(p, p, 1, 0, func(n *node) {
			if n.built && len(immediate) < maxImmediateChunks && !slices.Contains(immediate, n) {
				immediate = append(immediate, n)
			}
		})
	}
	s.hasNewEdit = true
	s.propagateChanges((*node).invalidate)
	for _, n := range immediate {
		n.builtChunk = s.ownBuilder.build(s.tree.jobFor(n))
		n.dirty = false
		n.changedSinceQueued = false
	}
}

// EditedInBackground is Edited for a block that has changed by itself, as flowing water does. It leaves all
// the meshing to the workers, and lets them finish what they have begun, so a flood holds up no frame.
func (s *Stream) EditedInBackground(p world.Pos) {
	s.changed.add(p, s.shadowBottom(p))
	s.tree.eachNear(p, p, 1, 0, (*node).markDirty)
	// An empty chunk is never split, so the block may lie in a coarser one.
	if n := s.tree.leaf(p.Key(0)); n != nil && n.content == world.Empty {
		n.markDirty()
	}
	s.needsPlan = true
}

// Outdate tells the stream that anything in a chunk of any level may have changed, as when its edits have just been downloaded.
// The workers mesh it again, and the chunks that it touches or shades.
func (s *Stream) Outdate(k world.Key) {
	lo := k.Origin()
	hi := lo.Add(world.Pos{X: k.Span() - 1, Y: k.Span() - 1, Z: k.Span() - 1})
	if k.Level == 0 {
		lo.Y -= shadowMarginBlocks
		hi.Y = light.HighestShaded(s.source, hi)
	}
	s.tree.eachNear(lo, hi, 1, k.Level, (*node).markDirty)
	s.needsPlan = true
}

// OutdateAll has the workers mesh everything again. What is on show stays until they have.
func (s *Stream) OutdateAll() {
	for _, root := range s.tree.roots {
		root.markAllDirty()
	}
	s.needsPlan = true
}

// propagateChanges outdates every chunk whose light or coarse voxels the changed blocks reach.
func (s *Stream) propagateChanges(outdate func(*node)) {
	for _, box := range s.changed {
		shadowLo := world.Pos{X: box.lo.X, Y: box.shadowBottom, Z: box.lo.Z}
		shadowHi := box.hi
		shadowHi.Y = light.HighestShaded(s.source, box.hi)
		s.tree.eachNear(shadowLo, shadowHi, light.Reach, 0, outdate)
		for level := 1; level <= s.tree.centreRoot.Level; level++ {
			voxelBlocks := int64(1) << level
			s.tree.eachNear(box.lo, box.hi, voxelBlocks, level, outdate)
		}
		s.needsPlan = true
	}
	clear(s.changed)
	s.lagUpdates = 0
}

// shadowBottom returns the Y of the lowest block whose view of the sky passes through p.
func (s *Stream) shadowBottom(p world.Pos) int64 {
	table := s.source.Blocks(0)
	lowest := int64(s.tree.viewer[1]-s.tree.Detail) - shadowMarginBlocks
	p.Y--
	for p.Y > lowest {
		key := p.Key(0)
		chunk := s.source.Chunk(key)
		for ; p.Y >= key.Origin().Y; p.Y-- {
			if table.Has(chunk.At(p.Index()), world.IsOpaque) {
				return p.Y
			}
		}
	}
	return p.Y
}
