package ui

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/render/draw"
)

// Range is the values of a slider. One that spans a factor of 50 or more moves by ratios.
type Range struct{ Min, Max, Step float64 }

func (g Range) ratios() bool { return g.Min > 0 && g.Max >= 50*g.Min }

func (g Range) share(v float64) float64 {
	if g.ratios() {
		return math.Log(v/g.Min) / math.Log(g.Max/g.Min)
	}
	return (v - g.Min) / (g.Max - g.Min)
}

func (g Range) at(share float64) float64 {
	if g.ratios() {
		return g.snap(g.Min * math.Pow(g.Max/g.Min, share))
	}
	return g.snap(ease.Mix(g.Min, g.Max, share))
}

func (g Range) snap(v float64) float64 { return min(max(math.Round(v/g.Step)*g.Step, g.Min), g.Max) }

// stepped returns the value a key press away: one step, or more on a long slider.
func (g Range) stepped(v float64, by int) float64 {
	const mostPresses = 100
	near := g.snap(v + float64(by)*g.Step)
	far := g.at(g.share(v) + float64(by)/mostPresses)
	if (far-near)*float64(by) > 0 {
		return far
	}
	return near
}

const knob = 20

// slide moves a value by pointer or keys. It returns the slider's track, and the middle of its knob.
func (u *Context) slide(t *Touch, r draw.Rect, v *float64, g Range) (track draw.Rect, at mgl32.Vec2, changed bool) {
	was := *v
	track = draw.Around(r.Middle(), r.W-knob, 8)
	if t.dragged {
		*v = g.at(float64((u.at[0] - track.X) / track.W))
	} else if t.step != 0 {
		*v = g.stepped(*v, t.step)
	}
	changed = math.Abs(*v-was) > g.Step/1e6
	if changed && (t.step != 0 || int(24*g.share(*v)) != int(24*g.share(was))) {
		u.playHigher(notchSound, 12*g.share(*v))
	}
	share := u.move(t.key.with("at"), float32(g.share(*v)), 2*quick, 1)
	return track, mgl32.Vec2{track.X + track.W*share, r.Middle()[1]}, changed
}

func (u *Context) paintKnob(t *Touch, at mgl32.Vec2, color draw.Color) {
	r := draw.Around(at, knob, knob).Grow(1.5*t.Hover + t.Press)
	u.Box(r.Moved(0, 2), draw.Box{Color: Ink.Fade(0.7), Radius: knob})
	u.Box(r, draw.Box{Color: Paper, Radius: knob})
	u.Box(r.Grow(-3), draw.Box{Color: color, Radius: knob})
	u.Ring(r, knob, t)
}

// Slider reports whether it has changed the value.
func (u *Context) Slider(id ID, r draw.Rect, v *float64, g Range) bool {
	t := u.touch(u.key(id), r, sideways)
	track, at, changed := u.slide(&t, r, v, g)
	u.Box(track, draw.Box{Color: Slate.Mix(raised, t.Lit()), Radius: 4})
	track.W = at[0] - track.X
	u.Box(track, draw.Box{Color: u.Accent, Radius: 4})
	u.paintKnob(&t, at, Paper)
	return changed
}
