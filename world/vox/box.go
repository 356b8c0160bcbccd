package vox

import (
	"math"

	"voxelcade/world"
)

// Box is the voxels between two opposite corners, both included. They may be given in any order.
type Box struct{ From, To world.Pos }

// bounds returns the box with its corners in order. A nil Box holds everything.
func (b *Box) bounds() box {
	if b == nil {
		return everywhere
	}
	bounds := emptyBox
	bounds.includePos(b.From)
	bounds.includePos(b.To)
	return bounds
}

func posOf(axes [3]int64) world.Pos { return world.Pos{X: axes[0], Y: axes[1], Z: axes[2]} }

func axesOf(p world.Pos) [3]int64 { return [3]int64{p.X, p.Y, p.Z} }

// box is the voxels from lo to hi, both included.
type box struct{ lo, hi [3]int64 }

// emptyBox becomes exactly whatever it first includes.
var emptyBox = box{
	lo: [3]int64{math.MaxInt64, math.MaxInt64, math.MaxInt64},
	hi: [3]int64{math.MinInt64, math.MinInt64, math.MinInt64},
}

// everywhere is far larger than any file, yet its size does not overflow.
var everywhere = box{lo: [3]int64{-1 << 60, -1 << 60, -1 << 60}, hi: [3]int64{1 << 60, 1 << 60, 1 << 60}}

// boxAt returns the box of a size whose lowest corner is at an origin.
func boxAt(origin, size world.Pos) box {
	return box{lo: axesOf(origin), hi: axesOf(origin.Add(size).Sub(world.Pos{X: 1, Y: 1, Z: 1}))}
}

func (b *box) overlaps(other box) bool {
	for axis := range 3 {
		if other.hi[axis] < b.lo[axis] || other.lo[axis] > b.hi[axis] {
			return false
		}
	}
	return true
}

func (b *box) includePos(p world.Pos) {
	b.include(0, p.X)
	b.include(1, p.Y)
	b.include(2, p.Z)
}

func (b *box) include(axis int, coordinate int64) {
	b.lo[axis] = min(b.lo[axis], coordinate)
	b.hi[axis] = max(b.hi[axis], coordinate)
}

func (b *box) origin() world.Pos { return posOf(b.lo) }

func (b *box) size() world.Pos {
	return world.Pos{X: b.hi[0] - b.lo[0] + 1, Y: b.hi[1] - b.lo[1] + 1, Z: b.hi[2] - b.lo[2] + 1}
}

func (b *box) transformed(t *transform) box {
	moved := emptyBox
	for axis, source := range t.sourceAxis {
		moved.include(axis, t.coordinate(axis, b.lo[source]))
		moved.include(axis, t.coordinate(axis, b.hi[source]))
	}
	return moved
}

func (b *box) includeBox(other box) {
	b.includePos(posOf(other.lo))
	b.includePos(posOf(other.hi))
}

// boxAround returns the voxels that lie within some distance of the origin along each axis.
func boxAround(reach int64) box {
	return box{lo: [3]int64{-reach, -reach, -reach}, hi: [3]int64{reach - 1, reach - 1, reach - 1}}
}

func (b *box) contains(other box) bool {
	both := *b
	both.includeBox(other)
	return both == *b
}
