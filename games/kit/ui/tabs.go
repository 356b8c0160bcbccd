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

// NoTab is what a row of Tabs has chosen while its SideTab is open.
const NoTab = -1

// Tabs is a row of choices, of which one is made. It reports whether it has changed which.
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
		*chosen = (max(previous, 0) + count - 1) % count
	case previous == NoTab && t.step < 0:
		*chosen = count - 1
	case previous == NoTab && t.step == 0:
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
	markerIndex := u.animate(t.key.withPart("position"), float32(max(chosen, 0)), tabSpring)
	var markerOpacity float32
	if chosen != NoTab {
		markerOpacity = 1
	}
	marker := inner.Column(0, count, 0).Moved(markerIndex*inner.W/float32(count), 0)
	hovered := inner.Column(u.tabUnderPointer(r, count), count, 0)

	u.Box(r, draw.Box{Color: Ink.Fade(0.7), Radius: 12})
	u.FocusRing(r, 12, t)
	u.Box(hovered, draw.Box{Color: Slate.Fade(t.Hover), Radius: 9})
	u.Box(marker, draw.Box{Color: u.Accent.Fade(markerOpacity), Radius: 9})
	for i, name := range names {
		cell := inner.Column(i, count, 0)
		onMarker := markerOpacity * ease.Smooth(0.7, 0.3, mgl32.Abs(markerIndex-float32(i)))
		style := Strong(16, 0.5, Paper.Mix(Ink, onMarker))
		u.Text(cell.Middle().X(), cell.Middle().Y(), name, Fitted(style, name, cell.W-10))
	}
}

// SideTab is one more tab, apart from its row. The pointer and its keys choose it, and it reports when they do.
func (u *Context) SideTab(r draw.Rect, name string, keys input.Binding, chosen bool) bool {
	t := u.addWidget(u.keyOf(ID{Name: name}), r, pointerOnly)
	face, ink := Slate.Fade(t.Hover), Paper
	if chosen {
		face, ink = u.Accent, Ink
	}
	u.Box(r, draw.Box{Color: Ink.Fade(0.7), Radius: 12})
	u.Box(r.Grow(-4), draw.Box{Color: face, Radius: 9})
	y := r.Middle().Y()
	labelWidth := u.KeyCap(r.X+r.W-10, y-1, u.KeyHint(keys)) - r.X
	u.Text(r.X+labelWidth/2, y, name, Fitted(Strong(16, 0.5, ink), name, labelWidth-16))

	pressed := t.Clicked || u.Pressed(keys)
	if pressed {
		u.play(clickSound)
	}
	return pressed
}
