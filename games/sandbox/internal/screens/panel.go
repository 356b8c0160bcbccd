package screens

import (
	"voxelcade/games/kit/input"
	"voxelcade/games/kit/ui"
	"voxelcade/games/sandbox/internal/art"
	"voxelcade/render/draw"
)

// These are in the units of the canvas.
const (
	panelWidth   = 924
	panelPadding = 20
	legendHeight = 22
)

var leftButton = input.Bind("mouse-left")

// runPanel dims the game and lays out a panel over it. It reports that the player has closed it:
// by its corner, by the key that opened it, or by going back.
func runPanel(u *ui.Context, width, height float32, ownKey input.Binding, fill func(panel draw.Rect)) (closed bool) {
	u.Dim(0.45)
	u.Slide(0, 20)
	u.Fit(width, height, func(panel draw.Rect) {
		u.Panel(panel)
		closed = u.CornerButton(panel, ui.Cross) || u.Pressed(ownKey) || u.Back()
		if !closed {
			fill(panel)
		}
	})
	return closed
}

func drawPanelTitle(u *ui.Context, line draw.Rect, title string) {
	u.Text(line.X, line.Y+17, title, ui.Strong(25, art.AlignLeft, ui.Paper))
}

// legendEntry says what one key does. It is left out on a device for which it has no key.
type legendEntry struct{ key, padKey, action string }

func (e legendEntry) keyOn(u *ui.Context) string {
	if u.OnPad() {
		return e.padKey
	}
	return e.key
}

func closeEntry(u *ui.Context, ownKey input.Binding) legendEntry {
	return legendEntry{key: u.KeyHint(ownKey), padKey: "B", action: "Close"}
}

// drawLegend draws a line of entries in the middle of a rectangle.
func drawLegend(u *ui.Context, line draw.Rect, entries ...legendEntry) {
	const gap = 20
	style := ui.Body(14, ui.Muted)
	width := float32(-gap)
	for _, entry := range entries {
		if key := entry.keyOn(u); key != "" {
			width += ui.KeyWidth(key) + art.KeyLabelGap + style.Width(entry.action) + gap
		}
	}
	x, y := line.Middle().Elem()
	x -= width / 2
	for _, entry := range entries {
		if key := entry.keyOn(u); key != "" {
			x = art.DrawLabelledKey(u, x, y, key, entry.action, style) + gap
		}
	}
}
