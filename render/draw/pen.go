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
	p.scale *= k
}

// Clip cuts what follows to a rectangle. A slanted shape is kept whole if its middle is inside.
func (p *Pen) Clip(r Rect) {
	at := p.place(mgl32.Vec2{r.X, r.Y})
	p.clip = p.clip.Overlap(Rect{at[0], at[1], r.W * p.scale, r.H * p.scale})
}

func (p *Pen) place(at mgl32.Vec2) mgl32.Vec2 { return at.Mul(p.scale).Add(p.offset) }

// apply moves, fades and clips a shape, and reports whether any of it is left.
func (p *Pen) apply(q *quad) bool {
	for i := range q {
		q[i].Position = p.place(q[i].Position)
		q[i].Color[3] = uint8(float32(q[i].Color[3])*p.opacity + 0.5)
	}
	first := q[topLeft].Position
	last := q[bottomRight].Position
	whole := Rect{X: first.X(), Y: first.Y(), W: last.X() - first.X(), H: last.Y() - first.Y()}
	isSlanted := q[topRight].Position != mgl32.Vec2{last.X(), first.Y()}
	if isSlanted || whole.W <= 0 || whole.H <= 0 {
		return p.clip.Has(whole.Middle())
	}
	if p.clip.Has(first) && p.clip.Has(last) {
		return true
	}
	kept := p.clip.Overlap(whole)
	q.crop(whole, kept)
	return kept.W > 0 && kept.H > 0
}

// crop cuts an upright shape that covers one rectangle down to another.
func (q *quad) crop(whole, kept Rect) {
	uncut := *q
	for i, corner := range kept.corners() {
		across := (corner.X() - whole.X) / whole.W
		down := (corner.Y() - whole.Y) / whole.H
		top := mixVertices(uncut[topLeft], uncut[topRight], across)
		bottom := mixVertices(uncut[bottomLeft], uncut[bottomRight], across)
		q[i] = mixVertices(top, bottom, down)
		q[i].Position = corner
	}
}

// mixVertices returns one vertex with its uv and colour a share of the way to those of another.
func mixVertices(from, to CanvasVertex, share float32) CanvasVertex {
	mixed := from
	mixed.UV = from.UV.Add(to.UV.Sub(from.UV).Mul(share))
	for i, channel := range from.Color {
		mixed.Color[i] = uint8(float32(channel) + (float32(to.Color[i])-float32(channel))*share + 0.5)
	}
	return mixed
}
