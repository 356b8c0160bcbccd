package tictactoe

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// layout places things on a canvas. A tall one holds a column 720 by 1280, and a wide one a stage 1240 by 720.
type layout struct {
	draw.Rect // that of the column or the stage
	scale     float32
	wide      bool
	canvas    draw.Rect
}

func layoutOf(c *draw.Canvas) layout {
	l := layout{wide: c.Width > c.Height, canvas: draw.Rect{W: c.Width, H: c.Height}}
	w := float32(720)
	h := float32(1280)
	if l.wide {
		w, h = 1240, 720
	}
	l.scale = min(c.Width/w, c.Height/h)
	l.Rect = draw.Around(l.canvas.Middle(), w*l.scale, h*l.scale)
	return l
}

// either returns the first in a tall canvas and the second in a wide one.
func (l layout) either(tall, wide float32) float32 {
	if l.wide {
		return wide
	}
	return tall
}

// point is x from the middle and y from the top, in the units of the design.
func (l layout) point(x, y float32) mgl32.Vec2 {
	return mgl32.Vec2{l.Middle()[0] + x*l.scale, l.Y + y*l.scale}
}

// box is about a point of the design.
func (l layout) box(x, y, w, h float32) draw.Rect {
	return draw.Around(l.point(x, y), w*l.scale, h*l.scale)
}

// iconSize is what a round-cornered icon button is drawn at, and iconReach what it can be hit in.
const iconSize, iconReach = 80, 96

// corner returns the n-th icon from a top corner: the left for a side of -1, and the right for 1.
func (l layout) corner(side, n float32) draw.Rect {
	x := l.canvas.W/2 + side*(l.canvas.W/2-(64+n*iconReach)*l.scale)
	return draw.Around(mgl32.Vec2{x, 64 * l.scale}, iconReach*l.scale, iconReach*l.scale)
}

func (l layout) board() mgl32.Vec2 { return l.point(0, l.either(560, 360)) }

func (l layout) cell(cell int) draw.Rect {
	at := centre(cell).Mul(l.scale)
	return draw.Around(l.board().Add(mgl32.Vec2{at[0], -at[1]}), cellSize*l.scale, cellSize*l.scale)
}

// turn is where it says whose turn it is, and score where the score is.
func (l layout) turn() mgl32.Vec2  { return l.point(l.either(0, -478), l.either(148, 400)) }
func (l layout) score() mgl32.Vec2 { return l.point(l.either(0, 478), l.either(990, 290)) }

// button returns the n-th of some large buttons in a column whose first is at y.
func (l layout) button(y, n float32) draw.Rect {
	return l.box(0, y+n*l.either(160, 116), l.either(600, 520), l.either(120, 96))
}
