package view

import (
	"fmt"
	"slices"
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
	heldNameTicks   = 2 * games.TickRate
	noticeTicks     = 3.5 * games.TickRate
	noticeFadeTicks = 25
	maxPickups      = 6
)

// notice is some text that shows for a while.
type notice struct {
	text     string
	ageTicks int
}

func (n *notice) opacity(lifeTicks, blend float64) float32 {
	age := float64(n.ageTicks) + blend
	return float32(ease.Smooth(lifeTicks, lifeTicks-noticeFadeTicks, age))
}

// pickup is the notice of all of one item that has been picked up lately.
type pickup struct {
	notice
	stack content.Stack
}

// notices is the passing text of the display.
type notices struct {
	heldName notice
	// message is what the rules last had to say, which may be several lines.
	message notice
	// isHeadline says that the message is of a great moment, and is shown large and high.
	isHeadline bool
	// pickups has the oldest first.
	pickups []pickup
}

func (n *notices) tick() {
	n.heldName.ageTicks++
	n.message.ageTicks++
	for i := range n.pickups {
		n.pickups[i].ageTicks++
	}
	n.pickups = slices.DeleteFunc(n.pickups, func(p pickup) bool { return p.ageTicks > noticeTicks })
}

func (n *notices) announceHeld(held content.Stack) { n.heldName = notice{text: held.Title()} }

func (n *notices) react(e *sim.Event, catalogue *message.Catalogue) {
	if len(e.Messages) > 0 {
		n.message = notice{text: catalogue.WordLines(e.Messages)}
		n.isHeadline = e.Kind == sim.Rewarded || e.Kind == sim.StationUpgraded || e.Kind == sim.InvasionBegan
	}
	if e.Kind == sim.ItemPickedUp {
		n.addPickup(e.Stack)
	}
}

// addPickup adds to the line for an item, or starts one.
func (n *notices) addPickup(stack content.Stack) {
	line := slices.IndexFunc(n.pickups, func(p pickup) bool { return p.stack.WithCount(1) == stack.WithCount(1) })
	if line < 0 {
		if len(n.pickups) == maxPickups {
			n.pickups = n.pickups[1:]
		}
		line = len(n.pickups)
		n.pickups = append(n.pickups, pickup{})
	}
	total := stack.WithCount(n.pickups[line].stack.Count + stack.Count)
	text := fmt.Sprintf("+%d %s", total.Count, total.Name())
	n.pickups[line] = pickup{notice: notice{text: text}, stack: total}
}

// swellOf returns how much an item swells in the hotbar because some has just been picked up.
func (n *notices) swellOf(item *content.Item) (swell float32) {
	const swellTicks = 14
	for _, p := range n.pickups {
		if p.stack.Item == item {
			swell += 2 * ease.Arc(float32(p.ageTicks)/swellTicks)
		}
	}
	return swell
}

func (n *notices) drawHeldName(c *draw.Canvas, y float32, blend float64) {
	art.Faded(c, n.heldName.opacity(heldNameTicks, blend), func() {
		c.Text(c.Width/2, y, n.heldName.text, art.HaloText(draw.Bold, 19, art.AlignCentre))
	})
}

// drawPickups lists them at the left, upwards from y. The lines above one that fades sink into its place.
func (n *notices) drawPickups(c *draw.Canvas, pictures *art.Art, y float32, blend float64) {
	const lineHeight, swellTicks = 33, 12
	for _, p := range slices.Backward(n.pickups) {
		opacity := p.opacity(noticeTicks, blend)
		swell := ease.Arc((float32(p.ageTicks) + float32(blend)) / swellTicks)
		art.Faded(c, opacity, func() {
			pictures.DrawIcon(c, p.stack, mgl32.Vec2{36, y}, 14+4*swell)
			c.Text(58, y, p.text, art.HaloText(draw.Bold, 16, art.AlignLeft))
		})
		y -= lineHeight * ease.Smooth(0, 0.4, opacity)
	}
}

// drawMessage draws the message while it lasts, which is longer for more lines.
func (n *notices) drawMessage(c *draw.Canvas, isOverScreen bool, blend float64) {
	furtherLines := strings.Count(n.message.text, "\n")
	lifeTicks := noticeTicks * (1 + float64(furtherLines)/2)
	if n.message.text == "" || float64(n.message.ageTicks) > lifeTicks {
		return
	}
	background := ui.Ink.Fade(0.6)
	if isOverScreen {
		background = ui.Ink.Fade(0.95)
	}
	art.Faded(c, n.message.opacity(lifeTicks, blend), func() {
		drawMessageCard(c, strings.Split(n.message.text, "\n"), n.isHeadline, background)
	})
}

// drawMessageCard draws some lines on a card that fits them. The first is their title.
func drawMessageCard(c *draw.Canvas, lines []string, isHeadline bool, background draw.Color) {
	const lineHeight = 28
	title, body := lines[0], lines[1:]
	bodyStyle := art.HaloText(draw.Bold, 19, art.AlignCentre)
	titleStyle := bodyStyle
	y := c.Height * 0.66
	if isHeadline {
		titleStyle.Size = 30
		titleStyle.Color = ui.Gold
		y = c.Height * 0.3
	}
	titleStyle = ui.Fitted(titleStyle, title, c.Width-80)

	width := titleStyle.Width(title)
	for _, line := range body {
		width = max(width, bodyStyle.Width(line))
	}
	card := draw.Around(mgl32.Vec2{c.Width / 2, y}, width+40, titleStyle.Size*2)
	if len(body) > 0 {
		card.H += lineHeight*float32(len(body)) + 10
	}

	c.Box(card, draw.Box{Color: background, Radius: titleStyle.Size})
	c.Text(c.Width/2, y, title, titleStyle)
	y += 0.3 * titleStyle.Size
	for _, line := range body {
		y += lineHeight
		c.Text(c.Width/2, y, line, bodyStyle)
	}
}
