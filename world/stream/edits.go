package stream

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/light"
)

const (
	// promptChunks is the most chunks that one call of Edited meshes itself.
	promptChunks = 8
	// lagUpdates is how long the light and the coarse levels may lag behind what is stirred.
	lagUpdates = 20
)

// region is the changed blocks of one chunk.
type region struct {
	lo, hi world.Pos
	shadow int64 // the Y of the lowest block whose view of the sky passes through one of them
}

// regions groups changed blocks by their chunk, so that many cost little more than one.
type regions map[world.Key]region

func (rs regions) add(p world.Pos, shadow int64) {
	r, ok := rs[p.Key(0)]
	if !ok {
		r = region{p, p, shadow}
	}
	rs[p.Key(0)] = region{
		world.Pos{X: min(r.lo.X, p.X), Y: min(r.lo.Y, p.Y), Z: min(r.lo.Z, p.Z)},
		world.Pos{X: max(r.hi.X, p.X), Y: max(r.hi.Y, p.Y), Z: max(r.hi.Z, p.Z)}, min(r.shadow, shadow),
	}
}

// Edited tells the stream that the source's blocks have changed at these
// places. The chunks that show them are meshed before it returns, so the next
// Update has them. Light further off, and the coarser levels, follow from the workers.
func (s *Stream) Edited(places []world.Pos) {
	if len(places) == 0 {
		return
	}
	var prompt []*node
	for _, p := range places {
		s.changed.add(p, s.shadowEnd(p).Y)
		s.tree.eachNear(p, p, 1, 0, func(n *node) {
			if n.built && len(prompt) < promptChunks && !slices.Contains(prompt, n) {
				prompt = append(prompt, n)
			}
		})
	}
	s.edited = true
	s.followUp((*node).spoil)
	for _, n := range prompt {
		n.product = s.own.build(s.tree.jobFor(n))
		n.dirty = false
		n.again = false
	}
}

// Stirred is Edited for a block that has changed by itself, as flowing water does. It leaves all
// the meshing to the workers, and lets them finish what they have begun, so a flood holds up no frame.
func (s *Stream) Stirred(p world.Pos) {
	s.changed.add(p, s.shadowEnd(p).Y)
	s.tree.eachNear(p, p, 1, 0, (*node).age)
	if n := s.tree.leaf(p.Key(0)); n != nil && n.content == world.Void {
		n.age()
	}
	s.stale = true
}

// followUp outdates every chunk whose light or coarse voxels the changed blocks reach.
func (s *Stream) followUp(outdate func(*node)) {
	for _, r := range s.changed {
		s.tree.eachNear(world.Pos{X: r.lo.X, Y: r.shadow, Z: r.lo.Z}, r.hi, light.Reach, 0, outdate)
		for level := 1; level <= s.tree.centre.Level; level++ {
			s.tree.eachNear(r.lo, r.hi, 1<<level, level, outdate)
		}
		s.stale = true
	}
	clear(s.changed)
	s.lag = 0
}

// age is spoil for a chunk whose next mesh is still worth showing.
func (n *node) age() { n.dirty, n.again = true, n.queued }

func (n *node) spoil() {
	n.version.Add(1)
	n.dirty = true
}

// shadowEnd returns the lowest block whose view of the sky passes through p.
func (s *Stream) shadowEnd(p world.Pos) world.Pos {
	palette := s.source.Palette(0)
	lowest := int64(s.tree.viewer[1]-s.tree.Detail) - 3*world.ChunkSize
	for p.Y--; p.Y > lowest; {
		k := p.Key(0)
		c := s.source.Chunk(k)
		for ; p.Y >= k.Origin().Y; p.Y-- {
			if palette.Has(c.At(p.Index()), world.IsOpaque) {
				return p
			}
		}
	}
	return p
}

// eachNear visits the nodes of one level that lie within a distance of the box from lo to hi.
func (t *tree) eachNear(lo, hi world.Pos, distance int64, level int, visit func(*node)) {
	first := lo.Add(world.Pos{X: -distance, Y: -distance, Z: -distance}).Key(level)
	last := hi.Add(world.Pos{X: distance, Y: distance, Z: distance}).Key(level)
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
