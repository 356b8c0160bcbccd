package ui

import "voxelcade/render/draw"

const (
	tooltipDelayTicks = 30
	tooltipFadeTicks  = 8
	tooltipMaxWidth   = 300
	tooltipPadding    = 11
	tooltipGap        = 8
)

// tooltip is the text that shows beside a widget once the player has rested on it.
type tooltip struct {
	// restTicks is how long the pointer or the focus has stayed on one widget.
	restTicks int
	// lastWidget is the place of the widget that was added last, and lastIsDue says that its tooltip is to show.
	lastWidget draw.Rect
	lastIsDue  bool

	// text is what shows in this frame, beside the widget at anchor.
	text   string
	anchor draw.Rect
}

// offerTooltip notes the widget that a call of Tip would now be for.
func (u *Context) offerTooltip(widget draw.Rect, highlighted bool) {
	rested := u.tooltip.restTicks > tooltipDelayTicks
	u.tooltip.lastWidget = u.onCanvas(widget)
	u.tooltip.lastIsDue = highlighted && rested && u.pointer.held.isNone()
}

// Tooltip gives the widget that was last added a tooltip.
func (u *Context) Tooltip(text string) {
	if u.tooltip.lastIsDue && u.pass == paintPass && !u.layers.current.closing {
		u.tooltip.text = text
		u.tooltip.anchor = u.tooltip.lastWidget
	}
}

func (u *Context) paintTooltip() {
	if u.tooltip.text == "" {
		return
	}
	style := Body(15, Ink)
	textRect := u.placeTooltip(style)
	card := textRect.Grow(tooltipPadding)
	shownTicks := float32(u.tooltip.restTicks-tooltipDelayTicks) + u.blend

	outerPen := u.Pen
	u.Fade(shownTicks / tooltipFadeTicks)
	u.Box(card.Moved(0, 3), draw.Box{Color: Ink.Fade(0.5), Radius: 10, Blur: 6})
	u.Box(card, draw.Box{Color: Paper, Radius: 10})
	u.Paragraph(textRect, u.tooltip.text, style)
	u.Pen = outerPen
}

// placeTooltip returns the place of the text: under its widget, or above if there is no room there.
func (u *Context) placeTooltip(style draw.Text) draw.Rect {
	const margin = 2 * tooltipPadding
	anchor := u.tooltip.anchor
	width := min(style.Width(u.tooltip.text)+1, tooltipMaxWidth)
	height := TextHeight(u.tooltip.text, style, width)

	x := anchor.Middle().X() - width/2
	x = min(max(x, margin), u.Width-width-margin)
	y := anchor.Y + anchor.H + tooltipPadding + tooltipGap
	if y+height+tooltipPadding > u.Height {
		y = anchor.Y - height - tooltipPadding - tooltipGap
	}
	return draw.Rect{X: x, Y: y, W: width, H: height}
}
