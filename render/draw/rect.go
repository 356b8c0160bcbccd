package draw

import "github.com/go-gl/mathgl/mgl32"

// Rect is a rectangle on a canvas.
type Rect struct{ X, Y, W, H float32 }

// Around returns the rectangle of a size about a point.
func Around(middle mgl32.Vec2, w, h float32) Rect {
	return Rect{middle[0] - w/2, middle[1] - h/2, w, h}
}

// Grow returns the rectangle with every side moved outwards.
func (r Rect) Grow(by float32) Rect { return Rect{r.X - by, r.Y - by, r.W + 2*by, r.H + 2*by} }

// Moved returns the rectangle shifted right and down.
func (r Rect) Moved(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Middle returns the centre.
func (r Rect) Middle() mgl32.Vec2 { return mgl32.Vec2{r.X + r.W/2, r.Y + r.H/2} }

// Has reports whether a point is inside.
func (r Rect) Has(p mgl32.Vec2) bool {
	return p[0] >= r.X && p[0] < r.X+r.W && p[1] >= r.Y && p[1] < r.Y+r.H
}

// Overlap returns what two rectangles share, which may have no area.
func (r Rect) Overlap(s Rect) Rect {
	left := max(r.X, s.X)
	top := max(r.Y, s.Y)
	right := min(r.X+r.W, s.X+s.W)
	bottom := min(r.Y+r.H, s.Y+s.H)
	return Rect{X: left, Y: top, W: max(right-left, 0), H: max(bottom-top, 0)}
}

// CutTop takes a strip off the top, and returns it.
func (r *Rect) CutTop(h float32) Rect {
	r.Y += h
	r.H -= h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom, and returns it.
func (r *Rect) CutBottom(h float32) Rect {
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// CutLeft takes a strip off the left, and returns it.
func (r *Rect) CutLeft(w float32) Rect {
	r.X += w
	r.W -= w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right, and returns it.
func (r *Rect) CutRight(w float32) Rect {
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// Column returns the i-th of n equal columns with gaps between them.
func (r Rect) Column(i, n int, gap float32) Rect {
	step := (r.W + gap) / float32(n)
	return Rect{r.X + float32(i)*step, r.Y, step - gap, r.H}
}

// Row returns the i-th of n equal rows with gaps between them.
func (r Rect) Row(i, n int, gap float32) Rect {
	step := (r.H + gap) / float32(n)
	return Rect{r.X, r.Y + float32(i)*step, r.W, step - gap}
}

// corners go clockwise from the top left.
func (r Rect) corners() [4]mgl32.Vec2 {
	return [4]mgl32.Vec2{{r.X, r.Y}, {r.X + r.W, r.Y}, {r.X + r.W, r.Y + r.H}, {r.X, r.Y + r.H}}
}
