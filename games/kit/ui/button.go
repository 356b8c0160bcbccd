package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// Button is the look of a button. Its ID is its label unless it has a Name and an N.
type Button struct {
	Label, Name string
	N           int
	Icon        Icon
	Primary     bool          // it has the accent colour
	Keys        input.Binding // also press it, and the first is shown
}

// Button reports whether the button was pressed.
func (u *Context) Button(r draw.Rect, b Button) bool {
	const lip, radius = 4, Radius / 2
	if b.Name == "" {
		b.Name = b.Label
	}
	t := u.touch(u.key(ID{b.Name, b.N}), r, favoured*traits(ease.If[float32](b.Primary)))
	face, lettering := Slate.Mix(raised, t.Lit()), Paper
	if b.Primary {
		face = u.Accent.Mix(Paper, 0.22*t.Lit())
		lettering = Ink
	}
	top := draw.Rect{X: r.X, Y: r.Y + (lip-1)*t.Press - t.Hover*(1-t.Press), W: r.W, H: r.H - lip}
	u.Box(draw.Rect{X: r.X, Y: r.Y + lip, W: r.W, H: r.H - lip}, draw.Box{Color: face.Scale(0.32), Radius: radius})
	u.Box(top, draw.Box{Color: face, Radius: radius})
	u.Ring(r, radius, &t)

	y := top.Middle()[1]
	if hint := u.Hint(b.Keys); hint != "" && b.Label != "" {
		top.W = u.KeyCap(top.X+top.W-10, y, hint) - top.X
	}
	icon := min(top.H*0.28, 13)
	style := Strong(min(top.H*0.45, 20), 0, lettering)
	room := (2*icon + 10) * ease.If[float32](b.Icon != nil && b.Label != "")
	style = Fitted(style, b.Label, top.W-room-16)
	x := top.Middle()[0] - (style.Width(b.Label)+room)/2
	b.Icon.Draw(u.Canvas, mgl32.Vec2{x + min(room, icon), y}, icon, lettering)
	u.Text(x+room, y, b.Label, style)
	t.Clicked = t.Clicked || u.Pressed(b.Keys)
	if t.Clicked {
		u.play(clickSound)
	}
	return t.Clicked
}

// Corner is a small button at the top right of a panel, which only the pointer reaches.
func (u *Context) Corner(panel draw.Rect, icon Icon) bool {
	r := draw.Rect{X: panel.X + panel.W - 58, Y: panel.Y + 18, W: 38, H: 38}
	t := u.touch(u.key(ID{Name: "corner"}), r, unfocused)
	u.Box(r.Grow(-2*t.Press), draw.Box{Color: Slate.Mix(raised, t.Hover), Radius: r.W})
	icon.Draw(u.Canvas, r.Middle(), 10, Paper)
	if t.Clicked {
		u.play(backSound)
	}
	return t.Clicked
}

// Toggle is a switch at the right of r. It reports whether it has changed the value.
func (u *Context) Toggle(id ID, r draw.Rect, on *bool) bool {
	t := u.touch(u.key(id), r, sideways)
	changed := t.Clicked || t.step != 0 && t.step > 0 != *on
	if changed {
		*on = !*on
		u.playHigher(clickSound, -5*ease.If[float64](!*on))
	}
	at := u.spring(t.key.with("on"), ease.If[float32](*on))
	track := draw.Around(mgl32.Vec2{r.X + r.W - 26, r.Middle()[1]}, 52, 28)
	u.Box(track, draw.Box{Color: Slate.Mix(raised, t.Lit()).Mix(u.Accent, ease.Clamp(at)), Radius: 14})
	u.Ring(track, 14, &t)
	u.Box(draw.Around(track.Middle().Add(mgl32.Vec2{24*at - 12, 0}), 20+2*t.Hover+5*t.Press, 20+2*t.Hover), draw.Box{Color: Paper.Mix(Ink, ease.Smooth(0, 1, at)), Radius: 11})
	return changed
}

var previousTab, nextTab = input.Bind("page-up", "pad-left-bumper"), input.Bind("page-down", "pad-right-bumper")

// Tabs is a row of choices, one of which is always made. It reports whether it has changed which.
func (u *Context) Tabs(id ID, r draw.Rect, names []string, chosen *int) bool {
	t := u.touch(u.key(id), r, sideways)
	was := *chosen
	n := len(names)
	under := min(max(int((u.at[0]-r.X)/r.W*float32(n)), 0), n-1)
	switch {
	case t.dragged:
		*chosen = under
	case t.Clicked || u.Pressed(nextTab):
		*chosen = (was + 1) % n
	case u.Pressed(previousTab):
		*chosen = (was + n - 1) % n
	default:
		*chosen = min(max(was+t.step, 0), n-1)
	}
	if *chosen != was {
		u.play(clickSound)
	}
	inner := r.Grow(-4)
	at := u.move(t.key.with("at"), float32(*chosen), quick, 0.8)
	u.Box(r, draw.Box{Color: Ink.Fade(0.7), Radius: 12})
	u.Ring(r, 12, &t)
	u.Box(inner.Column(under, n, 0), draw.Box{Color: Slate.Fade(t.Hover), Radius: 9})
	u.Box(inner.Column(0, n, 0).Moved(at*inner.W/float32(n), 0), draw.Box{Color: u.Accent, Radius: 9})
	for i, name := range names {
		cell := inner.Column(i, n, 0)
		style := Strong(16, 0.5, Paper.Mix(Ink, ease.Smooth(0.7, 0.3, mgl32.Abs(at-float32(i)))))
		u.Text(cell.Middle()[0], cell.Middle()[1], name, Fitted(style, name, cell.W-10))
	}
	return *chosen != was
}
