package worldscreen

import (
	"voxelcade/games"
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	toastTicks        = 5 * games.TickRate
	toastFadeInTicks  = 12
	toastFadeOutTicks = 20
)

// toast is the result of an action, which shows at the foot of the screen for a while. The zero value shows nothing.
type toast struct {
	text               string
	color              draw.Color
	startTick, endTick int
}

func (s *screen) showToast(text string, color draw.Color) {
	s.toast = toast{text: text, color: color, startTick: s.ticks, endTick: s.ticks + toastTicks}
}

// paint draws the toast with its middle at y, as it is at a tick of the screen.
func (t *toast) paint(u *ui.Context, y float32, tick int) {
	const height, rise = 40, 12
	now := float32(tick) + u.Blend()
	fadedIn := ease.Out((now - float32(t.startTick)) / toastFadeInTicks)
	remaining := ease.Clamp((float32(t.endTick) - now) / toastFadeOutTicks)
	opacity := fadedIn * remaining
	if opacity <= 0 || !u.Visible() {
		return
	}
	style := ui.Fitted(ui.Strong(17, 0.5, ui.Ink), t.text, u.Width-100)
	width := style.Width(t.text) + 44
	pill := draw.Rect{X: (u.Width - width) / 2, Y: y - height/2, W: width, H: height}
	if !u.ReducedMotion() {
		pill.Y += rise * (1 - opacity)
	}

	outerPen := u.Pen
	u.Fade(opacity)
	u.Box(pill.Moved(0, 4), draw.Box{Color: ui.Ink.Fade(0.5), Radius: height / 2, Blur: 6})
	u.Box(pill, draw.Box{Color: t.color, Radius: height / 2})
	u.Text(pill.Middle().X(), pill.Middle().Y(), t.text, style)
	u.Pen = outerPen
}
