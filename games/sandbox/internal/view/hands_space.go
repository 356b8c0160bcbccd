package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/render/draw"
	"voxelcade/world"
)

// handSpaceScale shrinks the hands towards the eye until they fit inside the player's body, where no wall can cut them.
const handSpaceScale = 0.16

// handSpace places things before the eye, so that they look the same at any field of view.
// Its z points ahead. At a z of 1, its y runs from -1 to 1 over the height of the picture, and its x is to the same scale.
type handSpace struct {
	frame *draw.Frame
	// halfHeight is that of the picture in metres, one metre from the eye.
	halfHeight float64
	rotation   mgl32.Quat
	light      draw.Exposure
}

// newHandSpace returns that of a frame whose camera and light are set, for a player who carries a lamp of some levels.
func newHandSpace(f *draw.Frame, light draw.Exposure, lamp [3]uint8) handSpace {
	// The hands are mostly seen against the sun, so they get some light from the front.
	fill := 0.72 * (1 - light.Shade) * min(1.9*f.Light.Above.G, 1)
	for channel, level := range lamp {
		// A carried lamp shines on them from so near that it and the lamps around would together bleach them.
		dimmed := light.Lamps[channel] * (1 - float32(level)/world.MaxLight)
		light.Lamps[channel] = max(dimmed, fill)
	}
	return handSpace{frame: f, halfHeight: math.Tan(f.Camera.FOV / 2), rotation: f.Camera.Rotation(), light: light}
}

// transform returns where in the world something is, given its place, rotation and size in this space.
func (s *handSpace) transform(at mgl64.Vec3, turn mgl32.Quat, size float64) draw.Transform {
	fromEye := mgl64.Vec3{at[0] * s.halfHeight, at[1] * s.halfHeight, -at[2]}.Mul(handSpaceScale)
	offset := draw.Vec64(s.rotation.Rotate(draw.Vec32(fromEye)))
	return draw.Transform{
		Position: s.frame.Camera.Eye.Add(offset),
		Rotation: s.rotation.Mul(turn),
		Scale:    uniform(size * s.halfHeight * handSpaceScale),
	}
}

func (s *handSpace) drawModel(model *draw.Model, transform draw.Transform, glow float32) {
	s.frame.Instances = append(s.frame.Instances, draw.Instance{
		Model:     model,
		Transform: transform,
		Tint:      draw.White,
		Glow:      glow,
		Exposure:  s.light,
		NoShadow:  true,
	})
}
