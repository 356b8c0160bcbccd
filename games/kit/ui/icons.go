package ui

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelcade/render/draw"
)

// Icon is strokes in a square from -1 to 1, with y down.
type Icon []Stroke

// Stroke is a line with round ends. If it has no length and a Hole, it is a ring.
type Stroke struct{ X0, Y0, X1, Y1, Width, Hole float32 }

// Path returns the strokes that join points, given as x and y in turn.
func Path(width float32, points ...float32) (icon Icon) {
	for ; len(points) >= 4; points = points[2:] {
		icon = append(icon, Stroke{points[0], points[1], points[2], points[3], width, 0})
	}
	return icon
}

// The icons.
var (
	Gear = func() Icon {
		icon := Icon{{Width: 1.36, Hole: 0.6}}
		for i := range 8 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 4)
			x, y := float32(cos), float32(sin)
			icon = append(icon, Stroke{0.58 * x, 0.58 * y, 0.8 * x, 0.8 * y, 0.36, 0})
		}
		return icon
	}()
	PauseBars = Icon{{-0.38, -0.55, -0.38, 0.55, 0.42, 0}, {0.38, -0.55, 0.38, 0.55, 0.42, 0}}
	Play      = Path(0.42, 0.1, 0, -0.2, 0, -0.42, -0.58, 0.58, 0, -0.42, 0.58, -0.42, -0.58, -0.15, 0.25)
	BackArrow = append(Path(0.3, -0.05, -0.6, -0.65, 0, -0.05, 0.6), Stroke{-0.6, 0, 0.7, 0, 0.3, 0})
	Check     = Path(0.32, -0.6, 0.05, -0.2, 0.48, 0.62, -0.45)
	Cross     = Icon{{-0.55, -0.55, 0.55, 0.55, 0.3, 0}, {-0.55, 0.55, 0.55, -0.55, 0.3, 0}}
	Plus      = Icon{{-0.6, 0, 0.6, 0, 0.3, 0}, {0, -0.6, 0, 0.6, 0.3, 0}}
	Lock      = Icon{{0, -0.35, 0, -0.35, 1.1, 0.6}, {-0.45, 0.12, 0.45, 0.12, 0.6, 0}, {-0.45, 0.55, 0.45, 0.55, 0.6, 0}, {-0.6, 0.1, -0.6, 0.6, 0.3, 0}, {0.6, 0.1, 0.6, 0.6, 0.3, 0}}
	Cup       = Icon{
		{0, -0.45, 0, -0.15, 0.95, 0}, {-0.4, -0.72, 0.4, -0.72, 0.36, 0}, {-0.55, -0.35, -0.55, -0.35, 0.75, 0.4}, {0.55, -0.35, 0.55, -0.35, 0.75, 0.4},
		{0, 0.2, 0, 0.7, 0.26, 0}, {-0.38, 0.76, 0.38, 0.76, 0.26, 0},
	}
	Notes   = Icon{{-0.25, 0.5, -0.25, -0.55, 0.2, 0}, {0.62, 0.32, 0.62, -0.73, 0.2, 0}, {-0.25, -0.5, 0.6, -0.68, 0.32, 0}, {-0.52, 0.55, -0.42, 0.52, 0.52, 0}, {0.35, 0.37, 0.45, 0.34, 0.52, 0}}
	Speaker = slices.Concat(Path(0.34, -0.7, -0.15, -0.7, 0.15, -0.45, 0.15, -0.1, 0.52, -0.1, -0.52, -0.45, -0.15, -0.7, -0.15, -0.3, 0.05), Path(0.16, 0.33, -0.25, 0.42, 0, 0.33, 0.25), Path(0.16, 0.6, -0.55, 0.78, -0.2, 0.78, 0.2, 0.6, 0.55))
	Slash   = Path(0.2, -0.85, -0.85, 0.85, 0.85)
	chevron = Path(0.32, -0.55, -0.25, 0, 0.3, 0.55, -0.25)
)

// Draw draws the icon about a point, reaching size each way.
func (icon Icon) Draw(c *draw.Canvas, at mgl32.Vec2, size float32, color draw.Color) {
	for _, s := range icon {
		from := at.Add(mgl32.Vec2{s.X0, s.Y0}.Mul(size))
		to := at.Add(mgl32.Vec2{s.X1, s.Y1}.Mul(size))
		width := s.Width * size
		if s.Hole > 0 {
			c.Box(draw.Around(from, width, width), draw.Box{Color: color, Radius: width, Border: (s.Width - s.Hole) * size / 2})
		} else {
			c.Line(from, to, width, color)
		}
	}
}
