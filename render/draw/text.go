package draw

import "voxelcade/render/internal/font"

// Font is a typeface.
type Font uint8

// The typefaces.
const (
	Regular = Font(font.Regular)
	Bold    = Font(font.Bold)
	Mono    = Font(font.Mono)
	Blocks  = Font(font.Blocks) // arcade capitals, digits and a few marks
)

// BlockLetter returns the rows of a letter of the Blocks typeface from the top, with # for a block.
func BlockLetter(r rune) [font.BlockRows]string { return font.BlockLetter(r) }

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
	if !c.Visible() {
		return
	}
	x = x - t.Align*t.Width(s)
	y = y + font.CapHeight/2*t.Size
	if t.Halo.A > 0 {
		spread := min(t.Spread/font.Range, 0.95)
		params := [5]float32{spread}
		if t.Blur {
			params = [5]float32{spread / 4, spread * 3 / 4}
		}
		c.glyphs(x, y, s, t, encode(t.Halo), params)
	}
	c.glyphs(x, y, s, t, encode(t.Color), [5]float32{})
}

func (c *Canvas) glyphs(x, y float32, s string, t Text, color [4]uint8, params [5]float32) {
	for _, r := range s {
		g := font.Lookup(font.Face(t.Font), r)
		if g.Box[2] > 0 {
			at := Rect{x + g.Box[0]*t.Size, y + g.Box[1]*t.Size, g.Box[2] * t.Size, g.Box[3] * t.Size}
			c.add(shape(at.corners(), Rect{g.UV[0], g.UV[1], g.UV[2], g.UV[3]}, color, KindGlyph, params))
		}
		x += g.Advance * t.Size
	}
}
