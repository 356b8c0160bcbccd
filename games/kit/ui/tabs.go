package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

var (
	previousTabKeys = input.Bind("page-up", "pad-left-bumper")
	nextTabKeys     = input.Bind("page-down", "pad-right-bumper")
)

// clampIndex returns the nearest index into a list of some length.
func clampIndex(index, length int) int { return min(max(index, 0), length-1) }

// Tabs is a row of choices, one of which is always made. It reports whether it has changed which.
func (u *Context) Tabs(id ID, r draw.Rect, names []string, chosen *int) bool {
	t := u.addWidget(u.keyOf(id), r, usesLeftRight)
	previous := *chosen
	count := len(names)
	switch {
	case t.dragged:
		*chosen = u.tabUnderPointer(r, count)
	case t.Clicked || u.Pressed(nextTabKeys):
		*chosen = (previous + 1) % count
	case u.Pressed(previousTabKeys):
		*chosen = (previous + count - 1) % count
	default:
		*chosen = clampIndex(previous+t.step, count)
	}
	changed := *chosen != previous
	if changed {
		u.play(clickSound)
	}
	u.paintTabs(r, &t, names, *chosen)
	return changed
}

func (u *Context) tabUnderPointer(r draw.Rect, count int) int {
	across := (u.pointer.position.X() - r.X) / r.W
	return clampIndex(int(across*float32(count)), count)
}

func (u *Context) paintTabs(r draw.Rect, t *WidgetState, names []string, chosen int) {
	count := len(names)
	inner := r.Grow(-4)
	markerIndex := u.animate(t.key.withPart("position"), float32(chosen), tabSpring)
	marker := inner.Column(0, count, 0).Moved(markerIndex*inner.W/float32(count), 0)
	hovered := inner.Column(u.tabUnderPointer(r, count), count, 0)

	u.Box(r, draw.Box{Color: Ink.Fade(0.7), Radius: 12})
	u.FocusRing(r, 12, t)
	u.Box(hovered, draw.Box{Color: Slate.Fade(t.Hover), Radius: 9})
	u.Box(marker, draw.Box{Color: u.Accent, Radius: 9})
	for i, name := range names {
		cell := inner.Column(i, count, 0)
		onMarker := ease.Smooth(0.7, 0.3, mgl32.Abs(markerIndex-float32(i)))
		style := Strong(16, 0.5, Paper.Mix(Ink, onMarker))
		u.Text(cell.Middle().X(), cell.Middle().Y(), name, Fitted(style, name, cell.W-10))
	}
}
