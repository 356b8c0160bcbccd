package draw

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// A canvas is at least this many units each way, whatever its size in pixels,
// so a layout made for it fits every window and is the same on a scaled display.
const minCanvasWidth, minCanvasHeight = 960, 720

// Canvas is the flat layer on top of a picture. It is measured in units from
// the top left corner, and what is added later lies on top.
type Canvas struct {
	Width, Height float32
	Pen
	// Materials holds the textures that Tile draws.
	Materials *Materials
	// Vertices is four corners for each shape, clockwise from the top left.
	Vertices []CanvasVertex
	// Pictures is the frames shown inside it. Each one's own canvas gives its size, and is not drawn.
	Pictures []*Frame
	// Images is the finished pictures that it shows.
	Images []*image.RGBA
	// Scenery is the boxes that are part of the scene and not of the interface, such as a haze. A shader pack restyles them too.
	Scenery Span
}

// Span is the vertices of a canvas from one up to another.
type Span struct{ First, End int }

// SceneryBox adds a box to the Scenery. Nothing else may be added between two of them.
func (c *Canvas) SceneryBox(r Rect, box Box) {
	if c.Scenery.End != len(c.Vertices) {
		c.Scenery.First = len(c.Vertices)
	}
	c.Box(r, box)
	c.Scenery.End = len(c.Vertices)
}

// CanvasVertex is what the canvas shader receives.
type CanvasVertex struct {
	Position, UV mgl32.Vec2
	// Color is in sRGB. shaders/canvas.frag says what Params mean to each Kind.
	Color  [4]uint8
	Params [5]float32
	Kind   Kind
}

// Kind says which variant of the canvas shader draws a shape.
type Kind uint8

// The kinds of shape.
const (
	KindBox Kind = iota
	KindGlyph
	KindTile
	// KindPicture shows the next of Canvas.Pictures.
	KindPicture
	// KindImage shows the next of Canvas.Images.
	KindImage
)

// UnitsPerPixel returns the scale of the canvas of a window or picture of the given size.
func UnitsPerPixel(width, height int) float32 {
	return max(minCanvasWidth/float32(max(width, 1)), minCanvasHeight/float32(max(height, 1)))
}

func (c *Canvas) reset(width, height int) {
	scale := UnitsPerPixel(width, height)
	c.Clear()
	*c = Canvas{Vertices: c.Vertices, Pictures: c.Pictures, Images: c.Images}
	c.resize(float32(width)*scale, float32(height)*scale)
}

// Clear takes out all that has been added.
func (c *Canvas) Clear() {
	clear(c.Images)
	c.Scenery = Span{}
	c.Vertices = c.Vertices[:0]
	c.Pictures = c.Pictures[:0]
	c.Images = c.Images[:0]
}

func (c *Canvas) resize(width, height float32) {
	// Shapes are clipped this far outside the canvas, so that a slanted one is not lost at the edge.
	const margin = 64
	c.Width = width
	c.Height = height
	c.Pen = Pen{opacity: 1, scale: 1, clip: Rect{W: width, H: height}.Grow(margin)}
}

// Magnify makes each unit of an empty canvas k times as large, so that it holds fewer.
func (c *Canvas) Magnify(k float32) { c.resize(c.Width/k, c.Height/k) }

// encode returns a colour as sRGB bytes.
func encode(c Color) [4]uint8 {
	return [4]uint8{SRGB(c.R), SRGB(c.G), SRGB(c.B), uint8(min(max(c.A, 0), 1)*255 + 0.5)}
}

// quad is the four corners of a shape.
type quad [4]CanvasVertex

const (
	topLeft = iota
	topRight
	bottomRight
	bottomLeft
)

// newQuad gives each corner its position and uv, and the rest from a vertex that they share.
func newQuad(positions [4]mgl32.Vec2, uv Rect, shared CanvasVertex) (q quad) {
	for i, cornerUV := range uv.corners() {
		q[i] = shared
		q[i].Position = positions[i]
		q[i].UV = cornerUV
	}
	return q
}

// add adds a shape as the pen changes it, and reports whether any of it shows.
func (c *Canvas) add(q quad) bool {
	shows := c.Visible() && c.apply(&q)
	if shows {
		c.Vertices = append(c.Vertices, q[:]...)
	}
	return shows
}

// Picture shows a 3D picture in a rectangle with round corners. It returns the
// frame to fill, or nil if none of it would be seen.
func (c *Canvas) Picture(r Rect, radius float32) *Frame {
	q := (&Box{Color: White, Radius: radius}).quad(r)
	for i := range q {
		q[i].Kind = KindPicture
	}
	if r.W < 1 || r.H < 1 {
		return nil
	}
	if shows := c.add(q); !shows {
		return nil
	}
	// Growing the slice finds the frame that was there before, with its memory.
	last := len(c.Pictures)
	c.Pictures = slices.Grow(c.Pictures, 1)[:last+1]
	if c.Pictures[last] == nil {
		c.Pictures[last] = new(Frame)
	}
	f := c.Pictures[last]
	f.Reset(1, 1)
	f.Canvas.Width = r.W
	f.Canvas.Height = r.H
	return f
}

// Image shows an sRGB image, without its alpha, in a rectangle with round corners. Like a model, it must never change.
func (c *Canvas) Image(r Rect, radius float32, picture *image.RGBA) {
	if picture == nil || picture.Rect.Empty() || r.W < 1 || r.H < 1 {
		return
	}
	q := (&Box{Color: White, Radius: radius}).quad(r)
	for i := range q {
		q[i].Kind = KindImage
		// An image's rows run from the top.
		q[i].UV[1] = -q[i].UV[1]
	}
	if shows := c.add(q); shows {
		c.Images = append(c.Images, picture)
	}
}
