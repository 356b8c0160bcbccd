package app

import (
	"slices"
	"time"

	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	maxToasts     = 5
	maxToastLines = 4

	toastLife           = 6 * time.Second
	toastFadeInSeconds  = 0.2
	toastFadeOutSeconds = 0.5
)

// These are in the canvas's units.
const (
	toastTopMargin  = 14
	toastGap        = 6
	toastLineHeight = 22
	toastMaxWidth   = 900
	// toastSlide is how far a toast moves as it comes and goes.
	toastSlide = 24
)

// toast is a message that the shell shows over any scene for a while.
type toast struct {
	text  string
	added time.Time
}

// toasts holds the oldest first.
type toasts []toast

func (ts *toasts) add(text string, now time.Time) {
	*ts = append(*ts, toast{text: text, added: now})
	if len(*ts) > maxToasts {
		*ts = (*ts)[1:]
	}
}

// renew changes the text of a toast and keeps it from fading, or adds one if none has the old text.
func (ts *toasts) renew(oldText, text string, now time.Time) {
	i := slices.IndexFunc(*ts, func(t toast) bool { return t.text == oldText })
	if i < 0 {
		ts.add(text, now)
		return
	}
	renewed := &(*ts)[i]
	renewed.text = text
	if now.Sub(renewed.added) > toastLife/2 {
		renewed.added = now.Add(-toastLife / 2)
	}
}

func (ts *toasts) remove(text string) {
	*ts = slices.DeleteFunc(*ts, func(t toast) bool { return t.text == text })
}

// paint forgets the toasts that have had their time, and stacks the others below a height.
func (ts *toasts) paint(canvas *draw.Canvas, below float32, now time.Time) {
	*ts = slices.DeleteFunc(*ts, func(t toast) bool { return now.Sub(t.added) > toastLife })
	top := below + toastTopMargin
	for _, t := range *ts {
		opacity := t.opacity(now)
		top -= toastSlide * (1 - opacity) * (1 - opacity)
		height := t.paint(canvas, top, opacity)
		// The room of a toast that fades closes up, so that those below it glide.
		top += (height + toastGap) * min(2*opacity, 1)
	}
}

func (t toast) opacity(now time.Time) float32 {
	age := now.Sub(t.added)
	fadingIn := max(age.Seconds()/toastFadeInSeconds, 0)
	fadingOut := (toastLife - age).Seconds() / toastFadeOutSeconds
	return float32(min(fadingIn, fadingOut, 1))
}

func (t toast) paint(canvas *draw.Canvas, top, opacity float32) (height float32) {
	style := draw.Text{Size: 16, Align: 0.5, Color: ui.Paper.Fade(opacity)}
	lines := ui.Lines(t.text, style, min(canvas.Width-60, toastMaxWidth))
	lines = lines[:min(len(lines), maxToastLines)]

	box := draw.Rect{Y: top, H: float32(len(lines))*toastLineHeight + 12}
	for _, line := range lines {
		box.W = max(box.W, style.Width(line)+28)
	}
	box.X = (canvas.Width - box.W) / 2
	canvas.Box(box, draw.Box{Color: ui.Ink.Fade(0.85 * opacity), Radius: 10})
	for i, line := range lines {
		canvas.Text(canvas.Width/2, top+17+float32(i)*toastLineHeight, line, style)
	}
	return box.H
}
