package stream

import (
	"math/bits"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// childSet has one bit for each of a node's eight children.
type childSet = uint8

const allChildren childSet = 0xff

// childFlags sums up a node's children as of the last plan. Listing works on
// these bits, and so never reads the many children with nothing to draw.
type childFlags struct {
	// hasMeshes marks those that have children of their own, or a mesh that is no cap.
	hasMeshes childSet
	isCap     childSet
	// isGap marks those that are in range and yet not drawn at their own level.
	isGap      childSet
	showsCaves childSet
}

func (f *childFlags) add(i int, child *node) {
	bit := childSet(1) << i
	if child.children != nil || child.piece != nil && !child.isCap {
		f.hasMeshes |= bit
	}
	if child.isCap {
		f.isCap |= bit
	}
	if !child.outOfRange && (child.showsChildren || !child.built) {
		f.isGap |= bit
	}
	if child.showsCaves {
		f.showsCaves |= bit
	}
}

// flagsOfEighths returns what the finer chunks beside a node find in each eighth of it, whether or not it is split.
func flagsOfEighths(n *node) (flags childFlags) {
	if n == nil || n.outOfRange {
		return flags // Nobody looks in from past the horizon.
	}
	if n.showsChildren {
		return n.childFlags
	}
	if n.showsCaves {
		flags.showsCaves = allChildren
	}
	if !n.isCap {
		flags.isGap = allChildren
	}
	return flags
}

// lookAcross gives each child the bit of the chunk beside one of its faces, which is a sibling or a neighbour's child.
func lookAcross(face world.Face, siblings, neighboursChildren childSet) childSet {
	lowHalf := [3]childSet{0b01010101, 0b00110011, 0b00001111}[face.Axis()]
	step := 1 << face.Axis()
	if face.Positive() {
		return siblings>>step&lowHalf | neighboursChildren<<step&^lowHalf
	}
	return siblings<<step&^lowHalf | neighboursChildren>>step&lowHalf
}

// neighbours holds, for each face of a node, the node beside it at the same level,
// or else the coarser one that is drawn there.
type neighbours [world.Faces]*node

// ofChild returns the neighbours of a child, given those of its parent.
func (beside *neighbours) ofChild(parent *node, child int) (found neighbours) {
	for axis := range 3 {
		// A child in the low half has its sibling on the positive side.
		inwards := world.Face(2*axis + child>>axis&1)
		outwards := inwards.Opposite()
		mirrored := child ^ 1<<axis
		found[inwards] = &parent.children[mirrored]
		found[outwards] = beside[outwards]
		if outer := beside[outwards]; outer != nil && outer.showsChildren {
			found[outwards] = &outer.children[mirrored]
		}
	}
	return found
}

// lister gathers the meshes of a tree.
type lister struct {
	parts []mesh.Part
	bytes int
}

// list appends every mesh of the tree to parts, and also returns their size in bytes.
func (t *tree) list(parts []mesh.Part) ([]mesh.Part, int) {
	l := lister{parts: parts}
	for _, root := range t.roots {
		if !root.showsChildren {
			continue
		}
		var beside neighbours
		for face := range world.Faces {
			beside[face] = t.rootsByKey[root.key.Beside(face)]
		}
		l.addChildren(root, &beside)
	}
	// What is left of a longer list must not keep its meshes alive.
	clear(l.parts[len(l.parts):cap(l.parts)])
	return l.parts, l.bytes
}

func (l *lister) add(n *node, part mesh.Part) {
	part.Piece = n.piece
	if part.Piece != nil {
		l.parts = append(l.parts, part)
		l.bytes += int(n.pieceBytes)
	}
}

// addHidden leaves out a cap, which is too small to be worth having ready.
func (l *lister) addHidden(n *node) {
	if !n.isCap {
		l.add(n, mesh.Part{Hidden: true})
	}
}

func (l *lister) addHiddenBelow(n *node) {
	for rest := n.childFlags.hasMeshes; rest != 0; rest &= rest - 1 {
		child := &n.children[bits.TrailingZeros8(rest)]
		l.addHidden(child)
		l.addHiddenBelow(child)
	}
}

// addChildren lists a node whose children are drawn in its place.
func (l *lister) addChildren(n *node, beside *neighbours) {
	l.addHidden(n)
	skirted, besideCaves := findSkirts(n.childFlags, beside)
	for rest := n.childFlags.hasMeshes | n.childFlags.isCap&besideCaves; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros8(rest)
		child := &n.children[i]
		if child.showsChildren {
			besideChild := beside.ofChild(n, i)
			l.addChildren(child, &besideChild)
			continue
		}
		part := mesh.Part{CullUnlit: child.cavesFilled && besideCaves>>i&1 == 0}
		for face, children := range skirted {
			part.Skirts |= children >> i & 1 << face
		}
		if part.Skirts != 0 || !child.isCap {
			l.add(child, part)
		}
		l.addHiddenBelow(child)
	}
}

// findSkirts returns which children need a skirt on each face, and which touch open caves.
// A child closes itself with a skirt towards each gap, and a cap only towards caves.
func findSkirts(own childFlags, beside *neighbours) (skirted [world.Faces]childSet, besideCaves childSet) {
	for face := range world.Faces {
		outer := flagsOfEighths(beside[face])
		facingCaves := lookAcross(face, own.showsCaves, outer.showsCaves)
		facingGaps := lookAcross(face, own.isGap, outer.isGap)
		skirted[face] = facingGaps&^own.isCap | facingCaves&own.isCap
		besideCaves |= facingCaves
	}
	return skirted, besideCaves
}
