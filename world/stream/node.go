package stream

import (
	"sync/atomic"

	"voxelcade/world"
)

// node is one chunk of the octree.
type node struct {
	builtChunk
	key world.Key
	// Bit 0 of a child's index is its X, bit 1 its Y and bit 2 its Z.
	children   *[8]node
	childFlags childFlags
	// version rises when the chunk is edited or let go, which puts the jobs for it out of date.
	version atomic.Uint32

	// built means that the builtChunk is there, and dirty that it is out of date.
	built, dirty       bool
	queued             bool
	changedSinceQueued bool
	// outOfRange means that it lies beyond the horizon or the source.
	outOfRange bool
	// showsChildren means that they are drawn in its place.
	showsChildren bool
	// showsCaves means that open caves are drawn in it.
	showsCaves bool
}

func (n *node) split() {
	n.children = new([8]node)
	for i := range int64(len(n.children)) {
		n.children[i].key = world.Key{
			X:     2*n.key.X + i&1,
			Y:     2*n.key.Y + i>>1&1,
			Z:     2*n.key.Z + i>>2,
			Level: n.key.Level - 1,
		}
	}
}

// merge lets go of everything below the node.
func (n *node) merge() {
	if n.children != nil {
		for i := range n.children {
			n.children[i].release()
		}
	}
	n.children = nil
	n.childFlags = childFlags{}
	n.showsChildren = false
}

// release lets go of the node's own mesh too.
func (n *node) release() {
	n.version.Add(1)
	n.merge()
	n.builtChunk = builtChunk{}
	n.built = false
	n.dirty = false
	n.showsCaves = false
}

// invalidate asks for a new mesh, and throws away any that is being built.
func (n *node) invalidate() {
	n.version.Add(1)
	n.dirty = true
}

// markDirty asks for a new mesh, but lets one that is being built be shown first.
func (n *node) markDirty() {
	n.dirty = true
	n.changedSinceQueued = n.queued
}

// markAllDirty does so for everything below the node as well.
func (n *node) markAllDirty() {
	n.markDirty()
	if n.children != nil {
		for i := range n.children {
			n.children[i].markAllDirty()
		}
	}
}
