package draw

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/internal/font"
)

// A canvas is at least this many units each way, whatever its size in pixels,
// so a layout made for it fits every window and is the same on a scaled display.
const minCanvasWidth, minCanvasHeight = 960, 720

// Canvas is the flat layer on top of a picture. It is measured in units from
// the top left corner, and what is added later lies on top.
type Canvas struct {
	Width, Height float32
	// Materials holds the textures that Tile draws.
	Materials *Materials
	// Vertices is four corners for each shape, clockwise from the top left.
	Vertices []CanvasVertex
}

// CanvasVertex is what the canvas shader receives.
type CanvasVertex struct {
	Position, UV mgl32.Vec2
	Color        [4]uint8 // sRGB
	Kind         float32
	Params       [4]float32
}

// The kinds of shape, as the canvas shader knows them.
const (
	kindBox = iota
	kindGlyph
	kindTile
)

// UnitsPerPixel returns the scale of the canvas of a window or picture of the given size.
func UnitsPerPixel(width, height int) float32 {
	return max(minCanvasWidth/float32(max(width, 1)), minCanvasHeight/float32(max(height, 1)))
}

func (c *Canvas) reset(width, height int) {
	scale := UnitsPerPixel(width, height)
	*c = Canvas{Width: float32(width) * scale, Height: float32(height) * scale, Vertices: c.Vertices[:0]}
}

// Rect is a rectangle on a canvas.
type Rect struct{ X, Y, W, H float32 }

// Grow returns the rectangle with every side moved outwards.
func (r Rect) Grow(by float32) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

func (r Rect) corners() [4]mgl32.Vec2 {
	return [4]mgl32.Vec2{{r.X, r.Y}, {r.X + r.W, r.Y}, {r.X + r.W, r.Y + r.H}, {r.X, r.Y + r.H}}
}

func encode(c Color) [4]uint8 {
	return [4]uint8{SRGB(c.R), SRGB(c.G), SRGB(c.B), uint8(min(max(c.A, 0), 1)*255 + 0.5)}
}

func (c *Canvas) add(at [4]mgl32.Vec2, uv Rect, color [4]uint8, kind float32, params [4]float32) {
	for i, t := range uv.corners() {
		c.Vertices = append(c.Vertices, CanvasVertex{at[i], t, color, kind, params})
	}
}

// Box is a style of rectangle.
type Box struct {
	Color  Color
	Radius float32 // of the corners
	Border float32 // draws only a line this thick, inside the edge
	Blur   float32 // softens the edge this far each way, for shadows and glows
}

// Box draws a rectangle.
func (c *Canvas) Box(r Rect, b Box) {
	outer := r.Grow(b.Blur + 1)
	local := Rect{-outer.W / 2, -outer.H / 2, outer.W, outer.H}
	shape := b.Border
	if b.Blur > 0 {
		shape = -b.Blur
	}
	c.add(outer.corners(), local, encode(b.Color), kindBox, [4]float32{r.W / 2, r.H / 2, min(b.Radius, r.W/2, r.H/2), shape})
}

// Line draws a stroke with round ends.
func (c *Canvas) Line(from, to mgl32.Vec2, width float32, color Color) {
	length := to.Sub(from).Len()
	sin, cos := math.Sincos(math.Atan2(float64(to[1]-from[1]), float64(to[0]-from[0])))
	along, across := mgl32.Vec2{float32(cos), float32(sin)}, mgl32.Vec2{float32(-sin), float32(cos)}
	local := Rect{-length / 2, 0, length, 0}.Grow(width/2 + 1)
	at := local.corners()
	for i, p := range at {
		at[i] = from.Add(to).Mul(0.5).Add(along.Mul(p[0])).Add(across.Mul(p[1]))
	}
	c.add(at, local, encode(color), kindBox, [4]float32{(length + width) / 2, width / 2, width / 2})
}

// Tile draws part of a texture of c.Materials, with uv in blocks, between four corners clockwise from the top left.
func (c *Canvas) Tile(at [4]mgl32.Vec2, layer int, uv Rect, tint Color) {
	const k = float32(BlockTexels) / TextureSize
	c.add(at, Rect{uv.X * k, uv.Y * k, uv.W * k, uv.H * k}, encode(tint), kindTile, [4]float32{float32(layer)})
}

// Font is a typeface.
type Font uint8

// The typefaces.
const (
	Regular = Font(font.Regular)
	Bold    = Font(font.Bold)
	Mono    = Font(font.Mono)
)

// Text is a style of lettering.
type Text struct {
	Font  Font
	Size  float32 // of the em
	Color Color
	Align float32 // 0 starts at the point, 0.5 centres on it and 1 ends there
	// Halo is the colour of an outline that reaches Spread ems out, up to 0.15. Blur makes it a glow.
	Halo   Color
	Spread float32
	Blur   bool
}

// Width returns how wide s is in this style.
func (t Text) Width(s string) (width float32) {
	for _, r := range s {
		width += font.Lookup(font.Face(t.Font), r).Advance
	}
	return width * t.Size
}

// Text draws one line with the middle of its capitals at y.
func (c *Canvas) Text(x, y float32, s string, t Text) {
	x, y = x-t.Align*t.Width(s), y+font.CapHeight/2*t.Size
	if t.Halo.A > 0 {
		spread := min(t.Spread/font.Range, 0.95)
		params := [4]float32{spread}
		if t.Blur {
			params = [4]float32{spread / 4, spread * 3 / 4}
		}
		c.glyphs(x, y, s, t, encode(t.Halo), params)
	}
	c.glyphs(x, y, s, t, encode(t.Color), [4]float32{})
}

func (c *Canvas) glyphs(x, y float32, s string, t Text, color [4]uint8, params [4]float32) {
	for _, r := range s {
		g := font.Lookup(font.Face(t.Font), r)
		if g.Box[2] > 0 {
			at := Rect{x + g.Box[0]*t.Size, y + g.Box[1]*t.Size, g.Box[2] * t.Size, g.Box[3] * t.Size}
			c.add(at.corners(), Rect{g.UV[0], g.UV[1], g.UV[2], g.UV[3]}, color, kindGlyph, params)
		}
		x += g.Advance * t.Size
	}
}
