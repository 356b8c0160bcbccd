// Package physics moves boxes and casts rays through voxels. Positions are
// float64, which resolves a thousandth of a millimetre at the edge of the world.
package physics

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// Blocks is a world to collide with.
type Blocks interface {
	// Block returns the block at p and the shape that it has there.
	Block(p world.Pos) (*world.Block, world.Shape)
}

// skin is how deeply two boxes may overlap, in metres, and still only touch.
const skin = 1e-5

// Box is aligned with the axes.
type Box struct{ Min, Max mgl64.Vec3 }

// BlockAt returns the block that holds a point.
func BlockAt(p mgl64.Vec3) world.Pos {
	return world.Pos{X: int64(math.Floor(p[0])), Y: int64(math.Floor(p[1])), Z: int64(math.Floor(p[2]))}
}

// Corner returns a block's lowest corner.
func Corner(p world.Pos) mgl64.Vec3 { return mgl64.Vec3{float64(p.X), float64(p.Y), float64(p.Z)} }

// BoxOf returns the box of a shape at a block.
func BoxOf(p world.Pos, s world.Shape) Box {
	lo, hi := s.Bounds()
	return Box{lo, hi}.Moved(Corner(p))
}

// Moved returns the box somewhere else.
func (b Box) Moved(by mgl64.Vec3) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

func (b Box) overlapsOn(axis int, o Box) bool {
	return b.Min[axis] < o.Max[axis]-skin && b.Max[axis] > o.Min[axis]+skin
}

// Overlaps reports whether two boxes do more than touch.
func (b Box) Overlaps(o Box) bool {
	return b.overlapsOn(0, o) && b.overlapsOn(1, o) && b.overlapsOn(2, o)
}

// eachSolid visits the box of every solid block in the cells that b reaches.
func (b Box) eachSolid(w Blocks, visit func(Box)) {
	lo, hi := BlockAt(b.Min), BlockAt(b.Max)
	for p := lo; p.Y <= hi.Y; p.Y++ {
		for p.Z = lo.Z; p.Z <= hi.Z; p.Z++ {
			for p.X = lo.X; p.X <= hi.X; p.X++ {
				if block, shape := w.Block(p); block.Solid {
					visit(BoxOf(p, shape))
				}
			}
		}
	}
}

// Blocked reports whether the box overlaps a solid block.
func (b Box) Blocked(w Blocks) (blocked bool) {
	b.eachSolid(w, func(solid Box) { blocked = blocked || b.Overlaps(solid) })
	return blocked
}

// Sweep returns how much of a distance along an axis the box can travel before
// it meets a solid block. It looks at every block on the way, so no speed tunnels.
// A block that the box already overlaps does not stop it.
func (b Box) Sweep(w Blocks, axis int, distance float64) float64 {
	path := b
	path.Min[axis] = b.Min[axis] + min(distance, 0)
	path.Max[axis] = b.Max[axis] + max(distance, 0)
	path.eachSolid(w, func(solid Box) {
		if !b.overlapsOn((axis+1)%3, solid) || !b.overlapsOn((axis+2)%3, solid) {
			return
		}
		if gap := solid.Min[axis] - b.Max[axis]; distance > 0 && gap > -skin {
			distance = min(distance, max(gap, 0))
		}
		if gap := solid.Max[axis] - b.Min[axis]; distance < 0 && gap < skin {
			distance = max(distance, min(gap, 0))
		}
	})
	return distance
}

// Slide moves the box up or down and then along each level axis, and returns how far it got.
func (b Box) Slide(w Blocks, by mgl64.Vec3) (moved mgl64.Vec3) {
	for _, axis := range [3]int{1, 0, 2} {
		if by[axis] != 0 {
			moved[axis] = b.Moved(moved).Sweep(w, axis, by[axis])
		}
	}
	return moved
}

// Climb is Slide for a box on the ground, which also gets over a step up to the given height.
func (b Box) Climb(w Blocks, by mgl64.Vec3, step float64) mgl64.Vec3 {
	level := b.Slide(w, by)
	if level[0] == by[0] && level[2] == by[2] {
		return level
	}
	over := b.Slide(w, mgl64.Vec3{by[0], step, by[2]})
	if math.Hypot(over[0], over[2]) <= math.Hypot(level[0], level[2])+skin {
		return level
	}
	over[1] += b.Moved(over).Sweep(w, 1, -over[1])
	return over
}
