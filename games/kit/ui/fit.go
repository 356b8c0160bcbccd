package ui

import "voxelcade/render/draw"

// Centred returns a rectangle of a size in the middle of the canvas, or as much of it as fits.
func (u *Context) Centred(width, height float32) draw.Rect {
	const margin = 16
	return draw.Around(u.Bounds().Middle(), min(width, u.Width-2*margin), min(height, u.Height-2*margin))
}

// Fit gives fill a rectangle of a size in the middle of the canvas. If the canvas is too small for that,
// all that fill lays out is shrunk to fit, and the pointer is reported in its units.
func (u *Context) Fit(width, height float32, fill func(draw.Rect)) {
	const margin = 12
	const minScale = 0.01
	scale := min((u.Width-2*margin)/width, (u.Height-2*margin)/height, 1)
	scale = max(scale, minScale)
	middle := u.Bounds().Middle()
	outerPen := u.Pen
	outerPointer := u.pointer.position

	u.Zoom(middle, scale)
	u.pointer.position = middle.Add(outerPointer.Sub(middle).Mul(1 / scale))
	u.fitShrink = 1 - scale
	fill(draw.Around(middle, width, height))

	u.Pen = outerPen
	u.pointer.position = outerPointer
	u.fitShrink = 0
}

// onCanvas returns where a rectangle lies once Fit has shrunk it.
func (u *Context) onCanvas(r draw.Rect) draw.Rect {
	if u.fitShrink == 0 {
		return r
	}
	scale := 1 - u.fitShrink
	middle := u.Bounds().Middle()
	fromMiddle := r.Middle().Sub(middle).Mul(scale)
	return draw.Around(middle.Add(fromMiddle), r.W*scale, r.H*scale)
}
