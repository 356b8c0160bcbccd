package tictactoe

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

// lettering is white at 80%, as all plain text here is.
var lettering = draw.White.Fade(0.8)

// kit lays out widgets in the game's own look.
type kit struct {
	*ui.Context
	layout
	accents [3]draw.Color
	glass   draw.Color
}

func (s *scene) kit(u *ui.Context) kit {
	p := palettes[s.options().Visual.Palette]
	k := kit{Context: u, layout: layoutOf(u.Canvas), glass: p.bottom.Light().Scale(0.6)}
	for i, c := range p.accents {
		k.accents[i] = c.Light()
	}
	return k
}

// say centres a line on a point, with its size in the units of the design.
func (k *kit) say(at mgl32.Vec2, size float32, color draw.Color, line string) {
	k.Text(at[0], at[1], line, draw.Text{Font: draw.Bold, Size: size * k.scale, Align: 0.5, Color: color, Halo: k.glass.Fade(0.9), Spread: 0.15, Blur: true})
}

// shout is say with a glow.
func (k *kit) shout(at mgl32.Vec2, size float32, glow draw.Color, line string) {
	k.Text(at[0], at[1], line, draw.Text{Font: draw.Bold, Size: size * k.scale, Align: 0.5, Color: glow.Mix(draw.White, 0.6), Halo: glow, Spread: 0.15, Blur: true})
}

// plate draws dark glass with a lit edge. Lit goes up to 1, and a little below 0 keeps the edge's colour out of the glass.
func (k *kit) plate(r draw.Rect, color draw.Color, lit, opacity float32) {
	radius := 20 * k.scale
	k.Box(r, draw.Box{Color: k.glass.Mix(color, max(0.02+0.1*lit, 0)).Fade(opacity), Slope: draw.Down, To: k.glass.Mix(color, 0.055+0.22*lit).Fade(opacity), Radius: radius})
	k.Box(r, draw.Box{Color: color.Fade(0.8 + 0.2*lit), Radius: radius, Blur: 20 * k.scale, Border: 1})
	k.Box(r, draw.Box{Color: color.Mix(draw.White, 0.6*max(lit, 0)), Radius: radius, Border: (3 + 1.5*lit) * k.scale})
}

// press draws a plate that swells under the pointer and shrinks when pressed, and then whatever face adds.
func (k *kit) press(id ui.ID, r, drawn draw.Rect, color draw.Color, face func()) bool {
	t, pen := k.Zone(id, r), k.Pen
	k.Zoom(r.Middle(), 1+0.035*t.Lit()-0.075*t.Press)
	k.plate(drawn, color, ease.Clamp(t.Lit()), 0.86)
	face()
	k.Pen = pen
	return t.Clicked
}

func (k *kit) action(r draw.Rect, color draw.Color, label string) bool {
	return k.press(ui.ID{Name: label}, r, r, color, func() {
		k.Text(r.Middle()[0], r.Middle()[1], label, ui.Fitted(ui.Strong(36*k.scale, 0.5, draw.White), label, r.W*0.88))
	})
}

// choice is an action with a note under its label.
func (k *kit) choice(r draw.Rect, color draw.Color, label, note string) bool {
	return k.press(ui.ID{Name: label}, r, r, color, func() {
		k.Text(r.Middle()[0], r.Middle()[1]-14*k.scale, label, ui.Strong(36*k.scale, 0.5, draw.White))
		k.Text(r.Middle()[0], r.Middle()[1]+24*k.scale, note, ui.Strong(20*k.scale, 0.5, lettering))
	})
}

// icon is a button that is drawn smaller than it can be hit. One that is off has a line through it.
func (k *kit) icon(r draw.Rect, icon ui.Icon, tip string, on bool) bool {
	color := k.accents[0]
	if !on {
		color = ui.Muted.Scale(0.5)
	}
	clicked := k.press(ui.ID{Name: tip}, r, r.Grow(-(iconReach-iconSize)/2*k.scale), color, func() {
		icon.Draw(k.Canvas, r.Middle(), 22*k.scale, draw.White.Mix(color, ease.If[float32](!on)))
		ui.Slash.Draw(k.Canvas, r.Middle(), 26*k.scale, alarm.Fade(ease.If[float32](!on)))
	})
	k.Tip(tip)
	return clicked
}

// stagger brings the n-th thing of a screen in from below, a little after the one before. It returns the pen to go back to.
func (k *kit) stagger(n int) draw.Pen {
	pen := k.Pen
	if arrived := (k.Shown() - 0.05*float32(n)) / 0.35; !k.Calm() {
		k.Move(0, 50*k.scale*(1-ease.Overshoot(arrived)))
		k.Fade(3 * arrived)
	}
	return pen
}
