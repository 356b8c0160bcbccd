package stream

import (
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// brood sums up a node's children as of the last plan, one bit each. Listing
// works on these bits, and so never reads the many children with nothing to draw.
type brood struct {
	filled uint8 // has children, or a mesh that is no plug
	plugs  uint8
	gaps   uint8 // is not drawn at its own level, though it is within the horizon
	caves  uint8
}

func (b *brood) add(i int, n *node) {
	if n.children != nil || n.piece != nil && !n.plug {
		b.filled |= 1 << i
	}
	if n.plug {
		b.plugs |= 1 << i
	}
	if !n.outside && (n.open || !n.built) {
		b.gaps |= 1 << i
	}
	if n.caves {
		b.caves |= 1 << i
	}
}

// face returns the node as the finer chunks beside it find it.
func (n *node) face() (b brood) {
	if n == nil || n.outside { // nobody looks in from past the horizon
		return b
	}
	if n.open {
		return n.brood
	}
	if n.caves {
		b.caves = 0xff
	}
	if !n.plug {
		b.gaps = 0xff
	}
	return b
}

// across gives each child the bit of the chunk beside its face f, which is a sibling or a neighbour's child.
func across(f int, siblings, neighbours uint8) uint8 {
	low, step := [3]uint8{0x55, 0x33, 0x0f}[f/2], 1<<(f/2)
	if f%2 == 0 {
		return siblings>>step&low | neighbours<<step&^low
	}
	return siblings<<step&^low | neighbours>>step&low
}

// sides holds, for each face of a node, the node beside it at the same level,
// or else the coarser one that is drawn there.
type sides [world.Faces]*node

// of returns the sides of a node's child i.
func (s *sides) of(n *node, i int) (next sides) {
	for axis := range 3 {
		inner, sibling := 2*axis+i>>axis&1, i^1<<axis
		next[inner], next[inner^1] = &n.children[sibling], s[inner^1]
		if outer := s[inner^1]; outer != nil && outer.open {
			next[inner^1] = &outer.children[sibling]
		}
	}
	return next
}

// lister gathers the meshes of a tree.
type lister struct {
	parts []mesh.Part
	bytes int
}

// list appends every mesh of the tree to parts, and also returns their size.
func (t *tree) list(parts []mesh.Part) ([]mesh.Part, int) {
	l := lister{parts: parts}
	for _, n := range t.roots {
		var beside sides
		for f := range world.Faces {
			beside[f] = t.byKey[n.key.Beside(f)]
		}
		if n.open {
			l.opened(n, &beside)
		}
	}
	clear(l.parts[len(l.parts):cap(l.parts)])
	return l.parts, l.bytes
}

func (l *lister) add(n *node, part mesh.Part) {
	part.Piece = n.piece
	if part.Piece != nil {
		l.parts = append(l.parts, part)
		l.bytes = l.bytes + int(n.bytes)
	}
}

func (l *lister) hide(n *node) {
	if !n.plug { // a plug is too small to be worth having ready
		l.add(n, mesh.Part{Hidden: true})
	}
}

func (l *lister) hideBelow(n *node) {
	for rest := n.brood.filled; rest != 0; rest &= rest - 1 {
		child := &n.children[bits.TrailingZeros8(rest)]
		l.hide(child)
		l.hideBelow(child)
	}
}

// opened lists a node whose children are drawn in its place. A child closes
// itself with a skirt towards each gap, and a plug only towards caves.
func (l *lister) opened(n *node, beside *sides) {
	l.hide(n)
	var skirted [world.Faces]uint8
	var byCaves uint8
	own := n.brood
	for f, other := range beside {
		outer := other.face()
		caves := across(f, own.caves, outer.caves)
		skirted[f] = across(f, own.gaps, outer.gaps)&^own.plugs | caves&own.plugs
		byCaves = byCaves | caves
	}
	for rest := own.filled | own.plugs&byCaves; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros8(rest)
		child := &n.children[i]
		if child.open {
			next := beside.of(n, i)
			l.opened(child, &next)
			continue
		}
		part := mesh.Part{Blind: child.sealed && byCaves>>i&1 == 0}
		for f, children := range skirted {
			part.Skirts |= children >> i & 1 << f
		}
		if part.Skirts != 0 || !child.plug {
			l.add(child, part)
		}
		l.hideBelow(child)
	}
}
