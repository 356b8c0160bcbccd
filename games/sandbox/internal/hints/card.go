package hints

import (
	"cmp"
	"strings"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/sim"
	"voxelcade/render/draw"
)

// Draw shows the hint of the moment, and what using the aimed block would do.
func (g *Guide) Draw(u *ui.Context) {
	if !u.Visible() || g.Player.Busy() || !g.Settings.Graphics.HUD {
		return
	}
	if hit, ok := g.AimedBlock(); ok && g.UseOf(hit.Block) != sim.NoUse && !g.Player.Body.Crouching {
		art.DrawKey(u, u.Width/2+26, u.Height/2+30, u.Hint(g.Options().Keys.Use), g.Content.Messages.Word(g.UseOf(hit.Block).Label()), art.Lettering(draw.Bold, 16, 0))
	}
	if g.shown == nil || !g.Options().Looks.Hints {
		return
	}
	age, pen := float32(g.age)+u.Blend(), u.Pen
	shown := ease.Smooth(pauseTicks, pauseTicks+fadeTicks, age) * ease.Smooth(float32(g.ends), float32(g.ends-fadeTicks), age)
	card := draw.Rect{X: 16 - 30*(1-shown)*ease.If[float32](!u.Calm()), Y: 16 + 96*ease.If[float32](g.InBattle()), W: 410}
	u.Fade(0)
	card.H = max(g.write(u, card.Grow(-12), g.shown)+24, 66)
	u.Pen = pen
	u.Fade(shown)
	u.Box(card, draw.Box{Color: ui.Ink.Fade(0.74), Radius: 14})
	g.write(u, card.Grow(-12), g.shown)
	u.Pen = pen
}

// DrawGoal writes the next goal from the top of a rectangle.
func (g *Guide) DrawGoal(u *ui.Context, r draw.Rect) {
	if goal := g.goal(); goal != nil && g.Options().Looks.Hints {
		g.write(u, r, goal)
	}
}

// write draws a hint beside its picture, wrapped, with caps for its keys. It returns the height taken.
func (g *Guide) write(u *ui.Context, r draw.Rect, h *hint) float32 {
	const line, space = 27, 5
	picture := r.CutLeft(54)
	art.DrawIcon(u.Canvas, g.Content.One(g.Content.Item(h.item)), draw.Rect{X: picture.X, Y: picture.Y, W: 42, H: 42}.Middle(), 20)
	style, x, y := ui.Body(16, ui.Paper), r.X, r.Y+line/2
	for word := range strings.SplitSeq(h.text, " ") {
		keys, count := g.keysOf(u, word)
		width := style.Width(word) * ease.If[float32](count == 0)
		for _, key := range keys[:count] {
			width += ui.KeyWidth(key) + 2
		}
		if x+width > r.X+r.W {
			x, y = r.X, y+line
		}
		if count == 0 {
			u.Text(x, y, word, style)
		}
		for at, i := x, 0; i < count; i++ {
			at = u.KeyCapFrom(at, y, keys[i]) + 2
		}
		x += width + space
	}
	return y + line/2 - r.Y
}

// keysOf returns the labels that a word stands for, if it is an action in braces.
func (g *Guide) keysOf(u *ui.Context, word string) (labels [4]string, count int) {
	keys := &g.Options().Keys
	switch {
	case !strings.HasPrefix(word, "{"):
		return labels, 0
	case word == "{walk}" && u.OnPad():
		return [4]string{"Left stick"}, 1
	case word == "{walk}":
		return [4]string{u.Hint(keys.Forward), u.Hint(keys.Left), u.Hint(keys.Back), u.Hint(keys.Right)}, 4
	}
	b, known := map[string]input.Binding{
		"{jump}": keys.Jump, "{sprint}": keys.Sprint, "{crouch}": keys.Crouch, "{dig}": keys.Dig, "{use}": keys.Use,
		"{pack}": keys.Pack, "{map}": keys.Map, "{dodge}": keys.Dodge, "{pause}": input.Pause,
	}[word]
	if !known {
		return labels, 0
	}
	return [4]string{cmp.Or(u.Hint(b), "No key")}, 1
}
