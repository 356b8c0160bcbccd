package physics

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
)

// CentreOf returns the middle of a block.
func CentreOf(p world.Pos) mgl64.Vec3 { return Corner(p).Add(mgl64.Vec3{0.5, 0.5, 0.5}) }

// FloorOf returns the middle of a block's bottom face, which is where a body that stands in it has its feet.
func FloorOf(p world.Pos) mgl64.Vec3 { return Corner(p).Add(mgl64.Vec3{0.5, 0, 0.5}) }

// Touched visits the blocks that the box reaches into by a millimetre or more, from the bottom up.
func (b Box) Touched() iter.Seq[world.Pos] {
	margin := mgl64.Vec3{1e-3, 1e-3, 1e-3}
	return world.Between(BlockAt(b.Min.Add(margin)), BlockAt(b.Max.Sub(margin)))
}
