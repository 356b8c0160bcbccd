package ui

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// Button is the look of a button. Its ID is its label unless it has a Name and an N.
type Button struct {
	Label, Name string
	N           int
	Icon        Icon
	// Primary gives it the accent colour, and the focus before the others in its row.
	Primary bool
	// Aside keeps it out of the way of the arrows: only right reaches it, from where that leads to nothing else.
	Aside bool
	// Keys also press it, and the first of them is shown.
	Keys input.Binding
}

// Button reports whether the button was pressed.
func (u *Context) Button(r draw.Rect, b Button) bool {
	var flags widgetFlags
	if b.Primary {
		flags = primaryInRow
	}
	if b.Aside {
		flags |= aside
	}
	id := ID{Name: cmp.Or(b.Name, b.Label), N: b.N}
	t := u.addWidget(u.keyOf(id), r, flags)
	u.paintButton(r, &b, &t)

	pressed := t.Clicked || u.Pressed(b.Keys)
	if pressed {
		u.play(clickSound)
	}
	return pressed
}

// paintButton draws a face that stands on a darker base, and sinks into that as it is pressed.
func (u *Context) paintButton(r draw.Rect, b *Button, t *WidgetState) {
	const depth = 4
	color := faceColor(t)
	labelColor := Paper
	if b.Primary {
		color = u.Accent.Mix(Paper, 0.22*t.Lit())
		labelColor = Ink
	}
	sink := (depth - 1) * t.Press
	lift := t.Hover * (1 - t.Press)
	base := draw.Rect{X: r.X, Y: r.Y + depth, W: r.W, H: r.H - depth}
	face := draw.Rect{X: r.X, Y: r.Y + sink - lift, W: r.W, H: r.H - depth}
	u.Box(base, draw.Box{Color: color.Scale(0.32), Radius: widgetRadius})
	u.Box(face, draw.Box{Color: color, Radius: widgetRadius})
	u.FocusRing(r, widgetRadius, t)
	u.paintButtonLabel(face, b, labelColor)
}

// paintButtonLabel draws the key at the right of a face, and the icon and the label in the middle of the rest.
func (u *Context) paintButtonLabel(face draw.Rect, b *Button, color draw.Color) {
	const gap, padding = 10, 8
	y := face.Middle().Y()
	if hint := u.KeyHint(b.Keys); hint != "" && b.Label != "" {
		keyCapLeft := u.KeyCap(face.X+face.W-gap, y, hint)
		face.W = keyCapLeft - face.X
	}

	iconSize := min(face.H*0.28, 13)
	var labelIndent float32
	if b.Icon != nil && b.Label != "" {
		labelIndent = 2*iconSize + gap
	}
	style := Strong(min(face.H*0.45, 20), 0, color)
	style = Fitted(style, b.Label, face.W-labelIndent-2*padding)
	x := face.Middle().X() - (style.Width(b.Label)+labelIndent)/2
	b.Icon.Draw(u.Canvas, mgl32.Vec2{x + min(labelIndent, iconSize), y}, iconSize, color)
	u.Text(x+labelIndent, y, b.Label, style)
}

// CornerButton is a small button at the top right of a panel, which only the pointer reaches.
func (u *Context) CornerButton(panel draw.Rect, icon Icon) bool {
	r := draw.Rect{X: panel.X + panel.W - 58, Y: panel.Y + 18, W: 38, H: 38}
	t := u.addWidget(u.keyOf(ID{Name: "corner"}), r, pointerOnly)
	u.Box(r.Grow(-2*t.Press), draw.Box{Color: Slate.Mix(litSlate, t.Hover), Radius: r.W})
	icon.Draw(u.Canvas, r.Middle(), 10, Paper)
	if t.Clicked {
		u.play(backSound)
	}
	return t.Clicked
}
