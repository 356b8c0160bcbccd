package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

const slotSize, slotGap = 54, 5

func (v *View) drawHUD(c *draw.Canvas, at *pose, blend float64) {
	v.drawPain(c, at)
	if v.Player.Screen != sim.NoScreen {
		return
	}
	v.drawCrosshair(c, float32(max(v.stroke(blend), 0)))
	v.drawGrip(c, float32(at.of[gauge]))
	v.drawSights(c, at)
	v.drawBanner(c, float32(at.of[banner]))

	const width = sim.HotbarSlots*(slotSize+slotGap) - slotGap
	bar := draw.Rect{X: (c.Width - width) / 2, Y: c.Height - slotSize - 16, W: width, H: slotSize}
	v.drawHotbar(c, bar, at)
	above := bar.Y - 14
	if v.Player.Creative {
		c.Text(c.Width-20, 24, "Creative", art.HaloText(draw.Bold, 15, 1))
	} else {
		v.drawVitals(c, bar, at)
		above -= 26
	}
	pen := c.Pen
	c.Fade(v.hud.name.opacity(nameTicks, blend))
	c.Text(c.Width/2, above-8*float32(at.of[raised]), v.hud.name.text, art.HaloText(draw.Bold, 19, 0.5))
	c.Pen = pen
	v.drawPickups(c, above-30, blend)
}

func (v *View) drawHotbar(c *draw.Canvas, bar draw.Rect, at *pose) {
	for i := range sim.HotbarSlots {
		c.Box(bar.Column(i, sim.HotbarSlots, slotGap), draw.Box{Color: ui.Ink.Mix(ui.Slate, ease.If[float32](i == v.Player.Selected)).Fade(0.62), Radius: 10})
	}
	for i, s := range v.Player.Inventory[:sim.HotbarSlots] {
		swell := float32(at.of[raised]) * ease.If[float32](i == v.Player.Selected)
		for _, n := range v.hud.pickups {
			swell += 2 * ease.Arc(float32(n.age)/14) * ease.If[float32](n.stack.Item == s.Item)
		}
		v.art.DrawStack(c, s, bar.Column(i, sim.HotbarSlots, slotGap), swell)
	}
	marker := bar.Column(0, sim.HotbarSlots, slotGap).Moved(float32(at.of[slot])*(slotSize+slotGap), 0)
	c.Box(marker.Grow(2), draw.Box{Color: ui.Gold, Radius: 12, Border: 2.5})
}

// drawMeter draws a bar with a symbol at its start. The stretch between what it is and what it was is pale.
func (v *View) drawMeter(c *draw.Canvas, r draw.Rect, icon content.Icon, is, was float64, alarmed bool) {
	color, beat := icon.Tints[0].Color, float32(0)
	if alarmed && !v.Settings.Interface.ReduceFlashing {
		beat = ease.Arc(float32(v.Clock.Ticks%45) / 22)
	}
	symbol := r.CutLeft(28)
	art.DrawBar(c, r, float32(max(is, was)), color.Mix(draw.White, 0.65))
	if share := float32(min(is, was)); share > 0 {
		fill := draw.Rect{X: r.X, Y: r.Y, W: max(r.W*share, r.H), H: r.H}
		c.Box(fill, draw.Box{Color: color.Mix(draw.White, 0.08+0.3*beat), Slope: draw.Down, To: color.Scale(0.6), Radius: r.H})
	}
	for i := range 4 {
		c.Box(draw.Rect{X: r.X + r.W*float32(i+1)/5 - 1, Y: r.Y, W: 2, H: r.H}, draw.Box{Color: ui.Ink.Fade(0.45)})
	}
	v.art.DrawSymbol(c, icon, symbol.Middle().Sub(mgl32.Vec2{2, 0}), 12+3*beat)
}

func (v *View) drawVitals(c *draw.Canvas, bar draw.Rect, at *pose) {
	row := draw.Rect{X: bar.X, Y: bar.Y - 24, W: bar.W, H: 11}
	vitals := &v.Player.Vitals
	v.drawMeter(c, row.Column(0, 2, 70), art.HealthSymbol, vitals.Health/sim.Full, at.of[health]/sim.Full, vitals.Health < 30)
	v.drawMeter(c, row.Column(1, 2, 70), art.EnergySymbol, vitals.Energy/sim.Full, at.of[energy]/sim.Full, vitals.Energy <= sim.Weary)
	if vitals.Breath < 1 {
		v.drawMeter(c, row.Moved(0, -25).Column(1, 2, 70), art.BreathSymbol, vitals.Breath, vitals.Breath, vitals.Breath < 0.3)
	}
}

func (v *View) drawCrosshair(c *draw.Canvas, stroke float32) {
	middle := mgl32.Vec2{c.Width / 2, c.Height / 2}
	gap := 4 + 3*stroke
	for i, color := range [2]draw.Color{ui.Ink.Fade(0.35), v.Options().Looks.Crosshair.Light().Fade(0.95)} {
		for _, arm := range [4]mgl32.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			c.Line(middle.Add(arm.Mul(gap)), middle.Add(arm.Mul(gap+4)), 4-2*float32(i), color)
		}
	}
}

// drawGrip draws a ring about the crosshair that runs down on a wall.
func (v *View) drawGrip(c *draw.Canvas, shown float32) {
	const segments, radius = 24, 26
	grip := float32(v.Player.Vitals.Grip)
	point := func(share float32) mgl32.Vec2 {
		sin, cos := math.Sincos(float64(share) * 2 * math.Pi)
		return mgl32.Vec2{c.Width/2 + radius*float32(sin), c.Height/2 - radius*float32(cos)}
	}
	c.Box(draw.Around(mgl32.Vec2{c.Width / 2, c.Height / 2}, 2*radius+8, 2*radius+8), draw.Box{Color: ui.Ink.Fade(0.5 * shown), Radius: 2 * radius, Border: 8})
	for from := float32(0); from < grip && shown > 0.02; from += 1.0 / segments {
		c.Line(point(from), point(min(from+1.0/segments, grip)), 5*shown, art.Bad.Mix(art.Good, ease.Smooth(0.15, 0.5, grip)))
	}
}
