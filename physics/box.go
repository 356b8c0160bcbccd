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

// toleranceMetres is how deeply two boxes may overlap and still only touch.
const toleranceMetres = 1e-5

const (
	axisX = iota
	axisY
	axisZ
)

// Box is an axis-aligned bounding box.
type Box struct{ Min, Max mgl64.Vec3 }

// BlockAt returns the block that holds a point.
func BlockAt(p mgl64.Vec3) world.Pos {
	return world.Pos{X: int64(math.Floor(p[0])), Y: int64(math.Floor(p[1])), Z: int64(math.Floor(p[2]))}
}

// Corner returns a block's lowest corner.
func Corner(p world.Pos) mgl64.Vec3 { return mgl64.Vec3{float64(p.X), float64(p.Y), float64(p.Z)} }

// BoxOf returns the box of a shape at a block.
func BoxOf(p world.Pos, shape world.Shape) Box {
	if shape == world.Cube {
		// Nearly every block is one, and copying vectors about takes several times as long as this.
		x, y, z := float64(p.X), float64(p.Y), float64(p.Z)
		return Box{Min: mgl64.Vec3{x, y, z}, Max: mgl64.Vec3{x + 1, y + 1, z + 1}}
	}
	lo, hi := shape.Bounds()
	return Box{Min: lo, Max: hi}.Moved(Corner(p))
}

// Moved returns the box moved by an offset.
func (b Box) Moved(offset mgl64.Vec3) Box { return Box{Min: b.Min.Add(offset), Max: b.Max.Add(offset)} }

func (b Box) overlapsOn(axis int, other Box) bool {
	return b.Min[axis] < other.Max[axis]-toleranceMetres && b.Max[axis] > other.Min[axis]+toleranceMetres
}

// Overlaps reports whether two boxes do more than touch.
func (b Box) Overlaps(other Box) bool {
	return b.overlapsOn(axisX, other) && b.overlapsOn(axisY, other) && b.overlapsOn(axisZ, other)
}

// eachSolid visits the box of every solid block in the cells that b reaches.
func (b Box) eachSolid(blocks Blocks, visit func(Box)) {
	first, last := BlockAt(b.Min), BlockAt(b.Max)
	for p := first; p.Y <= last.Y; p.Y++ {
		for p.Z = first.Z; p.Z <= last.Z; p.Z++ {
			for p.X = first.X; p.X <= last.X; p.X++ {
				if block, shape := blocks.Block(p); block.Solid {
					visit(BoxOf(p, shape))
				}
			}
		}
	}
}

// Blocked reports whether the box overlaps a solid block.
func (b Box) Blocked(blocks Blocks) bool {
	blocked := false
	b.eachSolid(blocks, func(solid Box) {
		if b.Overlaps(solid) {
			blocked = true
		}
	})
	return blocked
}

// Sweep returns how much of a distance along an axis the box can travel before
// it meets a solid block. It looks at every block on the way, so no speed tunnels.
// A block that the box already overlaps does not stop it.
func (b Box) Sweep(blocks Blocks, axis int, distance float64) float64 {
	path := b
	path.Min[axis] += min(distance, 0)
	path.Max[axis] += max(distance, 0)
	path.eachSolid(blocks, func(solid Box) {
		isInLine := b.overlapsOn((axis+1)%3, solid) && b.overlapsOn((axis+2)%3, solid)
		if !isInLine {
			return
		}
		gapAhead := solid.Min[axis] - b.Max[axis]
		if distance > 0 && gapAhead > -toleranceMetres {
			distance = min(distance, max(gapAhead, 0))
		}
		gapBehind := solid.Max[axis] - b.Min[axis]
		if distance < 0 && gapBehind < toleranceMetres {
			distance = max(distance, min(gapBehind, 0))
		}
	})
	return distance
}

// Slide moves the box up or down and then along each level axis, and returns how far it got.
func (b Box) Slide(blocks Blocks, motion mgl64.Vec3) (moved mgl64.Vec3) {
	for _, axis := range [...]int{axisY, axisX, axisZ} {
		if motion[axis] != 0 {
			moved[axis] = b.Sweep(blocks, axis, motion[axis])
			b.Min[axis] += moved[axis]
			b.Max[axis] += moved[axis]
		}
	}
	return moved
}

// Climb is Slide for a box on the ground, which also gets over a step up to the given height.
func (b Box) Climb(blocks Blocks, motion mgl64.Vec3, stepHeight float64) mgl64.Vec3 {
	level := b.Slide(blocks, motion)
	if level[axisX] == motion[axisX] && level[axisZ] == motion[axisZ] {
		return level
	}
	raised := b.Slide(blocks, mgl64.Vec3{motion[axisX], stepHeight, motion[axisZ]})
	if horizontalLength(raised) <= horizontalLength(level)+toleranceMetres {
		return level
	}
	descent := b.Moved(raised).Sweep(blocks, axisY, -raised[axisY])
	raised[axisY] += descent
	return raised
}

func horizontalLength(v mgl64.Vec3) float64 { return math.Hypot(v[axisX], v[axisZ]) }
