package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/content"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

const (
	nameTicks   = 2 * games.TickRate // how long a newly held item is named
	noticeTicks = 3.5 * games.TickRate
	mostPickups = 6
)

// notice is a line that shows for a while.
type notice struct {
	text  string
	age   int // ticks
	stack content.Stack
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

func (h *hud) note(e *sim.Event, catalogue *message.Catalogue) {
	if len(e.Messages) > 0 {
		h.message = notice{text: catalogue.WordLines(e.Messages), grand: e.Kind == sim.Found || e.Kind == sim.StationUpgraded || e.Kind == sim.InvasionBegan}
	}
	if e.Kind != sim.ItemPickedUp {
		return
	}
	i := slices.IndexFunc(h.pickups, func(n notice) bool { return n.stack.WithCount(1) == e.Stack.WithCount(1) })
	if i < 0 {
		h.pickups = append(h.pickups[max(len(h.pickups)-mostPickups+1, 0):], notice{})
		i = len(h.pickups) - 1
	}
	s := e.Stack.WithCount(h.pickups[i].stack.Count + e.Stack.Count)
	h.pickups[i] = notice{text: "+" + strconv.Itoa(s.Count) + " " + s.Name(), stack: s}
}

func (v *View) drawPickups(c *draw.Canvas, y float32, blend float64) {
	for _, n := range slices.Backward(v.hud.pickups) {
		pen, shown := c.Pen, n.opacity(noticeTicks, blend)
		c.Fade(shown)
		v.art.DrawIcon(c, n.stack, mgl32.Vec2{36, y}, 14+4*ease.Arc((float32(n.age)+float32(blend))/12))
		c.Text(58, y, n.text, art.HaloText(draw.Bold, 16, 0))
		c.Pen = pen
		y = y - 33*ease.Smooth(0, 0.4, shown)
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
	style, y := art.HaloText(draw.Bold, 19, 0.5), c.Height*0.66
	if n.grand {
		style.Size = 30
		style.Color = ui.Gold
		y = c.Height * 0.3
	}
	style = ui.Fitted(style, title, c.Width-80)
	body := art.HaloText(draw.Bold, 19, 0.5)
	width := style.Width(title)
	for line := range strings.SplitSeq(rest, "\n") {
		width = max(width, body.Width(line))
	}
	card := draw.Around(mgl32.Vec2{c.Width / 2, y}, width+40, style.Size*2)
	card.H += lineHeight*float32(more) + 10*ease.If[float32](more > 0)
	c.Fade(n.opacity(life, blend))
	c.Box(card, draw.Box{Color: ui.Ink.Fade(0.6 + 0.35*ease.If[float32](v.Player.Busy())), Radius: style.Size})
	c.Text(c.Width/2, y, title, style)
	y += 0.3 * style.Size
	for line := range strings.SplitSeq(rest, "\n") {
		y += lineHeight
		c.Text(c.Width/2, y, line, body)
	}
	c.Pen = pen
}
