package ui

import (
	"voxelcade/games/kit/ease"
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

const (
	scrollPerWheelStep = 64
	// scrollPerStickTick is how far the right stick scrolls in a tick, at full tilt.
	scrollPerStickTick = 16
	scrollBarWidth     = 16
	minThumbLength     = 32
)

// scrollView shows a part of something taller.
type scrollView struct {
	viewport draw.Rect
	// offset is how far the content has moved up, and eases to targetOffset.
	offset, targetOffset float32
	// thumbGrip is how far down the bar's thumb the pointer took hold.
	thumbGrip float32
	// lastTick is when it was last laid out. One that misses a tick is dropped.
	lastTick int
}

// scrollIntoView scrolls until the widget, and a little beyond it, shows.
func (w *placedWidget) scrollIntoView() {
	const margin = 44
	view := w.scroll
	if view == nil {
		return
	}
	topInContent := w.rect.Y - view.viewport.Y + view.offset
	minOffset := topInContent + w.rect.H + margin - view.viewport.H
	maxOffset := topInContent - margin
	view.targetOffset = min(max(view.targetOffset, minOffset), maxOffset)
}

// Reveal gives a widget of the current layer the focus, and scrolls to it.
func (u *Context) Reveal(id ID) {
	if widget := u.findFocusable(u.keyOf(id)); widget != nil {
		u.focus.moveTo(widget.key)
		widget.scrollIntoView()
	}
}

// Scroll shows some height of content in a viewport. Fill is given the place of all of it.
func (u *Context) Scroll(id ID, viewport draw.Rect, height float32, fill func(content draw.Rect)) {
	key := u.keyOf(id)
	view := u.scrolls[key]
	if view == nil {
		view = new(scrollView)
		u.scrolls[key] = view
	}
	clip := viewport.Grow(focusRingReach)
	if u.pass != paintPass {
		view.viewport = clip
		view.lastTick = u.ticks
	}

	if u.takesKeys() {
		view.targetOffset += u.scrollInput()
	}
	content := viewport
	maxOffset := max(height-viewport.H, 0)
	if maxOffset > 0 {
		track := content.CutRight(scrollBarWidth)
		u.scrollBar(key, view, track, viewport.H/height, maxOffset)
	}
	view.targetOffset = min(max(view.targetOffset, 0), maxOffset)
	offset := u.animate(key.withPart("offset"), view.targetOffset, quickSpring)
	if u.pass != paintPass {
		view.offset = offset
	}
	content.Y = viewport.Y - offset
	content.H = height

	outerPen := u.Pen
	outerScroll := u.currentScroll
	u.currentScroll = view
	u.Clip(clip)
	fill(content)
	u.Pen = outerPen
	u.currentScroll = outerScroll
}

// ScrollText is Scroll for content that has no widgets. The up and down keys move it, if the focus has nowhere to go.
func (u *Context) ScrollText(id ID, viewport draw.Rect, height float32, fill func(content draw.Rect)) {
	if view := u.scrolls[u.keyOf(id)]; view != nil && u.takesKeys() {
		view.targetOffset += float32(u.focus.unusedStep) * scrollPerWheelStep
	}
	u.Scroll(id, viewport, height, fill)
}

// scrollInput returns how far down the right stick and the wheel scroll in this tick.
func (u *Context) scrollInput() float32 {
	distance := u.input.Sticks[input.RightY] * scrollPerStickTick
	if !u.sceneHasWheel() {
		distance -= u.input.Scroll[1] * scrollPerWheelStep
	}
	return float32(distance)
}

func (u *Context) scrollBar(key widgetKey, view *scrollView, track draw.Rect, visibleShare, maxOffset float32) {
	t := u.addWidget(key.withPart("bar"), track, pointerOnly)
	length := max(track.H*visibleShare, minThumbLength)
	travel := max(track.H-length, 1)
	thumb := draw.Rect{X: track.X + track.W - 7, Y: track.Y + travel*ease.Clamp(view.offset/maxOffset), W: 6, H: length}

	pointerY := u.pointer.position.Y()
	if t.dragged {
		view.targetOffset = (pointerY - view.thumbGrip - track.Y) / travel * maxOffset
	} else {
		view.thumbGrip = pointerY - thumb.Y
		// A press beside the thumb takes it by its middle.
		if view.thumbGrip < 0 || view.thumbGrip > length {
			view.thumbGrip = length / 2
		}
	}

	groove := draw.Rect{X: thumb.X, Y: track.Y, W: thumb.W, H: track.H}
	thumbColor := Paper.Mix(u.Accent, t.Press).Fade(0.4 + 0.5*max(t.Hover, t.Press))
	u.Box(groove, draw.Box{Color: Paper.Fade(0.07), Radius: 3})
	u.Box(thumb.Grow(t.Hover), draw.Box{Color: thumbColor, Radius: 4})
}
