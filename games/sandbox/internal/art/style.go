package art

import (
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// The colours of what is well, of what is running out and of what is wrong.
var (
	Good = draw.Hex(0x8fdc6a)
	Low  = draw.Hex(0xffc850)
	Bad  = draw.Hex(0xff7468)
)

// The values of draw.Text's Align.
const (
	AlignLeft   = 0
	AlignCentre = 0.5
	AlignRight  = 1
)

// KeyLabelGap is the space between the cap of a key and the label after it.
const KeyLabelGap = 7

// HaloText returns the style of light text in a dark halo, which reads against any scene.
func HaloText(font draw.Font, size, align float32) draw.Text {
	return draw.Text{Font: font, Size: size, Align: align, Color: ui.Paper, Halo: ui.Ink.Fade(0.8), Spread: 0.15, Blur: true}
}

// DrawBar draws a dark track, and fills a share of it with a colour.
func DrawBar(c *draw.Canvas, track draw.Rect, share float32, color draw.Color) {
	c.Box(track.Grow(1), draw.Box{Color: ui.Ink.Fade(0.8), Radius: track.H})
	if share > 0 {
		filled := track.CutLeft(max(track.W*min(share, 1), track.H))
		c.Box(filled, draw.Box{Color: color, Radius: track.H})
	}
}

// DrawLabelledKey draws the cap of a key from x and a label after it, and returns where that ends.
func DrawLabelledKey(u *ui.Context, x, y float32, key, label string, style draw.Text) float32 {
	x = u.KeyCapFrom(x, y, key) + KeyLabelGap
	u.Text(x, y, label, style)
	return x + style.Width(label)
}

// Faded makes all that paint draws fainter.
func Faded(c *draw.Canvas, opacity float32, paint func()) {
	pen := c.Pen
	c.Fade(opacity)
	paint()
	c.Pen = pen
}
