package sandbox

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const (
	slotSize, slotGap = 54, 5
	nameTicks         = 2 * games.TickRate // how long a newly held block is named
	hintTicks         = 12 * games.TickRate
)

var ink, paper, accent = ui.Ink, ui.Paper, ui.Gold

// lettering is light text that reads against any scene.
func lettering(font draw.Font, size, align, opacity float32) draw.Text {
	return draw.Text{Font: font, Size: size, Align: align, Color: paper.Fade(opacity), Halo: ink.Fade(0.7 * opacity), Spread: 0.15, Blur: true}
}

func (v *view) drawHUD(c *draw.Canvas, at pose) {
	c.Materials = v.materials
	drawCrosshair(c, float32(at.swing))

	const width = hotbarSlots*(slotSize+slotGap) - slotGap
	bar := draw.Rect{X: (c.Width - width) / 2, Y: c.Height - slotSize - 22, W: width, H: slotSize}
	slot := func(i float32) draw.Rect {
		return draw.Rect{X: bar.X + i*(slotSize+slotGap), Y: bar.Y, W: slotSize, H: slotSize}
	}
	for i, s := range v.pack.stacks[v.pack.page():][:hotbarSlots] {
		r := slot(float32(i))
		c.Box(r, draw.Box{Color: ink.Fade(0.58), Radius: 10})
		if s.Count == 0 {
			continue
		}
		size := float32(17)
		if i == v.pack.selected%hotbarSlots {
			size += 3 * float32(at.raised)
		}
		v.drawIcon(c, s.Material, mgl32.Vec2{r.X + r.W/2, r.Y + r.H/2}, size)
		if !v.creative {
			count := draw.Text{Font: draw.Bold, Size: 14, Align: 1, Color: paper, Halo: ink, Spread: 0.11}
			c.Text(r.X+r.W-5, r.Y+r.H-10, strconv.Itoa(int(s.Count)), count)
		}
	}
	c.Box(slot(float32(at.slot)).Grow(2), draw.Box{Color: accent, Radius: 12, Border: 2.5})

	if pages := len(v.pack.stacks) / hotbarSlots; pages > 1 {
		for i := range pages {
			color := paper.Fade(0.45)
			if i == v.pack.selected/hotbarSlots {
				color = accent
			}
			c.Box(draw.Rect{X: c.Width/2 + (float32(i)-float32(pages)/2)*11 + 2.5, Y: c.Height - 14, W: 6, H: 6}, draw.Box{Color: color, Radius: 3})
		}
	}
	if fade := float32(ease.Smooth(nameTicks, nameTicks-20, float64(v.heldFor))); fade > 0 && v.holding != world.Air {
		c.Text(c.Width/2, bar.Y-14-8*float32(at.raised), v.content.Palette.Block(v.holding).Name, lettering(draw.Bold, 19, 0.5, fade))
	}
	if v.creative {
		c.Text(c.Width-20, 24, "Creative", lettering(draw.Bold, 15, 1, 0.85))
	}
}

// drawHint names the main controls for the first seconds of play.
func (v *view) drawHint(u *ui.Context) {
	fade := float32(ease.Smooth(20, 50, float64(v.ticks)) * ease.Smooth(hintTicks, hintTicks-60, float64(v.ticks)))
	if v.resting {
		v.hint = "" // the keys may change
	}
	if fade == 0 || v.resting || !u.Visible() || !v.settings.Graphics.HUD {
		return
	}
	if keys := &group.Of(v.settings).Keys; v.hint == "" || v.hintOnPad != u.OnPad() {
		walk := cmp.Or(u.Hint(keys.Forward)+u.Hint(keys.Left)+u.Hint(keys.Back)+u.Hint(keys.Right), "Left stick")
		v.hint = fmt.Sprintf("%s to walk  ·  %s to dig  ·  %s to build  ·  %s for all the controls", walk, u.Hint(keys.Dig), u.Hint(keys.Build), u.Hint(input.Pause))
		v.hintOnPad = u.OnPad()
	}
	u.Text(u.Width/2, u.Height-slotSize-80, v.hint, ui.Fitted(lettering(draw.Regular, 17, 0.5, fade), v.hint, u.Width-40))
}

// drawVeil covers the picture with the game's name, which outlasts the cover as they fade.
func drawVeil(c *draw.Canvas, veil float64) {
	if veil == 0 {
		return
	}
	c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: ink.Fade(float32(ease.Smooth(0.2, 1, veil)))})
	style := lettering(draw.Blocks, 84, 0.5, float32(ease.Smooth(0, 0.5, veil)))
	style.Color = green.Fade(style.Color.A)
	c.Text(c.Width/2, c.Height*0.42-float32(24*(1-veil)*(1-veil)), title, style)
}

func drawCrosshair(c *draw.Canvas, swing float32) {
	middle, gap := mgl32.Vec2{c.Width / 2, c.Height / 2}, 4+4*swing
	for i, color := range [2]draw.Color{ink.Fade(0.35), paper.Fade(0.95)} {
		for _, arm := range [4]mgl32.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			c.Line(middle.Add(arm.Mul(gap)), middle.Add(arm.Mul(gap+4)), 4-2*float32(i), color)
		}
	}
}

// drawIcon draws a block seen from a corner, or a plant or torch from the front.
func (v *view) drawIcon(c *draw.Canvas, m world.Material, middle mgl32.Vec2, size float32) {
	layers, whole := v.materials.Looks[m].Layers, draw.Rect{W: 1, H: 1}
	at := func(x, y float32) mgl32.Vec2 { return middle.Add(mgl32.Vec2{x, y}.Mul(size)) }
	switch shape := v.content.Palette.Block(m).Shape; shape {
	case world.Cross, world.Pad:
		c.Tile([4]mgl32.Vec2{at(-1, -1.1), at(1, -1.1), at(1, 0.9), at(-1, 0.9)}, layers[draw.Flank], whole, draw.White)
	case world.Post:
		c.Box(draw.Rect{X: at(0.3, -0.65)[0] - 5, Y: at(0.3, -0.65)[1] - 5, W: 10, H: 10}, draw.Box{Color: accent.Fade(0.7), Radius: 5, Blur: 9})
		stick := draw.Rect{X: 7.0 / 16, Y: 5.0 / 16, W: 2.0 / 16, H: 11.0 / 16}
		c.Tile([4]mgl32.Vec2{at(0.22, -0.95), at(0.56, -0.81), at(-0.2, 0.95), at(-0.54, 0.81)}, layers[draw.Flank], stick, draw.White)
	default:
		const wide = 0.88
		top := float32(0)
		if shape == world.Slab {
			top, middle[1] = 0.5, middle[1]-size/4
		}
		flank := draw.Rect{Y: top, W: 1, H: 1 - top}
		c.Tile([4]mgl32.Vec2{at(0, top-1), at(wide, top-0.5), at(0, top), at(-wide, top-0.5)}, layers[draw.Top], whole, draw.White)
		c.Tile([4]mgl32.Vec2{at(-wide, top-0.5), at(0, top), at(0, 1), at(-wide, 0.5)}, layers[draw.Flank], flank, draw.White.Scale(0.66))
		c.Tile([4]mgl32.Vec2{at(0, top), at(wide, top-0.5), at(wide, 0.5), at(0, 1)}, layers[draw.Flank], flank, draw.White.Scale(0.38))
	}
}
