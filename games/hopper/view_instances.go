package hopper

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// figureVoxelSize is the size of one voxel of a figure, in the world's blocks.
const figureVoxelSize = blocksPerCell / 20.0

// flatSquare is one block wide, and faces up.
var flatSquare = func() *draw.Model {
	m := new(draw.Model)
	m.AddFace(mgl32.Vec3{-0.5, 0, -0.5}, mgl32.Vec3{0.5, 0, 0.5}, world.PosY, draw.White)
	return m
}()

func yawRotation(radians float64) mgl32.Quat {
	return mgl32.QuatRotate(float32(radians), mgl32.Vec3{0, 1, 0})
}

func rollRotation(radians float64) mgl32.Quat {
	return mgl32.QuatRotate(float32(radians), mgl32.Vec3{0, 0, 1})
}

func vec32(x, y, z float64) mgl32.Vec3 { return mgl32.Vec3{float32(x), float32(y), float32(z)} }

// addFigure adds a figure at some multiple of its usual size. The result may be changed until another instance is added.
func addFigure(f *draw.Frame, model *draw.Model, at mgl64.Vec3, heading, size float64) *draw.Instance {
	scale := max(size, 1e-3) * figureVoxelSize
	f.Instances = append(f.Instances, draw.Instance{
		Model:     model,
		Tint:      draw.White,
		Transform: draw.Transform{Position: at, Rotation: yawRotation(heading), Scale: vec32(scale, scale, scale)},
	})
	return &f.Instances[len(f.Instances)-1]
}

// addShape adds a cube or a flat square that casts no shadow. The result may be changed until another instance is added.
func addShape(f *draw.Frame, shape *draw.Model, at mgl64.Vec3, sizeCells mgl32.Vec3, color draw.Color) *draw.Instance {
	f.Instances = append(f.Instances, draw.Instance{
		Model:     shape,
		Tint:      color,
		NoShadow:  true,
		Transform: draw.Transform{Position: at, Scale: sizeCells.Mul(blocksPerCell)},
	})
	return &f.Instances[len(f.Instances)-1]
}
