package draw

import "voxelcade/render/internal/font"

// Font is a typeface.
type Font uint8

// The typefaces.
const (
	Regular = Font(font.Regular)
	Bold    = Font(font.Bold)
	Mono    = Font(font.Mono)
	// Blocks has arcade capitals, digits and a few marks.
	Blocks = Font(font.Blocks)
)

// BlockLetter returns the rows of a letter of the Blocks typeface from the top, with # for a block.
func BlockLetter(r rune) [font.BlockRows]string { return font.BlockLetter(r) }

// Text is a style of lettering.
type Text struct {
	Font Font
	// Size is that of the em.
	Size  float32
	Color Color
	// With an Align of 0 it starts at its place, with 0.5 it is centred there, and with 1 it ends there.
	Align float32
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
	if !c.Visible() {
		return
	}
	x -= t.Align * t.Width(s)
	baseline := y + font.CapHeight/2*t.Size
	if t.Halo.A > 0 {
		c.addGlyphs(x, baseline, s, t, CanvasVertex{Color: encode(t.Halo), Params: t.haloParams(), Kind: KindGlyph})
	}
	c.addGlyphs(x, baseline, s, t, CanvasVertex{Color: encode(t.Color), Kind: KindGlyph})
}

// haloParams returns how far the outline of a glyph swells and blurs, as shares of the range of its distance field.
func (t Text) haloParams() [5]float32 {
	spread := min(t.Spread/font.Range, 0.95)
	if t.Blur {
		return [5]float32{spread / 4, spread * 3 / 4}
	}
	return [5]float32{spread}
}

func (c *Canvas) addGlyphs(x, baseline float32, s string, t Text, shared CanvasVertex) {
	for _, r := range s {
		glyph := font.Lookup(font.Face(t.Font), r)
		if box := glyph.Box; box.W > 0 {
			place := Rect{X: x + box.X*t.Size, Y: baseline + box.Y*t.Size, W: box.W * t.Size, H: box.H * t.Size}
			c.add(newQuad(place.corners(), Rect(glyph.UV), shared))
		}
		x += glyph.Advance * t.Size
	}
}
