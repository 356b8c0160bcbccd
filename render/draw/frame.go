// Package draw describes one picture. A scene fills a Frame and package render
// draws it, so nothing here touches OpenGL or needs cgo.
//
// Pieces, models and materials never change once made. The renderer uploads
// each the first time it meets it, and frees it soon after frames stop listing it.
package draw

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelcade/world"
	"voxelcade/world/mesh"
)

// Frame is everything in one picture.
type Frame struct {
	Camera Camera
	Time   float64 // seconds; moves water, plants and clouds
	Light  Light
	Sky    Sky
	Fog    Fog
	Tone   Tone

	Volumes   []Volume
	Instances []Instance
	Particles []Particle
	Shards    []Shard // those with a streak first
	Flashes   []Flash
	Hole      Hole
	Canvas    Canvas
}

// Reset empties the frame for a picture of the given size in pixels, keeping its memory.
func (f *Frame) Reset(width, height int) {
	clear(f.Volumes)
	clear(f.Instances)
	*f = Frame{Volumes: f.Volumes[:0], Instances: f.Instances[:0], Particles: f.Particles[:0], Shards: f.Shards[:0], Flashes: f.Flashes[:0], Canvas: f.Canvas}
	f.Canvas.reset(width, height)
}

// Light is what falls on surfaces.
type Light struct {
	Direction mgl32.Vec3 // of unit length, towards the sun or moon
	Sun       Color      // on a face turned to it
	Shadows   bool
	// Faceted promises that no fog, water or variety changes the light across a face, which the quick pipeline can then fill faster.
	Faceted bool
	// Stage, if it has a size, is the only place with shadows, which makes them sharp.
	Stage Stage
	// Above and Below are the light of the open sky on faces turned up and down.
	Above, Below Color
	Cave         Color // reaches everywhere, so that the dark can be read
	// Lamp is a light held at the eye, which fades out at LampRange metres.
	Lamp      Color
	LampRange float32
}

// Stage is a box in the world.
type Stage struct {
	Middle, Half mgl64.Vec3
	// Level says that each thing's shadow falls on level ground at its Floor. The
	// quick pipeline, which has no shadow map, can then draw shadows too.
	Level bool
}

// SkyKind is a way of filling what lies behind everything.
type SkyKind uint8

// The kinds of sky. All but the first and the last are the same whichever way the camera looks.
const (
	OpenAir SkyKind = iota
	// Gradient runs from Zenith at the top of the picture to Horizon at the bottom, with Glow in the middle.
	Gradient
	// Synthwave has those colours behind a striped sun, which runs from CloudLight down to
	// CloudShade. Its floor has lines of Glow, which pass at two to a second of the frame's Time.
	Synthwave
	// NoSky is for a picture that the ground fills.
	NoSky
	// Space is Zenith, with the sun and the stars. A galaxy crosses it, from Horizon at its edges to Glow.
	Space
)

// Sky is what lies behind everything.
type Sky struct {
	Kind            SkyKind
	Zenith, Horizon Color
	// Sun is the direction of the sun, with the moon opposite. Zero draws neither.
	Sun    mgl32.Vec3
	Glow   Color   // added around the sun, most along the horizon
	Stars  float32 // 0 to 1
	Clouds float32 // how much of the sky they cover, 0 to 1
	// CloudLight and CloudShade are the colours of their lit and unlit sides.
	CloudLight, CloudShade Color
}

// Fog is the air, or water, between the eye and a surface.
type Fog struct {
	Density float32 // the share of light lost in a metre, at y = 0
	Height  float32 // it thins by 1/e for each such rise; 0 keeps it even
	Edge    float32 // metres at which everything has faded out; 0 for never
	// Color stands in for the sky's own colour, by as much as its alpha.
	Color      Color
	Underwater bool
}

// Tone turns light into the picture. The zero value shows a colour as it is.
type Tone struct {
	Stops  float32 // of exposure
	Filmic bool    // roll highlights off rather than clip them
	Bloom  float32 // the share of light that spreads, about 0.05
}

// Exposure is how much light reaches a thing that has no light baked into it.
// The zero value is the open air.
type Exposure struct {
	Shade float32    // 0 under the open sky, 1 where no sky light comes
	Lamps mgl32.Vec3 // red, green and blue block light, 0 to 1
}

// Volume is the meshes of one voxel grid.
type Volume struct {
	Parts     []mesh.Part
	Materials *Materials
	// Transform is zero for a grid that lies in the world as it is, which stays exact at any distance.
	Transform Transform
	Exposure  Exposure
	NoShadow  bool    // it casts none
	Floor     float64 // the height of the ground under it, on a Level stage
	Globe     *Globe  // needs a Transform, and plain meshes
}

// HasAtmosphere reports whether the volume is a globe with air round it.
func (v *Volume) HasAtmosphere() bool { return v.Globe != nil && v.Globe.Air.A > 0 }

// Model is triangles, for what is not made of voxels.
type Model struct {
	Vertices []Vertex
	Indices  []uint32 // anticlockwise from outside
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
func (m *Model) AddBox(lo, hi mgl32.Vec3, c Color) {
	for f := range world.Faces {
		m.AddFace(lo, hi, f, c)
	}
}

// AddFace adds one side of a box.
func (m *Model) AddFace(lo, hi mgl32.Vec3, f world.Face, c Color) {
	ends := [2]mgl32.Vec3{lo, hi}
	axis := f.Axis()
	side := 1 - int(f%2)
	u, v := (axis+2-side)%3, (axis+1+side)%3
	first := uint32(len(m.Vertices))
	for corner := range 4 {
		vertex := Vertex{Position: ends[side], Color: c}
		vertex.Position[u], vertex.Position[v] = ends[corner&1][u], ends[corner>>1][v]
		vertex.Normal[axis] = float32(2*side - 1)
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
	Tint      Color   // multiplies the model's colours
	Glow      float32 // 0 is lit by the scene; from 1 up, it shines in its own colour
	Exposure  Exposure
	NoShadow  bool    // it casts none
	Floor     float64 // the height of the ground under it, on a Level stage
}

// Form is the shape of a particle. Those of one form that are listed together take one draw call.
type Form uint8

// The forms, and what Soft does to each.
const (
	Spot   Form = iota // from a crisp square to a blurred disc
	Puff               // of fire or smoke: from lumpy to wispy
	Bubble             // a shell, from thin to thick
	Glare              // of a bright light: with rays, or without
	Streak             // a line to Tail: even, or fading towards there
)

// Particle is a small shape that faces the camera and takes no light.
type Particle struct {
	Form     Form
	Position mgl64.Vec3
	Radius   float32 // metres
	Color    Color
	Soft     float32    // from 0 to 1
	Additive bool       // it only brightens
	Tail     mgl32.Vec3 // from its position
	Turn     float32    // radians
	Luck     float32    // picks the lumps of a Puff
	Forward  float32    // metres that it is drawn nearer the eye, at the same size, to keep it clear of the ground
}
