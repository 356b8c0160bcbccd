package hints

import (
	"cmp"
	"strings"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/message"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/fishing"
	"voxelcade/games/sandbox/internal/options"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// These are in the units of the canvas.
const (
	cardWidth     = 410
	cardMinHeight = 66
	cardMargin    = 16
	cardPadding   = 12
	// cardSlide is how far the card comes in from the left as it fades in.
	cardSlide = 30
	// bannerHeight is the room that the card leaves for the banner of a boss or an invasion.
	bannerHeight = 96
	// In a window narrower than besideCompassWidth, the card also leaves room for the party's compass.
	compassHeight      = 34
	besideCompassWidth = 1230

	lineHeight = 27
	wordGap    = 5
	keyCapGap  = 2
)

// Draw shows the hint of the moment, and what using the aimed block would do.
func (g *Guide) Draw(u *ui.Context) {
	if !u.Visible() || g.replica.Player.Busy() || g.replica.Player.Vitals.Downed() || !g.settings.Graphics.HUD {
		return
	}
	g.drawUsePrompt(u)
	if g.card.hint != nil && g.hintsAreOn() {
		g.drawCard(u)
	}
}

// DrawGoal writes the next goal from the top of a rectangle.
func (g *Guide) DrawGoal(u *ui.Context, area draw.Rect) {
	if goal := g.nextGoal(); goal != nil && g.hintsAreOn() {
		g.drawHint(u, area, goal)
	}
}

// drawUsePrompt says beside the crosshair what the key for using would do to the aimed block.
func (g *Guide) drawUsePrompt(u *ui.Context) {
	if line := &g.replica.Player.Hands.Line; line.Phase != fishing.Stowed {
		g.drawAnglerPrompt(u, line)
		return
	}
	hit, aimed := g.replica.AimedBlock()
	if !aimed || g.replica.Player.Body.Crouching || g.replica.Player.Hands.FallenFriend != sim.Nobody {
		return
	}
	use := g.replica.UseOf(hit.Block)
	if use == sim.NoUse {
		return
	}
	key := u.KeyHint(options.Group.Of(g.settings).Keys.Use)
	label := g.replica.Content.Messages.Word(use.Label())
	art.DrawLabelledKey(u, u.Width/2+26, u.Height/2+30, key, label, art.HaloText(draw.Bold, 16, art.AlignLeft))
}

// drawAnglerPrompt says what to do about the fish that is on the line.
func (g *Guide) drawAnglerPrompt(u *ui.Context, line *fishing.Line) {
	style := art.HaloText(draw.Bold, 20, art.AlignLeft)
	var prompt string
	switch {
	case line.Phase == fishing.Biting:
		prompt = "angler.strike"
		style.Color = ui.Gold
	case line.Phase != fishing.Fighting:
		return
	case line.Contest.Mood == fishing.Resting:
		prompt = "angler.reel"
		style.Color = art.Good
	default:
		prompt = "angler.let-go"
		style.Color = art.Bad
	}
	key := u.KeyHint(options.Group.Of(g.settings).Keys.Use)
	label := g.replica.Content.Messages.Word(message.New(prompt))
	// It is over the gauges, where it hides neither the rod nor the float.
	const aboveMiddle, height, padding = 88, 38, 12
	width := ui.KeyWidth(key) + art.KeyLabelGap + style.Width(label)
	box := draw.Rect{X: (u.Width-width)/2 - padding, Y: u.Height/2 - aboveMiddle - height/2, W: width + 2*padding, H: height}
	u.Box(box, draw.Box{Color: ui.Ink.Fade(0.8), Radius: padding})
	art.DrawLabelledKey(u, box.X+padding, box.Y+height/2, key, label, style)
}

func (g *Guide) drawCard(u *ui.Context) {
	opacity := g.card.opacity(u.Blend())
	box := draw.Rect{X: cardMargin, Y: cardMargin, W: cardWidth}
	if !u.ReducedMotion() {
		box.X -= cardSlide * (1 - opacity)
	}
	if g.replica.InBattle() {
		box.Y += bannerHeight
	}
	if len(g.replica.Party) > 1 && u.Width < besideCompassWidth {
		box.Y += compassHeight
	}
	// The hint is drawn once unseen, to find how tall a box it needs.
	art.Faded(u.Canvas, 0, func() {
		textHeight := g.drawHint(u, box.Grow(-cardPadding), g.card.hint)
		box.H = max(textHeight+2*cardPadding, cardMinHeight)
	})
	art.Faded(u.Canvas, opacity, func() {
		u.Box(box, draw.Box{Color: ui.Ink.Fade(0.74), Radius: 14})
		g.drawHint(u, box.Grow(-cardPadding), g.card.hint)
	})
}

func (c *card) opacity(blend float32) float32 {
	age := float32(c.ageTicks) + blend
	fadingIn := ease.Smooth(goalDelayTicks, goalDelayTicks+fadeTicks, age)
	fadingOut := ease.Smooth(float32(c.endTicks), float32(c.endTicks-fadeTicks), age)
	return fadingIn * fadingOut
}

// drawHint draws a hint's picture, and its text beside that. It returns the height of the text.
func (g *Guide) drawHint(u *ui.Context, area draw.Rect, h *hint) float32 {
	c := g.replica.Content
	column := area.CutLeft(54)
	picture := draw.Rect{X: column.X, Y: column.Y, W: 42, H: 42}
	g.art.DrawIcon(u.Canvas, c.One(c.Item(h.picture)), picture.Middle(), 20)
	return drawWrapped(u, area, c.Messages.Word(h.message()), &options.Group.Of(g.settings).Keys)
}

// drawWrapped draws a text in as many lines as it needs, with key caps for the actions in it. It returns the height taken.
func drawWrapped(u *ui.Context, area draw.Rect, text string, keys *options.Keys) float32 {
	style := ui.Body(16, ui.Paper)
	x := area.X
	y := area.Y + lineHeight/2
	for word := range strings.SplitSeq(text, " ") {
		caps := keyCapsFor(u, word, keys)
		width := style.Width(word)
		if caps != nil {
			width = widthOfKeyCaps(caps)
		}
		if x+width > area.X+area.W {
			x = area.X
			y += lineHeight
		}
		if caps != nil {
			drawKeyCaps(u, x, y, caps)
		} else {
			u.Text(x, y, word, style)
		}
		x += width + wordGap
	}
	return y + lineHeight/2 - area.Y
}

func widthOfKeyCaps(labels []string) (width float32) {
	for _, label := range labels {
		width += ui.KeyWidth(label) + keyCapGap
	}
	return width
}

func drawKeyCaps(u *ui.Context, x, y float32, labels []string) {
	for _, label := range labels {
		x = u.KeyCapFrom(x, y, label) + keyCapGap
	}
}

// keyCapsFor returns the labels of the keys that a word stands for, or nil unless it is an action in braces.
func keyCapsFor(u *ui.Context, word string, keys *options.Keys) []string {
	if word == "{walk}" {
		if u.OnPad() {
			return []string{"Left stick"}
		}
		return []string{u.KeyHint(keys.Forward), u.KeyHint(keys.Left), u.KeyHint(keys.Back), u.KeyHint(keys.Right)}
	}
	if !strings.HasPrefix(word, "{") {
		return nil
	}
	bindings := map[string]input.Binding{
		"{jump}":   keys.Jump,
		"{sprint}": keys.Sprint,
		"{crouch}": keys.Crouch,
		"{dig}":    keys.Dig,
		"{use}":    keys.Use,
		"{pack}":   keys.Inventory,
		"{map}":    keys.Map,
		"{dodge}":  keys.Dodge,
		"{pause}":  input.Pause,
	}
	binding, isAction := bindings[word]
	if !isAction {
		return nil
	}
	return []string{cmp.Or(u.KeyHint(binding), "No key")}
}
