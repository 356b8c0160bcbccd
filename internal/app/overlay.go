package app

import (
	"slices"
	"time"

	"voxelcade/games/kit/ui"
	"voxelcade/render/draw"
)

const (
	toastLife = 6 * time.Second
	maxToasts = 5
)

type toast struct {
	text  string
	since time.Time
}

// toasts is the messages that the shell shows over any scene.
type toasts []toast

func (ts *toasts) add(text string, now time.Time) {
	*ts = append((*ts)[max(len(*ts)-maxToasts+1, 0):], toast{text, now})
}

// draw stacks them down from a height.
func (ts *toasts) draw(c *draw.Canvas, y float32, now time.Time) {
	const line, mostLines = 22, 4
	*ts = slices.DeleteFunc(*ts, func(t toast) bool { return now.Sub(t.since) > toastLife })
	for _, t := range *ts {
		age := now.Sub(t.since)
		shown := float32(min(max(age.Seconds()*5, 0), (toastLife-age).Seconds()*2, 1))
		style := draw.Text{Size: 16, Align: 0.5, Color: ui.Paper.Fade(shown)}
		lines := ui.Lines(t.text, style, min(c.Width-60, 900))
		lines = lines[:min(len(lines), mostLines)]
		y -= 24 * (1 - shown) * (1 - shown)
		r := draw.Rect{Y: y, H: float32(len(lines))*line + 12}
		for _, text := range lines {
			r.W = max(r.W, style.Width(text)+28)
		}
		r.X = (c.Width - r.W) / 2
		c.Box(r, draw.Box{Color: ui.Ink.Fade(0.85 * shown), Radius: 10})
		for i, text := range lines {
			c.Text(c.Width/2, y+17+float32(i)*line, text, style)
		}
		y += (r.H + 6) * min(2*shown, 1)
	}
}
