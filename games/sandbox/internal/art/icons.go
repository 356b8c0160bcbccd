package art

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/assets"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/render/draw"
	"voxelcade/world"
)

// The colours of what is well, of what is running out and of what is wrong.
var (
	Good = draw.Hex(0x8fdc6a)
	Low  = draw.Hex(0xffc850)
	Bad  = draw.Hex(0xff7468)
)

func square(middle mgl32.Vec2, half float32) [4]mgl32.Vec2 {
	x, y := middle.Elem()
	return [4]mgl32.Vec2{{x - half, y - half}, {x + half, y - half}, {x + half, y + half}, {x - half, y + half}}
}

// DrawSymbol draws a sprite about a point, reaching half each way.
func DrawSymbol(c *draw.Canvas, icon content.Icon, middle mgl32.Vec2, half float32) {
	if !c.Visible() {
		return
	}
	c.Materials = Materials()
	s := painted().sheets[icon.Sprite]
	for mask, used := range s.used {
		if used {
			c.Tile(square(middle, half), s.layer, draw.Rect{X: float32(mask) + 0.001, Y: float32(s.row) + 0.001, W: 0.998, H: 0.998}, tintOf(&icon, mask))
		}
	}
}

// DrawIcon draws an item about a point, reaching half each way.
func DrawIcon(c *draw.Canvas, s content.Stack, middle mgl32.Vec2, half float32) {
	if !c.Visible() || s.Empty() {
		return
	}
	if icon := s.Icon(); icon.Sprite != "" {
		DrawSymbol(c, icon, middle, half)
	} else {
		drawBlock(c, s.Block(), middle, half)
	}
}

// drawBlock draws a block seen from a corner, or a flat one from the front.
func drawBlock(c *draw.Canvas, m world.Material, middle mgl32.Vec2, half float32) {
	c.Materials = Materials()
	layers := c.Materials.Look(m).Layers
	whole := draw.Rect{W: 1, H: 1}
	shape := assets.Endless().Palette.Block(m).Shape
	if shape != world.Cube && shape != world.Slab {
		c.Tile(square(middle.Sub(mgl32.Vec2{0, half / 8 * ease.If[float32](shape == world.Cross)}), half*0.94), layers[draw.Flank], whole, draw.White)
		return
	}
	const wide = 0.88
	top := 0.5 * ease.If[float32](shape == world.Slab)
	at := func(x, y float32) mgl32.Vec2 { return middle.Add(mgl32.Vec2{x, y - top/2}.Mul(half * 0.92)) }
	flank := draw.Rect{Y: top, W: 1, H: 1 - top}
	c.Tile([4]mgl32.Vec2{at(0, top-1), at(wide, top-0.5), at(0, top), at(-wide, top-0.5)}, layers[draw.Top], whole, draw.White)
	c.Tile([4]mgl32.Vec2{at(-wide, top-0.5), at(0, top), at(0, 1), at(-wide, 0.5)}, layers[draw.Flank], flank, draw.White.Scale(0.7))
	c.Tile([4]mgl32.Vec2{at(0, top), at(wide, top-0.5), at(wide, 0.5), at(0, 1)}, layers[draw.Flank], flank, draw.White.Scale(0.42))
}

// Count is the lettering of a number on an icon.
var Count = draw.Text{Font: draw.Bold, Size: 14, Align: 1, Color: ui.Paper, Halo: ui.Ink, Spread: 0.13}

// DrawStack fills a slot with an item, its count and how worn it is. Swell makes the icon larger.
func DrawStack(c *draw.Canvas, s content.Stack, slot draw.Rect, swell float32) {
	if !c.Visible() || s.Empty() {
		return
	}
	DrawIcon(c, s, slot.Middle(), slot.W*(0.37+0.06*swell))
	if s.Count > 1 {
		c.Text(slot.X+slot.W-4, slot.Y+slot.H-10, strconv.Itoa(s.Count), Count)
	}
	if s.Worn > 0 {
		left := float32(1 - s.Worn/s.Durability())
		DrawBar(c, draw.Rect{X: slot.X + 7, Y: slot.Y + slot.H - 8, W: slot.W - 14, H: 3}, left, Bad.Mix(Low, ease.Smooth(0.1, 0.3, left)).Mix(Good, ease.Smooth(0.35, 0.6, left)))
	}
}

// DrawBar draws a share of a dark track in a colour.
func DrawBar(c *draw.Canvas, track draw.Rect, share float32, color draw.Color) {
	c.Box(track.Grow(1), draw.Box{Color: ui.Ink.Fade(0.8), Radius: track.H})
	if share > 0 {
		c.Box(track.CutLeft(max(track.W*min(share, 1), track.H)), draw.Box{Color: color, Radius: track.H})
	}
}

// Lettering is light text that reads against any scene.
func Lettering(font draw.Font, size, align float32) draw.Text {
	return draw.Text{Font: font, Size: size, Align: align, Color: ui.Paper, Halo: ui.Ink.Fade(0.8), Spread: 0.15, Blur: true}
}

// DrawKey draws the label of a key from x and some words after it, and returns where they end.
func DrawKey(u *ui.Context, x, y float32, key, words string, style draw.Text) float32 {
	x = u.KeyCapFrom(x, y, key) + 7
	u.Text(x, y, words, style)
	return x + style.Width(words)
}
