package stream

import (
	"voxelcade/world"
	"voxelcade/world/mesh"
)

// sides holds, for each face of a node, the node beside it at the same level,
// or else the coarser one that is drawn there.
type sides [world.Faces]*node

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
		l.shown(n, &beside)
	}
	clear(l.parts[len(l.parts):cap(l.parts)])
	return l.parts, l.bytes
}

func (l *lister) add(n *node, part mesh.Part) {
	if part.Piece = n.piece; part.Piece != nil {
		l.parts, l.bytes = append(l.parts, part), l.bytes+n.bytes()
	}
}

func (l *lister) hidden(n *node) {
	l.add(n, mesh.Part{Hidden: true})
	for i := 0; n.children != nil && i < len(n.children); i++ {
		l.hidden(&n.children[i])
	}
}

func (l *lister) shown(n *node, beside *sides) {
	if !n.open {
		skirts := n.skirts(beside)
		l.add(n, mesh.Part{Skirts: skirts, Hidden: n.plug && skirts == 0, Blind: n.sealed && !beside.anyOpenCaves()})
		for i := 0; n.children != nil && i < len(n.children); i++ {
			l.hidden(&n.children[i])
		}
		return
	}
	l.add(n, mesh.Part{Hidden: true})
	for i := range n.children {
		child := &n.children[i]
		if child.piece == nil && child.children == nil {
			continue
		}
		var next sides
		for f := range world.Faces {
			bit := 1 << f.Axis()
			switch outer := beside[f]; {
			case (i&bit == 0) == f.Positive():
				next[f] = &n.children[i^bit]
			case outer != nil && outer.open:
				next[f] = &outer.children[i^bit]
			default:
				next[f] = outer
			}
		}
		l.shown(child, &next)
	}
}

// anyOpenCaves reports whether caves may be drawn on some side.
func (s *sides) anyOpenCaves() bool {
	for _, n := range s {
		if n != nil && (n.hollow && !n.sealed || n.content == world.Edited || n.open && n.mayHaveCaves()) {
			return true
		}
	}
	return false
}

// skirts returns the sides on which a drawn node must close itself.
func (n *node) skirts(beside *sides) (mask uint8) {
	for f, other := range beside {
		var needed bool
		switch {
		case other == nil || other.outside: // nobody looks in from past the horizon
		case n.plug: // only level 0 has caves to close
			needed = other.open && other.mayHaveCaves() || other.key.Level == 0 && !other.sealed
		default:
			needed = other.open || !other.built || other.key.Level != n.key.Level && !other.plug
		}
		if needed {
			mask |= 1 << f
		}
	}
	return mask
}

// mayHaveCaves reports whether level 0 is drawn anywhere inside an open node.
func (n *node) mayHaveCaves() bool {
	for i := range n.children {
		if c := &n.children[i]; c.key.Level == 0 || c.open && c.mayHaveCaves() {
			return true
		}
	}
	return false
}
