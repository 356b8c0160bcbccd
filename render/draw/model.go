package draw

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/world"
)

// Model is triangles, for what is not made of voxels.
type Model struct {
	Vertices []Vertex
	// Indices go round each triangle anticlockwise, seen from outside.
	Indices []uint32
	// Sheer makes it a veil or a glow, seen from both sides and drawn in the order listed. A colour is
	// then the light that it adds, and its alpha how much it hides. An instance's Tint fades both by its own alpha.
	Sheer bool
}

// Vertex is one corner of a Model.
type Vertex struct {
	Position, Normal mgl32.Vec3
	Color            Color
}

// AddBox adds a box between two corners.
func (m *Model) AddBox(least, most mgl32.Vec3, c Color) {
	for face := range world.Faces {
		m.AddFace(least, most, face, c)
	}
}

// AddFace adds one side of a box.
func (m *Model) AddFace(least, most mgl32.Vec3, face world.Face, c Color) {
	axis := face.Axis()
	vertex := Vertex{Position: most, Color: c}
	vertex.Normal[axis] = 1
	// The face spans these two axes, in the order that makes its triangles anticlockwise.
	u := (axis + 1) % 3
	v := (axis + 2) % 3
	if !face.Positive() {
		vertex.Position = least
		vertex.Normal[axis] = -1
		u, v = v, u
	}
	ends := [2]mgl32.Vec3{least, most}
	first := uint32(len(m.Vertices))
	for corner := range 4 {
		vertex.Position[u] = ends[corner&1][u]
		vertex.Position[v] = ends[corner>>1][v]
		m.Vertices = append(m.Vertices, vertex)
	}
	m.Indices = append(m.Indices, first, first+1, first+2, first+2, first+1, first+3)
}

// Cube is a white cube one metre wide, about its middle.
var Cube = func() *Model {
	m := new(Model)
	m.AddBox(mgl32.Vec3{-0.5, -0.5, -0.5}, mgl32.Vec3{0.5, 0.5, 0.5}, White)
	return m
}()

// Instance is one copy of a model. Copies listed one after another take one draw call.
type Instance struct {
	Model     *Model
	Transform Transform
	// Tint multiplies the model's colours.
	Tint Color
	// With a Glow of 0 it is lit by the scene. From 1 up, it shines in its own colour.
	Glow     float32
	Exposure Exposure
	// NoShadow says that it casts none.
	NoShadow bool
	// Floor is the height of the ground under it, in a level ShadowBox.
	Floor float64
}
