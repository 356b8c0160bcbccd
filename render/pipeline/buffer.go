package pipeline

import (
	"image"

	"voxelcade/shaders/manifest"
)

// BufferName is what passes call a buffer.
type BufferName string

const (
	// Output is where the finished picture goes: the window, a screenshot, or a picture inside a canvas.
	// It has a depth buffer of its own. A shader can read neither.
	Output BufferName = "output"
	// Blank stands for a texture of one texel, for a shader that can do without a buffer.
	Blank BufferName = "blank"
)

// Buffer declares an image that passes write and read.
type Buffer struct {
	Name   BufferName
	Format Format
	// Its size is Scale times that of the Extent, rounded down. A Scale of 0 means 1.
	Extent Extent
	Scale  float64
	// Size is its size in pixels, if the Extent is FixedExtent.
	Size image.Point
	// Multisampled gives it as many samples as the quality asks for. A shader that reads it gets them resolved.
	Multisampled bool
	// History lets a pass read what it held at the end of the last frame. That starts as zeros.
	History bool
	Filter  Filter
	Wrap    manifest.Wrap
}

var outputBuffer = Buffer{Name: Output, Format: Color8, Extent: OutputExtent}

// Filter is how a shader reads between the pixels of a buffer.
type Filter uint8

const (
	// Linear blends the four nearest pixels.
	Linear Filter = iota
	// Nearest is for numbers that make no sense when they are blended. Its samples resolve to the first of them.
	Nearest
	// Mipmapped is Linear with a chain of halvings, which is made anew when it is read after a change.
	Mipmapped
)

// Format is what a buffer holds for each pixel.
type Format uint8

const (
	// Color8 is a colour as the display shows it, in four bytes.
	Color8 Format = iota
	// Color16F is linear light, in four half floats.
	Color16F
	// Color16 is four numbers from 0 to 1, of 16 bits each.
	Color16
	// Color32F is four floats.
	Color32F
	// Red8 is one number from 0 to 1.
	Red8
	// Red16F is one half float.
	Red16F
	// Red32F is one float.
	Red32F
	// DepthStencil is 24 bits of depth and 8 of stencil.
	DepthStencil
	// ShadowDepth is 16 bits of depth in each of ShadowCascades layers. A shader compares a depth with it.
	ShadowDepth
)

var formatNames = [...]string{
	Color8: "rgba8", Color16F: "rgba16f", Color16: "rgba16", Color32F: "rgba32f", Red8: "r8", Red16F: "r16f", Red32F: "r32f",
	DepthStencil: "depth24", ShadowDepth: "depth16",
}

func (f Format) String() string { return formatNames[f] }

// ShadowCascades is how many layers a shadow map has.
const ShadowCascades = 4

// IsDepth reports whether the format holds depth rather than colour.
func (f Format) IsDepth() bool { return f == DepthStencil || f == ShadowDepth }

// Extent is one of the sizes that buffers follow.
type Extent uint8

const (
	// SceneExtent is the size at which the 3D scene is drawn, which the quality may scale.
	SceneExtent Extent = iota
	// ResolvedExtent is the size of the scene after anti-aliasing. That is larger if it upscales.
	ResolvedExtent
	// OutputExtent is the size of Output.
	OutputExtent
	// ShadowExtent is the size of a shadow cascade.
	ShadowExtent
	// FixedExtent is a size that the buffer gives itself.
	FixedExtent
)

// Dimensions gives the extents of one frame their sizes in pixels.
type Dimensions struct {
	Scene, Resolved, Output image.Point
	ShadowEdge              int
	// Samples is for each pixel of a multisampled buffer.
	Samples int
}

// Storage is the memory that a buffer takes in one frame.
type Storage struct {
	Format  Format
	Size    image.Point
	Samples int
	Filter  Filter
	Wrap    manifest.Wrap
}

// Storage returns what the buffer takes in a frame of some dimensions.
func (b Buffer) Storage(d Dimensions) Storage {
	s := Storage{Format: b.Format, Samples: 1, Filter: b.Filter, Wrap: b.Wrap}
	switch b.Extent {
	case SceneExtent:
		s.Size = d.Scene
	case ResolvedExtent:
		s.Size = d.Resolved
	case FixedExtent:
		s.Size = b.Size
	case OutputExtent:
		s.Size = d.Output
	case ShadowExtent:
		s.Size = image.Pt(d.ShadowEdge, d.ShadowEdge)
	}
	if b.Scale > 0 {
		s.Size.X = max(int(float64(s.Size.X)*b.Scale), 1)
		s.Size.Y = max(int(float64(s.Size.Y)*b.Scale), 1)
	}
	if b.Multisampled {
		s.Samples = max(d.Samples, 1)
	}
	return s
}
