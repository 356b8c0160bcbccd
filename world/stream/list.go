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
		l.parts, l.bytes = append(l.parts, part), l.bytes+int(n.bytes)
	}
}

func (l *lister) hidden(n *node) {
	if !n.plug { // a plug is too small to be worth having ready
		l.add(n, mesh.Part{Hidden: true})
	}
	for i := 0; n.children != nil && i < len(n.children); i++ {
		l.hidden(&n.children[i])
	}
}

func (l *lister) shown(n *node, beside *sides) {
	if !n.open {
		if skirts := n.skirts(beside); skirts != 0 || !n.plug {
			l.add(n, mesh.Part{Skirts: skirts, Blind: n.sealed && !beside.anyOpenCaves()})
		}
		for i := 0; n.children != nil && i < len(n.children); i++ {
			l.hidden(&n.children[i])
		}
		return
	}
	if !n.plug {
		l.add(n, mesh.Part{Hidden: true})
	}
	caves := n.caves || beside.anyOpenCaves()
	var split [world.Faces]*[8]node // the children that are drawn on each side
	for f, other := range beside {
		if other != nil && other.open {
			split[f] = other.children
		}
	}
	for i := range n.children {
		child := &n.children[i]
		if child.children == nil && (child.piece == nil || child.plug && !caves) {
			continue
		}
		var next sides
		for axis := range 3 {
			inner, across := 2*axis+i>>axis&1, i^1<<axis // the face towards its sibling, and that sibling
			next[inner], next[inner^1] = &n.children[across], beside[inner^1]
			if outer := split[inner^1]; outer != nil {
				next[inner^1] = &outer[across]
			}
		}
		l.shown(child, &next)
	}
}

// anyOpenCaves reports whether caves may be drawn on some side.
func (s *sides) anyOpenCaves() bool {
	for _, n := range s {
		if n != nil && n.caves {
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
		case n.plug:
			needed = other.caves
		default:
			needed = other.open || !other.built || other.key.Level != n.key.Level && !other.plug
		}
		if needed {
			mask |= 1 << f
		}
	}
	return mask
}
