package rigging

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

var shade = draw.Color{A: 0.38}

// Shadow is a soft, dark disc with a radius of 1. It grounds a figure where the renderer casts no shadows.
var Shadow = Lathe(12, []Circle{{Radius: 0, Color: shade}, {Radius: 0.55, Color: shade}, {Radius: 1}})

// Circle is one ring of vertices about the y axis.
type Circle struct {
	Radius, Height float32
	Color          draw.Color
}

// Lathe returns the translucent surface that joins each circle to the next.
func Lathe(sides uint32, circles []Circle) *draw.Model {
	model := &draw.Model{Sheer: true}
	for i, c := range circles {
		first := uint32(i) * sides
		for side := range sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(sides))
			position := mgl32.Vec3{c.Radius * float32(cos), c.Height, c.Radius * float32(sin)}
			model.Vertices = append(model.Vertices, draw.Vertex{Position: position, Normal: yAxis, Color: c.Color})
			if i > 0 {
				this := first + side
				next := first + (side+1)%sides
				model.Indices = append(model.Indices, this, next, this-sides, next, next-sides, this-sides)
			}
		}
	}
	return model
}
