package worldscreen

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/saves"
	"voxelcade/render/draw"
)

const (
	// slowSaveTicks is how long a save may take during play before it is shown.
	slowSaveTicks = 2 * games.TickRate
	// On a canvas narrower than this, the pause menu leaves the indicator only a strip at the side.
	wideCanvasWidth = 1140

	indicatorFadePerSecond = 12
	invisibleOpacity       = 0.01
)

// indicatorLook is one of the things that the indicator can say. With no icon, it shows a spinner.
type indicatorLook struct {
	label    string
	icon     ui.Icon
	alarming bool
}

var (
	notSavingLook = indicatorLook{label: "Not saving", icon: warningIcon, alarming: true}
	savingLook    = indicatorLook{label: "Saving"}
	savedLook     = indicatorLook{label: "Saved", icon: ui.Check}
)

// indicator is what a corner of the screen says of saving.
type indicator struct {
	// look outlasts its cause, so that it can fade.
	look    indicatorLook
	opacity float32
	paused  bool
}

// update follows the saving by one tick.
func (n *indicator) update(status saves.Status) {
	n.paused = status.Idle
	showing := true
	switch {
	case status.Err != nil:
		n.look = notSavingLook
	case status.BusyTicks > slowSaveTicks || (n.paused && status.Pending):
		n.look = savingLook
	case n.paused:
		n.look = savedLook
	default:
		showing = false
	}
	n.opacity = ease.TowardOn(n.opacity, showing, indicatorFadePerSecond, games.TickSeconds)
	if !showing && n.opacity < invisibleOpacity {
		n.opacity = 0
	}
}

// indicatorLayout is where the parts of the indicator go.
type indicatorLayout struct {
	badge           draw.Rect
	iconAt, labelAt mgl32.Vec2
	style           draw.Text
}

// wideLayout puts the label beside the icon.
func (n *indicator) wideLayout(u *ui.Context) indicatorLayout {
	style := ui.Strong(18, 0, ui.Paper)
	width := style.Width(n.look.label) + 66
	badge := draw.Rect{X: u.Width - 18 - width, Y: u.Height - 58, W: width, H: 40}
	iconAt := mgl32.Vec2{badge.X + 26, badge.Middle().Y()}
	return indicatorLayout{badge: badge, iconAt: iconAt, labelAt: iconAt.Add(mgl32.Vec2{22, 0}), style: style}
}

// narrowLayout puts the label under the icon.
func (n *indicator) narrowLayout(u *ui.Context) indicatorLayout {
	badge := draw.Rect{X: u.Width - 83, Y: u.Height - 88, W: 76, H: 70}
	return indicatorLayout{
		badge:   badge,
		iconAt:  badge.Middle().Add(mgl32.Vec2{0, -11}),
		labelAt: badge.Middle().Add(mgl32.Vec2{0, 17}),
		style:   ui.Fitted(ui.Strong(15, 0.5, ui.Paper), n.look.label, badge.W-12),
	}
}

func (n *indicator) paint(u *ui.Context) {
	if n.opacity == 0 || !u.Visible() {
		return
	}
	layout := n.wideLayout(u)
	if n.paused && u.Width < wideCanvasWidth {
		layout = n.narrowLayout(u)
	}

	outerPen := u.Pen
	u.Fade(n.opacity)
	u.Box(layout.badge, draw.Box{Color: ui.Ink.Fade(0.88), Radius: 20})
	iconColor := u.Accent
	if n.look.alarming {
		iconColor = dangerColor
		layout.style.Color = dangerColor
		u.Box(layout.badge, draw.Box{Color: dangerColor, Radius: 20, Border: 2})
	}
	if n.look.icon == nil {
		paintSpinner(u, layout.iconAt, 9)
	} else {
		n.look.icon.Draw(u.Canvas, layout.iconAt, 11, iconColor)
	}
	u.Text(layout.labelAt.X(), layout.labelAt.Y(), n.look.label, layout.style)
	u.Pen = outerPen
}
