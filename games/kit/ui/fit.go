package ui

import (
	"voxelcade/games/kit/input"
	"voxelcade/render/draw"
)

// Fit gives fill a rectangle of a size in the middle of the canvas. If the canvas is too small for that,
// all that fill lays out is shrunk to fit, and the pointer is reported in its units.
func (u *Context) Fit(w, h float32, fill func(draw.Rect)) {
	const margin = 12
	k := max(min((u.Width-2*margin)/w, (u.Height-2*margin)/h, 1), 0.01)
	middle := u.Whole().Middle()
	pen, at := u.Pen, u.at
	u.Zoom(middle, k)
	u.at = middle.Add(at.Sub(middle).Mul(1 / k))
	u.shrunk = 1 - k
	fill(draw.Around(middle, w, h))
	u.Pen = pen
	u.at = at
	u.shrunk = 0
}

// fitted returns where a rectangle lies on the canvas.
func (u *Context) fitted(r draw.Rect) draw.Rect {
	if u.shrunk == 0 {
		return r
	}
	k, middle := 1-u.shrunk, u.Whole().Middle()
	return draw.Around(middle.Add(r.Middle().Sub(middle).Mul(k)), r.W*k, r.H*k)
}

// Steered reports whether the player has worked the focus more lately than the pointer.
func (u *Context) Steered() bool { return u.steered || !u.known }

// Input returns this tick's input if this layer takes it, for what no widget offers, and otherwise nil.
func (u *Context) Input() *input.State {
	if !u.listening() {
		return nil
	}
	return u.in
}

// Grabbed reports whether the left button went down on a widget in this tick.
func (u *Context) Grabbed(t *Touch) bool { return t.dragged && u.grabbed }
