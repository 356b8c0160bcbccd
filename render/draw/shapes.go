package draw

import (
	"github.com/go-gl/mathgl/mgl32"
)

// edgeMargin is how far a quad reaches past its shape, so that the shader has room to smooth the edge.
const edgeMargin = 1

// Slope is the direction of a gradient.
type Slope uint8

// The slopes.
const (
	Even Slope = iota
	Across
	Down
)

// Box is a style of rectangle.
type Box struct {
	Color Color
	// Radius is that of the corners.
	Radius float32
	// With a Border, only a line that thick is drawn, inside the edge.
	Border float32
	// Blur softens the edge that far each way, for shadows and glows.
	Blur float32
	// With a Slope, the colour runs to To.
	Slope Slope
	To    Color
}

func (b *Box) quad(r Rect) quad {
	outer := r.Grow(b.Blur + edgeMargin)
	fromMiddle := Around(mgl32.Vec2{}, outer.W, outer.H)
	params := [5]float32{r.W / 2, r.H / 2, min(b.Radius, r.W/2, r.H/2), b.Border, b.Blur}
	q := newQuad(outer.corners(), fromMiddle, CanvasVertex{Color: encode(b.Color), Params: params, Kind: KindBox})
	switch b.Slope {
	case Across:
		q[topRight].Color = encode(b.To)
		q[bottomRight].Color = q[topRight].Color
	case Down:
		q[bottomLeft].Color = encode(b.To)
		q[bottomRight].Color = q[bottomLeft].Color
	}
	return q
}

// Box draws a rectangle.
func (c *Canvas) Box(r Rect, b Box) {
	// An outline leaves its inside undrawn if that is at least this many units each way.
	const leastHollow = 40
	// A round corner cuts into the inside by less than this share of its radius.
	const cornerShare = 0.3
	if !c.Visible() || b.Color.A <= 0 && b.To.A <= 0 {
		return
	}
	q := b.quad(r)
	hollow := r.Grow(-cornerShare*b.Radius - b.Border - b.Blur - edgeMargin)
	if b.Border == 0 || hollow.W < leastHollow || hollow.H < leastHollow {
		c.add(q)
		return
	}
	// A software driver pays for every clear pixel, so a large outline is four strips.
	rest := r.Grow(b.Blur + edgeMargin)
	thickness := hollow.X - rest.X
	pen := c.Pen
	for _, strip := range [4]Rect{rest.CutTop(thickness), rest.CutBottom(thickness), rest.CutLeft(thickness), rest.CutRight(thickness)} {
		c.Clip(strip)
		c.add(q)
		c.Pen = pen
	}
}

// Line draws a stroke with round ends. That is a box with round corners, turned.
func (c *Canvas) Line(from, to mgl32.Vec2, width float32, color Color) {
	length := to.Sub(from).Len()
	middle := from.Add(to).Mul(0.5)
	var sin, cos float32 = 0, 1
	if length > 0 {
		sin = (to[1] - from[1]) / length
		cos = (to[0] - from[0]) / length
	}
	unturned := Rect{X: -length / 2, W: length}.Grow(width/2 + edgeMargin)
	corners := unturned.corners()
	for i := range corners {
		along, across := corners[i][0], corners[i][1]
		corners[i][0] = middle[0] + cos*along - sin*across
		corners[i][1] = middle[1] + sin*along + cos*across
	}
	params := [5]float32{(length + width) / 2, width / 2, width / 2}
	c.add(newQuad(corners, unturned, CanvasVertex{Color: encode(color), Params: params, Kind: KindBox}))
}

// Tile draws part of a texture of c.Materials, with uv in blocks, between four corners clockwise from the top left.
func (c *Canvas) Tile(corners [4]mgl32.Vec2, layer int, uv Rect, tint Color) {
	const perBlock = float32(BlockTexels) / TextureSize
	inTexture := Rect{X: uv.X * perBlock, Y: uv.Y * perBlock, W: uv.W * perBlock, H: uv.H * perBlock}
	c.add(newQuad(corners, inTexture, CanvasVertex{Color: encode(tint), Params: [5]float32{float32(layer)}, Kind: KindTile}))
}
