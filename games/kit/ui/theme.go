package ui

import "voxelcade/render/draw"

// The colours of every menu. Panels are Night, and the widgets on them are Slate.
var (
	Ink   = draw.Hex(0x0e1220)
	Night = draw.Hex(0x1a2038)
	Slate = draw.Hex(0x323b61)
	Paper = draw.Hex(0xfaf6ec)
	Muted = draw.Hex(0xa9b1d0)
	Gold  = draw.Hex(0xffd166)

	litSlate      = draw.Hex(0x4a568a)
	panelTopColor = draw.Hex(0x222a4a)
	popupColor    = draw.Hex(0x2a3256)
)

const (
	// PanelRadius is that of a panel's corners.
	PanelRadius  = 20
	widgetRadius = PanelRadius / 2
	// focusRingReach is how far a focus ring lies outside its widget.
	focusRingReach = 5
)

// faceColor returns the colour of a widget's body, which brightens as it is highlighted.
func faceColor(t *WidgetState) draw.Color { return Slate.Mix(litSlate, t.Lit()) }

// Dim darkens everything drawn so far.
func (u *Context) Dim(by float32) { u.Box(u.Bounds().Grow(2), draw.Box{Color: Ink.Fade(by)}) }

// Panel draws the card that a menu stands on.
func (u *Context) Panel(r draw.Rect) {
	const shadowDrop = 7
	shadow := draw.Rect{X: r.X, Y: r.Y + r.H - 2*PanelRadius, W: r.W, H: 2*PanelRadius + shadowDrop}
	u.Box(shadow, draw.Box{Color: Ink.Fade(0.75), Radius: PanelRadius})
	u.Box(r, draw.Box{Color: panelTopColor, Slope: draw.Down, To: Night, Radius: PanelRadius})
	u.Box(r, draw.Box{Color: Paper.Fade(0.13), Radius: PanelRadius, Border: 1.5})
}

// FocusRing draws the mark of the keyboard's focus around a widget.
func (u *Context) FocusRing(r draw.Rect, radius float32, t *WidgetState) {
	ring := r.Grow(1 + (focusRingReach-2)*t.Focus)
	u.Box(ring, draw.Box{Color: Paper.Fade(t.Focus), Radius: radius + focusRingReach - 1, Border: 2})
}
