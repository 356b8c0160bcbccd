package draw

import "github.com/go-gl/mathgl/mgl32"

// Pen is what a canvas does to each shape that is added. Copy it to restore it
// later. The zero Pen draws nothing.
type Pen struct {
	opacity, scale float32
	offset         mgl32.Vec2
	clip           Rect
}

// Visible reports whether anything added now would show.
func (p *Pen) Visible() bool { return p.opacity > 0.002 }

// Fade makes what follows more transparent.
func (p *Pen) Fade(k float32) { p.opacity *= min(max(k, 0), 1) }

// Move shifts what follows.
func (p *Pen) Move(x, y float32) { p.offset = p.place(mgl32.Vec2{x, y}) }

// Zoom enlarges what follows about a point.
func (p *Pen) Zoom(about mgl32.Vec2, k float32) {
	p.offset = p.place(about.Mul(1 - k))
	p.scale = p.scale * k
}

// Clip cuts what follows to a rectangle. A slanted shape is kept whole if its middle is inside.
func (p *Pen) Clip(r Rect) {
	at := p.place(mgl32.Vec2{r.X, r.Y})
	p.clip = p.clip.Overlap(Rect{at[0], at[1], r.W * p.scale, r.H * p.scale})
}

func (p *Pen) place(at mgl32.Vec2) mgl32.Vec2 { return at.Mul(p.scale).Add(p.offset) }

// quad is four corners, clockwise from the top left.
type quad [4]CanvasVertex

// apply reports whether any of the shape is left.
func (p *Pen) apply(q *quad) bool {
	for i := range q {
		q[i].Position = p.place(q[i].Position)
		q[i].Color[3] = uint8(float32(q[i].Color[3])*p.opacity + 0.5)
	}
	first, last := q[0].Position, q[2].Position
	whole := Rect{first[0], first[1], last[0] - first[0], last[1] - first[1]}
	if q[1].Position != (mgl32.Vec2{last[0], first[1]}) || whole.W <= 0 || whole.H <= 0 {
		return p.clip.Has(whole.Middle())
	}
	if p.clip.Has(first) && p.clip.Has(last) {
		return true
	}
	left, uncut := p.clip.Overlap(whole), *q
	for i, at := range left.corners() {
		u, v := (at[0]-whole.X)/whole.W, (at[1]-whole.Y)/whole.H
		q[i] = between(between(uncut[0], uncut[1], u), between(uncut[3], uncut[2], u), v)
		q[i].Position = at
	}
	return left.W > 0 && left.H > 0
}

func between(a, b CanvasVertex, t float32) CanvasVertex {
	a.UV = a.UV.Add(b.UV.Sub(a.UV).Mul(t))
	for i, from := range a.Color {
		a.Color[i] = uint8(float32(from) + (float32(b.Color[i])-float32(from))*t + 0.5)
	}
	return a
}
