// Package guide tells the player of Wilds what is needed, when it is first needed. No rule reads it.
package guide

import (
	"cmp"
	"slices"
	"strings"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/games/sandbox/internal/goods"
	"voxelcade/games/sandbox/internal/rules"
	"voxelcade/render/draw"
	"voxelcade/world"
)

const recordName = "hints"

// In ticks.
const (
	checkEvery          = 15
	tipTicks, goalTicks = 9 * games.TickRate, 30 * games.TickRate
	pauseTicks          = 70 // before each
)

// Guide follows one game.
type Guide struct {
	*rules.Game
	given []string // the goals that are met and the tips that have shown, by name

	shown *hint
	age   int // ticks
	ends  int
	told  *hint // the last goal to have shown for its whole time
}

// New returns the guide of a game, which goes on from what the world has saved.
func New(g *rules.Game) *Guide {
	// Without its record, the worst is that hints are given again.
	given, _ := rules.Decode[[]string](g.World.Record(recordName, world.Pos{}))
	return &Guide{Game: g, given: given}
}

func (g *Guide) isGiven(h *hint) bool { return slices.Contains(g.given, h.name) }

func (g *Guide) give(h *hint) {
	if !g.isGiven(h) {
		g.given = append(g.given, h.name)
		g.World.SetRecord(recordName, world.Pos{}, rules.Encode(g.given))
	}
}

// goal returns the one after the last that has been met, or nil.
func (g *Guide) goal() (next *hint) {
	for i := len(goals) - 1; i >= 0 && !g.Creative && !g.isGiven(&goals[i]); i-- {
		next = &goals[i]
	}
	return next
}

// Tick follows the game by one tick.
func (g *Guide) Tick() {
	const fadeTicks = 20
	if !g.Busy() {
		g.age++
	}
	if g.shown != nil && g.age >= g.ends {
		if g.shown == g.goal() && g.ends == pauseTicks+goalTicks {
			g.told = g.shown
		}
		g.shown = nil
	}
	if g.Ticks%checkEvery != 0 {
		return
	}
	was := g.goal()
	for i := range goals {
		if goals[i].when(g.Game) {
			g.give(&goals[i])
		}
	}
	tip := g.dueTip()
	switch goal := g.goal(); {
	case g.shown != nil && g.shown == was && (goal != was || tip != nil):
		g.ends = min(g.ends, g.age+fadeTicks)
	case g.shown != nil:
	case tip != nil:
		g.give(tip)
		g.shown, g.age, g.ends = tip, pauseTicks, pauseTicks+tipTicks
	case goal != g.told:
		g.shown, g.age, g.ends = goal, 0, pauseTicks+goalTicks
	}
}

func (g *Guide) dueTip() *hint {
	list := tips
	if g.Creative {
		list = creativeTips
	}
	for i := 0; i < len(list) && !g.Busy() && g.Options().Looks.Hints; i++ {
		if !g.isGiven(&list[i]) && list[i].when(g.Game) {
			return &list[i]
		}
	}
	return nil
}

// Draw shows the hint of the moment, and what using the aimed block would do.
func (g *Guide) Draw(u *ui.Context) {
	if !u.Visible() || g.Busy() || !g.Settings.Graphics.HUD {
		return
	}
	if hit, ok := g.Aim(); ok && g.Usable(hit.Block) != "" && !g.Player.Crouching {
		art.DrawKey(u, u.Width/2+26, u.Height/2+30, u.Hint(g.Options().Keys.Use), g.Usable(hit.Block), art.Lettering(draw.Bold, 16, 0))
	}
	if g.shown == nil || !g.Options().Looks.Hints {
		return
	}
	age, pen := float32(g.age)+u.Blend(), u.Pen
	shown := ease.Smooth(pauseTicks, pauseTicks+20, age) * ease.Smooth(float32(g.ends), float32(g.ends-20), age)
	card := draw.Rect{X: 16 - 30*(1-shown)*ease.If[float32](!u.Calm()), Y: 16 + 96*ease.If[float32](g.Embattled()), W: 410}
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
	art.DrawIcon(u.Canvas, goods.Stack{Item: goods.Named(h.item), Count: 1}, draw.Rect{X: picture.X, Y: picture.Y, W: 42, H: 42}.Middle(), 20)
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
	var b input.Binding
	switch word {
	case "{walk}":
		if u.OnPad() {
			return [4]string{"Left stick"}, 1
		}
		return [4]string{u.Hint(keys.Forward), u.Hint(keys.Left), u.Hint(keys.Back), u.Hint(keys.Right)}, 4
	case "{jump}":
		b = keys.Jump
	case "{sprint}":
		b = keys.Sprint
	case "{crouch}":
		b = keys.Crouch
	case "{dig}":
		b = keys.Dig
	case "{use}":
		b = keys.Use
	case "{pack}":
		b = keys.Pack
	case "{map}":
		b = keys.Map
	case "{dodge}":
		b = keys.Dodge
	case "{pause}":
		b = input.Pause
	default:
		return labels, 0
	}
	return [4]string{cmp.Or(u.Hint(b), "No key")}, 1
}
