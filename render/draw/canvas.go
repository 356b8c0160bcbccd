package draw

import (
	"image"
	"math"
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
	// Images is the finished ones.
	Images []*image.RGBA
}

// CanvasVertex is what the canvas shader receives.
type CanvasVertex struct {
	Position, UV mgl32.Vec2
	Color        [4]uint8 // sRGB
	Params       [5]float32
	Kind         Kind
}

// Kind says which variant of the canvas shader draws a shape.
type Kind uint8

// The kinds of shape.
const (
	KindBox Kind = iota
	KindGlyph
	KindTile
	KindPicture // the next of Canvas.Pictures
	KindImage   // the next of Canvas.Images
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
	c.Vertices = c.Vertices[:0]
	c.Pictures = c.Pictures[:0]
	c.Images = c.Images[:0]
}

func (c *Canvas) resize(width, height float32) {
	const margin = 64 // so that a slanted shape is not lost at the edge
	c.Width, c.Height, c.Pen = width, height, Pen{opacity: 1, scale: 1, clip: Rect{W: width, H: height}.Grow(margin)}
}

// Magnify makes each unit of an empty canvas k times as large, so that it holds fewer.
func (c *Canvas) Magnify(k float32) { c.resize(c.Width/k, c.Height/k) }

func encode(c Color) [4]uint8 {
	return [4]uint8{SRGB(c.R), SRGB(c.G), SRGB(c.B), uint8(min(max(c.A, 0), 1)*255 + 0.5)}
}

func shape(at [4]mgl32.Vec2, uv Rect, color [4]uint8, kind Kind, params [5]float32) (q quad) {
	for i, t := range uv.corners() {
		q[i] = CanvasVertex{at[i], t, color, params, kind}
	}
	return q
}

// add reports whether any of the shape shows.
func (c *Canvas) add(q quad) bool {
	shows := c.Visible() && c.apply(&q)
	if shows {
		c.Vertices = append(c.Vertices, q[:]...)
	}
	return shows
}

// Slope is the direction of a gradient.
type Slope uint8

// The slopes.
const (
	Even Slope = iota
	Across
	Down
)

// Box is a style of rectangle.
type Box struct {
	Color  Color
	Radius float32 // of the corners
	Border float32 // draws only a line this thick, inside the edge
	Blur   float32 // softens the edge this far each way, for shadows and glows
	// With a Slope, the colour runs to To.
	Slope Slope
	To    Color
}

func (b *Box) shape(r Rect) quad {
	outer := r.Grow(b.Blur + 1)
	q := shape(outer.corners(), Around(mgl32.Vec2{}, outer.W, outer.H), encode(b.Color), KindBox, [5]float32{r.W / 2, r.H / 2, min(b.Radius, r.W/2, r.H/2), b.Border, b.Blur})
	if b.Slope != Even {
		q[2].Color = encode(b.To)
		q[2*b.Slope-1].Color = q[2].Color
	}
	return q
}

// Box draws a rectangle.
func (c *Canvas) Box(r Rect, b Box) {
	if !c.Visible() || b.Color.A <= 0 && b.To.A <= 0 {
		return
	}
	hollow := r.Grow(-0.3*b.Radius - b.Border - b.Blur - 1)
	kept := c.Pen
	if b.Border == 0 || hollow.W < hollowFrom || hollow.H < hollowFrom {
		c.add(b.shape(r))
		return
	}
	// A software driver pays for every clear pixel, so a large outline is four strips.
	rest, q := r.Grow(b.Blur+1), b.shape(r)
	rim := hollow.X - rest.X
	for _, strip := range [4]Rect{rest.CutTop(rim), rest.CutBottom(rim), rest.CutLeft(rim), rest.CutRight(rim)} {
		c.Clip(strip)
		c.add(q)
		c.Pen = kept
	}
}

// hollowFrom is the least inside, in units, that an outline leaves undrawn.
const hollowFrom = 40

// Picture shows a 3D picture in a rectangle with round corners. It returns the
// frame to fill, or nil if none of it would be seen.
func (c *Canvas) Picture(r Rect, radius float32) *Frame {
	q := (&Box{Color: White, Radius: radius}).shape(r)
	for i := range q {
		q[i].Kind = KindPicture
	}
	if r.W < 1 || r.H < 1 || !c.add(q) {
		return nil
	}
	n := len(c.Pictures)
	c.Pictures = slices.Grow(c.Pictures, 1)[:n+1]
	if c.Pictures[n] == nil {
		c.Pictures[n] = new(Frame)
	}
	f := c.Pictures[n]
	f.Reset(1, 1)
	f.Canvas.Width = r.W
	f.Canvas.Height = r.H
	return f
}

// Image shows an sRGB image, without its alpha, in a rectangle with round corners. Like a model, it must never change.
func (c *Canvas) Image(r Rect, radius float32, picture *image.RGBA) {
	q := (&Box{Color: White, Radius: radius}).shape(r)
	for i := range q {
		q[i].Kind = KindImage
		q[i].UV[1] = -q[i].UV[1] // its rows run from the top
	}
	if picture != nil && !picture.Rect.Empty() && r.W >= 1 && r.H >= 1 && c.add(q) {
		c.Images = append(c.Images, picture)
	}
}

// Line draws a stroke with round ends.
func (c *Canvas) Line(from, to mgl32.Vec2, width float32, color Color) {
	length := to.Sub(from).Len()
	sin, cos := math.Sincos(math.Atan2(float64(to[1]-from[1]), float64(to[0]-from[0])))
	along := mgl32.Vec2{float32(cos), float32(sin)}
	across := mgl32.Vec2{float32(-sin), float32(cos)}
	local := Rect{-length / 2, 0, length, 0}.Grow(width/2 + 1)
	at := local.corners()
	for i, p := range at {
		at[i] = from.Add(to).Mul(0.5).Add(along.Mul(p[0])).Add(across.Mul(p[1]))
	}
	c.add(shape(at, local, encode(color), KindBox, [5]float32{(length + width) / 2, width / 2, width / 2}))
}

// Tile draws part of a texture of c.Materials, with uv in blocks, between four corners clockwise from the top left.
func (c *Canvas) Tile(at [4]mgl32.Vec2, layer int, uv Rect, tint Color) {
	const k = float32(BlockTexels) / TextureSize
	c.add(shape(at, Rect{uv.X * k, uv.Y * k, uv.W * k, uv.H * k}, encode(tint), KindTile, [5]float32{float32(layer)}))
}
