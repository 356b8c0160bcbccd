package view

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/goods"
	"voxelcade/games/sandbox/internal/rules"
	"voxelcade/render/draw"
)

// Title is what the game is called.
const Title = "Wilds"

const (
	slotSize, slotGap = 54, 5
	nameTicks         = 2 * games.TickRate // how long a newly held item is named
	noticeTicks       = 3.5 * games.TickRate
	mostPickups       = 6
)

// notice is a line that shows for a while.
type notice struct {
	text  string
	age   int // ticks
	stack goods.Stack
	grand bool
}

func (n *notice) opacity(life, blend float64) float32 {
	age := float64(n.age) + blend
	return float32(ease.Smooth(life, life-25, age))
}

// hud is what the heads-up display remembers.
type hud struct {
	name, message notice
	pickups       []notice
}

func (h *hud) tick() {
	h.name.age++
	h.message.age++
	for i := range h.pickups {
		h.pickups[i].age++
	}
	h.pickups = slices.DeleteFunc(h.pickups, func(n notice) bool { return n.age > noticeTicks })
}

func (h *hud) note(e *rules.Event) {
	if e.Text != "" {
		h.message = notice{text: e.Text, grand: e.Kind == rules.Found || e.Kind == rules.Upgraded || e.Kind == rules.Summoned}
	}
	if e.Kind != rules.Gathered {
		return
	}
	i := slices.IndexFunc(h.pickups, func(n notice) bool { return n.stack.Of(1) == e.Stack.Of(1) })
	if i < 0 {
		h.pickups = append(h.pickups[max(len(h.pickups)-mostPickups+1, 0):], notice{})
		i = len(h.pickups) - 1
	}
	s := e.Stack.Of(h.pickups[i].stack.Count + e.Stack.Count)
	h.pickups[i] = notice{text: "+" + strconv.Itoa(s.Count) + " " + s.Name(), stack: s}
}

func (v *View) drawHUD(c *draw.Canvas, at *pose, blend float64) {
	v.drawPain(c, at)
	if v.Screen != rules.Playing {
		return
	}
	v.drawCrosshair(c, float32(max(v.stroke(blend), 0)))
	v.drawGrip(c, float32(at.of[gauge]))
	v.drawSights(c, at)
	v.drawBanner(c, float32(at.of[banner]))

	const width = rules.Hotbar*(slotSize+slotGap) - slotGap
	bar := draw.Rect{X: (c.Width - width) / 2, Y: c.Height - slotSize - 16, W: width, H: slotSize}
	v.drawHotbar(c, bar, at)
	above := bar.Y - 14
	if v.Creative {
		c.Text(c.Width-20, 24, "Creative", art.Lettering(draw.Bold, 15, 1))
	} else {
		v.drawVitals(c, bar, at)
		above -= 26
	}
	pen := c.Pen
	c.Fade(v.hud.name.opacity(nameTicks, blend))
	c.Text(c.Width/2, above-8*float32(at.of[raised]), v.hud.name.text, art.Lettering(draw.Bold, 19, 0.5))
	c.Pen = pen
	v.drawPickups(c, above-30, blend)
}

func (v *View) drawHotbar(c *draw.Canvas, bar draw.Rect, at *pose) {
	for i := range rules.Hotbar {
		c.Box(bar.Column(i, rules.Hotbar, slotGap), draw.Box{Color: ui.Ink.Mix(ui.Slate, ease.If[float32](i == v.Selected)).Fade(0.62), Radius: 10})
	}
	for i, s := range v.Pack[:rules.Hotbar] {
		swell := float32(at.of[raised]) * ease.If[float32](i == v.Selected)
		for _, n := range v.hud.pickups {
			swell += 2 * ease.Arc(float32(n.age)/14) * ease.If[float32](n.stack.Item == s.Item)
		}
		art.DrawStack(c, s, bar.Column(i, rules.Hotbar, slotGap), swell)
	}
	marker := bar.Column(0, rules.Hotbar, slotGap).Moved(float32(at.of[slot])*(slotSize+slotGap), 0)
	c.Box(marker.Grow(2), draw.Box{Color: ui.Gold, Radius: 12, Border: 2.5})
}

// drawMeter draws a bar with a symbol at its start. The stretch between what it is and what it was is pale.
func (v *View) drawMeter(c *draw.Canvas, r draw.Rect, icon goods.Icon, is, was float64, alarmed bool) {
	color, beat := icon.Tints[0].Color, float32(0)
	if alarmed && !v.Settings.Interface.ReduceFlashing {
		beat = ease.Arc(float32(v.Ticks%45) / 22)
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
	art.DrawSymbol(c, icon, symbol.Middle().Sub(mgl32.Vec2{2, 0}), 12+3*beat)
}

func (v *View) drawVitals(c *draw.Canvas, bar draw.Rect, at *pose) {
	row, vitals := draw.Rect{X: bar.X, Y: bar.Y - 24, W: bar.W, H: 11}, &v.Vitals
	v.drawMeter(c, row.Column(0, 2, 70), art.Life, vitals.Health/rules.Full, at.of[health]/rules.Full, vitals.Health < 30)
	v.drawMeter(c, row.Column(1, 2, 70), art.Bolt, vitals.Energy/rules.Full, at.of[energy]/rules.Full, vitals.Energy <= rules.Weary)
	if vitals.Breath < 1 {
		v.drawMeter(c, row.Moved(0, -25).Column(1, 2, 70), art.Bubble, vitals.Breath, vitals.Breath, vitals.Breath < 0.3)
	}
}

func (v *View) drawPickups(c *draw.Canvas, y float32, blend float64) {
	for _, n := range slices.Backward(v.hud.pickups) {
		pen, shown := c.Pen, n.opacity(noticeTicks, blend)
		c.Fade(shown)
		art.DrawIcon(c, n.stack, mgl32.Vec2{36, y}, 14+4*ease.Arc((float32(n.age)+float32(blend))/12))
		c.Text(58, y, n.text, art.Lettering(draw.Bold, 16, 0))
		c.Pen, y = pen, y-33*ease.Smooth(0, 0.4, shown)
	}
}

// DrawMessage draws what the rules last had to say. It goes over the game's own screens, and its first line is the largest.
func (v *View) DrawMessage(c *draw.Canvas, blend float64) {
	const lineHeight = 28
	n, pen := &v.hud.message, c.Pen
	title, rest, _ := strings.Cut(n.text, "\n")
	more := strings.Count(n.text, "\n")
	life := noticeTicks * (1 + float64(more)/2)
	if n.text == "" || float64(n.age) > life || !v.Settings.Graphics.HUD {
		return
	}
	style, y := art.Lettering(draw.Bold, 19, 0.5), c.Height*0.66
	if n.grand {
		style.Size, style.Color, y = 30, ui.Gold, c.Height*0.3
	}
	style = ui.Fitted(style, title, c.Width-80)
	body, width := art.Lettering(draw.Bold, 19, 0.5), style.Width(title)
	for line := range strings.SplitSeq(rest, "\n") {
		width = max(width, body.Width(line))
	}
	card := draw.Around(mgl32.Vec2{c.Width / 2, y}, width+40, style.Size*2)
	card.H += lineHeight*float32(more) + 10*ease.If[float32](more > 0)
	c.Fade(n.opacity(life, blend))
	c.Box(card, draw.Box{Color: ui.Ink.Fade(0.6 + 0.35*ease.If[float32](v.Busy())), Radius: style.Size})
	c.Text(c.Width/2, y, title, style)
	y += 0.3 * style.Size
	for line := range strings.SplitSeq(rest, "\n") {
		y += lineHeight
		c.Text(c.Width/2, y, line, body)
	}
	c.Pen = pen
}

func (v *View) drawCrosshair(c *draw.Canvas, stroke float32) {
	middle, gap := mgl32.Vec2{c.Width / 2, c.Height / 2}, 4+3*stroke
	for i, color := range [2]draw.Color{ui.Ink.Fade(0.35), v.Options().Looks.Crosshair.Light().Fade(0.95)} {
		for _, arm := range [4]mgl32.Vec2{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			c.Line(middle.Add(arm.Mul(gap)), middle.Add(arm.Mul(gap+4)), 4-2*float32(i), color)
		}
	}
}

// drawGrip draws a ring about the crosshair that runs down on a wall.
func (v *View) drawGrip(c *draw.Canvas, shown float32) {
	const segments, radius = 24, 26
	grip := float32(v.Vitals.Grip)
	point := func(share float32) mgl32.Vec2 {
		sin, cos := math.Sincos(float64(share) * 2 * math.Pi)
		return mgl32.Vec2{c.Width/2 + radius*float32(sin), c.Height/2 - radius*float32(cos)}
	}
	c.Box(draw.Around(mgl32.Vec2{c.Width / 2, c.Height / 2}, 2*radius+8, 2*radius+8), draw.Box{Color: ui.Ink.Fade(0.5 * shown), Radius: 2 * radius, Border: 8})
	for from := float32(0); from < grip && shown > 0.02; from += 1.0 / segments {
		c.Line(point(from), point(min(from+1.0/segments, grip)), 5*shown, art.Bad.Mix(art.Good, ease.Smooth(0.15, 0.5, grip)))
	}
}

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
	if v.Asleep > 0 {
		t := (float64(v.Asleep) + blend) / rules.SleepTicks
		c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: ui.Ink.Fade(float32(ease.Smooth(0, 0.4, t) * ease.Smooth(1, 0.6, t)))})
	}
}

// drawVeil covers the picture with the game's name, which outlasts the cover as they fade.
func drawVeil(c *draw.Canvas, veil float64) {
	if veil == 0 {
		return
	}
	c.Box(draw.Rect{W: c.Width, H: c.Height}.Grow(2), draw.Box{Color: ui.Ink.Fade(float32(ease.Smooth(0.2, 1, veil)))})
	pen, style := c.Pen, art.Lettering(draw.Blocks, 84, 0.5)
	style.Color = art.Good
	c.Fade(float32(ease.Smooth(0, 0.5, veil)))
	c.Text(c.Width/2, c.Height*0.42-float32(24*(1-veil)*(1-veil)), Title, style)
	c.Pen = pen
}
