package ui

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// popup is the list of a dropdown, or the card of a colour picker. It lies over
// every layer, and its owner collects the result in the next tick.
type popup struct {
	owner widgetKey
	// anchor is the place of the owner.
	anchor draw.Rect
	// ownerLastTick is when the owner was last laid out. The popup closes when its owner goes.
	ownerLastTick int
	open          bool
	// hasResult is set from when the player chooses until the owner collects.
	hasResult bool

	// options is a dropdown's, and is nil for a colour picker.
	options []string
	chosen  int
	mixer   colorMixer
}

// openPopup replaces the popup with an empty one that belongs to a widget.
func (u *Context) openPopup(owner widgetKey, anchor draw.Rect) {
	u.popup = popup{owner: owner, anchor: anchor, ownerLastTick: u.ticks, open: true}
}

// collectPopup keeps the popup beside a widget if that owns it, and reports whether there is a new result for it.
func (u *Context) collectPopup(widget widgetKey, r draw.Rect) bool {
	p := &u.popup
	if p.owner != widget || u.layers.current.closing || u.pass == paintPass {
		return false
	}
	p.anchor = r
	p.ownerLastTick = u.ticks
	if u.pass != inputPass || !p.hasResult {
		return false
	}
	p.hasResult = false
	return true
}

// runPopup follows the menu in every pass.
func (u *Context) runPopup() {
	p := &u.popup
	if p.ownerLastTick != u.ticks {
		p.open = false
	}
	u.Modal("popup", p.open, func() {
		if p.options == nil {
			u.colorPopup()
		} else {
			u.dropdownPopup()
		}
	})
}

// popupCard draws the popup's card below its owner, or else above, and returns its place.
// Going back or clicking outside it closes the popup.
func (u *Context) popupCard(width, height float32) draw.Rect {
	const gap, margin, radius = 6, 10, 12
	anchor := u.popup.anchor
	card := draw.Rect{
		X: max(anchor.X+anchor.W-width, margin),
		Y: anchor.Y + anchor.H + gap,
		W: width,
		H: min(height, u.Height-2*margin),
	}
	if card.Y+card.H > u.Height-margin {
		card.Y = max(anchor.Y-gap-card.H, margin)
	}
	u.Slide(0, -8)
	u.Box(card.Moved(0, 5), draw.Box{Color: Ink.Fade(0.7), Radius: radius, Blur: 10})
	u.Box(card, draw.Box{Color: popupColor, Radius: radius})
	u.Box(card, draw.Box{Color: Paper.Fade(0.18), Radius: radius, Border: 1.5})
	if u.Back() || u.ClickedOutside(card) {
		u.popup.open = false
	}
	return card
}

// paintPopupOwner draws the body of a widget that opens a popup, and returns the room in it for the value.
func (u *Context) paintPopupOwner(r draw.Rect, t *WidgetState) draw.Rect {
	u.Box(r, draw.Box{Color: faceColor(t).Scale(1 - 0.3*t.Press), Radius: widgetRadius})
	u.FocusRing(r, widgetRadius, t)

	isOpen := u.popup.open && u.popup.owner == t.key
	opened := u.animateOn(t.key.withPart("open"), isOpen, quickSpring)
	chevronCentre := r.CutRight(32).Middle().Add(mgl32.Vec2{0, 2 * opened})
	chevron.Draw(u.Canvas, chevronCentre, 9, Muted.Mix(u.Accent, opened))
	r.CutLeft(12)
	return r
}
