package view

import (
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// Title is what the game is called.
const Title = "Wilds"

// drawPain reddens the edges after a wound, and while health is low.
func (v *View) drawPain(c *draw.Canvas, at *pose) {
	strength := float32(0.3 * ease.Smooth(30, 10, at.of[health]))
	if !v.Settings.Interface.ReduceFlashing {
		strength = max(strength, float32(0.75*at.of[pain]))
	}
	if strength > 0.01 {
		c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(90), draw.Box{Color: draw.Hex(0xb01018).Fade(strength), Radius: 220, Border: 130, Blur: 85})
	}
}

func (v *View) drawSleep(c *draw.Canvas, blend float64) {
	if v.Player.TicksAsleep > 0 {
		t := (float64(v.Player.TicksAsleep) + blend) / sim.SleepTicks
		c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: ui.Ink.Fade(float32(ease.Smooth(0, 0.4, t) * ease.Smooth(1, 0.6, t)))})
	}
}

// drawVeil covers the picture with the game's name, which outlasts the cover as they fade.
func drawVeil(c *draw.Canvas, veil float64) {
	if veil == 0 {
		return
	}
	c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: ui.Ink.Fade(float32(ease.Smooth(0.2, 1, veil)))})
	pen, style := c.Pen, art.HaloText(draw.Blocks, 84, 0.5)
	style.Color = art.Good
	c.Fade(float32(ease.Smooth(0, 0.5, veil)))
	c.Text(c.Width/2, c.Height*0.42-float32(24*(1-veil)*(1-veil)), Title, style)
	c.Pen = pen
}
