package stadium

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// mast is a bank of floodlights, and lamps is what shines in it.
var mast, lamps = func() (mast, lamps *draw.Model) {
	mast = new(draw.Model)
	lamps = new(draw.Model)
	for _, x := range [2]float32{-1.5, 1.3} {
		mast.AddBox(mgl32.Vec3{x, -2, -0.5}, mgl32.Vec3{x + 0.2, 0, -0.3}, draw.Hex(0xe8ecf2))
	}
	mast.AddBox(mgl32.Vec3{-2.5, -0.85, -0.35}, mgl32.Vec3{2.5, 0.85, 0}, draw.Hex(0x2a2f3c))
	for i := range 12 {
		x, y := float32(i%6)*0.8-2.3, float32(i/6)*0.8-0.7
		lamps.AddFace(mgl32.Vec3{x, y, 0}, mgl32.Vec3{x + 0.6, y + 0.6, 0.06}, world.PosZ, draw.Hex(0xfff8e8))
	}
	return mast, lamps
}()

func (s *Stadium) drawFloodlights(f *draw.Frame, sight *sight) {
	const apart = 24
	on := s.theme.lamps
	for _, model := range [2]*draw.Model{mast, lamps} {
		for i := range sidesOfTheBowl {
			side := &sidesOfTheBowl[i]
			for along := apart/2 - apart*math.Floor(side.half/apart+0.5); along < side.half; along += apart {
				at := side.place(along, roofHeight*standVoxel+1.7, roofEdge*standVoxel+0.3)
				if !sight.sees(at, 9) {
					continue
				}
				in := draw.Instance{Model: model, Tint: draw.White, NoShadow: true, Transform: draw.Transform{Position: at, Rotation: turned(side.yaw).Mul(mgl32.QuatRotate(0.3, mgl32.Vec3{1, 0, 0}))}}
				if model == lamps {
					in.Glow = 1 + 9*on*on
					facing := max(sight.eye.Sub(at).Normalize().Dot(side.place(0, 0, -1).Sub(side.middle)), 0)
					f.Particles = append(f.Particles, draw.Particle{Form: draw.Glare, Position: at, Radius: 3 + 8*on, Color: lit(0xdce8ff, 9*on*on*float32(facing)), Additive: true, Forward: 6})
				}
				f.Instances = append(f.Instances, in)
			}
		}
	}
}
