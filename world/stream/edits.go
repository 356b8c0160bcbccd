package stream

import (
	"slices"

	"voxelcade/world"
	"voxelcade/world/light"
)

// promptChunks is the most chunks that one call of Edited meshes itself.
const promptChunks = 8

// Edited tells the stream that the source's blocks have changed at these
// places. The chunks that show them are meshed before it returns, so the next
// Update has them. Light further off, and the coarser levels, follow from the workers.
func (s *Stream) Edited(places []world.Pos) {
	var prompt []*node
	for _, p := range places {
		s.stale, s.edited = true, true
		s.tree.eachNear(p, p, 1, 0, func(n *node) {
			if n.built && len(prompt) < promptChunks && !slices.Contains(prompt, n) {
				prompt = append(prompt, n)
			}
		})
		s.tree.eachNear(s.shadowEnd(p), p, light.Reach, 0, (*node).spoil)
		for level := 1; level <= s.tree.centre.Level; level++ {
			s.tree.eachNear(p, p, 1<<level, level, (*node).spoil)
		}
	}
	for _, n := range prompt {
		n.product, n.dirty = s.own.build(s.tree.jobFor(n)), false
	}
}

func (n *node) spoil() {
	n.version.Add(1)
	n.dirty = true
}

// shadowEnd returns the lowest block whose view of the sky passes through p.
func (s *Stream) shadowEnd(p world.Pos) world.Pos {
	palette, lowest := s.source.Palette(0), int64(s.tree.viewer[1]-s.tree.Detail)-3*world.ChunkSize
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
